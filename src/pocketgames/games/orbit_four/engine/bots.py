"""Orbit Four's opponents."""

from random import Random

from pocketgames.base.text import N_
from pocketgames.choosing.tactics import good_moves, perfect_level
from pocketgames.core.game import Choice, Judge, Level, OutOfBudget
from pocketgames.core.scores import DECIDED
from pocketgames.core.state import Move
from pocketgames.games.orbit_four.engine import search
from pocketgames.games.orbit_four.engine.rings import CENTRE, SQUARES
from pocketgames.games.orbit_four.rules import Orbit

MEDIUM_DEPTH = 2
HARD_DEPTH = 6
HARD_ENDGAME = 9  # Free squares from which Hard calculates to the end.


def looking_until(horizon: int) -> Judge[Orbit]:
    """A judge that sees as far as the game's `horizon`th piece."""

    async def judge(orbit: Orbit, low: int, high: int, nodes: int) -> int:
        depth = horizon - orbit.ply
        score, finished = await search.look(orbit.mine, orbit.theirs, depth, low, high, nodes)
        if not finished:
            raise OutOfBudget
        return score

    return judge


solver = looking_until(SQUARES)


async def easy(orbit: Orbit, rng: Random, _nodes: int | None) -> Choice:
    moves = orbit.legal_moves()
    fours = [move for move in moves if orbit.play(move).lines(orbit.mover)]
    return Choice(rng.choice(fours or moves), depth=1, proved=bool(fours) or len(moves) == 1)


async def look_ahead(
    orbit: Orbit, rng: Random, depth: int, preferred: tuple[Move, ...] = ()
) -> Choice:
    """One of the best moves, `depth` moves ahead: a `preferred` one if there is any."""
    horizon = min(orbit.ply + depth, SQUARES)
    moves, score = await good_moves(looking_until(horizon), orbit)
    move = rng.choice([move for move in moves if move in preferred] or moves)
    proved = abs(score) >= DECIDED or horizon == SQUARES
    return Choice(move, horizon - orbit.ply, proved)


async def medium(orbit: Orbit, rng: Random, _nodes: int | None) -> Choice:
    return await look_ahead(orbit, rng, MEDIUM_DEPTH)


async def hard(orbit: Orbit, rng: Random, _nodes: int | None) -> Choice:
    free = SQUARES - orbit.ply
    depth = free if free <= HARD_ENDGAME else HARD_DEPTH
    return await look_ahead(orbit, rng, depth, preferred=CENTRE)


LEVELS = (
    Level("easy", N_("Easy"), N_("Takes a win when it has one. Otherwise it guesses."), easy),
    Level("medium", N_("Medium"), N_("Looks at its own move and your reply."), medium),
    Level("hard", N_("Hard"), N_("Sees six moves ahead, and makes no late mistakes."), hard),
    perfect_level(solver),
)
