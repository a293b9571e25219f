"""Kernel helpers that keep the moves of each position under search in order of promise.

Positions on one path differ in their number of free squares, so that number names a queue.
"""

from pocketgames.games.four_in_a_row.engine.bitboard import SQUARES
from pocketgames.kernel import Table

ROOM = 8  # Places in a queue: one for each column, rounded up to a power of two.
columns = Table((SQUARES + 1) * ROOM)  # Each holds promise * ROOM + column.
threats_after = Table((SQUARES + 1) * ROOM)


def enqueue(free: int, count: int, column: int, promise: int, my_threats: int) -> None:
    """Add a move to the `count` already there. It goes behind those of equal promise."""
    first = free * ROOM
    threats_after[first + column] = my_threats
    place = first + count
    for _ in range(count):
        if columns[place - 1] // ROOM >= promise:
            break
        columns[place] = columns[place - 1]
        place -= 1
    columns[place] = promise * ROOM + column


def queued(free: int, place: int) -> tuple[int, int]:
    """A move's column, and the mover's threats once it is played."""
    column = columns[free * ROOM + place] % ROOM
    return column, threats_after[free * ROOM + column]
