"""The links of a game with a distant friend. docs/by-link.md has their form.

A link always goes to the side that moves next, or would if the game were not over.
"""

import re
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.state import SIDE_NAMES, GameState, IllegalMove, Side
from pocketgames.notation.links import Link, game_of, our_links
from pocketgames.notation.records import read_record
from pocketgames.play.match import Match, Score
from pocketgames.play.seats import BY_LINK

VERSION = 1
# Compiled when first used, since the start screen needs neither.
TOKEN = r"(?P<body>(?P<version>[0-9]{1,3})-[a-z0-9-]*)-(?P<check>[0-9a-f]{8})"
BODY = r"1-([0-9a-f]{12})-([0-9]{1,5})-([0-9]{1,5})-([0-9]{1,5})-([a-z0-9]*)"

PACKED, UNPACKED = str.maketrans("-/", "xy"), str.maketrans("xy", "-/")  # A move's own signs.
MATCH_ID = re.compile(r"[0-9a-f]{12}(\.[0-9]+)?-[0-9]+")


class BadToken(ValueError):
    """A friend's link that cannot be read."""

    def __init__(self, newer: bool = False) -> None:
        super().__init__(newer)
        self.newer = newer  # Otherwise it is cut off or altered.


class FriendLink(NamedTuple):
    """What a link between two friends holds."""

    match: Match  # As whoever opens the link sees it.
    ending: Match | None = None  # The game before, which a rematch carries in case it was missed.
    own: bool = False  # It is the player's own address for the game, and names their side.
    sent: bool = True  # Only an address can hold a move that has not been sent.

    def query(self) -> dict[str, str]:
        """The parameters of its address."""
        parts = VERSION, series_of(self.match), *self.match.score, _moves(self.match)
        body = "-".join(map(str, parts))
        query = {
            "game": f"{body}-{_check(self.match.game, body)}",
            "after": _moves(self.ending) if self.ending else "",
            "side": SIDE_NAMES[self.match.side] if self.own else "",
        }
        if self.own and self.sent:
            query["sent"] = "1"
        elif not self.own and not self.sent:
            query["sent"] = "0"
        return {name: value for name, value in query.items() if value}


def read_friend_link(
    game: Game[Any], query: Mapping[str, str], side: Side | None = None
) -> FriendLink:
    """Raises BadToken."""
    token = re.fullmatch(TOKEN, query.get("game", "").lower())
    if not token or token["check"] != _check(game, token["body"]):
        raise BadToken
    if not (body := re.fullmatch(BODY, token["body"])):
        raise BadToken(newer=int(token["version"]) > VERSION)
    try:
        position = read_record(game, body[5].translate(UNPACKED))
    except IllegalMove:
        raise BadToken from None
    score, own = Score(*map(int, body.group(2, 3, 4))), side is not None
    match = numbered(game, body[1], score, position, position.mover if side is None else side)
    ending = _ending_before(match, query.get("after", ""))
    sent = "sent" in query if own else query.get("sent") != "0"
    return FriendLink(match, ending, own, sent)


def latest_link(message: str, games: Collection[Game[Any]]) -> Link | None:
    """Of a friend's links in a message, since a rematch is shorter than a game that it quotes."""
    found = []
    for link in our_links(message):
        if game := game_of(link, games):
            with suppress(BadToken):
                found.append((progress_of(read_friend_link(game, link.query).match), link))
    return max(found, key=lambda each: each[0])[1] if found else None


def progress_of(match: Match) -> tuple[int, int]:
    """It grows with every move of a series."""
    return sum(match.score), match.position.ply


def numbered(game: Game[Any], key: str, score: Score, position: GameState, side: Side) -> Match:
    """The match of a series that follows that score."""
    played = sum(score)  # The inviter has the first colour, and starts every other game.
    return Match(game, f"{key}-{played}", position, BY_LINK, side, played % 2, score=score)


def key_of(match: Match) -> str:
    """It tells apart the games of two friends who answered one invitation."""
    return match.id.partition("-")[0]


def series_of(match: Match) -> str:
    return key_of(match).partition(".")[0]


def _ending_before(match: Match, record: str) -> Match | None:
    """The finished game that led to a match's score. One that was cut off is merely not shown."""
    with suppress(IllegalMove):
        position = read_record(match.game, record.translate(UNPACKED))
        for place in range(len(match.score)):
            score = Score(*(count - (n == place) for n, count in enumerate(match.score)))
            before = numbered(match.game, key_of(match), score, position, 1 - match.side)
            if min(score) >= 0 and before.score_after == match.score:
                return before
    return None


def _moves(match: Match) -> str:
    return "".join(match.position.moves).translate(PACKED)


def _check(game: Game[Any], body: str) -> str:
    """It shows a cut or a typing error. It does nothing against someone who means to cheat."""
    return f"{zlib.crc32(f'{game.key}/{body}'.encode()):08x}"
