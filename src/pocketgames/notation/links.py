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
TRAILING_PUNCTUATION = r"(?<=[^\W_])[\W_]++$"  # The ")." of "4453).".

# One of our links, from its # on: "#/some-game?moves=4453".
LINK_START = (
    r"(?:#|%23)(?:/|%2F)"  # "#/", which may be percent-encoded.
    r"|(?<=\S)#[a-z-]+/"  # "#some-game/", which has lost that slash. A hashtag follows a space.
)
SPACED_RECORD = r"moves=[a-z]\d(?:[ /-][a-z]\d\b)+"  # Only here may a link have spaces: "b2 a4".
LINK_CHARACTER = r"(?![\"<>()\[\]])[!-~]"  # Visible ASCII, except what may enclose a link.
IN_A_MESSAGE = rf"(?ia)(?:{LINK_START})(?:{SPACED_RECORD}|{LINK_CHARACTER})*"

# The moves in a link to Pons's solver, which may be percent-encoded: "?pos=4453".
FROM_PONS = rf"(?i)(?:[?&;]|%3F|%26){PONS_PARAMETER}(?:=|%3D)(\w*)"

# The next three find where a value ends, if the message goes on after it with no space.
# The "4453" of "moves=4453...a slip".
RECORD_BEFORE_WORDS = (
    r"(?:\d\d++"  # Columns: "4453".
    r"|(?:[a-z]\d(?: |[/-](?=[a-z]\d))?)++)"  # Or squares, which may have slides: "b2 a4-a3/c1".
    r"(?=[^\w\s]++[^\W\d](?!\d))"  # Then come punctuation and a letter that starts no square.
)
# The "first" of "side=first,your go".
WORD = r"\w+(?:-+\w+)*"
# A dot after a board may be an empty square, or the end of a sentence.
BOARD = (
    r"(?i)(?:[xo12/]*0[xo012/]*"  # A board needs no dots if its empty squares are 0,
    r"|[xo12/]{16,}+)"  # or if it has pieces enough to fill the smallest board,
    r"(?![\w/]|\.+[xo012/])"  # as long as no more squares follow.
    r"|[\w./]+"  # In any other board, every dot is a square.
)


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
    if "<" in text:  # Markup stays whole, so that no part of it passes for a value.
        return text
    is_record = name in ("moves", "tried")
    value = re.match(RECORD_BEFORE_WORDS if is_record else WORD, text)
    return _trimmed(value[0] if value else text)


def _trimmed(text: str) -> str:
    """The text without trailing punctuation. Markup stays whole, since its > is no stray."""
    return text if "<" in text else re.sub(TRAILING_PUNCTUATION, "", text)
