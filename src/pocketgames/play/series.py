"""All that one device knows of a game by link and its rematches. Every step is pure.

Links arrive late, twice, out of order or never. Whatever happens, each player can move, send
their last move again, or answer a question.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, NamedTuple, get_args

from pocketgames.core.game import Game
from pocketgames.core.state import FIRST, Move
from pocketgames.play.by_link import (
    FriendLink,
    SeriesProgress,
    key_of,
    numbered,
    progress_of,
    series_of,
)
from pocketgames.play.match import NO_SCORE, Match, new_id, same_board
from pocketgames.play.seats import TWO_PLAYERS

# What a link amounts to, from the best fit to the worst.
Arrival = Literal[
    "known",  # The friend's last move, again.
    "own",  # The player's own last move.
    "news",  # The friend's next move, or their rematch.
    "overtaking",  # Their rematch, with no word of the move that ended the game before.
    "ending",  # The end of an earlier game.
    "older",
    "whose",  # Ask who made its last move, and call `last_move_by`.
    "for_you",  # It has moves for the player's side that were not made here.
    "skips",  # It belongs to a later game, and does not follow from this one.
    "contradicts",
]
DOUBTFUL = ("for_you", "skips", "contradicts")  # Ask, and call `using` or `copied`.


class Received(NamedTuple):
    """A series after a link has arrived, and what that link amounted to."""

    series: "Series"
    arrival: Arrival


@dataclass(frozen=True)
class Series:
    """A game by link and its rematches, as one device knows them."""

    latest: Match
    sent: bool = False  # Whether the player's last move has been handed over for sending.
    sure_of_side: bool = False  # The player invited, or has sent a move from here.
    before: Match | None = None  # An earlier game, with its ending.
    behind: bool = False  # That ending is on the board, and the latest game waits behind it.
    side_known: bool = True  # Until it is, both sides go by their colours and nothing is kept.

    @property
    def key(self) -> str:
        return key_of(self.latest)

    @property
    def match(self) -> Match:
        """The one on the board."""
        if not self.side_known:
            return replace(self.latest, opponent=TWO_PLAYERS)
        return self.before if self.before and self.behind else self.latest

    @property
    def progress(self) -> SeriesProgress:
        return progress_of(self.latest)

    @property
    def begun(self) -> bool:
        return any(self.progress)

    @property
    def to_send(self) -> bool:
        """Whether the player's side moved last, so that there is a link for the friend."""
        return self.side_known and not self.behind and _ours_last(self.latest)

    @property
    def unsent(self) -> bool:
        """Whether the friend is waiting for a link, whichever game is on the board."""
        return self.side_known and _ours_last(self.latest) and not self.sent

    @property
    def can_take_back(self) -> bool:
        return self.to_send and not self.sent and self.latest.position.ply > 0

    @property
    def waits_for_you(self) -> bool:
        if self.to_send:
            return not self.sent
        return self.behind or not self.latest.ending_seen

    @property
    def finished(self) -> bool:
        """Whether nobody is waited for."""
        return self.latest.position.outcome is not None and not self.waits_for_you

    def link(self, own: bool = False) -> FriendLink:
        """Its link: for the friend or, in case nothing can be stored, for the address bar."""
        ending = self._ending_to_carry()
        if not own:
            return FriendLink(self.latest, ending)
        return FriendLink(self.latest, ending, own=self.side_known, sent=self.sent)

    def play(self, move: Move) -> "Series":
        """The series after a move. A player with no side yet takes the one that moves."""
        seated = self
        if not self.side_known:
            seated = replace(self.last_move_by(player=False), behind=False)
        return replace(seated, latest=seated.latest.play(move), sent=False)

    def seen(self) -> "Series":
        if self.before and self.behind:
            return replace(self, before=self.before.seen())
        return replace(self, latest=self.latest.seen())

    def taken_back(self) -> "Series":
        return replace(self, latest=self.latest.taken_back())

    def after_sending(self, match: Match) -> "Series":
        """The series once that match's link is sent. A share sheet may outlast the match."""
        if not same_board(match, self.latest):
            return self
        # A move that came here already sent may be the friend's, claimed by mistake.
        return replace(self, sent=True, sure_of_side=self.sure_of_side or not self.sent)

    def rematch(self) -> "Series":
        """The series with its next game on the board."""
        if self.behind:
            return replace(self, behind=False)
        last = self.latest
        following = numbered(last.game, self.key, last.score_after, last.game.start, 1 - last.side)
        return replace(self, latest=replace(following, name=last.name), sent=False, before=last)

    def named(self, name: str) -> "Series":
        before = self.before and replace(self.before, name=name)
        return replace(self, latest=replace(self.latest, name=name), before=before)

    def last_move_by(self, player: bool) -> "Series":
        """Take a side, or change it, by who moved last. At no moves, that is who invited."""
        mover = self.latest.position.mover
        side = 1 - mover if player else mover
        latest = replace(self.latest, side=side, ending_seen=False)
        series = Series(latest, sent=player and self.sent)
        return series._with_our_ending(self.before)

    def received(self, link: FriendLink) -> Received:
        """The series after a link has arrived, and what that link amounted to."""
        arrival = self._arrival(link)
        if arrival in ("news", "overtaking"):
            return Received(self.using(link), arrival)
        if arrival == "ending":
            return Received(replace(self, before=self._as_ours(link.match), behind=True), arrival)
        # The link has the very move that was made here but never sent, so someone else made it too.
        repeats_unsent_move = arrival == "own" and not (self.sent or link.own)
        may_have_wrong_side = arrival == "for_you" or repeats_unsent_move
        if may_have_wrong_side and not self.sure_of_side:
            series = replace(_first_sight(link), side_known=False).named(self.latest.name)
            return Received(series._under(self.key), "whose")
        if arrival in ("known", "own") and not link.own:
            behind = self.behind and not self.match.ending_seen
            sent = arrival == "own" and (self.sent or link.sent)
            series = replace(self, sent=sent, behind=behind)
            return Received(series._with_our_ending(link.ending), arrival)
        return Received(self, arrival)

    def using(self, link: FriendLink) -> "Series":
        """With the link's game in the place of the latest."""
        match = self._as_ours(link.match)
        series = self
        if self.latest.position.outcome and match.id != self.latest.id:
            series = replace(self, before=self.latest, behind=True)
        behind = series.behind and not series.match.ending_seen
        series = replace(series, latest=match, sent=link.sent and _ours_last(match), behind=behind)
        return series._with_our_ending(link.ending)

    def copied(self, link: FriendLink, others: Iterable["Series"]) -> "Series":
        """The link's game as a series of its own: a second friend has answered."""
        copies = (_copy_number(series.key) for series in (self, *others))
        key = f"{series_of(self.latest)}.{max(copies) + 1}"
        return Series(self.latest, sure_of_side=True).named("")._under(key).using(link)

    def _ending_to_carry(self) -> Match | None:
        """The game before a fresh rematch, if either player may not have seen it end."""
        before = self.before
        if before is None:
            return None
        both_have_moved = self.latest.position.ply >= 2
        is_fresh = before.score_after == self.latest.score and not both_have_moved
        may_be_unseen = self.behind or _ours_last(before)
        return before if is_fresh and may_be_unseen else None

    def _arrival(self, link: FriendLink) -> Arrival:
        """What a link amounts to, beside the latest game here."""
        theirs = self._as_ours(link.match)
        if theirs.score.games < self.latest.score.games:
            return "ending" if theirs.position.outcome else "older"
        if theirs.score.games > self.latest.score.games:
            return self._arrival_of_later_game(theirs, link.ending)
        return self._arrival_of_same_game(theirs)

    def _arrival_of_later_game(self, theirs: Match, ending: Match | None) -> Arrival:
        endings = [end for end in self._possible_endings() if end.score_after == theirs.score]
        if ending:
            endings = [end for end in endings if end.position == ending.position]
        if not endings:
            return "skips"
        if theirs.begun:
            return "for_you"
        return "news" if ending or self.latest.position.outcome else "overtaking"

    def _arrival_of_same_game(self, theirs: Match) -> Arrival:
        ours = self.latest
        here = ours.position.moves
        there = theirs.position.moves
        moves_agree = all(our == their for our, their in zip(here, there, strict=False))
        if theirs.score != ours.score or not moves_agree:
            return "contradicts"
        if len(there) < len(here):
            return "older"
        if len(there) == len(here):
            return "own" if _ours_last(ours) else "known"
        is_friends_reply = len(there) == len(here) + 1 and _ours_last(ours)
        return "news" if is_friends_reply else "for_you"

    def _possible_endings(self) -> list[Match]:
        """How the latest game stands, or could after the friend's next move."""
        moves = self.latest.position.legal_moves() if _ours_last(self.latest) else ()
        return [self.latest, *map(self.latest.play, moves)]

    def _with_our_ending(self, ending: Match | None) -> "Series":
        """The series with an ending as the game before, and the player in their own colour."""
        return self._with_ending(self._as_ours(ending)) if ending else self

    def _with_ending(self, ending: Match | None) -> "Series":
        """The series with an ending as the game before. A new one by the friend is shown first."""
        if ending is None or (self.before and same_board(self.before, ending)):
            return self
        return replace(
            self, before=replace(ending, ending_seen=False), behind=not _ours_last(ending)
        )

    def _as_ours(self, match: Match) -> Match:
        """Another match of the series, with the player in their own colour."""
        ours = self.latest
        side = ours.side if match.first_colour == ours.first_colour else 1 - ours.side
        return replace(match, id=f"{self.key}-{match.score.games}", side=side, name=ours.name)

    def _under(self, key: str) -> "Series":
        """The series under another key."""
        return replace(self, latest=replace(self.latest, id=f"{key}-{self.latest.score.games}"))


def invitation(game: Game[Any], rng: Random) -> Series:
    return Series(numbered(game, new_id(rng), NO_SCORE, game.start, FIRST), sure_of_side=True)


def receive(
    link: FriendLink, kept: Sequence[Series], past: Iterable[Match] = (), reloaded: bool = False
) -> Received:
    """What a link does to the series that it fits best. A past game still knows its friend.

    The side in an address is believed only on a reload: a friend may have been sent that address.
    """
    name = series_of(link.match)
    fits = [series.received(link) for series in kept if series_of(series.latest) == name]
    if fits:
        return min(fits, key=lambda fit: get_args(Arrival).index(fit.arrival))
    earlier = next((match for match in past if series_of(match) == name), None)
    if earlier:
        series = Series(earlier.seen(), sent=_ours_last(earlier), sure_of_side=True)
        fit = series.received(link)
        return Received(series.using(link), "news") if fit.arrival in DOUBTFUL else fit
    series = _first_sight(link)
    if link.own and reloaded:
        return Received(replace(series, before=None)._with_ending(link.ending), "known")
    return Received(replace(series, side_known=False), "whose")


def _copy_number(key: str) -> int:
    """Which of the friends who answered one invitation a series is with, counted from 1."""
    _name, _dot, number = key.partition(".")
    return int(number) if number else 1


def _first_sight(link: FriendLink) -> Series:
    """A series of which nothing is known but this link."""
    return Series(link.match, sent=link.sent, before=link.ending)


def _ours_last(match: Match) -> bool:
    """Whether the player's side made the last move."""
    return match.position.mover != match.side
