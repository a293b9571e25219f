"""Joins two copies of a document, as a backup made by a tab on an older release holds them.

`stored` is the copy that the tab could not read. `played` is what the tab then did in memory,
starting from nothing.
"""

from dataclasses import replace
from operator import add
from typing import Any, TypeVar

from pocketgames.play.past import PAST_MATCHES_KEPT, PastMatch
from pocketgames.play.progress import Lessons, Puzzles
from pocketgames.play.series import Series
from pocketgames.play.statistics import COUNTED_KEPT, Statistics, Tally

T = TypeVar("T")


def merge_preferences(default: Any, stored: Any, played: Any) -> Any:
    """The stored settings or choices, with those that the tab changed."""
    changed = {name: it for name, it in vars(played).items() if it != getattr(default, name)}
    return replace(stored, **changed)


def merge_statistics(stored: Statistics, played: Statistics) -> Statistics:
    """The sum of both, in which no game counts twice."""
    shared = {*stored.counted} & {*played.counted}
    # Tabs share the saved game, so each may have counted the other's latest.
    twice = {it.id: it for it in (stored.latest, played.latest) if it and it.id in shared}
    apart = shared == twice.keys()  # If not, nothing tells how many games they have in common.
    tallies = {
        level: Tally(*map(add if apart else max, stored.tally(level), played.tally(level)))
        for level in stored.tallies | played.tallies
    }
    for counted in twice.values() if apart else ():
        tallies[counted.opponent] = tallies.get(counted.opponent, Tally()).plus(counted.result, -1)
    ids = _union(stored.counted, played.counted)[-COUNTED_KEPT:]
    return replace(stored, tallies=tallies, counted=ids)


def merge_past(
    stored: tuple[PastMatch, ...], played: tuple[PastMatch, ...]
) -> tuple[PastMatch, ...]:
    by_id = {each.id: each for each in (*played, *stored)}
    return tuple(sorted(by_id.values(), key=lambda it: it.date, reverse=True))[:PAST_MATCHES_KEPT]


def merge_series(stored: tuple[Series, ...], played: tuple[Series, ...]) -> tuple[Series, ...]:
    """Each game by link, as far as either copy has got."""
    furthest_last = sorted((*played, *stored), key=lambda each: each.progress)
    return tuple({each.key: each for each in (*played, *stored, *furthest_last)}.values())


def merge_puzzles(stored: Puzzles, played: Puzzles) -> Puzzles:
    attempts = sorted((*stored.attempts, *played.attempts), key=lambda each: each.done)
    return Puzzles(
        _union(stored.solved, played.solved),
        tuple({(each.record, each.date): each for each in attempts}.values()),
        _union(stored.slips, played.slips),
        _union(stored.examined, played.examined),
        _union(stored.course_slips, played.course_slips),
        played.finished | stored.finished,
        stored.kinds | played.kinds,
        max(stored.difficulty, played.difficulty),
        *max((it.practice_day, it.practice) for it in (stored, played)),
    )


def merge_lessons(stored: Lessons, played: Lessons) -> Lessons:
    return Lessons(
        _union(stored.done, played.done),
        stored.offered or played.offered,
        tuple({each.key: each for each in (*stored.bookmarks, *played.bookmarks)}.values()),
        stored.beat_perfect or played.beat_perfect,
        _union(stored.taught, played.taught),
        played.latest or stored.latest,
    )


def _union(first: tuple[T, ...], second: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(first + second))
