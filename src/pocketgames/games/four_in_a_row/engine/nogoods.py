"""Kernel helpers that remember why markings failed.

A line of play that beats one marking beats every marking that allows the same replies. Its
*nogood* lists the ways out: the squares of which one at least must be claimed, or spare, or
blank. Looking through the nogoods is far quicker than finding such a line again.
"""

from pocketgames.games.four_in_a_row.engine.bitboard import COLUMNS, STRIDE
from pocketgames.kernel import State, Table
from pocketgames.kernel.effort import effort

CLAIMED, SPARE, BLANK = ROLES = (0, 1, 2)
WEIGHT = 3
WIDTH = 4
ROOM = 1 << 13
PLACES = COLUMNS * STRIDE
CHANGES = len(ROLES) * PLACES
SCANNED_PER_NODE = 32  # So many nogoods take as long as one position.

nogoods = Table(ROOM * WIDTH)  # The ways out for each mark, then a weight.
costs = Table(CHANGES)


class Store(State):
    """How many nogoods have been learned."""

    count = 0


store = Store()


def forget() -> None:
    store.count = 0


def learn(to_claim: int, to_spare: int, to_blank: int) -> None:
    """Add a nogood. When there is no room, it takes the place of the oldest."""
    at = store.count % ROOM * WIDTH
    nogoods[at + CLAIMED] = to_claim
    nogoods[at + SPARE] = to_spare
    nogoods[at + BLANK] = to_blank
    nogoods[at + WEIGHT] = 1
    store.count += 1


def ways_out(at: int, claimed: int, spare: int) -> int:
    """The squares whose marks get a marking out of a nogood."""
    marked = nogoods[at + CLAIMED] & claimed | nogoods[at + SPARE] & spare
    return marked | nogoods[at + BLANK] & ~(claimed | spare)


def ruled_out(claimed: int, spare: int) -> bool:
    end = min(store.count, ROOM) * WIDTH
    at = end
    while at and ways_out(at - WIDTH, claimed, spare):
        at -= WIDTH
    effort.nodes += (end - at) // WIDTH // SCANNED_PER_NODE
    return at > 0


def charge(mark: int, squares: int, cost: int) -> None:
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
    count = min(store.count, ROOM)
    for at in range(0, count * WIDTH, WIDTH):
        ways = ways_out(at, claimed, spare)
        if ways & ways - 1:
            continue
        if ways:
            for mark in ROLES:
                if not nogoods[at + mark] & ways:
                    costs[mark * PLACES + ways.bit_length() - 1] += nogoods[at + WEIGHT]
        else:
            broken = at
            nogoods[at + WEIGHT] += 1
            for mark in ROLES:
                charge(mark, nogoods[at + mark], -nogoods[at + WEIGHT])
    effort.nodes += 4 + count // (SCANNED_PER_NODE // 2)
    return broken
