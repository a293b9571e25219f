"""What a player has learnt and solved in one game."""

from dataclasses import dataclass, replace
from typing import NamedTuple

DAYS_KEPT, OTHERS_KEPT = 14, 10  # Attempts at daily puzzles, and at any others.
SLIPS_KEPT = 300
GAMES_REMEMBERED = 50


@dataclass(frozen=True)
class Lessons:
    done: tuple[str, ...] = ()
    offered: bool = False


class KeptAttempt(NamedTuple):
    """How far a player has got with a puzzle."""

    record: str
    date: str = ""  # Of a daily puzzle.
    line: tuple[str, ...] = ()
    misses: int = 0
    helped: bool = False
    done: bool = False


@dataclass(frozen=True)
class Puzzles:
    solved: tuple[str, ...] = ()  # Records, solved without help.
    attempts: tuple[KeptAttempt, ...] = ()  # Oldest first.
    slips: tuple[str, ...] = ()  # Records before the player's own unsolved slips, oldest first.
    examined: tuple[str, ...] = ()  # Ids of the past games whose slips have been collected.

    def attempt(self, record: str, date: str) -> KeptAttempt:
        found = (attempt for attempt in self.attempts if attempt[:2] == (record, date))
        return next(found, KeptAttempt(record, date))

    def is_done(self, date: str) -> bool:
        return any(attempt.done and attempt.date == date for attempt in self.attempts)

    def tackled(self) -> set[str]:
        """The puzzles that have been solved, with help or without."""
        return {*self.solved, *(attempt.record for attempt in self.attempts if attempt.done)}

    def slip_after(self, record: str) -> str:
        """The newest, or else the one before this: so each comes round until it is solved."""
        return self.slips[self.slips.index(record) - 1 if record in self.slips else -1]

    def with_attempt(self, attempt: KeptAttempt, own_slip: bool) -> "Puzzles":
        if attempt.date and self.is_done(attempt.date):  # Another tab has finished that day's.
            return self
        attempts = [*(old for old in self.attempts if old[:2] != attempt[:2]), attempt]
        daily = [each for each in attempts if each.date][-DAYS_KEPT:]
        others = [each for each in attempts if not each.date][-OTHERS_KEPT:]
        changed = replace(self, attempts=(*daily, *others))
        if not attempt.done or attempt.helped:
            return changed
        if own_slip:
            return replace(changed, slips=tuple(s for s in self.slips if s != attempt.record))
        return replace(changed, solved=tuple(dict.fromkeys((*self.solved, attempt.record))))

    def with_slips(self, match_id: str, records: list[str]) -> "Puzzles":
        slips = tuple(dict.fromkeys((*self.slips, *records)))[-SLIPS_KEPT:]
        return replace(self, slips=slips, examined=(*self.examined, match_id)[-GAMES_REMEMBERED:])
