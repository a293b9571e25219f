"""A position from a link. It is kept only in the address, and touches nothing that is stored."""

from typing import Any

from pocketgames.base.markup import Content
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.play.runner import Runner
from pocketgames.profile.own_match import start_match
from pocketgames.ui.addresses import Address, match_link, page_of
from pocketgames.ui.new_game import new_game_words, play_against
from pocketgames.ui.questions import Answer
from pocketgames.ui.screens.play import parts
from pocketgames.ui.screens.play.tools import PageParts, Tools
from pocketgames.ui.shell import Shell


class LinkedPositionTools(Tools):
    """The buttons round a position from a link."""

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        position = address.position(game)
        side = address.side()
        self.shell = shell
        self.game = game
        self.opened = Match(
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
        self.runner = Runner(self.opened, shell.task(), shell.rng)

    def address(self) -> str | None:
        match = self.runner.match
        return None if match is self.opened else match_link(self.game, "play", match)

    def page_parts(self, over: bool, aids: Content, retry: Content) -> PageParts:
        picked = self.shell.profile.choices(self.game).opponent
        label = new_game_words(self.game, picked, self.opened.opponent, short=bool(retry))
        if self._own_game():
            label = _("Continue your game") if over else _("New game")
        buttons = parts.buttons(self.runner.match, over, aids, label, retry)
        return PageParts(_("Practice, not counted"), buttons)

    def start(self, game: Game[Any], opponent: str) -> None:
        play_against(self.shell, game, opponent)

    def on_new(self) -> None:
        """Leave for a real game. The visitor's own is never given up from here."""

        def leave() -> None:
            own = self._own_game()
            if not own:
                start_match(self.shell.profile, self.game, self.shell.rng)
            self.shell.router.switch(page_of(own or self.game, "play"))

        if self._own_game() and not self.runner.match.position.outcome:
            saved = _("It is saved, and this link has not changed it.")
            self.shell.questions.ask(
                _("You have a game of your own"), saved, Answer(_("Continue your game"), leave)
            )
        else:
            leave()

    def _own_game(self) -> Game[Any] | None:
        """The game under way that a new one would replace, or would hide on the start screen."""
        profile = self.shell.profile
        saves = (profile.saved(game) for game in (profile.on_card(self.game.card), self.game))
        return next((saved.game for saved in saves if saved and saved.in_progress), None)
