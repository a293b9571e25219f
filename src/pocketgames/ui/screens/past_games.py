"""The latest finished games, and a place to paste a record."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import N_, _
from pocketgames.core.game import Game
from pocketgames.play.documents import PastGame
from pocketgames.play.seats import opponent_name
from pocketgames.ui.addresses import LONGEST, Address, BadLink, link_to, match_link, read_address
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import moves_words, piece_icon, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell

RESULTS = {
    "win": N_("You beat {name}"),
    "draw": N_("You drew with {name}"),
    "loss": N_("You lost to {name}"),
}


class PastGamesScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell = shell
        self.game = game
        self.title = _("Past {game} games", game=_(game.name))
        self.fault = ""

    def render(self) -> Element:
        rows = [self._row(past) for past in self.shell.profile.past_games(self.game)]
        empty = el("p.row", _("Finish a game and it will be here, ready to review."))
        return el(
            "main.sheet",
            top_bar(_("Past games"), _(self.game.name), focus=True),
            el("h2", _("Your last games")),
            el("div.panel", rows or empty),
            el("h2", el("label", _("Paste a record or a link"), for_="record")),
            self._form(),
            data_game=self.game.key,
            data_key=f"{self.game.key}-games",
        )

    def on_review(self, text: str) -> None:
        self._open("review", text)

    def on_play(self, text: str) -> None:
        self._open("play", text)

    def _open(self, page: str, text: str) -> None:
        try:
            self.shell.router.go(self._link_from(page, text.strip()))
        except BadLink as error:
            self.fault = str(error)

    def _link_from(self, page: str, text: str) -> str:
        if not 0 < len(text) <= LONGEST:
            raise BadLink(_("A record is 1 to {limit} characters long.", limit=LONGEST))
        fragment = text.partition("#")[2]
        is_link = "#" in text or "://" in text
        address = read_address(fragment) if is_link else Address([], {"moves": text})
        if address.path[1:] == ["puzzle"]:
            return f"#{fragment}"
        if "moves" not in address.query:
            raise BadLink(_("That link holds no moves."))
        game = self.shell.games.get(next(iter(address.path), ""), self.game)
        opponent = address.opponent(game) if page == "play" else None
        position, side, colour = address.position(game), address.side(), address.first_colour()
        return link_to(game, page, position, side, colour, opponent=opponent)

    def _row(self, past: PastGame) -> Element:
        match, outcome = past.match, past.match.position.outcome
        winner = outcome.winner if outcome else None
        seat = match.seats[match.side if winner is None else winner]
        if match.result:
            words = _(RESULTS[match.result], name=opponent_name(self.game, match.opponent))
        else:
            words = _("A draw") if winner is None else _("{name} won", name=seat.name)
        kind = _("Two players") if not match.you else _("Practice") if match.practice else ""
        details = " · ".join(filter(None, (past.date, moves_words(match.position.ply), kind)))
        return el(
            "a.row",
            piece_icon(self.game, seat.colour),
            el("span", el("b", words), " ", el("small", details)),
            icon("next"),
            href=match_link(self.game, "review", match),
        )

    def _form(self) -> Element:
        field = el(
            "input.field",
            id="record",
            placeholder=self.game.view.sample,
            autocomplete="off",
            autocapitalize="none",
            spellcheck="false",
            aria_describedby="fault",
            aria_invalid="true" if self.fault else None,
        )
        buttons = (
            el("button.button.primary", _("Review"), type="submit", data_submit="review"),
            el("button.button", _("Play from there"), type="submit", data_submit="play"),
        )
        fault = el("p.fault", self.fault, id="fault", role="alert")
        return el("form.panel.paste", field, fault, el("div.buttons", buttons))
