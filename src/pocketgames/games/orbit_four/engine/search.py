"""The kernel that searches Orbit Four, to a horizon or to the end. It estimates nothing.

Scores are on the scale of `pocketgames.core.scores`, for the side to move. What is still undecided
at the horizon counts as a draw.
"""

from pocketgames.core.scores import WIN
from pocketgames.games.orbit_four.engine.rings import BOARD, SQUARES, has_line, turn_after_placing
from pocketgames.kernel import Entry, Table
from pocketgames.kernel.effort import UNLIMITED, allow, effort, visit

SLOTS = 524_287  # A prime, so that the remainder of a key spreads well.
ONGOING = WIN + 1

# Two words a position: its key, then lower << 16 | upper.
seen = Table(2 * SLOTS)


def verdict(mine: int, theirs: int, ply: int) -> int:
    """The score for the side that has just placed the `ply`th piece, or ONGOING."""
    i_have, they_have = has_line(mine), has_line(theirs)
    if i_have or they_have or ply == SQUARES:
        if i_have == they_have:
            return 0
        return WIN - ply if i_have else ply - WIN
    return ONGOING


def best_at_once(mine: int, theirs: int, ply: int) -> tuple[int, int]:
    """The best score among the moves that end the game, and the squares of those that do not."""
    best = -WIN
    ongoing = 0
    free = BOARD ^ mine ^ theirs
    while free:
        square = free & -free
        free ^= square
        my_next, their_next, _ = turn_after_placing(mine | square, theirs)
        score = verdict(my_next, their_next, ply)
        if score == ONGOING:
            ongoing |= square
        else:
            best = max(best, score)
    return best, ongoing


def search(mine: int, theirs: int, depth: int, alpha: int, beta: int) -> int:
    """Score a position, exactly if alpha < score < beta, and otherwise as a bound."""
    if not visit() or depth == 0:
        return 0
    ply = (mine | theirs).bit_count() + 1
    best, moves = best_at_once(mine, theirs, ply)
    if best > 0 or best >= beta or not moves:
        return best
    if depth == 1:
        return 0

    key = depth << 32 | mine << 16 | theirs
    slot = key % SLOTS * 2
    lower, upper = best, WIN - ply - 1
    if seen[slot] == key:
        lower, upper = (seen[slot + 1] >> 16) - WIN, (seen[slot + 1] & 0xFFFF) - WIN
    if lower >= beta or lower == upper:
        return lower
    if upper <= alpha:
        return upper

    while moves and best < min(beta, upper):
        square = 1 << (moves.bit_length() - 1)  # The highest bits, the centre's, go first.
        moves ^= square
        my_next, their_next, _ = turn_after_placing(mine | square, theirs)
        best = max(best, -search(their_next, my_next, depth - 1, -beta, -max(alpha, best)))
        if effort.spent:
            return 0
    seen[slot] = key
    at_least = best if best > alpha else lower
    at_most = best if best < beta else upper
    seen[slot + 1] = (at_least + WIN) << 16 | (at_most + WIN)
    return best


@Entry
def look(mine: int, theirs: int, depth: int, alpha: int, beta: int, nodes: int) -> tuple[int, bool]:
    """Score an unfinished position `depth` moves ahead, and say whether the search finished."""
    allow(nodes, UNLIMITED)
    score = search(mine, theirs, depth, alpha, beta)
    return score, not effort.spent
