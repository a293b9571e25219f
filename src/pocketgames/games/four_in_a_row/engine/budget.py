"""The search kernel's settings for one move, and the nodes or time that it has left."""

from dataclasses import dataclass
from functools import partial

from pocketgames.core.game import Judge, OutOfBudget
from pocketgames.games.four_in_a_row.engine import search
from pocketgames.games.four_in_a_row.rules import Grid
from pocketgames.kernel import clock
from pocketgames.kernel.effort import UNLIMITED


@dataclass
class SearchBudget:
    """One move's settings and limits. Every call carries them, so a new worker misses nothing."""

    threat: int = 5  # Points for a threat on any row.
    use_table: bool = False  # Whether to use the table and proofs by parity.
    allowed: int = UNLIMITED  # Nodes.
    used: int = 0
    deadline: int | None = None  # On the kernels' clock.
    untimed_horizon: int = 0  # A search that sees no further than this ignores the deadline.

    def limit(self, nodes: int | None, ms: int, untimed_horizon: int) -> None:
        """Stop after `nodes` in all or, without a number of them, `ms` from now."""
        if nodes is None:
            self.deadline = clock() + ms
            self.untimed_horizon = untimed_horizon
        else:
            self.allowed = nodes

    def until(self, horizon: int) -> Judge[Grid]:
        """A judge that sees as far as the game's `horizon`th disc."""
        return partial(self._look, horizon)

    async def _look(self, horizon: int, grid: Grid, alpha: int, beta: int, nodes: int) -> int:
        ms = UNLIMITED
        if self.deadline is not None and horizon > self.untimed_horizon:
            ms = self.deadline - clock()
        if ms <= 0:
            raise OutOfBudget
        depth = horizon - grid.ply
        nodes = min(nodes, self.allowed - self.used)
        score, used, finished = await search.look(
            grid.mine, grid.filled, depth, alpha, beta, self.use_table, self.threat, nodes, ms
        )
        self.used += used
        if not finished:
            raise OutOfBudget
        return score
