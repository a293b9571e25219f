"""The one place to paste a record, a board or a link. On iOS no tap on a link reaches the app."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.state import GameState, IllegalMove
from pocketgames.drawing.pictures import placed
from pocketgames.notation.boards import WrittenBoard
from pocketgames.notation.parser import LONGEST_TEXT, NotARecord, Parsed, parse
from pocketgames.notation.records import COMMENT, positions_of
from pocketgames.ui.addresses import (
    Address,
    BadLink,
    address_of,
    board_link,
    link_to,
    page_of,
    refusal_words,
)
from pocketgames.ui.parts import moves_words, picture, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell

FIELD_ROWS = 7  # A board and its caption.


class PasteScreen(Screen):
    """A form that shows what it has read. Its buttons are named after the page that they open."""

    def __init__(
        self, shell: Shell, game: Game[Any] | None = None, _address: object = None
    ) -> None:
        self.shell = shell
        self.game = game or next(iter(shell.games.values()))
        self.title = _("Paste a record or a link")
        self.fault = ""
        self.is_game = False  # Whether the text may be either played or reviewed.
        self.seen: Element | None = None  # The board, as it has been read.

    def render(self) -> Element:
        field = el(
            "textarea.field",
            id="record",
            data_input="typing",
            rows=FIELD_ROWS,
            data_focus=True,
            placeholder=self.game.notation.example,
            autocomplete="off",
            autocapitalize="none",
            spellcheck="false",
            aria_describedby="fault",
            aria_invalid="true" if self.fault else None,
        )
        form = el(
            "form.panel.paste",
            el("label", _("A friend’s message, a game’s moves, or a board"), for_="record"),
            field,
            el("p.fault", self.fault, id="fault", role="alert"),
            el("div.buttons", self._buttons()),
            self.seen,
        )
        return el("main.sheet", top_bar(self.title), form, data_key="paste")

    def on_typing(self, text: str) -> None:
        """Show what the text holds so far. A fault is told only when a button is pressed."""
        games = self.shell.games.values()
        self.fault = ""
        self.seen = None
        self.is_game = False
        with suppress(BadLink):
            parsed = _parsed(text, self.game, games)
            game, found, link = parsed
            colour = address_of(link, games).first_colour()
            if isinstance(found, WrittenBoard):
                drawn = picture(game, game.start, colour, placed(game.view, found.squares))
                self.seen = el("figure", drawn, data_game=game.key)
            elif isinstance(found, GameState) and _is_game(parsed):
                count = None if found.given else (" · ", moves_words(found.ply))
                caption = el("figcaption", _(game.name), count)
                self.is_game = True
                self.seen = el("figure", picture(game, found, colour), caption, data_game=game.key)

    def on_review(self, text: str) -> None:
        """Open the pasted text as a review."""
        self._open("review", text)

    def on_play(self, text: str) -> None:
        """Open the pasted text as a game to play on."""
        self._open("play", text)

    def on_open(self, text: str) -> None:
        self._open(None, text)

    def _buttons(self) -> Content:
        if not self.is_game:
            return _submit("button.primary", _("Open"), "open")
        return (
            _submit("button.primary", _("Review"), "review"),
            _submit("button", _("Play from there"), "play"),
        )

    def _open(self, page: str | None, text: str) -> None:
        try:
            self.shell.router.switch(address_for(text, page, self.game, self.shell.games.values()))
        except BadLink as error:
            self.fault = str(error)


def _submit(style: str, label: str, action: str) -> Element:
    return el(f"button.{style}", label, type="submit", data_submit=action)


def address_for(text: str, page: str | None, game: Game[Any], games: Collection[Game[Any]]) -> str:
    """Where pasted text leads. A record, or a link to a game or a review, opens on any `page`."""
    parsed = _parsed(text, game, games)
    game, found, link = parsed
    own_page = _page_named(parsed)
    if isinstance(found, WrittenBoard) and own_page is None:
        # A board in x and o tells who started. One in colours leaves that open.
        return board_link(game, "setup", found.squares, None if found.by_colour else 0)
    if own_page and not _is_game(parsed):
        return f"{page_of(game, own_page)}?{urlencode(link.query)}".rstrip("?")
    if not isinstance(found, GameState):
        raise BadLink(_("That link holds no moves."))
    if page is None:
        page = "review" if link.path[1:] == ["review"] else "play"
    return _game_address(game, page, found, address_of(link, games))


def _game_address(game: Game[Any], page: str, position: GameState, address: Address) -> str:
    """The address of a game on that page, with all else that the pasted address names."""
    at = address.query.get("at")
    tried = address.query.get("tried")
    if page == "play":  # It begins on the board that the review was showing.
        if tried:
            position = address.position(game, "tried")
        else:
            shown = (earlier for earlier in positions_of(game, position) if str(earlier.ply) == at)
            position = next(shown, position)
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


def _parsed(text: str, game: Game[Any], games: Collection[Game[Any]]) -> Parsed:
    """What the text holds, in whichever game it fits. Raises BadLink."""
    if len(text) > LONGEST_TEXT:
        raise BadLink(_("It is too long. The limit is {limit} characters.", limit=LONGEST_TEXT))
    if not text.strip():
        raise BadLink(_("There is nothing in the field yet."))
    if not COMMENT.sub("", text).strip():
        raise BadLink(_("A line that starts with # and a space is a comment, and holds no moves."))
    parsed = parse(text, game, games)
    if isinstance(parsed.found, NotARecord) and parsed.found.other:
        parsed = parse(text, parsed.found.other, games)
    if isinstance(parsed.found, IllegalMove):
        raise BadLink(refusal_words(parsed.game, parsed.found, text))
    return parsed


def _is_game(parsed: Parsed) -> bool:
    """Whether it may be either played or reviewed. Any other link opens its own page."""
    return isinstance(parsed.found, GameState) and _page_named(parsed) in (
        None,
        "",
        "play",
        "review",
    )


def _page_named(parsed: Parsed) -> str | None:
    """What follows the game's key in the path of a link. None if the text is not such a link."""
    path = parsed.link.path
    if not path or path[0] != parsed.game.key:
        return None
    return "/".join(path[1:])
