"""A game being played: the player's own, or a position from a link."""

from typing import Any

from pocketgames.core.game import Game
from pocketgames.ui.addresses import Address
from pocketgames.ui.screens.play.linked_position import LinkedPositionTools
from pocketgames.ui.screens.play.saved_match import SavedMatchTools
from pocketgames.ui.screens.play.screen import PlayScreen
from pocketgames.ui.shell import Shell


def play_screen(shell: Shell, game: Game[Any], address: Address) -> PlayScreen:
    tools: LinkedPositionTools | SavedMatchTools
    if any(name in address.query for name in ("moves", "opponent", "side")):
        tools = LinkedPositionTools(shell, game, address)
    else:
        tools = SavedMatchTools(shell, game)
    return PlayScreen(shell, tools.runner, tools, aided=True)
