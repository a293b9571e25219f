"""Elo ratings from points: 1 for a win, and a half for a draw."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean

ELO_PER_LOG_ODDS = 400 / math.log(10)
ERRORS_FOR_95 = NormalDist().inv_cdf(0.975)
HALF_A_POINT = 0.5
ROUNDS_OF_FITTING = 200


def difference(points: Sequence[float], paired: bool) -> tuple[float, float] | tuple[None, None]:
    """How much stronger the side with these points is, and the 95% margin of that."""
    games, size = len(points), 2 if paired else 1  # Games from one opening are not independent.
    if not 0 < sum(points) < games:
        return None, None
    share = fmean(points)
    groups = [points[start : start + size] for start in range(0, games, size)]
    spread = math.hypot(*(sum(group) - share * len(group) for group in groups))
    error = max(spread, HALF_A_POINT) / games  # A few equal results do not make it certain.
    elo = ELO_PER_LOG_ODDS * math.log(share / (1 - share))
    return _rounded(elo), _rounded(ELO_PER_LOG_ODDS * ERRORS_FOR_95 * error / (share * (1 - share)))


def ratings(points: Sequence[Sequence[float]]) -> list[float]:
    """The likeliest ratings, with a mean of 0, where a took points[a][b] from b.

    Each pair is given one more draw, so that a bot that won every game has a rating too.
    """
    players, odds = range(len(points)), [1.0] * len(points)
    for _ in range(ROUNDS_OF_FITTING):
        for a in players:
            chances = {b: odds[a] / (odds[a] + odds[b]) for b in players if b != a}
            won = sum((points[a][b] + HALF_A_POINT) * (1 - p) for b, p in chances.items())
            lost = sum((points[b][a] + HALF_A_POINT) * p for b, p in chances.items())
            odds[a] *= won / lost
    elos = [ELO_PER_LOG_ODDS * math.log(each) for each in odds]
    return [_rounded(elo - fmean(elos)) for elo in elos]


def _rounded(elo: float) -> float:
    return round(elo, 1) or 0.0  # Never -0.0.
