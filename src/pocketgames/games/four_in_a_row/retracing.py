"""Finds moves that reach a given board."""

from pocketgames.games.four_in_a_row.engine import unstacking
from pocketgames.games.four_in_a_row.engine.bitboard import BOTTOM, LINES
from pocketgames.games.four_in_a_row.rules import IN_READING_ORDER, Grid, square_names
from pocketgames.notation.boards import BadBoard, unreachable


async def retrace(board: str) -> Grid:
    """The end of some game that reaches a board. Raises BadBoard."""
    first, second = _discs(board, "x"), _discs(board, "o")
    filled = first | second
    supported = (filled << 1) | BOTTOM
    if floating := square_names(filled & ~supported):
        raise BadBoard("floating", f"the disc on {floating[0]} has nothing under it", floating)
    last = first if filled.bit_count() % 2 else second
    found, *record_parts = await unstacking.order(last, filled)
    if not found:
        fours = (line for line in LINES if line & first == line or line & second == line)
        raise unreachable(map(square_names, fours))
    return Grid().after("".join(str(part) for part in record_parts if part))


def _discs(board: str, letter: str) -> int:
    """The squares that have a letter, as a bitboard."""
    return sum(bit for bit, found in zip(IN_READING_ORDER, board, strict=True) if found == letter)
