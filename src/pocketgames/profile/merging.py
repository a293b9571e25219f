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
    changed = {
        name: value for name, value in vars(played).items() if value != getattr(default, name)
    }
    return replace(stored, **changed)


def merge_statistics(
    stored: Statistics, played: Statistics, past: tuple[PastMatch, ...] = ()
) -> Statistics:
    """The sum of both, in which no game counts twice. The past games tell how each ended."""
    matches = [entry.match for entry in reversed(past) if entry.is_readable and entry.match.counts]
    tallies = _summed(stored, played, matches)
    # A full list of ids may have dropped games that both copies counted, so the sum may be too big.
    may_have_dropped_ids = COUNTED_KEPT in (len(stored.counted), len(played.counted))
    if may_have_dropped_ids:
        larger = _combined(max, stored.tallies, played.tallies)
        oldest_is_shared = played.counted and played.counted[0] in stored.counted
        if len(past) < PAST_MATCHES_KEPT:  # Every game is still listed.
            listed = reduce(Statistics.counting, matches, Statistics()).tallies
            tallies = _combined(min, tallies, _combined(max, listed, larger))
        elif played.games > COUNTED_KEPT and oldest_is_shared:
            tallies = larger  # What they share goes further back than anything tells.
    places = {match.id: place for place, match in enumerate(matches)}
    # Oldest first. An id that the past games no longer list is older than all that they do.
    ids = sorted(
        _union(stored.counted, played.counted), key=lambda match_id: places.get(match_id, -1)
    )
    merged = _with_standing_after(stored, played, matches)
    return replace(merged, tallies=tallies, counted=tuple(ids[-COUNTED_KEPT:]))


def _summed(stored: Statistics, played: Statistics, matches: list[Match]) -> Tallies:
    """Both tallies added, less the games that both counted, since tabs share the saved game."""
    twice = set(stored.counted) & set(played.ids_in_tallies)
    known = {game.id: game for game in (stored.latest, played.latest, *matches) if game}
    if not twice <= known.keys():  # Nothing tells what they have in common.
        return _combined(max, stored.tallies, played.tallies)
    tallies = _combined(add, stored.tallies, played.tallies)
    for match_id in twice:
        game = known[match_id]
        assert game.result
        tallies[game.opponent] = tallies.get(game.opponent, Tally()).plus(game.result, games=-1)
    return tallies


def _with_standing_after(
    stored: Statistics, played: Statistics, matches: list[Match]
) -> Statistics:
    """Goes back to the first game against Matched that `stored` lacks, and rates all from there."""
    rated = set(stored.ids_in_tallies)
    missing = set(played.ids_in_tallies) - set(stored.counted)
    ours = (match for match in matches if match.opponent == MATCHED and match.id in rated | missing)
    since = list(dropwhile(lambda match: match.id not in missing, ours))
    if not since:
        return stored
    rated_again = len([match for match in since if match.id in rated])
    games_before = max(stored.tally(MATCHED).games - rated_again, 0)
    standings = stored.standings[: max(len(stored.standings) - rated_again, 1)]
    eased_by = stored.standing - stored.strength
    earlier = Statistics(
        tallies={MATCHED: Tally(draws=games_before)},  # Only the number of games matters.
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
    by_id = {entry.id: entry for entry in (*played, *stored)}
    newest_first = sorted(by_id.values(), key=lambda entry: entry.date, reverse=True)
    return tuple(newest_first[:PAST_MATCHES_KEPT])


def merge_series(stored: tuple[Series, ...], played: tuple[Series, ...]) -> tuple[Series, ...]:
    """Each game by link, as far as either copy has got."""
    by_key = {series.key: series for series in (*played, *stored)}
    for series in played:
        if series.progress > by_key[series.key].progress:
            by_key[series.key] = series
    return tuple(by_key.values())


def merge_puzzles(stored: Puzzles, played: Puzzles) -> Puzzles:
    done_last = sorted((*stored.attempts, *played.attempts), key=lambda attempt: attempt.done)
    attempts = {(attempt.record, attempt.date): attempt for attempt in done_last}
    later = max(stored, played, key=lambda puzzles: (puzzles.practice_day, puzzles.practice))
    return Puzzles(
        solved=_union(stored.solved, played.solved),
        attempts=tuple(attempts.values()),
        slips=_union(stored.slips, played.slips),
        examined=_union(stored.examined, played.examined),
        course_slips=_union(stored.course_slips, played.course_slips),
        finished=played.finished | stored.finished,
        kinds=stored.kinds | played.kinds,
        difficulty=max(stored.difficulty, played.difficulty),
        practice_day=later.practice_day,
        practice=later.practice,
    )


def merge_lessons(stored: Lessons, played: Lessons) -> Lessons:
    bookmarks = {bookmark.key: bookmark for bookmark in (*stored.bookmarks, *played.bookmarks)}
    return Lessons(
        done=_union(stored.done, played.done),
        offered=stored.offered or played.offered,
        bookmarks=tuple(bookmarks.values()),
        beat_perfect=stored.beat_perfect or played.beat_perfect,
        taught=_union(stored.taught, played.taught),
        latest=played.latest or stored.latest,
    )


def _union(first: tuple[T, ...], second: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(first + second))
