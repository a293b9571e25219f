"""Wins, draws and losses against each level of one game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pocketgames.play.match import Match

REMEMBERED_MATCHES = 50


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


@dataclass(frozen=True)
class Statistics:
    tallies: dict[str, Tally] = field(default_factory=dict)
    counted: tuple[str, ...] = ()  # Ids of the latest matches, so that none counts twice.

    def tally(self, level: str) -> Tally:
        return self.tallies.get(level, Tally())

    @property
    def games(self) -> int:
        return sum(map(sum, self.tallies.values()))

    def counting(self, match: Match) -> "Statistics":
        """With this match's result, if it has one that counts and is not in yet."""
        result = match.result
        if result is None or match.practice or match.id in self.counted:
            return self
        wins, draws, losses = self.tally(match.opponent)
        tally = Tally(
            wins + (result == "win"), draws + (result == "draw"), losses + (result == "loss")
        )
        counted = (*self.counted, match.id)[-REMEMBERED_MATCHES:]
        return Statistics(self.tallies | {match.opponent: tally}, counted)

    def reset(self) -> "Statistics":
        # The ids stay, or a finished game that is still saved would count again.
        return Statistics(counted=self.counted)
