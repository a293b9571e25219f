"""The opening book: the exact score of every position of up to ten discs.

It has no keys. A position's place follows from its shape, the heights of its columns, and from
the pattern of colours in that shape. Of two mirror images only one is filled in.
scripts/make_book.py writes the file, from Markus Thill's bitbully-databases.
"""

import functools
import zlib
from itertools import accumulate
from math import comb

from pocketgames.base.waiting import DataFile
from pocketgames.games.four_in_a_row.engine.bitboard import COLUMNS, FIRST_COLUMN, STRIDE

FILE = DataFile(__package__, "book.bin")
MOST_DISCS = 10
BIAS = 21  # Added to a score on the solver's scale, to make it a byte.

# The file is zlib blocks, each after its length. Unpacking it all at once would stall the page.
BLOCK_PLACES = 1 << 17
LENGTH_BYTES = 4

WALLS = COLUMNS - 1
LAYER_SIZES = [comb(n + WALLS, WALLS) * comb(n, n // 2) for n in range(MOST_DISCS + 1)]
LAYER_STARTS = [0, *accumulate(LAYER_SIZES)]


def place_of(mine: int, filled: int) -> int:
    """The index of a position's byte in the unpacked book."""
    columns = [
        (((filled >> shift) & FIRST_COLUMN).bit_count(), (mine >> shift) & FIRST_COLUMN)
        for shift in range(0, COLUMNS * STRIDE, STRIDE)
    ]
    # The shape is a row of discs with a wall after each column, so that it too is a pattern.
    walls = 0
    colours = 0
    discs = 0
    stored_image = min(columns, columns[::-1], key=_shape_first)
    for number, (height, my_discs) in enumerate(stored_image):
        colours |= my_discs << discs
        discs += height
        if number < WALLS:
            walls |= 1 << (discs + number)
    return LAYER_STARTS[discs] + _rank(walls) * comb(discs, discs // 2) + _rank(colours)


def score_of(file: bytes, mine: int, filled: int) -> int:
    """A position's score, on the solver's scale."""
    block, offset = divmod(place_of(mine, filled), BLOCK_PLACES)
    return _unpack(file, block)[offset] - BIAS


@functools.cache
def _unpack(file: bytes, block: int) -> bytes:
    end = 0
    for _ in range(block + 1):
        start = end + LENGTH_BYTES
        end = start + int.from_bytes(file[end:start])
    return zlib.decompress(file[start:end])


def _shape_first(columns: list[tuple[int, int]]) -> list[tuple[int, ...]]:
    """A sort key for columns: all their heights, and then all their colours."""
    return list(zip(*columns, strict=True))


def _rank(pattern: int) -> int:
    """How many smaller numbers have as many bits set."""
    places = [place for place in range(pattern.bit_length()) if pattern >> place & 1]
    return sum(comb(place, nth) for nth, place in enumerate(places, start=1))
