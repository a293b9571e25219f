"""The player's own match in each game: beginning the next one, and saving it."""

from dataclasses import replace
from random import Random
from typing import Any

from pocketgames.core.game import Game
from pocketgames.play.match import Match, new_match
from pocketgames.play.seats import TWO_PLAYERS
from pocketgames.profile.profile import Profile
from pocketgames.profile.results import enter_result
from pocketgames.profile.statistics import Statistics


def next_match(profile: Profile, game: Game[Any], rng: Random, goes_first: bool = False) -> Match:
    """A match against the opponent last picked, to be saved in the place of the old one."""
    enter_result(profile, game)
    last = profile.saved(game)
    match, choices = new_match(game, profile.choices(game), last, rng, goes_first)
    if last and last.opponent == match.opponent == TWO_PLAYERS:
        match = replace(match, score=last.score_after)
    profile.store.put(profile.documents[game].choices, choices)
    shown = profile.on_card(game.card)
    if shown is not game and not profile.resumable(shown):  # A link must hide no saved game.
        profile.choose(game.card, variant=game.key if game.variant else "")
    return replace(match, strength=profile.statistics(game).strength)


def start_match(profile: Profile, game: Game[Any], rng: Random, goes_first: bool = False) -> Match:
    match = next_match(profile, game, rng, goes_first)
    save_match(profile, match)
    return match


def save_match(profile: Profile, match: Match) -> None:
    profile.store.put(profile.documents[match.game].save, match)
    enter_result(profile, match.game)


def note_left_losing(profile: Profile, match: Match) -> None:
    """Lower Matched's strength as after a loss, also in a saved match that has not begun."""
    profile.store.update(profile.documents[match.game].statistics, Statistics.eased)
    saved = profile.saved(match.game)
    strength = profile.statistics(match.game).strength
    if saved and not saved.begun:
        save_match(profile, replace(saved, strength=strength))
