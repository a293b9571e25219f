"""The opponent that adapts. Below the amateur it overlooks lines, and above it looks further."""

from random import Random

from pocketgames.choosing.perception import notices, rounded, share
from pocketgames.choosing.tactics import score_moves
from pocketgames.core.game import TOP_STRENGTH, Choice, Matched
from pocketgames.core.scores import DECIDED
from pocketgames.core.state import Move
from pocketgames.games.four_in_a_row.engine import bots
from pocketgames.games.four_in_a_row.engine.bitboard import SQUARES, playable
from pocketgames.games.four_in_a_row.engine.budget import SearchBudget
from pocketgames.games.four_in_a_row.patterns import threats_of
from pocketgames.games.four_in_a_row.rules import MOVES, Grid, column_and_row, square_name

RUNGS = {"beginner": 10, "amateur": 40, "master": 70, "grandmaster": TOP_STRENGTH}
BEGINNER = RUNGS["beginner"]
AMATEUR = RUNGS["amateur"]
MASTER = RUNGS["master"]

# From the amateur's strength to the master's.
DEPTHS = 3, 7
NOISES = 38, 4  # The spread of its misjudgement, in points of the running score.
# From the master's to the grandmaster's.
NODES = 5_000, 1_500_000


async def choose(strength: int, grid: Grid, rng: Random, nodes: int | None) -> Choice:
    if strength >= TOP_STRENGTH:
        return await bots.grandmaster(grid, rng, nodes)
    if strength > MASTER:
        allowed = _between(NODES, share(strength, MASTER, TOP_STRENGTH))
        return await bots.grandmaster(grid, rng, round(allowed))
    if strength < AMATEUR:
        move = _at_a_glance(strength, grid, rng)
        if move:
            return Choice(move, depth=1)
    progress = share(strength, AMATEUR, MASTER)
    depth = min(rounded(_between(DEPTHS, progress), rng), SQUARES - grid.ply)
    scores = await score_moves(SearchBudget().until(grid.ply + depth), grid)
    noise = _between(NOISES, progress)
    felt = {move: _misjudged(score, noise, rng) for move, score in scores.items()}
    move = rng.choice([move for move in felt if felt[move] == max(felt.values())])
    return Choice(move, depth, bots.is_proved(grid, depth, scores[move]))


def _misjudged(score: int, noise: float, rng: Random) -> float:
    """A score as the opponent feels it. It is never wrong about a win or loss that it sees."""
    return score if abs(score) >= DECIDED else score + rng.gauss(0, noise)


def _at_a_glance(strength: int, grid: Grid, rng: Random) -> Move | None:
    """A move from the threes that it notices, or None if it has seen them all and thinks on."""
    last = square_name(*grid.discs()[-1]) if grid.moves else None
    overlooked = False

    def noticed(side: int, squares: int, alertness: float) -> list[Move]:
        """The columns of those threats of a side's on `squares` that it sees."""
        nonlocal overlooked
        threats = threats_of(grid, side, squares)
        seen = [threat for threat in threats if notices(alertness, threat.squares, last, rng)]
        if len(seen) < len(threats):
            overlooked = True
        gaps = (threat.gaps(grid)[0] for threat in seen)
        return [MOVES[column] for column, _row in map(column_and_row, gaps)]

    reach = playable(grid.filled)
    # A power above 1 rises late, so it sees the other side's threes less readily than its own.
    wary = share(strength, 0, AMATEUR) ** 1.5
    urgent = noticed(grid.mover, reach, share(strength, -BEGINNER, AMATEUR))
    if not urgent:
        urgent = noticed(1 - grid.mover, reach, wary)
    if urgent:
        return rng.choice(urgent)
    poisoned = noticed(1 - grid.mover, reach << 1, wary)  # A disc there would open a threat.
    if not overlooked:
        chance_of_thinking_on = share(strength, 2 * BEGINNER, AMATEUR)
        if rng.random() < chance_of_thinking_on:
            return None
    moves = [move for move in grid.legal_moves() if move not in poisoned] or grid.legal_moves()
    liking = share(strength, 0, BEGINNER)  # For the middle.
    weights = [bots.BEGINNER_COLUMN_WEIGHTS[move] ** liking for move in moves]
    return rng.choices(moves, weights)[0]


def _between(ends: tuple[int, int], progress: float) -> float:
    """A value part of the way between two, by ratio: each doubling is worth about the same."""
    start, end = ends
    return float(start * (end / start) ** progress)


MATCHED = Matched(choose, RUNGS)
