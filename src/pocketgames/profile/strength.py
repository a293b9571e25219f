"""How Matched's strength follows the player's results: quickly at first, then steadily."""

from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import TOP_STRENGTH, Game
from pocketgames.core.state import Result
from pocketgames.play.seats import opponent_name

CHANGES = (14, 13, 12, 10, 8, 7, 6, 5, 4)  # For each game so far. The last goes on for good.
GAMES_FOR_A_STANDING = 6
NEAR = 3  # A strength this close to a level's is as good as the same.
DIRECTIONS = {"win": 1, "draw": 0, "loss": -1}


def adjusted(strength: int, games_before: int, players_result: Result) -> int:
    """A strength after one more result. The step shrinks with the number of games."""
    change = CHANGES[min(games_before, len(CHANGES) - 1)]
    return min(max(strength + change * DIRECTIONS[players_result], 0), TOP_STRENGTH)


def standing_words(game: Game[Any], standing: int, is_settled: bool) -> str:
    """A standing among the named levels. Until it has settled, it is called a first guess."""
    if is_settled:
        return _("Your level: {place}.", place=_place_words(game, standing))
    return _("A first guess at your level: {place}.", place=_place_words(game, standing))


def _place_words(game: Game[Any], standing: int) -> str:
    assert game.matched
    rungs = {opponent_name(game, key): rung for key, rung in game.matched.rungs.items()}
    below = [name for name, rung in rungs.items() if rung < standing]
    for name, rung in rungs.items():
        if abs(rung - standing) <= NEAR:
            # Translators: these three follow "Your level:". {name} is a level, such as "Amateur".
            return _("about {name}", name=name)
    above = list(rungs)[len(below)]
    if not below:
        return _("on the way to {name}", name=above)
    return _("between {lower} and {higher}", lower=below[-1], higher=above)
