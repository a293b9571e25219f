"""The kernel that finds plans: markings of the free squares that tell the winner what to play.

Each search takes a position with the loser to move, and answers whether it found a plan, then
the claimed squares and the spare ones.
"""

from pocketgames.games.four_in_a_row.engine.bitboard import (
    BOARD,
    CENTRE_FIRST,
    COLUMNS,
    EVEN_ROWS,
    ODD_ROWS,
    column_squares,
    playable,
    spread,
)
from pocketgames.games.four_in_a_row.engine.nogoods import (
    CLAIMED,
    MARKS,
    SPARE,
    cost_of,
    forget,
    nogoods,
    ruled_out,
    weigh_changes,
)
from pocketgames.games.four_in_a_row.engine.plan_proof import holds, trial
from pocketgames.games.four_in_a_row.engine.plan_survey import four_starts, play_out, survey
from pocketgames.kernel import Entry
from pocketgames.kernel.effort import effort

FOLLOW, PAIR, ALL_SPARE = range(3)
PARTS = 3
PATTERNS = PARTS**COLUMNS


def column_marks(filled: int, column: int, part: int) -> tuple[int, int]:
    free = column_squares(column) & ~filled
    if part == ALL_SPARE:
        return 0, free
    lowest = free & playable(filled)
    alike = free & (ODD_ROWS if lowest & ODD_ROWS else EVEN_ROWS)
    if part == FOLLOW:
        return free ^ alike, 0
    return alike ^ lowest, lowest


def pattern_marks(filled: int, pattern: int) -> tuple[int, int]:
    """The marking in which each column plays the part named by one digit of `pattern`."""
    claimed, spare = 0, 0
    for column in CENTRE_FIRST:
        column_claimed, column_spare = column_marks(filled, column, pattern % PARTS)
        claimed |= column_claimed
        spare |= column_spare
        pattern //= PARTS
    return claimed, spare


def start() -> None:
    forget()
    trial.killers = 0


@Entry
def by_columns(loser: int, filled: int, nodes: int) -> tuple[bool, int, int]:
    """Try every pattern of whole columns."""
    start()
    last_node = effort.nodes + nodes
    for pattern in range(PATTERNS):
        claimed, spare = pattern_marks(filled, pattern)
        if not ruled_out(claimed, spare) and holds(loser, filled, claimed, spare):
            return True, claimed, spare
        if effort.nodes >= last_node:
            break
    return False, 0, 0


def repaired(claimed: int, spare: int, broken: int, tabu: int, step: int) -> tuple[int, int, int]:
    best_square, best_mark = 0, 0
    least = 1 << 60
    for mark in MARKS:
        squares = nogoods[broken + mark]
        while squares:
            square = squares & -squares
            squares ^= square
            cost = cost_of(mark, square) * 64 + spread(
                spread(step * 256 + mark * 64 + square.bit_length(), 31) * 77 + step, 6
            )
            if square & tabu:
                cost += 1 << 40
            if cost < least:
                least, best_square, best_mark = cost, square, mark
    claimed = claimed | best_square if best_mark == CLAIMED else claimed & ~best_square
    spare = spare | best_square if best_mark == SPARE else spare & ~best_square
    return claimed, spare, best_square


@Entry
def by_squares(
    loser: int, filled: int, claimed: int, spare: int, nodes: int
) -> tuple[bool, int, int]:
    """Change a marking one square at a time, until no line of play beats it."""
    start()
    last_node = effort.nodes + nodes
    changed, step = 0, 0
    while effort.nodes < last_node:
        broken = weigh_changes(claimed, spare)
        if broken >= 0:
            step += 1
            claimed, spare, changed = repaired(claimed, spare, broken, changed, step)
            if not changed:
                break
        elif holds(loser, filled, claimed, spare):
            return True, claimed, spare
    return False, 0, 0


@Entry
def prove(loser: int, filled: int, claimed: int, spare: int) -> bool:
    start()
    return holds(loser, filled, claimed, spare)


@Entry
def tidy(loser: int, filled: int, claimed: int, spare: int) -> tuple[int, int]:
    """A plan without the marks that never decide a move."""
    play_out(loser, filled, claimed, spare)
    return claimed & survey.used & BOARD, spare & survey.used


@Entry
def outlook(
    loser: int, filled: int, claimed: int, spare: int
) -> tuple[int, int, int, int, int, int]:
    """What the loser may take, what the winner always ends with, and where their fours start."""
    play_out(loser, filled, claimed, spare)
    return survey.taken, survey.kept, four_starts[0], four_starts[1], four_starts[2], four_starts[3]
