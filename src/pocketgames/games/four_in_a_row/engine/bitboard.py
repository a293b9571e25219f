"""Sets of squares as bits, for the rules and the kernels.

    .  .  .  .  .  .  .      The spare bit above each column keeps
    5 12 19 26 33 40 47      a line from wrapping into the next one.
    4 11 18 25 32 39 46
    3 10 17 24 31 38 45
    2  9 16 23 30 37 44
    1  8 15 22 29 36 43
    0  7 14 21 28 35 42

A position is `mine`, the discs of the side to move, and `filled`, all the discs.
"""

COLUMNS = 7
ROWS = 6
SQUARES = COLUMNS * ROWS
STRIDE = ROWS + 1

FIRST_COLUMN = (1 << ROWS) - 1
COLUMN_AND_SPARE = (1 << STRIDE) - 1
BOTTOM = sum(1 << (column * STRIDE) for column in range(COLUMNS))
BOARD = BOTTOM * FIRST_COLUMN
ODD_ROWS = BOTTOM * 0b010101  # Rows count from 1 at the bottom.
EVEN_ROWS = BOTTOM * 0b101010
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)

# How many bits apart the squares of a line are: across and on both diagonals, and then upwards.
SIDEWAYS = (STRIDE, STRIDE - 1, STRIDE + 1)
DIRECTIONS = (1, *SIDEWAYS)
_RUNS_OF_FOUR = [
    sum(1 << (start + n * step) for n in range(4))
    for step in DIRECTIONS
    for start in range(COLUMNS * STRIDE)
]
LINES = tuple(run for run in _RUNS_OF_FOUR if not run & ~BOARD)

HASH_MULTIPLIER = 0x5851F42D4C957F2D
LOW_63_BITS = (1 << 63) - 1


def column_squares(column: int) -> int:
    return FIRST_COLUMN << (column * STRIDE)


def playable(filled: int) -> int:
    """The lowest free square of each column."""
    return (filled + BOTTOM) & BOARD


def has_four(discs: int) -> int:
    """The squares at which a line of four starts, so 0 if there is none."""
    starts = 0
    for step in DIRECTIONS:
        pairs = discs & (discs >> step)
        starts |= pairs & (pairs >> 2 * step)
    return starts


def threats(discs: int, filled: int) -> int:
    """The free squares that would complete a four."""
    squares = (discs << 1) & (discs << 2) & (discs << 3)  # On top of three.
    for step in SIDEWAYS:
        before, after = discs << step, discs >> step
        squares |= before & (discs << 2 * step) & (after | (discs << 3 * step))
        squares |= after & (discs >> 2 * step) & (before | (discs >> 3 * step))
    return squares & (BOARD ^ filled)


def safe_moves(filled: int, their_threats: int) -> int:
    """The playable squares after which the opponent cannot win at once."""
    moves = playable(filled)
    forced = moves & their_threats
    if forced & (forced - 1):  # More than one.
        return 0
    return (forced or moves) & ~(their_threats >> 1)


def mirrored(squares: int) -> int:
    """The squares reflected from left to right, spare bits included."""
    image = 0
    for column in CENTRE_FIRST:
        stack = (squares >> column * STRIDE) & COLUMN_AND_SPARE
        image |= stack << (COLUMNS - 1 - column) * STRIDE
    return image


def position_key(mine: int, filled: int) -> int:
    """A number below 2**49 that no other position has."""
    return mine + filled + BOTTOM


def spread(key: int, bits: int) -> int:
    """Hash a key to `bits` bits."""
    return ((key * HASH_MULTIPLIER) & LOW_63_BITS) >> (63 - bits)
