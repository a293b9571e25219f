"""A finished game as it is stored."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.play.seats import TWO_PLAYERS
from pocketgames.profile.serialisation import read_match, read_strength, write_match
from pocketgames.storage.fields import BadData, Fields

PAST_MATCHES_KEPT = 200
RECENT = 20  # Those that are replayed as they are read. Replaying all would hold up every launch.


@dataclass(frozen=True)
class PastMatch:
    """An entry of the past games. Its moves are replayed only when its match is wanted."""

    game: Game[Any]
    fields: Fields

    @cached_property
    def match(self) -> Match:
        """The match, replayed. Raises BadData."""
        match = read_match(self.game, self.fields)
        if not match.position.outcome:
            raise BadData("bad_field", "moves")
        return match

    @property
    def is_readable(self) -> bool:
        try:
            return bool(self.match)
        except BadData:
            return False

    @property
    def id(self) -> str:
        return self.fields.get("id", str)

    @property
    def record(self) -> str:
        return self.fields.get("moves", str)

    @property
    def date(self) -> str:
        return self.fields.get("date", str, "")

    @property
    def is_own(self) -> bool:
        """Whether one side's moves were the player's. In a game for two, nobody can tell."""
        return self.fields.data.get("opponent") != TWO_PLAYERS

    def strength_against(self, opponent: str) -> int | None:
        """Matched's strength when the game began, if the game counted against that opponent."""
        fields = self.fields
        is_practice = fields.get("practice", bool, False)
        counted = fields.data.get("opponent") == opponent and not is_practice
        return read_strength(fields, "strength") if counted else None


def past_match(match: Match, date: str) -> PastMatch:
    return PastMatch(match.game, Fields(write_match(match) | {"date": date}))


def read_past(game: Game[Any], fields: Fields) -> tuple[PastMatch, ...]:
    replayed: list[Match] = []

    def read(entry: Fields) -> PastMatch:
        # These are checked now, since they are read without replaying the match.
        entry.get("id", str)
        entry.get("moves", str)
        entry.get("date", str, "")
        past = PastMatch(game, entry)
        if len(replayed) < RECENT:
            replayed.append(past.match)  # Damage is found, and reported, here.
        return past

    return fields.objects("games", read)
