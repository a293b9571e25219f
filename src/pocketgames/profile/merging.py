"""Joins two copies of a document, as a backup made by a tab on an older release holds them.

`stored` is the copy that the tab could not read. `played` is what the tab then did in memory,
starting from nothing.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import dropwhile
from operator import add
from typing import Any, TypeVar

from pocketgames.core.game import MATCHED
from pocketgames.play.match import Match
from pocketgames.play.series import Series
from pocketgames.profile.past import PAST_MATCHES_KEPT, PastMatch
from pocketgames.profile.progress import Lessons, Puzzles
from pocketgames.profile.statistics import COUNTED_KEPT, Statistics, Tally

T = TypeVar("T")
Tallies = dict[str, Tally]  # By level.


def merge_preferences(default: Any, stored: Any, played: Any) -> Any:
    """The stored settings or choices, with those that the tab changed."""
    changed = {name: it for name, it in vars(played).items() if it != getattr(default, name)}
    return replace(stored, **changed)


def merge_statistics(
    stored: Statistics, played: Statistics, past: tuple[PastMatch, ...] = ()
) -> Statistics:
    """The sum of both, in which no game counts twice. The past games tell how each ended."""
    matches = [each.match for each in reversed(past) if each.is_readable and each.match.counts]
    tallies = _summed(stored, played, matches)
    if COUNTED_KEPT in (len(stored.counted), len(played.counted)):  # Shared ids may be forgotten.
        larger = _combined(max, stored.tallies, played.tallies)
        if len(past) < PAST_MATCHES_KEPT:  # Every game is still listed.
            listed = reduce(Statistics.counting, matches, Statistics()).tallies
            tallies = _combined(min, tallies, _combined(max, listed, larger))
        elif played.games > COUNTED_KEPT and {*played.counted[:1]} & {*stored.counted}:
            tallies = larger  # What they share goes further back than anything tells.
    places = {match.id: place for place, match in enumerate(matches)}
    ids = sorted(_union(stored.counted, played.counted), key=lambda it: places.get(it, -1))
    merged = _with_standing_after(stored, played, matches)
    return replace(merged, tallies=tallies, counted=tuple(ids[-COUNTED_KEPT:]))


def _summed(stored: Statistics, played: Statistics, matches: list[Match]) -> Tallies:
    """Tabs share the saved game, so each may have counted any number of the other's."""
    twice = {*stored.counted} & {*played.ids_in_tallies}
    known = {it.id: it for it in (stored.latest, played.latest, *matches) if it}
    if not twice <= known.keys():  # Nothing tells what they have in common.
        return _combined(max, stored.tallies, played.tallies)
    tallies = _combined(add, stored.tallies, played.tallies)
    for game in (known[match_id] for match_id in twice):
        assert game.result
        tallies[game.opponent] = tallies.get(game.opponent, Tally()).plus(game.result, -1)
    return tallies


def _with_standing_after(
    stored: Statistics, played: Statistics, matches: list[Match]
) -> Statistics:
    """Goes back to the first game against Matched that `stored` lacks, and rates all from there."""
    rated = {*stored.ids_in_tallies}
    missing = {*played.ids_in_tallies} - {*stored.counted}
    ours = (it for it in matches if it.opponent == MATCHED and it.id in rated | missing)
    since = list(dropwhile(lambda match: match.id not in missing, ours))
    if not since:
        return stored
    again = sum(match.id in rated for match in since)
    standings = stored.standings[: max(len(stored.standings) - again, 1)]
    eased_by = stored.standing - stored.strength
    earlier = Statistics(
        {MATCHED: Tally(draws=max(sum(stored.tally(MATCHED)) - again, 0))},  # Only the sum matters.
        strength=min(max(standings[-1] - eased_by, 0), standings[-1]),
        standings=standings,
    )
    return replace(reduce(Statistics.counting, since, earlier), latest=None)


def _combined(combine: Callable[[int, int], int], first: Tallies, second: Tallies) -> Tallies:
    return {
        level: Tally(*map(combine, first.get(level, Tally()), second.get(level, Tally())))
        for level in first | second
    }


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
