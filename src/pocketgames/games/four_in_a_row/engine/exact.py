"""Exact scores from the solver and the book, moved from their scale to the common one."""

from bisect import bisect_left, bisect_right
from functools import partial

from pocketgames.core.game import OutOfBudget
from pocketgames.core.scores import WIN
from pocketgames.core.state import FIRST
from pocketgames.games.four_in_a_row.engine import book, solver
from pocketgames.games.four_in_a_row.rules import Grid

BEYOND_BEST = 22  # On the solver's scale, a win with a side's nth disc scores this less n.
SCALE = range(-BEYOND_BEST, BEYOND_BEST + 1)


def common_score(grid: Grid, score: int) -> int:
    """A score of the solver's, on the scale of `pocketgames.core.scores`."""
    if score == 0:
        return 0
    winner = grid.mover if score > 0 else 1 - grid.mover
    winners_discs = BEYOND_BEST - abs(score)
    last_ply = 2 * winners_discs - 1 if winner == FIRST else 2 * winners_discs
    return WIN - last_ply if score > 0 else last_ply - WIN


async def by_search(grid: Grid, low: int, high: int, nodes: int) -> int:
    """The judge that runs the solver, in the narrowest window that holds `low` and `high`."""
    common = partial(common_score, grid)
    below = SCALE.start + bisect_right(SCALE, low, key=common) - 1
    above = SCALE.start + bisect_left(SCALE, high, key=common)
    score, finished = await solver.solve(grid.mine, grid.filled, below, above, nodes)
    if not finished:
        raise OutOfBudget
    return common(score)


async def by_book_or_search(grid: Grid, low: int, high: int, nodes: int) -> int:
    if grid.ply > book.MOST_DISCS:
        return await by_search(grid, low, high, nodes)
    return common_score(grid, book.score_of(await book.FILE, grid.mine, grid.filled))
