"""The opponent that adapts. Below the amateur it overlooks lines, and above it looks further."""

from random import Random

from pocketgames.core.game import TOP_STRENGTH, Choice, Matched
from pocketgames.core.perception import notices, rounded, share
from pocketgames.core.scores import DECIDED
from pocketgames.core.state import Move
from pocketgames.core.tactics import score_moves
from pocketgames.games.four_in_a_row.engine import bots
from pocketgames.games.four_in_a_row.engine.bitboard import SQUARES, playable
from pocketgames.games.four_in_a_row.engine.budget import SearchBudget
from pocketgames.games.four_in_a_row.patterns import threats_of
from pocketgames.games.four_in_a_row.rules import Grid, column_and_row, square_name

RUNGS = {"beginner": 10, "amateur": 40, "master": 70, "grandmaster": TOP_STRENGTH}
BEGINNER, AMATEUR, MASTER = RUNGS["beginner"], RUNGS["amateur"], RUNGS["master"]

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
    if strength < AMATEUR and (move := _at_a_glance(strength, grid, rng)):
        return Choice(move, depth=1)
    progress = share(strength, AMATEUR, MASTER)
    depth = min(rounded(_between(DEPTHS, progress), rng), SQUARES - grid.ply)
    scores = await score_moves(SearchBudget().until(grid.ply + depth), grid)
    noise = _between(NOISES, progress)
    felt = {m: s if abs(s) >= DECIDED else s + rng.gauss(0, noise) for m, s in scores.items()}
    move = rng.choice([move for move in felt if felt[move] == max(felt.values())])
    return Choice(move, depth, bots.is_proved(grid, depth, scores[move]))


def _at_a_glance(strength: int, grid: Grid, rng: Random) -> Move | None:
    """A move from the threes that it notices, or None if it has seen them all and thinks on."""
    last = square_name(*grid.discs()[-1]) if grid.moves else None
    overlooked = False

    def noticed(side: int, squares: int, alertness: float) -> list[Move]:
        nonlocal overlooked
        threats = threats_of(grid, side, squares)
        seen = [threat for threat in threats if notices(alertness, threat.squares, last, rng)]
        overlooked |= len(seen) < len(threats)
        return [str(column_and_row(threat.gaps(grid)[0])[0] + 1) for threat in seen]

    reach, wary = playable(grid.filled), share(strength, 0, AMATEUR) ** 1.5
    urgent = noticed(grid.mover, reach, share(strength, -BEGINNER, AMATEUR))
    if urgent := urgent or noticed(1 - grid.mover, reach, wary):
        return rng.choice(urgent)
    poisoned = noticed(1 - grid.mover, reach << 1, wary)
    if not overlooked and rng.random() < share(strength, 2 * BEGINNER, AMATEUR):
        return None
    moves = [move for move in grid.legal_moves() if move not in poisoned] or grid.legal_moves()
    liking = share(strength, 0, BEGINNER)  # For the middle.
    return rng.choices(moves, [bots.BEGINNER_COLUMN_WEIGHTS[move] ** liking for move in moves])[0]


def _between(ends: tuple[int, int], progress: float) -> float:
    """In equal ratios, since each doubling is worth about as much as the last."""
    return float(ends[0] * (ends[1] / ends[0]) ** progress)


MATCHED = Matched(choose, RUNGS)
