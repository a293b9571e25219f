"""How an opponent of adjustable strength fails to see a line, as a person would."""

from collections.abc import Sequence
from random import Random

SLANT_COST = 0.25
DISTANCE_COST = 0.08  # For each square between a line and the last move.


def notices(alertness: float, line: Sequence[str], last: str | None, rng: Random) -> bool:
    """Whether a line of squares such as "d1" is seen. With an alertness of 1, every line is."""
    slants = line[0][0] != line[-1][0] and line[0][1] != line[-1][1]
    away = min(_distance(square, last) for square in line) if last else 0
    obscurity = 0.6 + SLANT_COST * slants + DISTANCE_COST * away
    return rng.random() >= (1 - alertness) * obscurity / 0.75


def share(strength: float, low: float, high: float) -> float:
    """How far a strength is from `low` to `high`, from 0 to 1."""
    return min(max((strength - low) / (high - low), 0), 1)


def rounded(depth: float, rng: Random) -> int:
    """A depth of 4.25 is 5 on a quarter of the moves."""
    return int(depth + rng.random())


def _distance(a: str, b: str) -> int:
    return max(abs(ord(x) - ord(y)) for x, y in zip(a, b, strict=True))
