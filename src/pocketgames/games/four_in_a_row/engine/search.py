"""The kernel that looks a set number of moves ahead, by alpha-beta over the running score.

Scores are on the scale of `pocketgames.core.scores`, for the side to move.
"""

from pocketgames.core.scores import DECIDED, WIN
from pocketgames.games.four_in_a_row.engine.bitboard import (
    CENTRE_FIRST,
    SQUARES,
    column_squares,
    playable,
    position_key,
    safe_moves,
    spread,
    threats,
)
from pocketgames.games.four_in_a_row.engine.evaluation import (
    add_disc,
    disc_gain,
    remove_disc,
    set_up,
    weights,
)
from pocketgames.games.four_in_a_row.engine.move_queue import enqueue, queued
from pocketgames.games.four_in_a_row.engine.parity import ceiling
from pocketgames.kernel import Entry, State, Table
from pocketgames.kernel.effort import allow, effort, visit

TABLE_BITS = 18  # 262,144 positions.
NO_COLUMN = 7
FIRST_IN_LINE = 1000  # A promise above that of any move.
SLOWEST_LOSS = SQUARES - WIN

# Two words a position: its key, then lower << 32 | upper << 16 | depth << 8 | best column.
seen = Table(2 << TABLE_BITS)


class SearchOptions(State):
    """The settings of the search that is running."""

    # Whether to use the table and proofs by parity, which both see past the horizon.
    use_table = 0


options = SearchOptions()


def recall(key: int, depth: int) -> tuple[int, int, int]:
    """The known lower and upper bounds of a position's score, and the column that was best."""
    slot = spread(key, TABLE_BITS) * 2
    if seen[slot] != key:
        return -WIN, WIN, NO_COLUMN
    entry = seen[slot + 1]
    lower = (entry >> 32) - WIN
    upper = ((entry >> 16) & 0xFFFF) - WIN
    known_depth = (entry >> 8) & 0xFF
    if known_depth < depth:  # Estimates from a shallower search lapse. Proofs do not.
        lower = lower if lower >= DECIDED else -WIN
        upper = upper if upper <= -DECIDED else WIN
    return lower, upper, entry & 0xFF


def remember(key: int, depth: int, lower: int, upper: int, column: int) -> None:
    slot = spread(key, TABLE_BITS) * 2
    seen[slot] = key
    seen[slot + 1] = (lower + WIN) << 32 | (upper + WIN) << 16 | depth << 8 | column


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
    alpha: int,
    beta: int,
) -> int:
    """Score a position, exactly if alpha < score < beta, and otherwise as a bound.

    The side to move must not be able to win at once. `total` is their running score.
    """
    if not visit():
        return 0
    ply = filled.bit_count()
    side = ply % 2
    free = SQUARES - ply
    if depth == 0 or free <= 1:
        return total if free > depth else 0
    if depth == 1:
        return total + best_last_move(mine, filled, my_threats, their_threats, beta - total)
    moves = safe_moves(filled, their_threats)
    if not moves:
        return ply + 2 - WIN
    if free == 2:
        return 0

    lower = ply + 4 - WIN  # A safe move puts off a loss until the fourth disc from now.
    upper = WIN - ply - 3  # A win takes at least three.
    favourite = NO_COLUMN
    key = position_key(mine, filled)
    if options.use_table:
        limit = ceiling(mine, filled, their_threats)
        if limit <= 0:
            upper = SLOWEST_LOSS if limit else 0
        if upper > alpha:
            known_lower, known_upper, favourite = recall(key, depth)
            lower, upper = max(lower, known_lower), min(upper, known_upper)
    if upper <= alpha or upper <= lower:
        return upper
    if lower >= beta:
        return lower
    beta = min(beta, upper)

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
        theirs = mine ^ filled
        left = their_threats & ~disc
        lead = total + disc_gain(side, disc, after & ~my_threats, their_threats)
        bar = max(alpha, best)
        add_disc(side, disc)
        # Later moves seldom beat the first, and proving that is cheaper than scoring them.
        window = beta if place == 0 else bar + 1
        score = -search(theirs, filled | disc, left, after, -lead, depth - 1, -window, -bar)
        if window <= score < beta:
            score = -search(theirs, filled | disc, left, after, -lead, depth - 1, -beta, -bar)
        remove_disc(side, disc)
        if effort.spent:
            return 0
        if score > best:
            best = score
            favourite = column if score > alpha else favourite
        if best >= beta:
            break
    best = min(best, upper)
    if options.use_table:
        at_least = best if best > alpha else -WIN
        at_most = best if best < beta else upper
        remember(key, depth, at_least, at_most, favourite)
    return best


@Entry
def look(
    mine: int,
    filled: int,
    depth: int,
    alpha: int,
    beta: int,
    use_table: bool,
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
    options.use_table = use_table
    weights.threat = threat
    first_node = effort.nodes
    allow(nodes, ms)
    total = set_up(mine, filled)
    score = search(mine, filled, my_threats, their_threats, total, depth, alpha, beta)
    return score, effort.nodes - first_node, not effort.spent
