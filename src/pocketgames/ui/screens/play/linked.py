"""A position from a link. It is kept only in the address, and touches nothing that is stored."""

from typing import Any

from pocketgames.base.markup import el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.play.runner import Keeper
from pocketgames.ui.addresses import Address, match_link, page_of
from pocketgames.ui.new_game import ask_for_new_game, new_game_words
from pocketgames.ui.screens.play.aided import AidedScreen
from pocketgames.ui.shell import Question, Shell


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
            strength=shell.profile.statistics(game).strength,
        )
        keeper = Keeper(lambda match: shell.router.rename(match_link(game, "play", match)))
        super().__init__(shell, match, keeper)

    def read_score(self) -> None:
        return None

    def subtitle(self) -> str:
        return _("Practice, not counted")

    @property
    def own_game(self) -> Match | None:
        saved = self.shell.profile.saved(self.game)
        return saved if saved and saved.in_progress else None

    def new_game_label(self) -> str:
        if self.own_game:
            return _("Continue your game") if self.over else _("New game")
        return new_game_words(self.shell, self.game, self.match.opponent)

    def on_new(self) -> None:
        """The next game is a real one. The visitor's own is never given up from here."""

        def open_own_game(_match: Match | None = None) -> None:
            self.shell.router.switch(page_of(self.game, "play"))

        if not self.own_game:
            ask_for_new_game(self.shell, self.game, open_own_game)
        elif self.over:
            open_own_game()
        else:
            title, yes = _("You have a game of your own"), _("Continue your game")
            body = el("p", _("It is saved, and this link has not changed it."))
            self.shell.ask(Question(title, body, yes, open_own_game))
