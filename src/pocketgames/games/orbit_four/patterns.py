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
    orbit = next((o for o in reversed(shown) if pieces_on_board(o, end, four) < 4), shown[0])
    if orbit is end:  # The loser's own move ended the game.
        orbit = line[0]
    turns = turns_between(orbit, end)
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


def explain_end(line: Sequence[Orbit]) -> Explanation:
    return explain_win(line[-4:], "shown", "danger")


def point_out(orbit: Orbit, best: Move) -> Explanation:
    me, other = orbit.mover, 1 - orbit.mover

    def through_best(side: Side, turns: int, *counts: int) -> list[Squares]:
        lines = (line for pieces in counts for line in lines_within(orbit, side, turns, pieces))
        return [line for line in lines if best in heading_for(line, turns)]

    def hint(pattern: str, side: Side, lines: list[Squares], turns: int) -> Explanation:
        """Every open threat is marked, whatever the hint is about."""
        meaning: Meaning = "chance" if side == me else "danger"
        shown: list[tuple[Squares, int, Meaning]] = [(line, turns, meaning) for line in lines]
        shown += [(line, 2, "danger") for line in dangers]
        marks = (mark for each in shown for mark in marked(orbit, *each, gaps=False))
        return Explanation(
            pattern, side, orbit, tuple(dict.fromkeys(marks)), fields=(("count", turns),)
        )

    dangers = lines_within(orbit, other, 2, 3) + lines_within(orbit, other, 2, 4)
    after = orbit.play(best)
    if after.outcome and after.lines(me) and not after.spins:
        pattern = "hint_race" if dangers or after.lines(other) else "hint_finish"
        return hint(pattern, me, after.lines(me), 1)
    if found := lines_within(orbit, other, 1, 4):
        return hint("hint_too_late", other, found, 1)
    if dangers and any(after.play(move).lines(other) for move in after.winning_moves()):
        return hint("hint_too_many", other, dangers, 2)
    if after.outcome or after.winning_moves():  # No line is worth building or stopping now.
        return hint("hint_look", me, [], 2)
    if found := through_best(other, 2, 3):
        return hint("hint_stop", other, found, 2)
    if dangers:
        return hint("hint_watch", other, dangers, 2)
    for pieces in (3, 2):
        for side, turns in (me, 2), (other, 2), (other, 3), (me, 3):
            if found := through_best(side, turns, pieces):
                return hint("hint_build" if side == me else "hint_stop", side, found[:1], turns)
    if best in CENTRE:
        free = (Square(square, "chance") for square in CENTRE if orbit.owner(square) is None)
        return Explanation("hint_centre", me, orbit, tuple(free))
    if found := through_best(me, 3, 1):
        return hint("hint_build", me, found[:1], 3)
    return Explanation("hint_look", me, orbit)


def turns_between(orbit: Orbit, end: Orbit) -> int:
    return end.ply - orbit.ply + end.spins - orbit.spins


def pieces_on_board(orbit: Orbit, end: Orbit, four: Squares) -> int:
    return sum(square in four for square in end.pieces()[: orbit.ply])


def _mistimed_block(line: Sequence[Orbit], four: Squares) -> str | None:
    """Whether the first move aimed at the square which the winner's reply then took."""
    if len(line) not in (3, 4):
        return None
    block, gap = line[-1].pieces()[line[0].ply : line[0].ply + 2]
    if gap in four and square_after(block, 1) == gap:
        return "late_block"
    return "carried_off" if gap in four and line[1].moves[-1] == gap else None
