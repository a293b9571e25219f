"""How Matched's strength follows the player's results: quickly at first, then steadily."""

from pocketgames.core.game import TOP_STRENGTH
from pocketgames.core.state import Result

STEPS = (14, 13, 12, 10, 8, 7, 6, 5, 4)  # For each game so far. The last goes on for good.
DIRECTIONS = {"win": 1, "draw": 0, "loss": -1}


def adjusted(strength: int, games_before: int, players_result: Result) -> int:
    step = STEPS[min(games_before, len(STEPS) - 1)]
    return min(max(strength + step * DIRECTIONS[players_result], 0), TOP_STRENGTH)
