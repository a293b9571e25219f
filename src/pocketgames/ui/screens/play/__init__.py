"""A game being played: the player's own, or a position from a link."""

from typing import Any

from pocketgames.core.game import Game
from pocketgames.ui.addresses import Address
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.play.linked import LinkedGameScreen
from pocketgames.ui.screens.play.saved import SavedGameScreen
from pocketgames.ui.shell import Shell


def play_screen(shell: Shell, game: Game[Any], address: Address) -> Screen:
    if address.query.keys() & {"moves", "opponent", "side"}:
        return LinkedGameScreen(shell, game, address)
    return SavedGameScreen(shell, game)
