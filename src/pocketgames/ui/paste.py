"""A field for a record, or for a message with a link in it."""

from collections.abc import Callable, Collection
from typing import Any
from urllib.parse import urlencode

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.links import Link, find_link
from pocketgames.core.reading import game_of, record_in
from pocketgames.core.records import COMMENT, positions_of
from pocketgames.play.by_link import latest_link
from pocketgames.ui.addresses import LONGEST_WITH_TRACKERS, BadLink, address_of, link_to, page_of
from pocketgames.ui.shell import Shell


class PasteForm:
    """Its buttons are named after the page that they open."""

    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.shell = shell
        self.game = game
        self.fault = ""

    def render(self, label: str, example: str, *buttons: Content, focus: bool = False) -> Element:
        field = el(
            "input.field",
            id="record",
            data_focus=focus,
            placeholder=example,
            autocomplete="off",
            autocapitalize="none",
            spellcheck="false",
            aria_describedby="fault",
            aria_invalid="true" if self.fault else None,
        )
        return el(
            "form.panel.paste",
            el("label", label, for_="record"),
            field,
            el("p.fault", self.fault, id="fault", role="alert"),
            el("div.buttons", buttons),
        )

    def on_typing(self) -> None:
        self.fault = ""

    def on_review(self, text: str) -> None:
        self._open("review", text, self.shell.router.go)

    def on_play(self, text: str) -> None:
        self._open("play", text, self.shell.router.go)

    def on_open(self, text: str) -> None:
        self._open(None, text, self.shell.router.switch)

    def _open(self, page: str | None, text: str, go: Callable[[str], None]) -> None:
        try:
            go(address_for(text, page, self.game, self.shell.games.values()))
        except BadLink as error:
            self.fault = str(error)


def address_for(text: str, page: str | None, game: Game[Any], games: Collection[Game[Any]]) -> str:
    """Where pasted text leads. A record, or a link to a game or a review, opens on any `page`."""
    if not text.strip():
        raise BadLink(_("There is nothing in the field yet."))
    text = text[:LONGEST_WITH_TRACKERS]
    if not COMMENT.sub("", text).strip():
        raise BadLink(_("A line that starts with # and a space is a comment, and holds no moves."))
    link = latest_link(text, games) or find_link(text) or Link([], {"moves": text})
    named, record = game_of(link, games), record_in(link)
    if named and link.path[1:] and link.path[1] not in ("play", "review"):
        return f"{page_of(named, '/'.join(link.path[1:]))}?{urlencode(link.query)}".rstrip("?")
    if record is None:
        raise BadLink(_("That link holds no moves."))
    game, page = named or game, page or ("review" if link.path[1:] == ["review"] else "play")
    address = address_of(Link(link.path, {**link.query, "moves": record}), games)
    position, at = address.position(game), address.query.get("at")
    tried = address.query.get("tried")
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
