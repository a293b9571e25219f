"""Plans: markings of the free squares that win a position by four rules, with no looking ahead.

The winner makes four, or else blocks a four, or else plays a *claimed* square, or else a *spare*
one. The last two rules pass over a square right under one where the loser would win. A plan
holds if the winner wins whatever the loser does, and whichever move a rule allows.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pocketgames.games.four_in_a_row.engine import planner
from pocketgames.games.four_in_a_row.engine.bitboard import DIRECTIONS, LINES
from pocketgames.games.four_in_a_row.rules import Grid

COLUMN_NODES = 400_000
SQUARE_NODES = 1_000_000
GAME_NODES = 6_000_000


class Marking(NamedTuple):
    claimed: int
    spare: int


class Prospects(NamedTuple):
    """What a plan leads to, if the loser puts off defeat by a move whenever they can."""

    taken: int  # The free squares that the loser gets in some line of play.
    some: tuple[int, ...]  # The fours that the winner makes in some ending.
    always: tuple[int, ...]  # Those made in every ending.


async def plan_at(grid: Grid) -> Marking | None:
    """A quick search for a plan against the side to move."""
    found, claimed, spare = await planner.by_columns(grid.mine, grid.filled, COLUMN_NODES)
    return Marking(*await planner.tidy(grid.mine, grid.filled, claimed, spare)) if found else None


async def earliest_plan(grids: Sequence[Grid]) -> tuple[Grid, Marking] | None:
    """The first of a game's lost positions, two plies apart, in which a plan is found."""
    for grid in grids:
        if (marking := await plan_at(grid)) is not None:
            return grid, marking
    return None


async def prospects(grid: Grid, marking: Marking) -> Prospects:
    """Play out a plan that holds."""
    taken, kept, *starts = await planner.outlook(grid.mine, grid.filled, *marking)
    made = {
        sum(1 << start + n * step for n in range(4))
        for step, squares in zip(DIRECTIONS, starts, strict=True)
        for start in range(squares.bit_length())
        if squares >> start & 1
    }
    some = tuple(line for line in LINES if line in made)
    return Prospects(taken, some, tuple(line for line in some if line & kept == line))
