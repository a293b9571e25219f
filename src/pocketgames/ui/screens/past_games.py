"""The latest finished games, and a place to paste a record."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import N_, _
from pocketgames.core.game import Game
from pocketgames.play.documents import PastGame
from pocketgames.play.profile import PAST_GAMES_KEPT
from pocketgames.ui.addresses import Address, match_link, page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import game_row, moves_words, top_bar
from pocketgames.ui.paste import PasteForm
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import date_words

RESULTS = {
    "win": N_("You beat {name}"),
    "draw": N_("You drew with {name}"),
    "loss": N_("You lost to {name}"),
}


class PastGamesScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell, self.game, self.form = shell, game, PasteForm(shell, game)
        self.parts = (self.form,)
        self.title = _("Past {game} games", game=_(game.name))

    def render(self) -> Element:
        rows = [self._row(past) for past in self.shell.profile.past_games(self.game)]
        empty = el("p.row", _("Finish a game and it will be here, ready to review."))
        return el(
            "main.sheet",
            top_bar(_("Past games"), _(self.game.name), focus=True),
            self.form.render(
                _("Paste a record or a link"),
                self.game.record_example,
                el("button.button.primary", _("Review"), type="submit", data_submit="review"),
                el("button.button", _("Play from there"), type="submit", data_submit="play"),
            ),
            el("h2", _("Your last games")),
            el("div.panel", rows or empty),
            el("p.small-print", _("Only the last {limit} games are kept.", limit=PAST_GAMES_KEPT)),
            el(
                "a.button",
                icon("review"),
                _("Explore an empty board"),
                href=page_of(self.game, "review"),
            ),
            data_game=self.game.key,
            data_key=f"{self.game.key}-games",
        )

    def _row(self, past: PastGame) -> Element:
        match, outcome = past.match, past.match.position.outcome
        if match.result:
            words = _(RESULTS[match.result], name=match.seats[1 - match.side].name)
        elif outcome and outcome.winner is not None:
            words = _("{name} won", name=match.seats[outcome.winner].name)
        else:
            words = _("A draw")
        kind = _("Two players") if not match.you else _("Practice") if match.practice else ""
        facts = date_words(self.shell.host, past.date), moves_words(match.position.ply), kind
        return game_row(match, match_link(self.game, "review", match), words, facts)
