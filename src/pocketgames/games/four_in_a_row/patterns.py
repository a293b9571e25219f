"""Finds threats, and the ways in which they win."""

from collections.abc import Iterable, Sequence

from pocketgames.core.marks import Line, Marks, Meaning, Placing, Square
from pocketgames.core.state import Move, Side
from pocketgames.core.teaching import Explanation, Threat, Voice, meaning_of
from pocketgames.games.four_in_a_row.engine.bitboard import LINES, playable, threats
from pocketgames.games.four_in_a_row.rules import Grid, square_names


def threats_of(grid: Grid, side: Side, squares: int = -1) -> list[Threat]:
    """One line for each of `squares` that would give a side four, within reach or not."""
    discs = grid.discs_of(side)
    gaps = threats(discs, grid.filled) & squares
    lines = {
        line & ~discs: line for line in LINES if line & gaps and (line & discs).bit_count() == 3
    }
    return [Threat(square_names(gap)[0], square_names(line)) for gap, line in lines.items()]


def marked(found: Iterable[Threat], meaning: Meaning) -> Marks:
    return tuple(
        m for square, line in found for m in (Line(line, meaning), Square(square, meaning))
    )


def bind(discs: int, filled: int) -> tuple[str, int] | None:
    """How a side's threats leave the other, who is to move, no safe move; and which threats."""
    gaps, moves = threats(discs, filled), playable(filled)
    open_now = gaps & moves
    if open_now.bit_count() > 1:
        return "double", open_now
    if open_now:
        return ("stacked", open_now | open_now << 1) if open_now << 1 & gaps else None
    return ("squeeze", moves << 1) if moves and not moves << 1 & ~gaps else None


def explain_bind(grid: Grid, voice: Voice, meaning: Meaning) -> Explanation | None:
    winner = 1 - grid.mover
    if found := bind(grid.discs_of(winner), grid.filled):
        marks = marked(threats_of(grid, winner, found[1]), meaning)
        return Explanation(found[0], winner, grid, marks, voice)
    return None


def explain_win(line: Sequence[Grid], voice: Voice) -> Explanation | None:
    slip, line = (line[0], line[1:]) if voice == "allowed" else (None, line)
    start, meaning = line[0], meaning_of(voice)
    if len(line) == 2:
        gap = start.landing(line[1].moves[-1])
        pattern = "four" if slip is None else "three" if gap & playable(slip.filled) else "under"
        marks = marked(threats_of(start, start.mover, gap), meaning)
        return Explanation(pattern, start.mover, start, marks, voice)
    if len(line) == 4:
        return explain_bind(line[1], voice, meaning)
    ending = explain_bind(line[-3], voice, meaning)
    if ending and all(grid.must_block() for grid in line[1:-3:2]):
        pattern = "run"
    elif ending and len(line) == 6 and all(map(_loses_to_two_threats, _replies(line[1]))):
        pattern = "trap"
    else:
        return None
    steps = (
        Placing(grid.square_of(line[n + 1].moves[-1]), grid.mover, n + 1)
        for n, grid in enumerate(line[:-3])
    )
    lines = [mark for mark in ending.marks if isinstance(mark, Line)][:2]
    return Explanation(pattern, start.mover, start, (*lines, *steps), voice)


def explain_end(line: Sequence[Grid]) -> Explanation | None:
    return explain_bind(line[-3], "shown", "danger")


def point_out(grid: Grid, best: Move) -> Explanation:
    me, other, disc = grid.mover, 1 - grid.mover, grid.landing(best)
    mine, theirs, moves = grid.mine, grid.mine ^ grid.filled, playable(grid.filled)

    def lines(pattern: str, side: Side, found: Iterable[Threat]) -> Explanation:
        meaning: Meaning = "chance" if side == me else "danger"
        return Explanation(pattern, side, grid, tuple(Line(line, meaning) for _, line in found))

    wins, dangers = threats_of(grid, me, moves), threats_of(grid, other, moves)
    if wins:
        hint = lines("hint_race" if dangers else "hint_finish", me, wins)
        return hint._replace(marks=hint.marks + lines("", other, dangers).marks)
    if no_safe_move := explain_bind(grid, "shown", "danger"):
        return no_safe_move
    if dangers:
        return lines("hint_stop", other, dangers)
    if (made := bind(mine | disc, grid.filled | disc)) and made[0] != "squeeze":
        return lines("hint_double", me, threats_of(grid.play(best), me, made[1]))
    for theirs_next in map(grid.landing, grid.legal_moves()):
        passed = Grid(grid.moves, None, mine, grid.filled | theirs_next)
        if (made := bind(theirs | theirs_next, passed.filled)) and made[0] != "squeeze":
            found = threats_of(passed, other, made[1])
            if any(grid.square_of(best) in line for _, line in found):
                return lines("hint_prevent", other, found)
    if found := threats_of(grid, other, moves << 1):
        return Explanation("hint_under", other, grid, marked(found, "danger"))
    for pattern, side, own, rival in (
        ("hint_build", me, mine, theirs),
        ("hint_spoil", other, theirs, mine),
    ):
        if still_open := [line for line in LINES if line & disc and not line & rival]:
            fullest = max(still_open, key=lambda line: (line & own).bit_count())
            return lines(pattern, side, [Threat("", square_names(fullest))])
    return Explanation("hint_wait", me, grid)


def _replies(grid: Grid) -> list[Grid]:
    return [grid.play(move) for move in grid.legal_moves()]


def _loses_to_two_threats(grid: Grid) -> bool:
    """With the winner to move."""
    binds = (bind(after.discs_of(grid.mover), after.filled) for after in _replies(grid))
    return bool(grid.winning_moves()) or any(found and found[0] != "squeeze" for found in binds)
