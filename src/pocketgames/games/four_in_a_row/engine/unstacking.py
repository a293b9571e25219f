"""The kernel that finds an order in which a board's discs could have been dropped."""

from pocketgames.games.four_in_a_row.engine.bitboard import COLUMNS, ROWS, SQUARES, STRIDE, has_four
from pocketgames.kernel import Entry, Table

PLACE_VALUES = tuple((ROWS + 1) ** column for column in range(COLUMNS))
BITS_IN_A_WORD = 32
WORDS = (ROWS + 1) ** COLUMNS // BITS_IN_A_WORD + 1
MOVES_IN_A_WORD = 14  # As decimal digits.

dead_ends = Table(WORDS)  # A bit for each set of column heights.
columns = Table(SQUARES)  # The move at each ply, from 1 to 7.


def unstack(last: int, filled: int, heights: int) -> bool:
    """Take discs off the top, by turns, until none is left. `last` has just moved.

    `heights` counts the discs taken off each column, as one digit a column.
    """
    if not filled:
        return True
    word = heights // BITS_IN_A_WORD
    bit = 1 << (heights % BITS_IN_A_WORD)
    if dead_ends[word] & bit:
        return False
    tops = (filled ^ (filled >> 1)) & last
    while tops:
        disc = tops & -tops
        tops ^= disc
        column = (disc.bit_length() - 1) // STRIDE
        columns[filled.bit_count() - 1] = column + 1
        lower = heights + PLACE_VALUES[column]
        if not has_four(last ^ disc) and unstack(filled ^ last, filled ^ disc, lower):
            return True
    dead_ends[word] |= bit
    return False


def digits(first: int, count: int) -> int:
    """A word's worth of a record of `count` moves, from the `first`, as a decimal number."""
    word = 0
    for place in range(first, min(first + MOVES_IN_A_WORD, count)):
        word = word * 10 + columns[place]
    return word


@Entry
def order(last: int, filled: int) -> tuple[bool, int, int, int]:
    """Whether the discs could have been dropped in some order, and its record in three numbers."""
    for word in range(WORDS):
        dead_ends[word] = 0
    found = not has_four(filled ^ last) and unstack(last, filled, 0)
    count = filled.bit_count()
    return (
        found,
        digits(0, count),
        digits(MOVES_IN_A_WORD, count),
        digits(2 * MOVES_IN_A_WORD, count),
    )
