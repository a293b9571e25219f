"""My games: the player's progress, their games by link, and the finished ones."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _
from pocketgames.core.game import Game
from pocketgames.drawing.pictures import thumbnail
from pocketgames.play.match import Match
from pocketgames.play.seats import opponent_name
from pocketgames.profile.past import PAST_MATCHES_KEPT, PastMatch
from pocketgames.ui.addresses import Address, match_link, page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.link_games import series_rows
from pocketgames.ui.parts import button, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.my_games.progress import Progress
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import date_words

RESULTS = {"win": N_("You won"), "draw": N_("A draw"), "loss": N_("You lost")}
AT_A_TIME = 18  # Boards. They fill rows of two, three or six.


class MyGamesScreen(Screen):
    """The screen that lists a player's games, a page at a time."""

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.shell = shell
        self.game = game
        self.profile = shell.profile
        self.title = _("My {game} games", game=_(game.name))
        self.page = address.number("page", PAST_MATCHES_KEPT // AT_A_TIME + 1) or 1
        self.progress = Progress(shell, game)
        self.parts = (self.progress,)
        self._tiles: list[Element] = []

    def enter(self) -> None:
        """Make the tiles. That is done once, since the panels above them are drawn many times."""
        first = (self.page - 1) * AT_A_TIME
        on_page = self.profile.past_matches(self.game)[first : first + AT_A_TIME]
        self._tiles = [self._tile(past) for past in on_page if past.is_readable]
        self.progress.bring_up_to_date()

    def storage_changed(self) -> None:
        self.enter()

    def render(self) -> Element:
        game = self.game
        past = self.profile.past_matches(self.game)
        empty = el("p.small-print", _("Finish a game and it will be here, ready to review."))
        return el(
            "main.sheet",
            top_bar(_("My games"), _(game.name), focus=True),
            self.progress.render() if self.page == 1 else None,
            el("a.button", icon("ahead"), _("Explore a board"), href=page_of(game, "review")),
            self._games_by_link() if self.page == 1 else None,
            el("h2", _("Your last games")),
            el("div.shelf", self._tiles) if past else empty,
            self._page_buttons(len(past)),
            el("a.plain", _("Paste a record or a link"), href=page_of(game, "paste")),
            data_game=game.key,
            data_key=f"{game.key}-games",
        )

    def on_page(self, number: str) -> None:
        """Open a page of newer or older games."""
        self.shell.router.switch(f"{page_of(self.game, 'games')}?page={number}")

    def _games_by_link(self) -> Content:
        """The list of games by link, of this game and of any variant on its card."""
        on_card = (game for game in self.shell.games.values() if game.card is self.game.card)
        rows = series_rows(series for game in on_card for series in self.profile.series(game))
        if not rows:
            return None
        return el("h2", _("Games by link")), el("div.panel", rows)

    def _page_buttons(self, total: int) -> Content:
        newer = button("button", _("Newer games"), "page", self.page - 1) if self.page > 1 else None
        if total > self.page * AT_A_TIME:
            older = button("button", _("Older games"), "page", self.page + 1)
            return el("div.buttons", newer, older)
        kept = _("Only the last {limit} games are kept.", limit=PAST_MATCHES_KEPT)
        # On the last of several pages, say why the list ends.
        note = el("p.small-print", kept) if newer else None
        return el("div.buttons", newer), note

    def _tile(self, past: PastMatch) -> Element:
        match = past.match
        opponent = match.name or opponent_name(self.game, match.opponent)
        practice = (" · ", _("Practice")) if match.you and match.practice else None
        return el(
            "a.tile",
            thumbnail(self.game.view, match.position, match.first_colour),
            el("b", _result_words(match)),
            " ",
            el("span", opponent, practice),
            " ",
            el("small", date_words(self.shell.host, past.date)),
            href=match_link(self.game, "review", match),
            data_result=match.result,
        )


def _result_words(match: Match) -> str:
    """How a match ended. One between two players has no "you", so its winner is named."""
    if match.result:
        return _(RESULTS[match.result])
    outcome = match.position.outcome
    if outcome and outcome.winner is not None:
        return _("{name} won", name=match.seats[outcome.winner].name)
    return _("A draw")
