"""Kernel helpers that keep a running score of the board.

Each side has a count of its discs in each of the 69 lines of four. A line is worth points to a
side while the other has no disc in it. A threat, the free square of a count of three, is worth
more, and most on a side's own rows: odd for the first player and even for the second, which is
how the rows get shared out when the board fills.

The counts are packed across words. A line is one bit position, and its count is that bit of a
`ones` word and a `twos` word, so a disc changes all the lines through it in one addition.
The 69 lines take two such pairs of words, the two *halves*.
"""

from pocketgames.games.four_in_a_row.engine.bitboard import (
    COLUMNS,
    EVEN_ROWS,
    LINES,
    ODD_ROWS,
    STRIDE,
    threats,
)
from pocketgames.kernel import State, Table

ONE_DISC = 1
TWO_DISCS = 3
THREE_DISCS = 5
OWN_ROW_BONUS = 20

HALVES = (0, 1)
# The lines through each square, indexed by square * 2 + half. Half 0 has the even-numbered LINES
# and half 1 the odd-numbered. Bit n of an entry is set if the nth line of that half, which is
# itself a bitboard, includes the square.
THROUGH = tuple(
    sum(1 << n for n, line in enumerate(LINES[half::2]) if line >> square & 1)
    for square in range(COLUMNS * STRIDE)
    for half in HALVES
)

# Indexed by side * 2 + half.
ones = Table(4)
twos = Table(4)


class EvalWeights(State):
    """The part of the running score that differs between opponents."""

    threat = 0  # Points for a threat on any row. A weak player prizes them too much.


weights = EvalWeights()


def lines_through(disc: int, half: int) -> int:
    return THROUGH[(disc.bit_length() - 1) * 2 + half]


def add_disc(side: int, disc: int) -> None:
    """Add one to a side's count in every line through a disc."""
    for half in HALVES:
        lines = lines_through(disc, half)
        twos[side * 2 + half] ^= ones[side * 2 + half] & lines
        ones[side * 2 + half] ^= lines


def remove_disc(side: int, disc: int) -> None:
    """Undo `add_disc`."""
    for half in HALVES:
        lines = lines_through(disc, half)
        ones[side * 2 + half] ^= lines
        twos[side * 2 + half] ^= ones[side * 2 + half] & lines


def line_gain(side: int, disc: int) -> int:
    """What a disc adds to its side's lines and takes from the other's. It must not make four."""
    gain = 0
    for half in HALVES:
        my_ones, my_twos = ones[side * 2 + half], twos[side * 2 + half]
        their_word = 2 - side * 2 + half  # The other side's index: (1 - side) * 2 + half.
        their_ones, their_twos = ones[their_word], twos[their_word]
        growing = lines_through(disc, half) & ~(their_ones | their_twos)
        gain += ONE_DISC * (growing & ~(my_ones | my_twos)).bit_count()
        gain += (TWO_DISCS - ONE_DISC) * (growing & my_ones).bit_count()
        gain += (THREE_DISCS - TWO_DISCS) * (growing & my_twos).bit_count()
        blocked = lines_through(disc, half) & ~(my_ones | my_twos)
        gain += ONE_DISC * (blocked & their_ones & ~their_twos).bit_count()
        gain += TWO_DISCS * (blocked & their_twos & ~their_ones).bit_count()
        gain += THREE_DISCS * (blocked & their_twos & their_ones).bit_count()
    return gain


def threat_points(side: int, squares: int) -> int:
    """What threats on these squares are worth to a side."""
    own_rows = EVEN_ROWS if side else ODD_ROWS
    return weights.threat * squares.bit_count() + OWN_ROW_BONUS * (squares & own_rows).bit_count()


def disc_gain(side: int, disc: int, new_threats: int, their_threats: int) -> int:
    """How much a disc changes the running total, for the side that plays it."""
    blocked = threat_points(1 - side, their_threats & disc)
    return line_gain(side, disc) + threat_points(side, new_threats) + blocked


def set_up(mine: int, filled: int) -> int:
    """Count a position's discs in, and return the total for the side to move."""
    for word in range(4):
        ones[word], twos[word] = 0, 0
    mover = filled.bit_count() % 2
    total = threat_points(mover, threats(mine, filled))
    total -= threat_points(1 - mover, threats(mine ^ filled, filled))
    while filled:
        disc = filled & -filled
        side = mover if mine & disc else 1 - mover
        total += line_gain(side, disc) if side == mover else -line_gain(side, disc)
        add_disc(side, disc)
        filled ^= disc
    return total
