"""Kernel helpers that remember why markings failed.

A line of play that beats one marking beats every marking that allows the same replies. Its
*nogood* lists the ways out: the squares of which one at least must be claimed, or spare, or
blank. Looking through the nogoods is far quicker than finding such a line again.
"""

from pocketgames.games.four_in_a_row.engine.bitboard import COLUMNS, STRIDE
from pocketgames.kernel import State, Table
from pocketgames.kernel.effort import effort

# The words of a nogood: its ways out for each mark, and then its weight.
CLAIMED = 0
SPARE = 1
BLANK = 2
WEIGHT = 3
WIDTH = 4
MARKS = (CLAIMED, SPARE, BLANK)

ROOM = 1 << 13  # Nogoods.
PLACES = COLUMNS * STRIDE
CHANGES = len(MARKS) * PLACES
SCANNED_PER_NODE = 32  # So many nogoods take as long as one position.

nogoods = Table(ROOM * WIDTH)
costs = Table(CHANGES)  # Of giving a square a mark, indexed by mark * PLACES + square.


class Learned(State):
    """How many nogoods have been learned."""

    count = 0


learned = Learned()


def forget() -> None:
    learned.count = 0


def learn(to_claim: int, to_spare: int, to_blank: int) -> None:
    """Add a nogood. When there is no room, it takes the place of the oldest."""
    at = learned.count % ROOM * WIDTH
    nogoods[at + CLAIMED] = to_claim
    nogoods[at + SPARE] = to_spare
    nogoods[at + BLANK] = to_blank
    nogoods[at + WEIGHT] = 1
    learned.count += 1


def ways_out(at: int, claimed: int, spare: int) -> int:
    """The squares whose marks get a marking out of a nogood."""
    marked = nogoods[at + CLAIMED] & claimed | nogoods[at + SPARE] & spare
    return marked | nogoods[at + BLANK] & ~(claimed | spare)


def ruled_out(claimed: int, spare: int) -> bool:
    """Whether a marking is in some nogood. The latest are tried first."""
    end = min(learned.count, ROOM) * WIDTH
    at = end
    while at and ways_out(at - WIDTH, claimed, spare):
        at -= WIDTH
    effort.nodes += (end - at) // WIDTH // SCANNED_PER_NODE
    return at > 0


def charge(mark: int, squares: int, cost: int) -> None:
    """Add to the cost of giving a mark to each of these squares."""
    while squares:
        square = squares & -squares
        costs[mark * PLACES + square.bit_length() - 1] += cost
        squares ^= square


def cost_of(mark: int, square: int) -> int:
    return costs[mark * PLACES + square.bit_length() - 1]


def weigh_changes(claimed: int, spare: int) -> int:
    """Cost every change of one mark, and give the latest nogood that the marking is in, or -1.

    A change costs the weights of the nogoods that it falls into, less those that it gets out
    of. A nogood grows heavier while the marking is in it, which leads out of local minima.
    """
    for change in range(CHANGES):
        costs[change] = 0
    broken = -1
    count = min(learned.count, ROOM)
    for at in range(0, count * WIDTH, WIDTH):
        ways = ways_out(at, claimed, spare)
        if ways & (ways - 1):  # With two ways out, no one change falls into it.
            continue
        if ways:
            for mark in MARKS:
                if not nogoods[at + mark] & ways:
                    costs[mark * PLACES + ways.bit_length() - 1] += nogoods[at + WEIGHT]
        else:
            broken = at
            nogoods[at + WEIGHT] += 1
            for mark in MARKS:
                charge(mark, nogoods[at + mark], -nogoods[at + WEIGHT])
    effort.nodes += 4 + count // (SCANNED_PER_NODE // 2)
    return broken
