"""Plans: markings of the free squares that win a position by four rules, with no looking ahead.

The winner makes four, or else blocks a four, or else plays a *claimed* square, or else a *spare*
one. The last two rules pass over a square right under one where the loser would win. A plan
holds if the winner wins whatever the loser does, and whichever move a rule allows.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pocketgames.games.four_in_a_row.engine import planner
from pocketgames.games.four_in_a_row.rules import Grid

# Limits count nodes and not time, so that every device finds the same plan.
COLUMN_NODES = 400_000
SQUARE_NODES = 500_000
GAME_NODES = 6_000_000
MISSES = 2  # Positions running without a plan, after which no earlier one is tried.


class Marking(NamedTuple):
    """The claimed and the spare squares, as bitboards."""

    claimed: int
    spare: int


async def earliest_plan(lost: Sequence[Grid]) -> tuple[Grid, Marking] | None:
    """The first of a game's lost positions, two plies apart, in which a plan is found.

    Whole columns give one quickly. It is then carried back through the game square by square.
    """
    spent = 0
    near_misses: list[tuple[Grid, Marking]] = []
    for grid in lost:
        found, claimed, spare, nodes = await planner.by_columns(
            grid.mine, grid.filled, COLUMN_NODES
        )
        spent += nodes
        marking = Marking(claimed, spare)
        if found:
            earliest, plan = await _carried_back(grid, marking, near_misses, GAME_NODES - spent)
            claimed, spare = await planner.tidy(earliest.mine, earliest.filled, *plan)
            return earliest, Marking(claimed, spare)
        near_misses.append((grid, marking))
    return None


async def _carried_back(
    earliest: Grid, plan: Marking, near_misses: list[tuple[Grid, Marking]], nodes_left: int
) -> tuple[Grid, Marking]:
    """Adapt a plan to ever earlier positions, each given with the marking that came nearest."""
    misses = 0
    for grid, near_miss in reversed(near_misses):
        if misses >= MISSES or nodes_left <= 0:
            break
        misses += 1
        for seed in plan, near_miss:
            found, claimed, spare, nodes = await planner.by_squares(
                grid.mine, grid.filled, *seed, SQUARE_NODES
            )
            nodes_left -= nodes
            if found:
                earliest = grid
                plan = Marking(claimed, spare)
                misses = 0
                break
    return earliest, plan


async def squares_taken(grid: Grid, marking: Marking) -> int:
    """The free squares that a loser who puts off defeat gets in some game against a plan."""
    return await planner.taken(grid.mine, grid.filled, *marking)
