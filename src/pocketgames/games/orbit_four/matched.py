"""The opponent that adapts. Below Medium it overlooks lines, and above it looks further."""

from random import Random

from pocketgames.choosing.perception import notices, rounded, share
from pocketgames.core.game import TOP_STRENGTH, Choice, Matched
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import Move
from pocketgames.games.orbit_four.engine import bots
from pocketgames.games.orbit_four.engine.rings import CENTRE, LINE_SQUARES, SQUARES
from pocketgames.games.orbit_four.rules import Orbit

RUNGS = {"easy": 15, "medium": 40, "hard": 80, "perfect": TOP_STRENGTH}
EASY = RUNGS["easy"]
MEDIUM = RUNGS["medium"]
HARD = RUNGS["hard"]
DEEPEST = 12  # Moves ahead. Every win from the empty board comes within twelve.


async def choose(strength: int, orbit: Orbit, rng: Random, nodes: int | None) -> Choice:
    if strength >= TOP_STRENGTH:
        perfect = bots.LEVELS[-1]
        return await perfect.choose(orbit, rng, nodes)
    if strength < MEDIUM:
        return Choice(_at_a_glance(strength, orbit, rng), depth=1)
    progress = share(strength, MEDIUM, HARD)
    depth = bots.MEDIUM_DEPTH + (bots.HARD_DEPTH - bots.MEDIUM_DEPTH) * progress
    depth += (DEEPEST - bots.HARD_DEPTH) * share(strength, HARD, TOP_STRENGTH)
    if strength >= HARD and SQUARES - orbit.ply <= bots.HARD_ENDGAME:
        depth = SQUARES
    preferred = CENTRE if rng.random() < progress else ()
    return await bots.look_ahead(orbit, rng, rounded(depth, rng), preferred)


def _at_a_glance(strength: int, orbit: Orbit, rng: Random) -> Move:
    """A win or a block that it notices, or else any move."""
    last = orbit.pieces()[-1] if orbit.moves else None
    moves = orbit.legal_moves()

    def noticed(side: int, turns: int, alertness: float) -> list[Move]:
        """The squares that fill the gaps in the lines that it sees coming."""
        lines = (Prospect(side, line, orbit.turns + turns) for line in LINE_SQUARES)
        threes = (line for line in lines if len(line.gaps(orbit)) == 1 and line.is_open(orbit))
        seen = (line for line in threes if notices(alertness, line.squares, last, rng))
        return [square for line in seen for square in line.gaps(orbit) if square in moves]

    # A power below 1 rises early, so it learns to see its own wins well before it blocks.
    wins = noticed(orbit.mover, turns=1, alertness=share(strength, 0, MEDIUM) ** 0.4)
    # The other side's line is two turns away: the turn of this move, and that of the reply.
    blocks = noticed(1 - orbit.mover, turns=2, alertness=share(strength, EASY / 2, MEDIUM))
    return rng.choice(wins or blocks or moves)


MATCHED = Matched(choose, RUNGS)
