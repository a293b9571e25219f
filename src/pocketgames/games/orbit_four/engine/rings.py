"""Sets of squares as bits, for the rules and the kernel.

4 |  9  8  7  6      The bits run anticlockwise round each ring,
3 | 10 15 14  5      so a turn of the board is a shift by one,
2 | 11 12 13  4      with the last bit of each ring carried
1 |  0  1  2  3      round to its first.
  +------------
     a  b  c  d
"""

EDGE = ("a1", "b1", "c1", "d1", "d2", "d3", "d4", "c4", "b4", "a4", "a3", "a2")
CENTRE = ("b2", "c2", "c3", "b3")
BITS = {name: 1 << place for place, name in enumerate(EDGE + CENTRE)}
FILES = "abcd"
RANKS = "1234"
SQUARES = 16
FINAL_SPINS = 5

LINE_SQUARES = (
    *(tuple(file + rank for file in FILES) for rank in RANKS),
    *(tuple(file + rank for rank in RANKS) for file in FILES),
    ("a1", "b2", "c3", "d4"),
    ("a4", "b3", "c2", "d1"),
)
LINES = tuple(sum(BITS[name] for name in line) for line in LINE_SQUARES)

BOARD = (1 << SQUARES) - 1
# The last bit of each ring, and how far back it is carried to be the first.
EDGE_END = BITS[EDGE[-1]]
EDGE_CARRY = len(EDGE) - 1
CENTRE_END = BITS[CENTRE[-1]]
CENTRE_CARRY = len(CENTRE) - 1


def turned(pieces: int) -> int:
    """Where pieces stand after one turn of the board."""
    moved = (pieces & ~(EDGE_END | CENTRE_END)) << 1
    return moved | (pieces & EDGE_END) >> EDGE_CARRY | (pieces & CENTRE_END) >> CENTRE_CARRY


def has_line(pieces: int) -> bool:
    found = False
    for line in LINES:
        found |= (pieces & line) == line  # No early return, so that the kernel has no branch.
    return found


def turn_after_placing(mine: int, theirs: int) -> tuple[int, int, int]:
    """Turn the board after a placement. Gives both sides' pieces and the final spins made."""
    mine, theirs = turned(mine), turned(theirs)
    spins = 0
    if mine | theirs == BOARD:
        for _ in range(FINAL_SPINS):
            if has_line(mine) or has_line(theirs):
                break
            mine, theirs = turned(mine), turned(theirs)
            spins += 1
    return mine, theirs, spins


def square_after(name: str, turns: int) -> str:
    ring = CENTRE if name in CENTRE else EDGE
    return ring[(ring.index(name) + turns) % len(ring)]
