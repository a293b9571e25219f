"""A position from a link. It is kept only in the address, and touches nothing that is stored."""

from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.play.runner import Keeper
from pocketgames.ui.addresses import Address, match_link, page_of
from pocketgames.ui.new_game import ask_for_new_game
from pocketgames.ui.screens.play.aided import AidedScreen
from pocketgames.ui.shell import Shell


class LinkedGameScreen(AidedScreen):
    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        position, side = address.position(game), address.side()
        match = Match(
            game,
            "",
            position,
            address.opponent(game) or shell.profile.choices(game).opponent,
            position.mover if side is None else side,
            address.first_colour(),
            practice=True,
            ending_seen=position.outcome is not None,
        )
        keeper = Keeper(lambda match: shell.router.rename(match_link(game, "play", match)))
        super().__init__(shell, match, keeper)

    def subtitle(self) -> str:
        return _("From a link, not counted")

    def on_new(self) -> None:
        """The next game is a real one."""
        address = page_of(self.game, "play")
        ask_for_new_game(self.shell, self.game, lambda _match: self.shell.router.switch(address))
