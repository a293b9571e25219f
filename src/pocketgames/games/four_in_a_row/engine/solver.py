"""The kernel that proves exact scores.

Scores are on Pascal Pons's scale, for the side to move: 0 is a draw, and a win counts 1 with
the winner's last disc, 2 with their last but one, and so on. A loss is the negative.

It is fast because it searches little. It never tries a move that loses at once, and it looks at
every move before searching any, since the table or a proof by parity often settles one. The rest
are ordered by `promise`. Waiting for memory is the main cost, which is why there are two tables.
"""

from pocketgames.games.four_in_a_row.engine.bitboard import (
    CENTRE_FIRST,
    COLUMNS,
    EVEN_ROWS,
    LINES,
    SQUARES,
    STRIDE,
    column_squares,
    mirrored,
    playable,
    position_key,
    safe_moves,
    spread,
    threats,
)
from pocketgames.games.four_in_a_row.engine.move_queue import enqueue, queued
from pocketgames.games.four_in_a_row.engine.parity import ceiling
from pocketgames.kernel import Entry, Table
from pocketgames.kernel.effort import UNLIMITED, allow, effort, visit

# Late positions are many and cheap. They get a table small enough for the processor's cache,
# where they cannot push out the early ones that took long to prove.
EARLY_BITS = 21  # 16 MB.
LATE_BITS = 16
EARLY_FROM = 20  # Free squares.
BEYOND = 31  # More than any score. Adding it makes a score fit in six bits.
MIRROR_FROM = 28  # With fewer squares free, a search seldom meets a mirror image.

LINES_THROUGH = tuple(sum(line >> n & 1 for line in LINES) for n in range(COLUMNS * STRIDE))

# The points of a move's promise.
LIVE_THREAT = 16
THREAT_GIVEN_UP = 30
THREAT_SPENT = 10  # One that is blocked at once.
SAFE_REPLY = 3
OWN_ROW = 3  # For the second player, on an even row.

# One word a position: its key, its lower bound and its upper bound.
SCORE_BITS = 6
SCORE_MASK = (1 << SCORE_BITS) - 1
KEY_SHIFT = 2 * SCORE_BITS
bounds = Table((1 << EARLY_BITS) + (1 << LATE_BITS))


def table_key(mine: int, filled: int, free: int) -> int:
    """A position's key. Early in the game, its mirror image has the same one."""
    key = position_key(mine, filled)
    return min(key, mirrored(key)) if free >= MIRROR_FROM else key


def slot(key: int, free: int) -> int:
    """Where a key is kept: in the table of early positions, or in that of late ones after it."""
    if free >= EARLY_FROM:
        return spread(key, EARLY_BITS)
    return (1 << EARLY_BITS) + spread(key, LATE_BITS)


def recall(key: int, free: int) -> tuple[int, int]:
    """The least and the most that a position is known to score."""
    entry = bounds[slot(key, free)]
    if entry >> KEY_SHIFT != key:
        return -BEYOND, BEYOND
    return ((entry >> SCORE_BITS) & SCORE_MASK) - BEYOND, (entry & SCORE_MASK) - BEYOND


def remember(key: int, free: int, lower: int, upper: int) -> None:
    bounds[slot(key, free)] = key << KEY_SHIFT | (lower + BEYOND) << SCORE_BITS | (upper + BEYOND)


def promise(disc: int, filled: int, my_threats: int, after: int, their_threats: int) -> int:
    """A guess at how good a move is. The search is quick when the best comes first."""
    live = after & ~(their_threats << 1)  # One straight above theirs is never reached.
    stacked = (live & (live >> 1)) != 0  # Blocking the lower opens the upper.
    gives_one_up = ((disc << 1) & my_threats) != 0
    # Both truths count as 0 or 1, which spares the solver two branches that are hard to predict.
    points = LIVE_THREAT * (live.bit_count() + stacked) - THREAT_GIVEN_UP * gives_one_up
    if after & playable(filled | disc):
        points -= THREAT_SPENT
    else:
        points -= SAFE_REPLY * safe_moves(filled | disc, after).bit_count()
    if filled.bit_count() & 1 and disc & EVEN_ROWS:
        points += OWN_ROW
    return points + LINES_THROUGH[disc.bit_length() - 1]


def test(mine: int, filled: int, my_threats: int, their_threats: int, target: int) -> int:
    """Whether a position scores `target`: a lower bound >= target, or an upper bound < target.

    The side to move must not be able to win at once.
    """
    if not visit():
        return 0
    free = SQUARES - filled.bit_count()
    moves = safe_moves(filled, their_threats)
    if not moves:
        return -(free // 2)
    if free <= 2:
        return 0
    lower, upper = 1 - free // 2, (free - 1) // 2
    if lower >= target:
        return lower
    if upper < target:
        return upper
    theirs = mine ^ filled
    if moves.bit_count() == 1:  # A forced move is not worth a place in the table.
        after = threats(mine | moves, filled | moves)
        if not safe_moves(filled | moves, after):
            return upper
        if upper - 1 < target:
            return upper - 1
        limit = -ceiling(theirs, filled | moves, after)
        if limit >= target:
            return limit
        return -test(theirs, filled | moves, their_threats & ~moves, after, 1 - target)

    key = table_key(mine, filled, free)
    known_lower, known_upper = recall(key, free)
    lower, upper = max(lower, known_lower), min(upper, known_upper)
    if lower >= target:
        return lower
    if upper < target:
        return upper

    # Before searching any move, see whether one is good enough on sight.
    count = 0
    best = -BEYOND
    for column in CENTRE_FIRST:
        disc = moves & column_squares(column)
        if disc:
            after = threats(mine | disc, filled | disc)
            if not safe_moves(filled | disc, after):
                return (free - 1) // 2
            their_lower, their_upper = recall(table_key(theirs, filled | disc, free - 1), free - 1)
            if -their_lower < target:
                best = max(best, -their_lower)
                continue
            their_upper = min(their_upper, ceiling(theirs, filled | disc, after))
            if -their_upper >= target:
                return -their_upper
            points = promise(disc, filled, my_threats, after, their_threats)
            enqueue(free, count, column, points, after)
            count += 1

    upper = min(upper, (free - 3) // 2)  # No move wins with the next disc.
    if upper < target:
        return upper
    for place in range(count):
        column, after = queued(free, place)
        disc = moves & column_squares(column)
        score = -test(theirs, filled | disc, their_threats & ~disc, after, 1 - target)
        if effort.spent:
            return 0
        if score >= target:
            remember(key, free, score, upper)
            return score
        best = max(best, score)
    remember(key, free, lower, best)
    return best


@Entry
def solve(mine: int, filled: int, low: int, high: int, nodes: int) -> tuple[int, bool]:
    """Score an unfinished position by halving the range, and say whether the search finished.

    The score is exact if it lies between `low` and `high`, and a bound otherwise.
    """
    allow(nodes, UNLIMITED)
    free = SQUARES - filled.bit_count()
    my_threats, their_threats = threats(mine, filled), threats(mine ^ filled, filled)
    if my_threats & playable(filled):
        return (free + 1) // 2, True
    low, high = max(low, -(free // 2)), min(high, (free - 1) // 2)
    while low < high and not effort.spent:
        target = (low + high + 1) // 2
        score = test(mine, filled, my_threats, their_threats, target)
        if score >= target:
            low = score
        else:
            high = score
    return low, not effort.spent
