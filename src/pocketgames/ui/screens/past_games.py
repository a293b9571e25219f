"""The latest finished games, and a place to paste a record."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.core.game import Game
from pocketgames.play.documents import PastGame
from pocketgames.ui.addresses import LONGEST, Address, BadLink, link_to, match_link, read_address
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import counted, piece_icon, top_bar
from pocketgames.ui.shell import Screen, Shell
from pocketgames.ui.words import opponent_name

RESULTS = {"win": "You beat", "draw": "You drew with", "loss": "You lost to"}


class PastGamesScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell = shell
        self.game = game
        self.title = f"Past {game.name} games"
        self.fault = ""

    def render(self) -> Element:
        rows = [self._row(past) for past in self.shell.profile.past_games(self.game)]
        empty = el("p.row", "Finish a game and it will be here, ready to review move by move.")
        return el(
            "main.sheet",
            top_bar("Review", self.game.name, focus=True),
            el("h2", "Your last games"),
            el("div.panel", rows or empty),
            el("h2", el("label", "Paste a record or a link", for_="record")),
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
            self.shell.go(self._link_from(page, text.strip()))
        except BadLink as error:
            self.fault = str(error)

    def _link_from(self, page: str, text: str) -> str:
        if not 0 < len(text) <= LONGEST:
            raise BadLink(f"A record is 1 to {LONGEST:,} characters long.")
        fragment = text.partition("#")[2]
        is_link = "#" in text or "://" in text
        address = read_address(fragment) if is_link else Address([], {"moves": text})
        if address.path[1:] == ["puzzle"]:
            return f"#{fragment}"
        if "moves" not in address.query:
            raise BadLink("That link holds no moves.")
        game = self.shell.games.get(next(iter(address.path), ""), self.game)
        opponent = address.opponent(game) if page == "play" else None
        position, side, colour = address.position(game), address.side(), address.first_colour()
        return link_to(game, page, position, side, colour, opponent=opponent)

    def _row(self, past: PastGame) -> Element:
        match, outcome = past.match, past.match.position.outcome
        winner = outcome.winner if outcome else None
        colour = (match.side if winner is None else winner) ^ match.first_colour
        if match.result:
            words = f"{RESULTS[match.result]} {opponent_name(match.opponent)}"
        else:
            words = "A draw" if winner is None else f"{self.game.view.colours[colour]} won"
        kind = "two players" if not match.against_bot else "practice" if match.practice else ""
        details = " · ".join(filter(None, (past.date, counted(match.position.ply, "move"), kind)))
        return el(
            "a.row",
            piece_icon(self.game, colour),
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
            el("button.button.primary", "Review", type="submit", data_submit="review"),
            el("button.button", "Play from there", type="submit", data_submit="play"),
        )
        fault = el("p.fault", self.fault, id="fault", role="alert")
        return el("form.panel.paste", field, fault, el("div.buttons", buttons))
