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
LENGTH_BYTES, INDEX_BYTES = 4, (1 << SQUARES) // 8


def quarter_turned(pieces: int) -> int:
    edge, centre = pieces & 0xFFF, pieces >> 12
    return (edge << 3 | edge >> 9) & 0xFFF | ((centre << 1 | centre >> 3) & 0xF) << 12


def score_of(file: bytes, mine: int, theirs: int) -> int:
    """Of a position that is not over, for the side to move."""
    taken, pieces = mine | theirs, (mine | theirs).bit_count()
    turns = [(taken, mine)]
    for _ in range(3):
        turns.append((quarter_turned(turns[-1][0]), quarter_turned(turns[-1][1])))
    taken, mine = min(turns)
    index, values = _block(file, pieces)
    way = seen = 0
    while mine:
        square, seen = mine & -mine, seen + 1
        way += comb((taken & square - 1).bit_count(), seen)
        mine ^= square
    sets = len(values) // comb(pieces, pieces // 2)
    value = values[way * sets + (index & (1 << taken) - 1).bit_count()]
    return value and (WIN - value if value <= SQUARES else value - SQUARES - WIN)


@functools.cache
def _block(file: bytes, pieces: int) -> tuple[int, bytes]:
    end = 0
    for _ in range(pieces + 1):
        start = end + LENGTH_BYTES
        end = start + int.from_bytes(file[end:start])
    block = zlib.decompress(file[start:end])
    return int.from_bytes(block[:INDEX_BYTES], "little"), block[INDEX_BYTES:]
