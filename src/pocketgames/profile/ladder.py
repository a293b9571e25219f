"""A player's progress up a game's levels, as their statistics show it."""

from itertools import pairwise
from typing import Any, NamedTuple

from pocketgames.choosing.tactics import PERFECT
from pocketgames.core.game import MATCHED, Game, Level
from pocketgames.profile.profile import Profile
from pocketgames.profile.statistics import Statistics

FOOT = 0.1  # How far up the lowest level's part a standing of 0 is.


class Ladder(NamedTuple):
    """A game's levels in their order, and how far a player has got."""

    game: Game[Any]
    statistics: Statistics
    beaten: frozenset[str]

    @property
    def next_level(self) -> Level[Any] | None:
        """The one above the highest that has been beaten."""
        following = None
        for level in reversed(self.game.levels):
            if level.key in self.beaten:
                break
            following = level
        return following

    @property
    def has_place(self) -> bool:
        """Whether a game against Matched has put the player on it."""
        return self.game.matched is not None and self.statistics.tally(MATCHED).games > 0

    @property
    def just_passed(self) -> Level[Any] | None:
        """The highest unbeaten level that the latest result against Matched rose past."""
        standings = self.statistics.standings
        if not self.game.matched or len(standings) < 2:
            return None
        before, now = standings[-2:]
        highest_first: list[Level[Any]] = list(reversed(self.game.levels))
        for level in highest_first:
            rung = self.game.matched.rungs.get(level.key)
            is_passed = rung is not None and before < rung <= now
            if is_passed and level.key not in self.beaten:
                return level
        return None

    def height_of(self, standing: int) -> float:
        """A standing as a share of the ladder. Each level is the middle of an equal part."""
        assert self.game.matched
        levels = self.game.levels
        rungs = self.game.matched.rungs
        heights = {0: FOOT / len(levels)}
        for number, level in enumerate(levels):
            if level.key in rungs:
                heights[rungs[level.key]] = (number + 0.5) / len(levels)
        for low, high in pairwise(sorted(heights)):
            if standing <= high:
                share = (standing - low) / (high - low)
                return heights[low] + share * (heights[high] - heights[low])
        return max(heights.values())


def ladder_of(profile: Profile, game: Game[Any]) -> Ladder:
    statistics = profile.statistics(game)
    beaten = {level.key for level in game.levels if statistics.tally(level.key).wins}
    if profile.has_beaten_perfect(game):  # That outlasts a reset of the statistics.
        beaten.add(PERFECT)
    return Ladder(game, statistics, frozenset(beaten))
