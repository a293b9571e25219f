"""Finds moves that reach a given board."""

from pocketgames.games.four_in_a_row.engine import unstacking
from pocketgames.games.four_in_a_row.engine.bitboard import BOTTOM, COLUMNS, LINES, ROWS, STRIDE
from pocketgames.games.four_in_a_row.rules import Grid, square_names
from pocketgames.notation.boards import BadBoard, unreachable

BITS = [1 << column * STRIDE + row for row in reversed(range(ROWS)) for column in range(COLUMNS)]


async def retrace(board: str) -> Grid:
    sides = [
        sum(bit for bit, at in zip(BITS, board, strict=True) if at == letter) for letter in "xo"
    ]
    filled = sum(sides)
    if floating := square_names(filled & ~(filled << 1 | BOTTOM)):
        raise BadBoard("floating", f"the disc on {floating[0]} has nothing under it", floating)
    found, *words = await unstacking.order(sides[1 - filled.bit_count() % 2], filled)
    if not found:
        raise unreachable(
            square_names(it) for it in LINES if any(it & discs == it for discs in sides)
        )
    return Grid().after("".join(str(word) for word in words if word))
