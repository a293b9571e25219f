"""Reads our addresses, and finds them in messages, in whatever state a chat has left them."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import unquote, unquote_plus

from pocketgames.core.game import Game
from pocketgames.notation.records import COMMENT

PARAMETERS = (
    *("moves", "opponent", "side", "colours", "at", "tried", "page", "date"),
    *("lesson", "ask", "plan", "role", "climb", "step", "board", "from"),
    *("game", "after", "sent"),
)
PONS_PARAMETER = "pos"  # In links from Pascal Pons's solver, whose notation is ours.

AMPERSAND = re.compile(r"&(?:amp|#38|#x26);", re.IGNORECASE)
# The rest are compiled when first used, since the start screen needs none of them.
TRAILING_PUNCTUATION = r"(?<=[^\W_])[\W_]++$"
# A link runs on over spaces only in a record that was typed with them: "moves=b2 a4".
IN_A_MESSAGE = (
    r"(?ia)(?:(?:#|%23)(?:/|%2F)|(?<=\S)#[a-z-]+/)"
    r"(?:moves=[a-z]\d(?:[ /-][a-z]\d\b)+|(?![\"<>()\[\]])[!-~])*"
)
FROM_PONS = rf"(?i)(?:[?&;]|%3F|%26){PONS_PARAMETER}(?:=|%3D)(\w*)"
# A value, where the message goes on with no space: "moves=4453...a slip", "side=first,your go".
RECORD_BEFORE_WORDS = r"(?:\d\d++|(?:[a-z]\d(?: |[/-](?=[a-z]\d))?)++)(?=[^\w\s]++[^\W\d](?!\d))"
WORD = r"\w+(?:-+\w+)*"
# Dots at a board's end are squares, unless it has 0 for those or is full without them.
BOARD = r"(?i)(?:[xo12/]*0[xo012/]*|[xo12/]{16,}+)(?![\w/]|\.+[xo012/])|[\w./]+"


class Link(NamedTuple):
    """An address after its #: the parts of its path, and the parameters that are ours."""

    path: list[str]
    query: Mapping[str, str]


def read_link(address: str) -> Link:
    """Read an address from its # on.

    It drops trailing punctuation and parameters that are not ours, such as trackers, and undoes
    one extra layer of HTML or percent encoding.
    """
    plain = AMPERSAND.sub("&", unquote(address)).removeprefix("#")
    path, *pairs = re.split("[?&#]", plain)
    parts = (_trimmed(part) for part in path.lower().split("/") if _has_content(part))
    query = {}
    for pair in pairs:
        name, _, value = pair.partition("=")
        if name in PARAMETERS:
            query[name] = _value(name, unquote_plus(value)) if _has_content(value) else ""
    return Link(list(parts), query)


def our_links(message: str) -> list[Link]:
    return [read_link(found) for found in re.findall(IN_A_MESSAGE, COMMENT.sub("", message))]


def find_link(message: str) -> Link | None:
    """The link in a message. A web address that is not ours gives one that names nothing.

    Of several, it takes the one that says most, since a reply may quote the move before.
    """
    message = COMMENT.sub("", message)
    if ours := our_links(message):
        return max(ours, key=lambda link: sum(map(len, link.query.values())))
    if theirs := re.search(FROM_PONS, message):
        return Link([], {PONS_PARAMETER: theirs[1]})
    return Link([], {}) if "://" in message else None


def game_of(link: Link, games: Iterable[Game[Any]]) -> Game[Any] | None:
    if PONS_PARAMETER in link.query:
        return next((game for game in games if game.notation.is_pons), None)
    if not link.path:
        return None
    return next((game for game in games if game.key == link.path[0]), None)


def _has_content(text: str) -> bool:
    """Whether it has a letter or a digit, and so is more than stray punctuation."""
    return bool(re.search(r"[^\W_]", text))


def _value(name: str, text: str) -> str:
    """A parameter's value, without any words of the message that run on after it."""
    if name == "board":
        board = re.match(BOARD, text)
        if board:
            return board[0]
    alone = re.match(RECORD_BEFORE_WORDS if name in ("moves", "tried") else WORD, text)
    return _trimmed(alone[0] if alone and "<" not in text else text)


def _trimmed(text: str) -> str:
    """The text without trailing punctuation. Markup stays whole, since its > is no stray."""
    return text if "<" in text else re.sub(TRAILING_PUNCTUATION, "", text)
