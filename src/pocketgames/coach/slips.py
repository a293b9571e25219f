"""Two ways to judge a move: by the exact result, and by what a person could have seen."""

from typing import Literal

from pocketgames.core.scores import WIN, result_of
from pocketgames.core.state import GameState

Verdict = Literal["best", "good", "mistake"]
Slip = Literal["missed", "allowed"]
Effect = Literal["gave_win", "gave_draw", "lost_sooner", "won_later"]

# In moves of both sides, counting the one that is judged.
VISIBLE_WIN = 3
VISIBLE_LOSS = 6
AT_ONCE = 2  # The move that is judged, and the reply.

# By how many plies a slip, at the least, puts off a win or hastens a loss.
WIN_DELAYED = 2
LOSS_HASTENED = 4


def verdict_of(best: int, played: int) -> Verdict:
    """Whether a move scores the best, keeps the result, or makes the result worse."""
    if played == best:
        return "best"
    return "good" if result_of(played) == result_of(best) else "mistake"


def effect_of(best: int, played: int) -> Effect | None:
    """What a move cost, or None if no move was better."""
    if played == best:
        return None
    if best > 0:
        return "won_later" if played > 0 else "gave_win"
    return "lost_sooner" if best < 0 else "gave_draw"


def plies_to_end(score: int, position: GameState) -> int:
    """How many plies are left until the end. For a draw it is more than any game lasts."""
    return WIN - abs(score) - position.ply


def loses_visibly(score: int, position: GameState) -> bool:
    return score < 0 and plies_to_end(score, position) <= VISIBLE_LOSS


def least_safe_score(position: GameState, plies: int = VISIBLE_LOSS) -> int:
    """The least score of a move that does not lose within so many plies."""
    return position.ply + plies + 1 - WIN


def slip_of(best: int, played: int, position: GameState) -> Slip | None:
    """The slip in a move that scores `played`: a quick win missed, or a quick loss allowed."""
    had_quick_win = best > 0 and plies_to_end(best, position) <= VISIBLE_WIN
    if had_quick_win and played <= best - WIN_DELAYED:
        return "missed"
    if not loses_visibly(played, position):
        return None
    if played <= best - LOSS_HASTENED:
        return "allowed"
    # Losing to the very next move is a slip even if the best move lasts only a little longer.
    loses_at_once = plies_to_end(played, position) <= AT_ONCE
    best_loses_at_once = best < 0 and plies_to_end(best, position) <= AT_ONCE
    if loses_at_once and not best_loses_at_once:
        return "allowed"
    return None


def least_without_slip(best: int, position: GameState) -> int:
    """The lowest score that a move can have here and be no slip."""
    quickest_loss = position.ply + 1 - WIN
    # Only two kinds of score can be the answer, so the thousands between them are not tried.
    # With no quick win to miss, it is a loss in sight, or the first score that is safe from one.
    up_to_safe = range(quickest_loss, least_safe_score(position) + 1)
    # With a quick win, it is the slowest win that does not count as putting that win off.
    barely_delayed = best - WIN_DELAYED + 1
    for score in (*up_to_safe, barely_delayed):
        if score <= best and not slip_of(best, score, position):
            return score
    return best
