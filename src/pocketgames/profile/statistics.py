"""Wins, draws and losses against each level of one game."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pocketgames.core.game import FIRST_STRENGTH, MATCHED
from pocketgames.core.state import Result
from pocketgames.play.match import Match
from pocketgames.profile.strength import GAMES_FOR_A_STANDING, adjusted

COUNTED_KEPT = 50
STANDINGS_KEPT = 201  # Before each of the last 200 games, and now.
RESULTS: tuple[Result, ...] = ("win", "draw", "loss")


class Tally(NamedTuple):
    """The results against one level."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    def plus(self, result: Result, games: int = 1) -> "Tally":
        """The tally with so many more of that result, or fewer, but never below 0."""
        counts = dict(zip(RESULTS, self, strict=True))
        counts[result] = max(counts[result] + games, 0)
        return Tally(*counts.values())


class Counted(NamedTuple):
    """The latest result, which is corrected if two tabs ended its game differently."""

    id: str
    opponent: str
    result: Result
    strength_before: int = FIRST_STRENGTH


@dataclass(frozen=True)
class Statistics:
    """The counted results in one game, and the standing that they show the player to have."""

    tallies: dict[str, Tally] = field(default_factory=dict)
    counted: tuple[str, ...] = ()  # Ids of the latest matches, so that none counts twice.
    latest: Counted | None = None
    strength: int = FIRST_STRENGTH  # Matched's. It is below the standing while it eases off.
    # The player's standing at first, and after each counted game against Matched.
    standings: tuple[int, ...] = (FIRST_STRENGTH,)

    @property
    def standing(self) -> int:
        return self.standings[-1]

    def tally(self, level: str) -> Tally:
        return self.tallies.get(level, Tally())

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    @property
    def ids_in_tallies(self) -> tuple[str, ...]:
        """The ids in `counted` whose results are in the tallies: those since the last reset."""
        return self.counted[-self.games :] if self.games else ()

    def counting(self, match: Match) -> "Statistics":
        """With this match's result, if it has one that counts and is not in yet."""
        result = match.result
        if result is None or not match.counts or match.id in self.counted:
            return self
        strength = self.strength
        standings = self.standings
        if match.opponent == MATCHED:
            games = self.tally(MATCHED).games
            standings = (*standings, adjusted(self.standing, games, result))[-STANDINGS_KEPT:]
            strength = adjusted(strength, games, result)
            if result == "win":
                # If Matched has eased off, a win raises it a second step, up to the standing.
                strength = min(adjusted(strength, games, result), standings[-1])
        return replace(
            self,
            tallies=self.tallies | {match.opponent: self.tally(match.opponent).plus(result)},
            counted=(*self.counted, match.id)[-COUNTED_KEPT:],
            latest=Counted(match.id, match.opponent, result, self.strength),
            strength=strength,
            standings=standings,
        )

    def corrected(self, match: Match) -> "Statistics":
        """With this ending in the place of any other that was counted for the same match."""
        wrong = self.latest
        if not wrong or wrong.id != match.id:
            return self
        was_counted_rightly = match.counts and wrong.result == match.result
        if was_counted_rightly:
            return self
        tally_before = self.tally(wrong.opponent).plus(wrong.result, games=-1)
        standings_before = self.standings[:-1] if wrong.opponent == MATCHED else self.standings
        undone = replace(
            self,
            tallies=self.tallies | {wrong.opponent: tally_before},
            counted=tuple(match_id for match_id in self.counted if match_id != wrong.id),
            latest=None,
            strength=wrong.strength_before,
            standings=standings_before or (wrong.strength_before,),  # There is always one.
        )
        return undone.counting(match)

    def eased(self) -> "Statistics":
        """With Matched weaker, as after a loss. The player's standing is as it was."""
        strength = adjusted(self.strength, self.tally(MATCHED).games, "loss")
        return replace(self, strength=strength, latest=None)

    @property
    def has_standing(self) -> bool:
        """Whether the standing says anything about the player yet."""
        return self.tally(MATCHED).games >= GAMES_FOR_A_STANDING

    def reset(self) -> "Statistics":
        # The ids stay, or a finished game that is still saved would count again.
        return Statistics(counted=self.counted)
