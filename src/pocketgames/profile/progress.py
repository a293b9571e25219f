"""What a player has learnt and solved in one game."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple

DAYS_KEPT = 14  # Attempts at daily puzzles.
OTHERS_KEPT = 10  # Attempts at any other puzzles.
SLIPS_KEPT = 300
FINISHED_KEPT = 2000
EXAMINED_KEPT = 50
STEP_PREFIX = "road-"  # Of the key of a step of Beat Perfect.
PLAN_PREFIX = "as-"  # Of the key of a review's plan that is being played out.
DAYS_WEST = 2  # The most that a change of time zone can set the date back.


class Bookmark(NamedTuple):
    """Where an exercise was left. Of keys that are alike up to a `/`, only the latest is kept."""

    key: str
    line: tuple[str, ...] = ()
    misses: int = 0
    helped: bool = False

    @property
    def stem(self) -> str:
        """Its key, up to any `/`."""
        return self.key.partition("/")[0]


@dataclass(frozen=True)
class Lessons:
    """How far a player has got with the lessons, and with Beat Perfect."""

    done: tuple[str, ...] = ()  # Keys of lessons and of steps.
    offered: bool = False
    bookmarks: tuple[Bookmark, ...] = ()
    beat_perfect: bool = False  # It outlasts the statistics that showed it.
    taught: tuple[str, ...] = ()  # The records of the repertoire's rows that have been shown.
    latest: str | None = None  # The key of the lesson or step last worked on, if any.

    def with_taught(self, record: str, known: bool) -> "Lessons":
        others = tuple(row for row in self.taught if row != record)
        return replace(self, taught=(*others, record) if known else others)

    def with_offer_made(self) -> "Lessons":
        return replace(self, offered=True)

    def with_done(self, *keys: str) -> "Lessons":
        done = tuple(dict.fromkeys(self.done + keys))
        return replace(self, done=done, offered=True, latest=keys[-1] if keys else self.latest)

    @property
    def place(self) -> str:
        """The key of the lesson or step to go on from. Empty means the first."""
        return self.latest or ""

    @property
    def steps_done(self) -> tuple[str, ...]:
        return tuple(key for key in self.done if key.startswith(STEP_PREFIX))

    def reset(self) -> "Lessons":
        """With no lesson done, and Beat Perfect as it was."""
        kept = (bookmark for bookmark in self.bookmarks if bookmark.key.startswith(STEP_PREFIX))
        return replace(self, done=self.steps_done, bookmarks=tuple(kept), latest="")

    def bookmark(self, key: str) -> Bookmark | None:
        return next((bookmark for bookmark in self.bookmarks if bookmark.key == key), None)

    def with_bookmark(self, bookmark: Bookmark) -> "Lessons":
        bookmarks = (*self.without_bookmark(bookmark.key).bookmarks, bookmark)
        latest = self.latest if bookmark.key.startswith(PLAN_PREFIX) else bookmark.stem
        return replace(self, bookmarks=bookmarks, latest=latest)

    def without_bookmark(self, key: str) -> "Lessons":
        stem = Bookmark(key).stem
        others = tuple(bookmark for bookmark in self.bookmarks if bookmark.stem != stem)
        return replace(self, bookmarks=others)


class KeptAttempt(NamedTuple):
    """How far a player has got with a puzzle."""

    record: str
    date: str = ""  # Of a daily puzzle.
    line: tuple[str, ...] = ()
    misses: int = 0
    helped: bool = False
    done: bool = False

    def is_at(self, record: str, date: str) -> bool:
        """Whether it is an attempt at that puzzle, on that day."""
        return self.record == record and self.date == date


@dataclass(frozen=True)
class Puzzles:
    """The puzzles that a player has tried, and their own slips."""

    solved: tuple[str, ...] = ()  # Records, solved without help.
    attempts: tuple[KeptAttempt, ...] = ()  # Oldest first.
    slips: tuple[str, ...] = ()  # Records before the player's own unsolved slips, oldest first.
    examined: tuple[str, ...] = ()  # Ids of the past games whose slips have been collected.

    course_slips: tuple[str, ...] = ()  # Those made in Beat Perfect, solved or not.
    # The wrong moves tried in each finished puzzle, by its day or record. It outlasts the attempt.
    finished: dict[str, int] = field(default_factory=dict)
    # By a past game's id, the kinds of slip in it, each with the moves played before the last one.
    kinds: dict[str, dict[str, int]] = field(default_factory=dict)
    difficulty: int = 0  # A place among the kinds of puzzle, from the easiest.
    practice_day: str = ""
    practice: tuple[str, ...] = ()  # The records that follow that day's puzzle.

    def attempt(self, record: str, date: str) -> KeptAttempt:
        """How far the player has got with a puzzle. One that is done may have lost its line."""
        for attempt in self.attempts:
            if attempt.is_at(record, date):
                return attempt
        if date:
            done = date in self.finished
        elif record in self.slips:  # The same slip may be made again.
            done = False
        else:
            done = record in self.finished or record in self.solved
        misses = self.finished.get(date or record, 0)
        helped = done and record not in self.solved
        return KeptAttempt(record, date, misses=misses, helped=helped, done=done)

    def is_done(self, date: str) -> bool:
        return date in self.finished or any(
            attempt.done and attempt.date == date for attempt in self.attempts
        )

    def is_planned(self, day: date) -> bool:
        """Whether the day's practice has been chosen.

        A journey west can set the date back, so a plan for a slightly later day counts too.
        """
        return any(self.practice_day == str(day + timedelta(n)) for n in range(DAYS_WEST + 1))

    def practice_on(self, day: date) -> tuple[str, ...]:
        """The records that follow that day's puzzle. Only the last planned day's are kept."""
        return self.practice if self.practice_day == str(day) else ()

    def practice_done(self, day: date) -> list[bool]:
        """Whether the day's puzzle is done, and each that follows. Reopening undoes nothing."""
        rest = (
            record in self.finished or self.attempt(record, "").done
            for record in self.practice_on(day)
        )
        return [self.is_done(str(day)), *rest]

    def has_practised(self, day: date) -> bool:
        return self.is_planned(day) and all(self.practice_done(day))

    def tackled(self) -> set[str]:
        """The puzzles that have been solved, with help or without."""
        done = (attempt.record for attempt in self.attempts if attempt.done)
        return {*self.solved, *self.finished, *done}

    def slip_after(self, record: str | None) -> str:
        """The slip to pose next: the one before this, or else the newest. So each comes round."""
        if record not in self.slips:
            return self.slips[-1]
        return self.slips[self.slips.index(record) - 1]

    def with_attempt(self, attempt: KeptAttempt, own_slip: bool) -> "Puzzles":
        """With an attempt kept. A puzzle that is done stays so, whatever another tab shows."""
        if attempt.date and self.is_done(attempt.date):
            return self
        if self.attempt(attempt.record, attempt.date).done:
            return self
        earlier = (old for old in self.attempts if not old.is_at(attempt.record, attempt.date))
        changed = replace(self, attempts=_attempts_to_keep([*earlier, attempt]))
        if attempt.done:
            finished = [*self.finished.items(), (attempt.date or attempt.record, attempt.misses)]
            changed = replace(changed, finished=dict(finished[-FINISHED_KEPT:]))
        other_slips = tuple(slip for slip in self.slips if slip != attempt.record)
        if own_slip and attempt.helped:  # Its answer has been seen, so it waits behind the rest.
            return replace(changed, slips=(attempt.record, *other_slips))
        if attempt.helped or not attempt.done:
            return changed
        solved = tuple(dict.fromkeys((*self.solved, attempt.record)))
        return replace(changed, solved=solved, slips=other_slips if own_slip else self.slips)

    def with_game(self, match_id: str, records: list[str], kinds: dict[str, int]) -> "Puzzles":
        """With a past game's slips. Those of a game that was examined before may be solved."""
        slips = self.slips if match_id in self.examined else (*self.slips, *records)
        return replace(
            self,
            slips=tuple(dict.fromkeys(slips))[-SLIPS_KEPT:],
            examined=tuple(dict.fromkeys((*self.examined, match_id)))[-EXAMINED_KEPT:],
            kinds=dict([*self.kinds.items(), (match_id, kinds)][-EXAMINED_KEPT:]),
        )

    def with_slips_first(self, *records: str) -> "Puzzles":
        """With these slips waiting to be solved afresh, the last of them first."""
        slips = (*(slip for slip in self.slips if slip not in records), *records)
        return replace(self.without_attempts(*records), slips=slips[-SLIPS_KEPT:])

    def without_attempts(self, *records: str) -> "Puzzles":
        """Without the attempts at these records, so that their slips are posed afresh."""
        attempts = (kept for kept in self.attempts if kept.date or kept.record not in records)
        return replace(self, attempts=tuple(attempts))

    def with_course_slip(self, record: str) -> "Puzzles":
        course_slips = tuple(dict.fromkeys((*self.course_slips, record)))[-SLIPS_KEPT:]
        return replace(self.with_slips_first(record), course_slips=course_slips)


def _attempts_to_keep(attempts: list[KeptAttempt]) -> tuple[KeptAttempt, ...]:
    """The latest attempts at daily puzzles, and at others."""
    daily = [attempt for attempt in attempts if attempt.date]
    others = [attempt for attempt in attempts if not attempt.date]
    # The newest stays. Finished ones make way first, since `Puzzles.finished` remembers them.
    first_to_go = sorted(others[:-1], key=lambda attempt: not attempt.done)
    dropped = first_to_go[: max(len(others) - OTHERS_KEPT, 0)]
    return (*daily[-DAYS_KEPT:], *(attempt for attempt in others if attempt not in dropped))
