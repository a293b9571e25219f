"""Finds the pieces that are heading for a line, and names the ways in which they get there."""

from collections.abc import Sequence

from pocketgames.core.marks import Arrow, Line, Marks, Meaning, Piece, Square
from pocketgames.core.state import Move, Side
from pocketgames.core.teaching import Explanation, Threat, Voice, meaning_of
from pocketgames.games.orbit_four.engine.rings import CENTRE, LINE_SQUARES, square_after
from pocketgames.games.orbit_four.rules import Orbit

Squares = tuple[str, ...]
LONGEST_ARROW = 2  # Turns. Longer ones run into each other.


def heading_for(line: Squares, turns: int) -> Squares:
    """The squares that so many turns will carry onto a line."""
    return tuple(square_after(square, -turns) for square in line)


def lines_within(orbit: Orbit, side: Side, turns: int, pieces: int) -> list[Squares]:
    """The lines that so many of a side's pieces, and no others, reach in so many turns."""
    owners = {line: [*map(orbit.owner, heading_for(line, turns))] for line in LINE_SQUARES}
    return [
        ln for ln, held in owners.items() if held.count(side) == pieces and 1 - side not in held
    ]


def threats_of(orbit: Orbit, side: Side) -> list[Threat]:
    """Every line that a side could finish with its next piece, in the squares as they stand now."""
    turns = 1 if side == orbit.mover else 2
    sources = (heading_for(line, turns) for line in lines_within(orbit, side, turns, 3))
    return [Threat(next(s for s in line if orbit.owner(s) is None), line) for line in sources]


def marked(orbit: Orbit, line: Squares, turns: int, meaning: Meaning, gaps: bool = True) -> Marks:
    """A line, the pieces that are heading for it, and the squares from which the rest would."""
    sources = heading_for(line, turns)
    pieces = (Piece(square, meaning) for square in sources if orbit.owner(square) is not None)
    empty = (Square(square, meaning) for square in sources if gaps and orbit.owner(square) is None)
    moving = (square for square in sources if gaps or orbit.owner(square) is not None)
    arrows = (way_of(square, turns, meaning) for square in moving if turns <= LONGEST_ARROW)
    return Line(line, meaning), *pieces, *empty, *arrows


def way_of(square: str, turns: int, meaning: Meaning) -> Arrow:
    return Arrow(tuple(square_after(square, step) for step in range(turns + 1)), meaning)


def explain_win(line: Sequence[Orbit], voice: Voice, meaning: Meaning | None = None) -> Explanation:
    end = line[-1]
    assert end.outcome and end.outcome.winner is not None
    winner, shown = end.outcome.winner, line[voice == "allowed" :]
    four = end.lines(winner)[0]
    # Mark the board just before the last of the four is placed, or else as early as can be.
    orbit = next((o for o in reversed(shown) if _pieces_on_board(o, end, four) < 4), shown[0])
    if orbit is end:  # The loser's own move ended the game.
        orbit = line[0]
    turns = _turns_between(orbit, end)
    marks = marked(orbit, four, turns, meaning or meaning_of(voice))
    if voice == "allowed" and not end.spins and (late := _mistimed_block(line, four)):
        block = way_of(orbit.pieces()[line[0].ply], turns, "chance")
        fields = (("move", line[1].moves[-1]),)
        return Explanation(late, winner, orbit, (*marks, block), voice, fields)
    if end.spins:
        pattern = "spins"
    elif winner == end.mover:
        pattern = "unanswered" if voice == "allowed" and len(line) == 2 else "own_move"
    elif not set(four) & set(CENTRE):
        pattern = "chain"
    else:
        pattern = "turn_line" if len(shown) == 2 else "set_up"
    return Explanation(pattern, winner, orbit, marks, voice)


def explain_defeat(game: Sequence[Orbit]) -> list[Explanation]:
    ending, end = explain_win(game[-4:], "ended", "danger"), game[-1]
    four = end.lines(ending.side)[0]
    made = next(orbit for orbit in game if _pieces_on_board(orbit, end, four) == 3)
    if made.ply >= ending.position.ply:
        return [ending]
    marks = marked(made, four, _turns_between(made, end), "danger")
    return [
        Explanation("standing", ending.side, made, marks, "shown", (("number", made.ply),)),
        ending,
    ]


def point_out(orbit: Orbit, best: Move) -> Explanation:
    me, other = orbit.mover, 1 - orbit.mover

    def through_best(side: Side, turns: int, *counts: int) -> list[Squares]:
        lines = (line for pieces in counts for line in lines_within(orbit, side, turns, pieces))
        return [line for line in lines if best in heading_for(line, turns)]

    def hint(pattern: str, side: Side, line: Squares, turns: int) -> Explanation:
        marks = marked(orbit, line, turns, "chance" if side == me else "danger", gaps=False)
        return Explanation(pattern, side, orbit, marks, fields=(("count", turns),))

    if found := through_best(me, 1, 3) or lines_within(orbit, me, 1, 4):
        return hint("hint_finish", me, found[0], 1)
    if found := lines_within(orbit, other, 1, 4):
        return hint("hint_too_late", other, found[0], 1)
    for pieces in (3, 2):
        for pattern, side, turns in (
            ("hint_stop", other, 2),
            ("hint_stop", other, 3),
            ("hint_build", me, 2),
            ("hint_build", me, 3),
        ):
            if found := through_best(side, turns, pieces):
                return hint(pattern, side, found[0], turns)
    if best in CENTRE:
        free = (Square(square, "chance") for square in CENTRE if orbit.owner(square) is None)
        return Explanation("hint_centre", me, orbit, tuple(free))
    if found := through_best(me, 3, 1):
        return hint("hint_build", me, found[0], 3)
    return Explanation("hint_look", me, orbit)


def _turns_between(orbit: Orbit, end: Orbit) -> int:
    return end.ply - orbit.ply + end.spins - orbit.spins


def _pieces_on_board(orbit: Orbit, end: Orbit, four: Squares) -> int:
    return sum(square in four for square in end.pieces()[: orbit.ply])


def _mistimed_block(line: Sequence[Orbit], four: Squares) -> str | None:
    """Whether the first move aimed at the square which the winner's reply then took."""
    if len(line) not in (3, 4):
        return None
    block, gap = line[-1].pieces()[line[0].ply : line[0].ply + 2]
    if gap in four and square_after(block, 1) == gap:
        return "late_block"
    return "carried_off" if gap in four and line[1].moves[-1] == gap else None
