"""The text in a link to a distant friend: its token, with its check. See docs/by-link.md."""

import re
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.state import GameState, IllegalMove, P
from pocketgames.notation.links import Link, game_of, our_links
from pocketgames.notation.records import read_record

VERSION = 1
# Compiled when first used, since the start screen needs neither.
TOKEN = r"(?P<body>(?P<version>[0-9]{1,3})-[a-z0-9-]*)-(?P<check>[0-9a-f]{8})"
BODY = r"1-(?P<series>[0-9a-f]{12})-(?P<score>(?:[0-9]{1,5}-){2}[0-9]{1,5})-(?P<moves>[a-z0-9]*)"

# A slide's signs become letters, since a token holds only letters and digits between its dashes.
PACKED = str.maketrans("-/", "xy")
UNPACKED = str.maketrans("xy", "-/")


class BadToken(ValueError):
    """A friend's link that cannot be read."""

    def __init__(self, newer: bool = False) -> None:
        super().__init__(newer)
        self.newer = newer  # Otherwise it is cut off or altered.


class Token(NamedTuple):
    """What the `game` parameter of a friend's link says."""

    series: str  # The random name of a match and its rematches.
    score: tuple[int, ...]  # The inviter's wins, the draws and the friend's wins.
    position: GameState


def write_token(game: Game[Any], token: Token) -> str:
    parts = VERSION, token.series, *token.score, pack_moves(token.position)
    body = "-".join(map(str, parts))
    return f"{body}-{_check(game, body)}"


def read_token(game: Game[Any], query: Mapping[str, str]) -> Token:
    """The token among a link's parameters. Raises BadToken."""
    whole = re.fullmatch(TOKEN, query.get("game", "").lower())
    if not whole or whole["check"] != _check(game, whole["body"]):
        raise BadToken
    body = re.fullmatch(BODY, whole["body"])
    if not body:
        raise BadToken(newer=int(whole["version"]) > VERSION)
    try:
        position = unpack_moves(game, body["moves"])
    except IllegalMove:
        raise BadToken from None
    score = tuple(int(count) for count in body["score"].split("-"))
    return Token(body["series"], score, position)


def pack_moves(position: GameState) -> str:
    """A position's moves, run together as letters and digits."""
    return "".join(position.moves).translate(PACKED)


def unpack_moves(game: Game[P], packed: str) -> P:
    """The position after packed moves. Raises IllegalMove."""
    return read_record(game, packed.translate(UNPACKED))


def latest_link(message: str, games: Collection[Game[Any]]) -> Link | None:
    """The friend's link in a message whose series has got furthest.

    The longest would not do, since a rematch is shorter than a game that it quotes.
    """
    latest = None
    furthest = None
    for link in our_links(message):
        game = game_of(link, games)
        if game is None:
            continue
        with suppress(BadToken):
            token = read_token(game, link.query)
            progress = sum(token.score), token.position.ply
            if furthest is None or progress > furthest:
                latest = link
                furthest = progress
    return latest


def _check(game: Game[Any], body: str) -> str:
    """A checksum that reveals a cut or a typing error. It does nothing against a cheat."""
    return f"{zlib.crc32(f'{game.key}/{body}'.encode()):08x}"
