"""Lines that lack one piece, once the board has turned."""

from pocketgames.core.game import Threat
from pocketgames.core.state import Side
from pocketgames.games.orbit_four.engine.rings import LINE_SQUARES, square_after
from pocketgames.games.orbit_four.rules import Orbit


def threats_of(orbit: Orbit, side: Side) -> list[Threat]:
    """Every line that a side could finish with its next piece, in the squares as they stand now."""
    turns = 1 if side == orbit.mover else 2
    found = []
    for line in LINE_SQUARES:
        squares = tuple(square_after(square, -turns) for square in line)
        gaps = [square for square in squares if orbit.owner(square) != side]
        if len(gaps) == 1 and orbit.owner(gaps[0]) is None:
            found.append(Threat(gaps[0], squares))
    return found
