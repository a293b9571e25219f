"""The one place to paste a record, or a message with a link. On iOS no tap reaches the app."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.core.boards import BadBoard, board_in_emoji, is_board, read_board
from pocketgames.core.game import Game
from pocketgames.core.links import Link, find_link
from pocketgames.core.reading import game_of, record_in, whose
from pocketgames.core.records import COMMENT, positions_of
from pocketgames.play.by_link import latest_link
from pocketgames.ui.addresses import (
    LONGEST_WITH_TRACKERS,
    BadLink,
    address_of,
    board_link,
    link_to,
    page_of,
    read_address,
)
from pocketgames.ui.parts import moves_words, picture, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell


class PasteScreen(Screen):
    """Its buttons are named after the page that they open."""

    def __init__(
        self, shell: Shell, game: Game[Any] | None = None, _address: object = None
    ) -> None:
        self.shell, self.game = shell, game or next(iter(shell.games.values()))
        self.title = _("Paste a record or a link")
        self.fault, self.is_game = "", False
        self.seen: Element | None = None  # The board, as it has been read.

    def render(self) -> Element:
        field = el(
            "input.field",
            id="record",
            data_focus=True,
            placeholder=self.game.record_example,
            autocomplete="off",
            autocapitalize="none",
            spellcheck="false",
            aria_describedby="fault",
            aria_invalid="true" if self.fault else None,
        )
        ways = (
            {"review": _("Review"), "play": _("Play from there")}
            if self.is_game
            else {"open": _("Open")}
        )
        buttons = (
            el(
                "button.button" if n else "button.button.primary",
                label,
                type="submit",
                data_submit=way,
            )
            for n, (way, label) in enumerate(ways.items())
        )
        form = el(
            "form.panel.paste",
            el("label", _("A friend’s message, or a game’s moves"), for_="record"),
            field,
            el("p.fault", self.fault, id="fault", role="alert"),
            el("div.buttons", buttons),
            self.seen,
        )
        return el("main.sheet", top_bar(self.title), form, data_key="paste")

    def on_typing(self, text: str) -> None:
        games, self.fault, self.seen, self.is_game = self.shell.games, "", None, False
        with suppress(BadLink):
            address = read_address(
                address_for(text, None, self.game, games.values()), games.values()
            )
            game = games[address.path[0]]
            if "board" in address.query:
                with suppress(BadBoard):
                    marks = game.view.standing(read_board(game, address.query["board"]))
                    self.seen = el(
                        "figure",
                        picture(game, game.start, address.first_colour(), marks),
                        data_game=game.key,
                    )
            elif address.path[1] in ("play", "review"):
                position = address.position(game)
                count = None if position.given else (" · ", moves_words(position.ply))
                caption, self.is_game = el("figcaption", _(game.name), count), True
                drawn = picture(game, position, address.first_colour())
                self.seen = el("figure", drawn, caption, data_game=game.key)

    def on_review(self, text: str) -> None:
        self._open("review", text)

    def on_play(self, text: str) -> None:
        self._open("play", text)

    def on_open(self, text: str) -> None:
        self._open(None, text)

    def _open(self, page: str | None, text: str) -> None:
        try:
            self.shell.router.switch(address_for(text, page, self.game, self.shell.games.values()))
        except BadLink as error:
            self.fault = str(error)


def address_for(text: str, page: str | None, game: Game[Any], games: Collection[Game[Any]]) -> str:
    """Where pasted text leads. A record, or a link to a game or a review, opens on any `page`."""
    if not text.strip():
        raise BadLink(_("There is nothing in the field yet."))
    text = text[:LONGEST_WITH_TRACKERS]
    if not COMMENT.sub("", text).strip():
        raise BadLink(_("A line that starts with # and a space is a comment, and holds no moves."))
    if not find_link(text) and (address_of_board := _board_in(text, game, games)):
        return address_of_board
    link = latest_link(text, games) or find_link(text) or Link([], {"moves": text})
    named, record = game_of(link, games), record_in(link)
    if (
        named
        and link.path[1:]
        and (link.path[1] not in ("play", "review") or "board" in link.query)
    ):
        return f"{page_of(named, '/'.join(link.path[1:]))}?{urlencode(link.query)}".rstrip("?")
    if record is None:
        raise BadLink(_("That link holds no moves."))
    game, page = (
        named or whose(record, (game, *games)) or game,
        page or ("review" if link.path[1:] == ["review"] else "play"),
    )
    address = address_of(Link(link.path, {**link.query, "moves": record}), games)
    position, at = address.position(game), address.query.get("at")
    tried = address.query.get("tried") if link.path[1:] != ["play"] else None  # There, a slip.
    if page == "play":
        shown = (p for p in positions_of(game, position) if str(p.ply) == at)
        position = address.position(game, "tried") if tried else next(shown, position)
        at = tried = None
    return link_to(
        game,
        page,
        position,
        address.side(),
        address.first_colour(),
        opponent=address.opponent(game),
        at=at,
        tried=tried,
    )


def _board_in(text: str, game: Game[Any], games: Collection[Game[Any]]) -> str | None:
    for each in (game, *games):
        with suppress(BadBoard):
            if board := board_in_emoji(each, text) or (is_board(text) and read_board(each, text)):
                return board_link(each, "setup", board)
    return None
