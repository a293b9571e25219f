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


def verdict_of(best: int, played: int) -> Verdict:
    if played == best:
        return "best"
    return "good" if result_of(played) == result_of(best) else "mistake"


def effect_of(best: int, played: int) -> Effect | None:
    if played == best:
        return None
    if best > 0:
        return "won_later" if played > 0 else "gave_win"
    return "lost_sooner" if best < 0 else "gave_draw"


def distance(score: int, position: GameState) -> int:
    """For a draw it is further than any game lasts."""
    return WIN - abs(score) - position.ply


def loses_visibly(score: int, position: GameState) -> bool:
    return score < 0 and distance(score, position) <= VISIBLE_LOSS


def surviving(position: GameState) -> int:
    """The least score of a move that does not lose visibly."""
    return position.ply + VISIBLE_LOSS + 1 - WIN


def slip_of(best: int, played: int, position: GameState) -> Slip | None:
    if best > 0 and distance(best, position) <= VISIBLE_WIN and played <= best - 2:
        return "missed"
    if not loses_visibly(played, position):
        return None
    at_once = distance(played, position) <= 2 and (best >= 0 or distance(best, position) > 2)
    return "allowed" if best >= played + 4 or at_once else None


def least_without_slip(best: int, position: GameState) -> int:
    """The lowest score that a move can have here and be no slip."""
    candidates = (*range(position.ply + 1 - WIN, surviving(position) + 1), best - 1)
    return next((s for s in candidates if s <= best and not slip_of(best, s, position)), best)
