"""How an opponent of adjustable strength fails to see a line, as a person would."""

from collections.abc import Sequence
from random import Random

# How hard a line is to see is the sum of these costs.
BASE_COST = 0.6
SLANT_COST = 0.25
DISTANCE_COST = 0.08  # For each square between a line and the last move.
ALWAYS_MISSED = 0.75  # With no alertness, a line that is so hard to see is never seen.


def notices(alertness: float, line: Sequence[str], last: str | None, rng: Random) -> bool:
    """Whether a line of squares such as "d1" is seen. With an alertness of 1, every line is."""
    columns = {square[0] for square in line}
    rows = {square[1] for square in line}
    obscurity = BASE_COST
    if len(columns) > 1 and len(rows) > 1:
        obscurity += SLANT_COST
    if last:
        obscurity += DISTANCE_COST * min(_distance(square, last) for square in line)
    return rng.random() >= (1 - alertness) * obscurity / ALWAYS_MISSED


def share(strength: float, low: float, high: float) -> float:
    """How far a strength is from `low` to `high`, from 0 to 1."""
    return min(max((strength - low) / (high - low), 0), 1)


def rounded(depth: float, rng: Random) -> int:
    """Round a depth up or down by chance: 4.25 is 5 on a quarter of the moves."""
    return int(depth + rng.random())


def _distance(a: str, b: str) -> int:
    """How many steps lie between two squares, where a step may slant."""
    return max(abs(ord(x) - ord(y)) for x, y in zip(a, b, strict=True))
