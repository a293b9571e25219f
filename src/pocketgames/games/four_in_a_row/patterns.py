"""Threats, the ways in which they leave no defence, and the rules of thumb."""

from pocketgames.core.patterns import Merit, Pattern, RuleOfThumb, Win
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import FIRST, SECOND, Move, Side
from pocketgames.games.four_in_a_row.engine.bitboard import (
    BOARD,
    EVEN_ROWS,
    LINES,
    ODD_ROWS,
    playable,
    threats,
)
from pocketgames.games.four_in_a_row.rules import MOVES, Grid, square_name, square_names

MIDDLE = "4"


def threats_of(grid: Grid, side: Side, squares: int = BOARD) -> tuple[Prospect, ...]:
    """One line for each of `squares` that would give a side four, within reach or not."""
    discs = grid.discs_of(side)
    gaps = threats(discs, grid.filled) & squares
    lines = {
        line & ~discs: line for line in LINES if line & gaps and (line & discs).bit_count() == 3
    }
    return tuple(Prospect(side, square_names(line)) for line in lines.values())


def bind(grid: Grid) -> Pattern | None:
    """How the other side's threats leave the side to move no safe move."""
    winner = 1 - grid.mover
    moves = playable(grid.filled)
    gaps = threats(grid.discs_of(winner), grid.filled)
    open_now = gaps & moves
    if open_now.bit_count() > 1:
        two_threats = threats_of(grid, winner, open_now)[:2]  # A third would add nothing.
        return Pattern(Win.DOUBLE, two_threats)
    has_threat_right_above = (open_now << 1) & gaps
    if has_threat_right_above:
        return Pattern(Win.STACKED, threats_of(grid, winner, open_now | open_now << 1))
    harmless = moves & ~(gaps >> 1)  # The moves that are not right under a threat.
    every_move_opens_a_threat = moves and not harmless
    if every_move_opens_a_threat and not open_now:
        return Pattern(Win.SQUEEZE, threats_of(grid, winner, moves << 1))
    return None


def rules_of_thumb(grid: Grid) -> list[RuleOfThumb]:
    """A threat on your own rows, the middle column, and on top of the last disc or beside it."""
    legal = grid.legal_moves()
    own_row = {}
    for move in legal:
        if lines := _new_threats_on_own_rows(grid, grid.play(move)):
            own_row[grid.square_of(move)] = lines[:1]
    rules = [RuleOfThumb(Merit.OWN_ROW, own_row)]
    if MIDDLE in legal and _is_on_an_open_line(grid, MIDDLE):
        rules.append(RuleOfThumb(Merit.CENTRE, {grid.square_of(MIDDLE): ()}))
    if grid.has_last_move and grid.moves[-1] in legal:
        rules.append(RuleOfThumb(Merit.ON_TOP, {grid.square_of(grid.moves[-1]): ()}))
    if grid.has_last_move:
        beside = _beside_last_disc(grid)
        if beside in grid.squares_in_reach():
            rules.append(RuleOfThumb(Merit.BESIDE, {beside: ()}))
    return rules


def _is_on_an_open_line(grid: Grid, move: Move) -> bool:
    """Whether either side could still make four with a move's square."""
    through = (line for line in LINES if line & grid.landing(move))
    first, second = grid.discs_of(FIRST), grid.discs_of(SECOND)
    return any(not line & first or not line & second for line in through)


def _beside_last_disc(grid: Grid) -> str:
    """The square beside the last disc, towards the middle, or a middle disc's own square."""
    column, row = grid.discs()[-1]
    middle = MOVES.index(MIDDLE)
    if column < middle:
        return square_name(column + 1, row)
    return square_name(max(column - 1, middle), row)


def _new_threats_on_own_rows(before: Grid, after: Grid) -> tuple[Prospect, ...]:
    """A move's new threats that have to wait, on odd rows for the first player or else even."""
    own_rows = ODD_ROWS if before.mover == FIRST else EVEN_ROWS
    old = threats(before.mine, before.filled)
    return threats_of(after, before.mover, own_rows & ~old & ~playable(after.filled))
