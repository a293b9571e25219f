"""Exact scores from the solver and the book, moved from their scale to the common one."""

from bisect import bisect_left, bisect_right
from functools import partial

from pocketgames.core.game import OutOfBudget
from pocketgames.core.scores import WIN
from pocketgames.core.state import FIRST
from pocketgames.games.four_in_a_row.engine import book, solver
from pocketgames.games.four_in_a_row.rules import Grid

SCALE = range(-22, 23)


def common_score(grid: Grid, score: int) -> int:
    if score == 0:
        return 0
    winner = grid.mover if score > 0 else 1 - grid.mover
    last_ply = 2 * (22 - abs(score)) - (winner == FIRST)
    return WIN - last_ply if score > 0 else last_ply - WIN


async def by_search(grid: Grid, low: int, high: int, nodes: int) -> int:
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
