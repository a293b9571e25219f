"""Games with a distant friend: the token that a link carries, and what to make of one that arrives.

A token always goes to the side that moves next, or would if the game were not over.
"""

import re
import zlib
from dataclasses import replace
from random import Random
from typing import Any, Literal, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.records import read_record
from pocketgames.core.state import FIRST, GameState, IllegalMove, Side
from pocketgames.play.match import NO_SCORE, Match, Score, new_id
from pocketgames.play.seats import BY_LINK

VERSION = 1
MOST_GAMES = 20  # Of each kind.
LONGEST_NAME = 24
JOINERS = "\u200c\u200d"  # Unprintable, yet part of some emoji and of Persian spelling.
TOKEN = re.compile(r"(?P<body>(?P<version>[0-9]{1,3})-[a-z0-9-]*)-(?P<check>[0-9a-f]{8})")
BODY = re.compile(r"1-([0-9a-f]{12})-([0-9]{1,5})-([0-9]{1,5})-([0-9]{1,5})-([a-z0-9]*)")

Arrival = Literal[
    "new",  # Nothing is stored of this game.
    "news",  # The friend's next move, or their rematch.
    "known",  # The friend's last move, again.
    "own",  # The player's own last move.
    "older",
    "for_you",  # It has moves for the player's side that were not made here.
    "skips",  # It belongs to a later game, and does not follow from the stored one.
    "contradicts",
]
DOUBTFUL = ("for_you", "skips", "contradicts")


class BadToken(ValueError):
    def __init__(self, newer: bool = False) -> None:
        super().__init__(newer)
        self.newer = newer  # Otherwise it is cut off or altered.


class LinkGame(NamedTuple):
    """The latest match of a series, as this device knows it."""

    match: Match
    sent: bool = False  # Whether the player's last move has been handed over for sending.
    moved_here: bool = False  # Until then, the player's side is only a guess from a link.


def series_of(match: Match) -> str:
    return match.id.partition("-")[0]


def awaits_friend(match: Match) -> bool:
    """Whether the player's side moved last, so that there is something to send."""
    return match.position.mover != match.side


def invitation(game: Game[Any], rng: Random) -> Match:
    return _match(game, new_id(rng), NO_SCORE, game.start, FIRST)


def rematch(last: Match) -> Match:
    following = _match(last.game, series_of(last), last.score_after, last.game.start, 1 - last.side)
    return replace(following, name=last.name)


def write_token(match: Match) -> str:
    parts = VERSION, series_of(match), *match.score, "".join(match.position.moves)
    body = "-".join(map(str, parts))
    return f"{body}-{_check(match.game, body)}"


def read_token(game: Game[Any], text: str) -> Match:
    """The match as the token's receiver sees it. Raises BadToken."""
    token = TOKEN.fullmatch(text.lower())
    if not token or token["check"] != _check(game, token["body"]):
        raise BadToken
    if not (body := BODY.fullmatch(token["body"])):
        raise BadToken(newer=int(token["version"]) > VERSION)
    try:
        position = read_record(game, body[5])
    except IllegalMove:
        raise BadToken from None
    return _match(game, body[1], Score(*map(int, body.group(2, 3, 4))), position, position.mover)


def arrival(stored: Match | None, linked: Match) -> Arrival:
    if stored is None:
        return "new"
    if sum(linked.score) < sum(stored.score):
        return "older"
    if sum(linked.score) > sum(stored.score):
        if not stored.position.outcome or linked.score != stored.score_after:
            return "skips"
        return "for_you" if adopted(stored, linked).begun else "news"
    ours, theirs = stored.position.moves, linked.position.moves
    if linked.score != stored.score or ours[: len(theirs)] != theirs[: len(ours)]:
        return "contradicts"
    if len(theirs) < len(ours):
        return "older"
    if len(theirs) == len(ours):
        return "own" if awaits_friend(stored) else "known"
    return "news" if len(theirs) == len(ours) + 1 and awaits_friend(stored) else "for_you"


def adopted(stored: Match, linked: Match) -> Match:
    """The link's game, with the player still in their own colour."""
    colour = stored.seats[stored.side].colour
    side = next(seat.side for seat in linked.seats if seat.colour == colour)
    return replace(linked, side=side, name=stored.name)


def clean_name(text: str) -> str:
    kept = (
        letter for letter in " ".join(text.split()) if letter.isprintable() or letter in JOINERS
    )
    return "".join(kept)[:LONGEST_NAME]


def _match(game: Game[Any], series: str, score: Score, position: GameState, side: Side) -> Match:
    played = sum(score)  # The inviter has the first colour, and starts every other game.
    return Match(game, f"{series}-{played}", position, BY_LINK, side, played % 2, score=score)


def _check(game: Game[Any], body: str) -> str:
    """It shows a cut or a typing error. It does nothing against someone who means to cheat."""
    return f"{zlib.crc32(f'{game.key}/{body}'.encode()):08x}"
