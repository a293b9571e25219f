"""The board's measurements, in SVG units. One square is 100 across."""

from pocketgames.games.four_in_a_row.engine.bitboard import COLUMNS, ROWS

PITCH = 100
HOLE_RADIUS = 40
DISC_RADIUS = 46  # Wider than the hole, so that the rim is always behind the plastic.
BORDER = 16  # Above and below the holes.
SIDE = 30  # Beside them, with room for the numbers of the rows.

WIDTH = COLUMNS * PITCH + 2 * SIDE
TOP = 112  # Of the plastic. The waiting disc has the space above.
BOTTOM = TOP + ROWS * PITCH + 2 * BORDER
HEIGHT = BOTTOM + 40  # With the base.
WAITING_Y = 54


def centre(column: int, row: int) -> tuple[int, int]:
    return SIDE + column * PITCH + PITCH // 2, BOTTOM - BORDER - row * PITCH - PITCH // 2
