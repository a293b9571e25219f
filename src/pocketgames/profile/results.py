"""Enters finished matches in the statistics and the past games, each of them once."""

from dataclasses import replace
from typing import Any

from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.profile.past import PAST_MATCHES_KEPT, PastMatch, past_match
from pocketgames.profile.profile import Profile
from pocketgames.profile.statistics import Statistics


def enter_result(profile: Profile, game: Game[Any]) -> None:
    """Enter the saved game's result, if it has one. Doing so again changes nothing.

    That makes it safe to call at start-up too, for a page that died between two writes.
    """
    match = profile.saved(game)
    if match and match.position.outcome:
        profile.store.update(profile.documents[game].statistics, lambda old: old.counting(match))
        # A match whose ending was seen has been listed. If the list is full, games by link may have
        # pushed the match off it since, and it must not come back as the newest.
        may_have_dropped_off = (
            match.ending_seen and len(profile.past_matches(game)) >= PAST_MATCHES_KEPT
        )
        if not may_have_dropped_off:
            list_as_past(profile, match)
    reconcile(profile, game)


def list_as_past(profile: Profile, match: Match, replacing: bool = False) -> None:
    """Add a match to the past games. One that is there stays, unless `replacing`."""

    def with_match(past: tuple[PastMatch, ...]) -> tuple[PastMatch, ...]:
        if not any(entry.id == match.id for entry in past):
            return (past_match(match, profile.today().isoformat()), *past)[:PAST_MATCHES_KEPT]
        return tuple(
            past_match(match, entry.date) if replacing and entry.id == match.id else entry
            for entry in past
        )

    profile.store.update(profile.documents[match.game].history, with_match)


def reconcile(profile: Profile, game: Game[Any]) -> None:
    """Make the save and the statistics agree with the ending in the past games.

    They may not, if two tabs moved at the same instant.
    """
    saved = profile.saved(game)
    if saved is None:
        return
    ending = next((match for match in profile.recent_matches(game) if match.id == saved.id), None)
    if ending is None:
        return
    documents = profile.documents[game]
    if saved.position != ending.position or saved.practice != ending.practice:
        profile.store.put(documents.save, ending)
    profile.store.update(documents.statistics, lambda old: old.corrected(ending))


def reset_statistics(profile: Profile) -> None:
    """Clear every game's results, but remember any win against Perfect."""
    for game, documents in profile.documents.items():
        if profile.has_beaten_perfect(game):
            profile.change_lessons(game, lambda old: replace(old, beat_perfect=True))
        profile.store.update(documents.statistics, Statistics.reset)
