"""The kernel that looks a set number of moves ahead, by alpha-beta over the running score.

Scores are on the scale of `pocketgames.scores`, for the side to move.
"""

from pocketgames.games.four_in_a_row.bitboard import (
    CENTRE_FIRST,
    SQUARES,
    column_squares,
    playable,
    position_key,
    safe_moves,
    spread,
    threats,
)
from pocketgames.games.four_in_a_row.evaluation import (
    add_disc,
    disc_gain,
    remove_disc,
    set_up,
    taste,
)
from pocketgames.games.four_in_a_row.move_queue import enqueue, queued
from pocketgames.games.four_in_a_row.parity import ceiling
from pocketgames.kernel import Entry, State, Table
from pocketgames.kernel.effort import allow, effort, visit
from pocketgames.scores import DECIDED, WIN

TABLE_BITS = 18  # 262,144 positions.
NO_COLUMN = 7
FIRST_IN_LINE = 1000
SLOWEST_LOSS = SQUARES - WIN

# Two words a position: its key, then floor << 32 | top << 16 | depth << 8 | best column.
seen = Table(2 << TABLE_BITS)


class Sight(State):
    # Whether to use the table and proofs by parity, which both see past the horizon.
    far = 0


sight = Sight()


def recall(key: int, depth: int) -> tuple[int, int, int]:
    """The known floor and top of a position's score, and the column that was best."""
    slot = spread(key, TABLE_BITS) * 2
    if seen[slot] != key:
        return -WIN, WIN, NO_COLUMN
    entry = seen[slot + 1]
    floor, top = (entry >> 32) - WIN, (entry >> 16 & 0xFFFF) - WIN
    if entry >> 8 & 0xFF < depth:  # Estimates from a shallower search lapse. Proofs do not.
        floor = floor if floor >= DECIDED else -WIN
        top = top if top <= -DECIDED else WIN
    return floor, top, entry & 0xFF


def remember(key: int, depth: int, floor: int, top: int, column: int) -> None:
    slot = spread(key, TABLE_BITS) * 2
    seen[slot] = key
    seen[slot + 1] = floor + WIN << 32 | top + WIN << 16 | depth << 8 | column


def best_last_move(mine: int, filled: int, my_threats: int, their_threats: int, enough: int) -> int:
    """The most that one more disc gains, or the first gain that is `enough`."""
    best = 0
    moves = playable(filled) & their_threats or playable(filled)  # A block comes before all else.
    for column in CENTRE_FIRST:
        disc = moves & column_squares(column)
        if disc and best < enough:
            effort.nodes += 1
            fresh = threats(mine | disc, filled | disc) & ~my_threats
            best = max(best, disc_gain(filled.bit_count() % 2, disc, fresh, their_threats))
    return best


def search(
    mine: int,
    filled: int,
    my_threats: int,
    their_threats: int,
    total: int,
    depth: int,
    low: int,
    high: int,
) -> int:
    """Score a position, exactly if that lies between `low` and `high`, else as a bound.

    The side to move must not be able to win at once. `total` is their running score.
    """
    if not visit():
        return 0
    ply = filled.bit_count()
    side, free = ply % 2, SQUARES - ply
    if depth == 0 or free <= 1:
        return total if free > depth else 0
    if depth == 1:
        return total + best_last_move(mine, filled, my_threats, their_threats, high - total)
    moves = safe_moves(filled, their_threats)
    if not moves:
        return ply + 2 - WIN
    if free == 2:
        return 0

    floor, top, favourite = ply + 4 - WIN, WIN - ply - 3, NO_COLUMN
    key = position_key(mine, filled)
    if sight.far:
        limit = ceiling(mine, filled, their_threats)
        if limit <= 0:
            top = SLOWEST_LOSS if limit else 0
        if top > low:
            known_floor, known_top, favourite = recall(key, depth)
            floor, top = max(floor, known_floor), min(top, known_top)
    if top <= low or top <= floor:
        return top
    if floor >= high:
        return floor
    high = min(high, top)

    count = 0
    for column in CENTRE_FIRST:
        disc = moves & column_squares(column)
        if disc:
            after = threats(mine | disc, filled | disc)
            promise = disc_gain(side, disc, after & ~my_threats, their_threats)
            enqueue(free, count, column, FIRST_IN_LINE if column == favourite else promise, after)
            count += 1

    best = -WIN
    for place in range(count):
        column, after = queued(free, place)
        disc = moves & column_squares(column)
        theirs, left = mine ^ filled, their_threats & ~disc
        lead = total + disc_gain(side, disc, after & ~my_threats, their_threats)
        bar = max(low, best)
        add_disc(side, disc)
        # Later moves seldom beat the first, and proving that is cheaper than scoring them.
        window = bar + 1 if place else high
        score = -search(theirs, filled | disc, left, after, -lead, depth - 1, -window, -bar)
        if window <= score < high:
            score = -search(theirs, filled | disc, left, after, -lead, depth - 1, -high, -bar)
        remove_disc(side, disc)
        if effort.spent:
            return 0
        if score > best:
            best = score
            favourite = column if score > low else favourite
        if best >= high:
            break
    best = min(best, top)
    if sight.far:
        remember(key, depth, best if best > low else -WIN, best if best < high else top, favourite)
    return best


@Entry
def look(
    mine: int,
    filled: int,
    depth: int,
    low: int,
    high: int,
    far: bool,
    threat: int,
    nodes: int,
    ms: int,
) -> tuple[int, int, bool]:
    """Score an unfinished position `depth` moves ahead, within an allowance of nodes and time.

    Also gives the nodes used, and whether the search finished.
    """
    my_threats, their_threats = threats(mine, filled), threats(mine ^ filled, filled)
    if depth and my_threats & playable(filled):
        return WIN - filled.bit_count() - 1, 0, True
    sight.far, taste.threat, first_node = far, threat, effort.nodes
    allow(nodes, ms)
    score = search(mine, filled, my_threats, their_threats, set_up(mine, filled), depth, low, high)
    return score, effort.nodes - first_node, not effort.spent
