"""Elo ratings from points: 1 for a win, and a half for a draw."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import NormalDist, fmean

from pocketgames.cli.workshop.pairing import POINTS, Played, different

ELO_PER_LOG_ODDS = 400 / math.log(10)
ERRORS_FOR_95 = NormalDist().inv_cdf(0.975)
HALF_A_POINT = 0.5
ROUNDS_OF_FITTING = 200


def difference(
    games: Sequence[Played], opening_length: int
) -> tuple[float, float] | tuple[None, None]:
    """How much stronger the first of the pair is, and the 95% margin of that.

    Both are None if one side won every game.
    """
    points = [POINTS[played.results[0]] for played in games]
    if not 0 < sum(points) < len(games):
        return None, None
    share = fmean(points)
    return _rounded(_elo(share)), _rounded(_margin(share, _trials(games, opening_length)))


def _trials(games: Sequence[Played], opening_length: int) -> list[list[float]]:
    """The first player's points, in groups that are independent of each other.

    A repeated game is no new evidence, and the games from one opening are a single trial.
    """
    trials: dict[object, list[float]] = defaultdict(list)
    for key, played in different(games).items():
        opening = played.moves[:opening_length]
        trials[opening or key].append(POINTS[played.results[0]])
    return list(trials.values())


def _margin(share: float, trials: list[list[float]]) -> float:
    """The 95% margin in Elo of a share of the points.

    As in fastchess, it is half the distance in Elo between the score interval's two ends.
    """
    deviations = [sum(points - share for points in trial) for trial in trials]
    spread = max(math.hypot(*deviations), HALF_A_POINT)  # It is never certain.
    games = sum(len(trial) for trial in trials)
    reach = ERRORS_FOR_95 * spread / games
    if reach < min(share, 1 - share):
        return (_elo(share + reach) - _elo(share - reach)) / 2
    # That interval has an end with no Elo. This is Wilson's, which never has.
    errors = ERRORS_FOR_95 / math.sqrt(len(trials) * share * (1 - share))
    return 2 * ELO_PER_LOG_ODDS * math.asinh(errors / 2)


def ratings(points: Sequence[Sequence[float]]) -> list[float]:
    """The likeliest ratings, with a mean of 0, where a took points[a][b] from b.

    Each pair is given one more draw, so that a bot that won every game has a rating too.
    """
    players = range(len(points))
    odds = [1.0] * len(points)
    for _ in range(ROUNDS_OF_FITTING):
        for a in players:
            chances = {b: odds[a] / (odds[a] + odds[b]) for b in players if b != a}
            won = sum((points[a][b] + HALF_A_POINT) * (1 - p) for b, p in chances.items())
            lost = sum((points[b][a] + HALF_A_POINT) * p for b, p in chances.items())
            odds[a] *= won / lost
    elos = [ELO_PER_LOG_ODDS * math.log(odds[player]) for player in players]
    return [_rounded(elo - fmean(elos)) for elo in elos]


def _elo(share: float) -> float:
    return ELO_PER_LOG_ODDS * math.log(share / (1 - share))


def _rounded(elo: float) -> float:
    return round(elo, 1) or 0.0  # Never -0.0.
