"""How a bot's face takes the player's move."""

from typing import Any

from pocketgames.coach.dangers import threats
from pocketgames.core.game import Game
from pocketgames.core.state import GameState
from pocketgames.ui.faces import Expression


def reaction(game: Game[Any], before: GameState, after: GameState) -> Expression | None:
    """The bot's expression after a move. It goes by the board, and never by the bot's chances."""
    if after.outcome:
        return None
    player = before.mover
    lines = threats(game, after, player)
    earlier = threats(game, before, player)
    made_threat = any(line not in earlier for line in lines)
    gaps = {tuple(line.gaps(after)) for line in lines}
    if made_threat and len(gaps) > 1:
        return "worried"
    if any(line.is_stopped(before, after) for line in threats(game, before, after.mover)):
        return "foiled"
    return "alert" if made_threat else None
