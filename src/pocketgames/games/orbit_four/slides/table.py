"""The exact value of every position, a byte each. scripts/make_slide_table.py writes the file.

It has no keys. There is a zlib block for each number of pieces. A block opens with a bit for each
set of taken squares that is the least of its quarter turns. Then each way to share those squares
out has a byte for every such set, which is the order that compresses best: 0 for a draw, or else
the number of the piece that ends the game, plus 16 if the side to move loses.
"""

import functools
import zlib
from math import comb

from pocketgames.base.waiting import DataFile
from pocketgames.core.scores import WIN
from pocketgames.games.orbit_four.engine.rings import SQUARES

FILE = DataFile(__package__, "table.bin")
LENGTH_BYTES = 4
INDEX_BYTES = (1 << SQUARES) // 8


def quarter_turned(pieces: int) -> int:
    """The pieces a quarter of the way round: three steps on the edge, and one in the centre."""
    # The edge is the low 12 bits and the centre the 4 above. Each is rotated within its own bits.
    edge, centre = pieces & 0xFFF, pieces >> 12
    edge = (edge << 3 | edge >> 9) & 0xFFF
    centre = (centre << 1 | centre >> 3) & 0xF
    return edge | centre << 12


def score_of(file: bytes, mine: int, theirs: int) -> int:
    """The score of a position that is not over, for the side to move."""
    taken, mine = _least_quarter_turn(mine | theirs, mine)
    pieces = taken.bit_count()
    index, values = _block(file, pieces)
    sets = len(values) // comb(pieces, pieces // 2)
    earlier_sets = (index & ((1 << taken) - 1)).bit_count()
    value = values[_way_of_sharing(taken, mine) * sets + earlier_sets]
    if value == 0:
        return 0
    if value <= SQUARES:
        return WIN - value
    return value - SQUARES - WIN


def _least_quarter_turn(taken: int, mine: int) -> tuple[int, int]:
    """Of a position's four quarter turns, the one that the table holds."""
    turns = [(taken, mine)]
    for _ in range(3):
        taken, mine = quarter_turned(taken), quarter_turned(mine)
        turns.append((taken, mine))
    return min(turns)


def _way_of_sharing(taken: int, mine: int) -> int:
    """The rank of `mine` among all the ways to choose as many of the taken squares."""
    way = 0
    for nth in range(1, mine.bit_count() + 1):
        square = mine & -mine
        way += comb((taken & (square - 1)).bit_count(), nth)
        mine ^= square
    return way


@functools.cache
def _block(file: bytes, pieces: int) -> tuple[int, bytes]:
    """The index and the values of the positions with so many pieces."""
    end = 0
    for _ in range(pieces + 1):
        start = end + LENGTH_BYTES
        end = start + int.from_bytes(file[end:start])
    block = zlib.decompress(file[start:end])
    return int.from_bytes(block[:INDEX_BYTES], "little"), block[INDEX_BYTES:]
