"""The opponents that look a limited way ahead."""

from contextlib import suppress
from random import Random

from pocketgames.base.text import N_
from pocketgames.choosing.tactics import achieves, best_traps, good_moves, score_position
from pocketgames.core.game import Choice, Judge, Level, OutOfBudget
from pocketgames.core.scores import DECIDED, WIN
from pocketgames.core.state import Move
from pocketgames.games.four_in_a_row.engine.bitboard import SQUARES
from pocketgames.games.four_in_a_row.engine.budget import SearchBudget
from pocketgames.games.four_in_a_row.rules import Grid

BEGINNER_ALERTNESS = 0.65  # How often it sees its own four.
BEGINNER_COLUMN_WEIGHTS = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 3, "6": 2, "7": 1}

# In points of the running score. bench/quality/ladder.py shows what a change does to the ladder.
# With a wider margin the amateur loses more to the beginner as well as to the master, and the
# master varies more but wins less.
AMATEUR_THREAT = 60
AMATEUR_MARGIN = 40
AMATEUR_OPENING_DISCS = 15  # After these discs, any safe move will do.
OPENING_DISCS = 12  # Until then, variety costs the master and the grandmaster little.
MASTER_OPENING_MARGIN = 10
MASTER_MARGIN = 1
GRANDMASTER_OPENING_NOISE = 16  # The most that chance adds to a move's score.
GRANDMASTER_NOISE = 2
MIDDLE_COLUMN = 4
MIDDLE_BONUS = {"3": 3, "4": 8, "5": 3}  # At some depths the score underrates these columns.

AMATEUR_DEPTH = 3
MASTER_DEPTH = 7
THINKING_MS = 310  # A third of a second, less the glance and the last reply.
GLANCE = 2  # Enough depth to win or block. No allowance of nodes cuts it short.
LEAST_DEPTH = 8  # No clock cuts it short, so even on a stalled machine it outsees the master.


async def beginner(grid: Grid, rng: Random, _nodes: int | None) -> Choice:
    """Take a four if it notices one. Otherwise guess, with a liking for the middle."""
    moves = grid.legal_moves()
    fours = [move for move in moves if grid.play(move).winning_lines()]
    if fours and rng.random() < BEGINNER_ALERTNESS:
        return Choice(rng.choice(fours), depth=1, proved=True)
    weights = [BEGINNER_COLUMN_WEIGHTS[move] for move in moves]
    return Choice(rng.choices(moves, weights)[0])


async def look_ahead(grid: Grid, budget: SearchBudget, depth: int, margin: int) -> list[Choice]:
    """The moves that score within `margin` of the best, `depth` moves ahead."""
    depth = min(depth, SQUARES - grid.ply)
    moves, score = await good_moves(budget.until(grid.ply + depth), grid, margin)
    return [Choice(move, depth, is_proved(grid, depth, score)) for move in moves]


async def amateur(grid: Grid, rng: Random, _nodes: int | None) -> Choice:
    """Look three moves ahead, and force a block whenever that is safe.

    Forcing is deadly to a beginner, and a waste against a master.
    """
    budget = SearchBudget(threat=AMATEUR_THREAT)
    safe = await look_ahead(grid, budget, AMATEUR_DEPTH, margin=DECIDED)
    forcing = [choice for choice in safe if grid.play(choice.move).must_block()]
    if forcing or grid.ply >= AMATEUR_OPENING_DISCS:
        return rng.choice(forcing or safe)
    return rng.choice(await look_ahead(grid, budget, AMATEUR_DEPTH, AMATEUR_MARGIN))


async def master(grid: Grid, rng: Random, _nodes: int | None) -> Choice:
    margin = MASTER_OPENING_MARGIN if grid.ply < OPENING_DISCS else MASTER_MARGIN
    return rng.choice(await look_ahead(grid, SearchBudget(), MASTER_DEPTH, margin))


async def grandmaster(grid: Grid, rng: Random, nodes: int | None) -> Choice:
    """Look one move deeper at a time, until the time is up or the end is in sight."""
    moves = sorted(
        grid.legal_moves(), key=lambda move: abs(int(move) - MIDDLE_COLUMN) + rng.random()
    )
    most = GRANDMASTER_OPENING_NOISE if grid.ply < OPENING_DISCS else GRANDMASTER_NOISE
    noise = {move: rng.randint(0, most) + MIDDLE_BONUS.get(move, 0) for move in moves}
    budget = SearchBudget(use_table=True)
    choice = Choice(moves[0])
    for depth in range(1, SQUARES - grid.ply + 1):
        if depth == GLANCE + 1:
            budget.limit(nodes, THINKING_MS, untimed_horizon=grid.ply + LEAST_DEPTH)
        judge = budget.until(grid.ply + depth)
        try:
            score = await bring_best_forward(judge, grid, moves, noise)
        except OutOfBudget:
            return choice._replace(move=moves[0])
        choice = Choice(moves[0], depth, is_proved(grid, depth, score))
        last_ply = min(SQUARES, WIN - abs(score))
        if grid.ply + depth >= last_ply:
            break
    if score <= 0:
        equals = await as_good_as_first(judge, grid, moves, score)
        traps = await best_traps(budget.until(SQUARES), grid, equals, score)
        choice = choice._replace(move=rng.choice(traps))
    return choice


async def bring_best_forward(
    judge: Judge[Grid], grid: Grid, moves: list[Move], noise: dict[Move, int]
) -> int:
    """Put the best move first and return its score. If time runs out, the best so far is first."""
    best = -await score_position(judge, grid.play(moves[0]))
    for move in moves[1:]:
        # Noise varies the choice among estimates, and never spoils a win, loss or draw.
        guessing = abs(best) < DECIDED and best != 0
        bar = best + noise[moves[0]] - noise[move] if guessing else best
        after = grid.play(move)
        # The narrowest window tells cheaply whether the move beats the bar at all.
        bound = -await score_position(judge, after, low=-bar - 1, high=-bar)
        if bound > bar:
            score = -await score_position(judge, after, -WIN, -bar)
            if score > bar:
                best = score
                moves.remove(move)
                moves.insert(0, move)
    return best


async def as_good_as_first(
    judge: Judge[Grid], grid: Grid, moves: list[Move], score: int
) -> list[Move]:
    """The first move, and those found to match its score before the budget runs out."""
    equals = moves[:1]
    with suppress(OutOfBudget):
        for move in moves[1:]:
            if await achieves(judge, grid, move, score):
                equals.append(move)
    return equals


def is_proved(grid: Grid, depth: int, score: int) -> bool:
    return abs(score) >= DECIDED or grid.ply + depth == SQUARES


LEVELS = (
    Level("beginner", N_("Beginner"), N_("Hardly looks at the board. A gentle start."), beginner),
    Level("amateur", N_("Amateur"), N_("Wins and blocks, but walks into traps."), amateur),
    Level("master", N_("Master"), N_("Sees seven moves ahead."), master),
    Level(
        "grandmaster",
        N_("Grandmaster"),
        N_("Sees far ahead, and often knows early how the game ends."),
        grandmaster,
    ),
)
