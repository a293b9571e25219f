"""Kernel helpers that count the positions a search visits, and stop it at a limit."""

from pocketgames.kernel import State, clock

UNLIMITED = 1 << 50
CLOCK_INTERVAL = 2048  # Positions between looks at the clock, which is slow to read.


class Effort(State):
    """The count of positions that a search has visited, and its limits."""

    nodes = 0
    last_node = 0  # The count at which the search must stop.
    deadline = 0  # The same, by the clock.
    next_check = 0  # The count at which to look at both limits again.
    spent = 0  # 1 once a limit has been reached.


effort = Effort()


def allow(nodes: int, ms: int) -> None:
    """Let the next search visit `nodes` positions, and take `ms` milliseconds."""
    effort.last_node = effort.nodes + nodes
    effort.deadline = clock() + ms
    effort.next_check = effort.nodes
    effort.spent = 0


def visit() -> int:
    """Count a position, or answer 0 when the allowance is spent."""
    if effort.nodes >= effort.next_check:
        if effort.nodes >= effort.last_node or clock() >= effort.deadline:
            effort.spent = 1
            return 0
        effort.next_check = min(effort.nodes + CLOCK_INTERVAL, effort.last_node)
    effort.nodes += 1
    return 1


def nodes_visited() -> int:
    """The count so far. Every compiled kernel exports this, so that its work can be measured."""
    return effort.nodes
