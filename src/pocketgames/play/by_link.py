"""The matches that a distant friend's link stands for. Its text is in `notation/friend_links.py`.

A link always goes to the side that moves next, or would if the game were not over.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.state import SIDE_NAMES, GameState, IllegalMove, Side
from pocketgames.notation.friend_links import (
    Token,
    pack_moves,
    read_token,
    unpack_moves,
    write_token,
)
from pocketgames.play.match import Match, Score
from pocketgames.play.seats import BY_LINK

# SERIES-N after N matches, or SERIES.2-N for a second friend who answered the same invitation.
MATCH_ID = re.compile(r"[0-9a-f]{12}(\.[0-9]+)?-[0-9]+")


class FriendLink(NamedTuple):
    """What a link between two friends holds."""

    match: Match  # As whoever opens the link sees it.
    ending: Match | None = None  # The game before, which a rematch carries in case it was missed.
    own: bool = False  # It is the player's own address for the game, and names their side.
    sent: bool = True  # Only an address can hold a move that has not been sent.

    def query(self) -> dict[str, str]:
        """The parameters of its address."""
        match = self.match
        token = Token(series_of(match), match.score, match.position)
        query = {"game": write_token(match.game, token)}
        if self.ending:
            query["after"] = pack_moves(self.ending.position)
        if self.own:
            query["side"] = SIDE_NAMES[match.side]
        if self.own and self.sent:
            query["sent"] = "1"
        elif not self.own and not self.sent:
            query["sent"] = "0"
        return query


class SeriesProgress(NamedTuple):
    """How far a series has got. It grows with every move."""

    matches_finished: int
    ply: int  # In the match after those.


def read_friend_link(
    game: Game[Any], query: Mapping[str, str], side: Side | None = None
) -> FriendLink:
    """What a link's parameters hold. Only a player's own address has a side. Raises BadToken."""
    token = read_token(game, query)
    own = side is not None
    if side is None:
        side = token.position.mover
    match = numbered(game, token.series, Score(*token.score), token.position, side)
    ending = _ending_before(match, query.get("after", ""))
    sent = "sent" in query if own else query.get("sent") != "0"
    return FriendLink(match, ending, own, sent)


def progress_of(match: Match) -> SeriesProgress:
    return SeriesProgress(match.score.games, match.position.ply)


def numbered(game: Game[Any], key: str, score: Score, position: GameState, side: Side) -> Match:
    """The match of a series that follows that score."""
    played = score.games
    first_colour = played % 2  # The inviter has the first colour, and starts every other game.
    return Match(game, f"{key}-{played}", position, BY_LINK, side, first_colour, score=score)


def key_of(match: Match) -> str:
    """The key of a match's series here. Two friends who answered one invitation have one each."""
    return match.id.partition("-")[0]


def series_of(match: Match) -> str:
    """The name of a match's series, as links give it."""
    return key_of(match).partition(".")[0]


def _ending_before(match: Match, packed_moves: str) -> Match | None:
    """The finished game that led to a match's score. One that was cut off is merely not shown."""
    try:
        position = unpack_moves(match.game, packed_moves)
    except IllegalMove:
        return None
    for name, count in match.score._asdict().items():
        if count == 0:
            continue
        earlier_score = match.score._replace(**{name: count - 1})
        before = numbered(match.game, key_of(match), earlier_score, position, 1 - match.side)
        if before.score_after == match.score:
            return before
    return None
