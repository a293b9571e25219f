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
        # Games by link may have pushed it off the list since.
        if not (match.ending_seen and len(profile.past_matches(game)) >= PAST_MATCHES_KEPT):
            list_as_past(profile, match)
    reconcile(profile, game)


def list_as_past(profile: Profile, match: Match, replacing: bool = False) -> None:
    def with_match(past: tuple[PastMatch, ...]) -> tuple[PastMatch, ...]:
        if not any(entry.id == match.id for entry in past):
            return (past_match(match, profile.today().isoformat()), *past)[:PAST_MATCHES_KEPT]
        return tuple(
            past_match(match, entry.date) if replacing and entry.id == match.id else entry
            for entry in past
        )

    profile.store.update(profile.documents[match.game].history, with_match)


def reconcile(profile: Profile, game: Game[Any]) -> None:
    """Two tabs can move at the same instant. Then the ending in the past games stands."""
    saved = profile.saved(game)
    listed = (match for match in profile.recent_matches(game) if saved and match.id == saved.id)
    if saved and (ending := next(listed, None)) and ending.position.outcome:
        if (saved.position, saved.practice) != (ending.position, ending.practice):
            profile.store.put(profile.documents[game].save, ending)
        profile.store.update(profile.documents[game].statistics, lambda old: old.corrected(ending))


def reset_statistics(profile: Profile) -> None:
    for game, documents in profile.documents.items():
        if profile.has_beaten_perfect(game):
            profile.change_lessons(game, lambda old: replace(old, beat_perfect=True))
        profile.store.update(documents.statistics, Statistics.reset)
