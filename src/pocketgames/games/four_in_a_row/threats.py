"""Lines that lack one disc."""

from pocketgames.core.game import Threat
from pocketgames.core.state import Side
from pocketgames.games.four_in_a_row.engine.bitboard import LINES
from pocketgames.games.four_in_a_row.rules import Grid, square_names


def threats_of(grid: Grid, side: Side) -> list[Threat]:
    """Every line with three of a side's discs and an empty square, within reach or not."""
    discs = grid.discs_of(side)
    return [
        Threat(square_names(line & ~discs)[0], square_names(line))
        for line in LINES
        if (line & discs).bit_count() == 3 and line & ~grid.filled
    ]
