"""The kernel that finds plans: markings of the free squares that tell the winner what to play.

Each search takes a position with the loser to move, and answers with whether it found a plan,
the claimed squares, the spare ones, and the nodes that it spent.
"""

from pocketgames.games.four_in_a_row.engine.bitboard import (
    CENTRE_FIRST,
    COLUMNS,
    EVEN_ROWS,
    ODD_ROWS,
    column_squares,
    playable,
    spread,
)
from pocketgames.games.four_in_a_row.engine.nogoods import (
    BLANK,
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
from pocketgames.games.four_in_a_row.engine.plan_survey import play_out, playouts
from pocketgames.kernel import Entry, State
from pocketgames.kernel.effort import effort

# A column is followed (every second free square is claimed, from the second), or paired (the
# lowest is spare and the rest followed), or left spare.
FOLLOW = 0
PAIR = 1
ALL_SPARE = 2
PARTS = 3
PATTERNS = PARTS**COLUMNS

# Most plans lie a few squares from a good seed. Without a pull back to it, the search drifts
# among markings that get round the known lines and have no other merit.
SEED_PULL = 10
TABU_COST = 1 << 40  # For changing the same square twice running.
NOISE_BITS = 6
DICE_BITS = 62


class Dice(State):
    """The state of the planner's random numbers."""

    state = 0


dice = Dice()


def column_marks(filled: int, column: int, part: int) -> tuple[int, int]:
    """The claimed and the spare squares of a column that plays a part."""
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


def start() -> int:
    """Begin a search that owes nothing to earlier ones, and give the count of nodes so far."""
    forget()
    trial.killers = 0
    return effort.nodes


@Entry
def by_columns(loser: int, filled: int, nodes: int) -> tuple[bool, int, int, int]:
    """Try every pattern of whole columns. If none holds, give the one that was hardest to beat."""
    first_node = start()
    hardest = 0
    longest = 0
    for pattern in range(PATTERNS):
        claimed, spare = pattern_marks(filled, pattern)
        if ruled_out(claimed, spare):
            continue
        before = effort.nodes
        if holds(loser, filled, claimed, spare):
            return True, claimed, spare, effort.nodes - first_node
        if effort.nodes - before > longest:
            hardest = pattern
            longest = effort.nodes - before
        if effort.nodes - first_node >= nodes:
            break
    claimed, spare = pattern_marks(filled, hardest)
    return False, claimed, spare, effort.nodes - first_node


def marked(mark: int, claimed: int, spare: int) -> int:
    """The squares that have a mark."""
    if mark == CLAIMED:
        return claimed
    if mark == SPARE:
        return spare
    return ~(claimed | spare)


def best_change(nogood: int, seed_claimed: int, seed_spare: int, tabu: int) -> tuple[int, int]:
    """The cheapest way out of a nogood, as a square and its new mark. Square 0 means none."""
    least = (2 * TABU_COST) << NOISE_BITS
    best_square = 0
    best_mark = BLANK
    for mark in MARKS:
        squares = nogoods[nogood + mark]
        while squares:
            square = squares & -squares
            squares ^= square
            cost = cost_of(mark, square)
            if square == tabu:
                cost += TABU_COST
            if square & marked(mark, seed_claimed, seed_spare):
                cost -= SEED_PULL
            cost = cost << NOISE_BITS | noise()
            if cost < least:
                least = cost
                best_square = square
                best_mark = mark
    return best_square, best_mark


def noise() -> int:
    """A few pseudo-random bits, to break ties."""
    dice.state = spread(dice.state + 1, DICE_BITS)
    return dice.state >> (DICE_BITS - NOISE_BITS)


@Entry
def by_squares(
    loser: int, filled: int, seed_claimed: int, seed_spare: int, nodes: int
) -> tuple[bool, int, int, int]:
    """Change a seed marking one square at a time, until no line of play beats it."""
    first_node = start()
    dice.state = nodes
    claimed, spare = seed_claimed, seed_spare
    square = 0  # The last to be changed.
    while effort.nodes - first_node < nodes:
        nogood = weigh_changes(claimed, spare)
        if nogood < 0:
            if holds(loser, filled, claimed, spare):
                return True, claimed, spare, effort.nodes - first_node
            continue
        square, mark = best_change(nogood, seed_claimed, seed_spare, square)
        if not square:
            break
        claimed = claimed | square if mark == CLAIMED else claimed & ~square
        spare = spare | square if mark == SPARE else spare & ~square
    return False, claimed, spare, effort.nodes - first_node


@Entry
def tidy(loser: int, filled: int, claimed: int, spare: int) -> tuple[int, int]:
    """A plan without the marks that never decide a move."""
    play_out(loser, filled, claimed, spare)
    return claimed & playouts.used, spare & playouts.used


@Entry
def taken(loser: int, filled: int, claimed: int, spare: int) -> int:
    """The squares that a careful loser gets in some line of play."""
    play_out(loser, filled, claimed, spare)
    return playouts.taken
