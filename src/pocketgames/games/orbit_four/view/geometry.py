"""The board's measurements, in SVG units."""

from math import sqrt

from pocketgames.games.orbit_four.engine.rings import FILES, RANKS

PITCH = 100
BORDER = 30  # With room for the names of rows and columns.
SIZE = 4 * PITCH + 2 * BORDER
DEPTH = 12  # The side of the board, seen below its face.
MIDDLE = SIZE // 2
CENTRE_RADIUS = PITCH / sqrt(2)  # Of the circle through the four centre squares.
PIECE_RADIUS = 35


def centre(square: str) -> tuple[int, int]:
    file, rank = FILES.index(square[0]), RANKS.index(square[1])
    return BORDER + file * PITCH + PITCH // 2, SIZE - BORDER - rank * PITCH - PITCH // 2
