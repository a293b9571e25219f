"""A player's data: their settings, and for each game its save, statistics and past."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from pocketgames.core.game import Game
from pocketgames.core.tactics import PERFECT
from pocketgames.play.documents import SETTINGS, GameDocuments, Settings
from pocketgames.play.match import Choices, Match, new_match
from pocketgames.play.past import PAST_GAMES_KEPT, RECENT, PastGame, past_game
from pocketgames.play.progress import KeptAttempt, Lessons, Puzzles
from pocketgames.play.seats import TWO_PLAYERS
from pocketgames.play.series import Series
from pocketgames.play.statistics import Statistics
from pocketgames.storage.store import Storage, Store

MOST_SERIES = 20  # Under way, of each game. As many finished ones are kept for their rematches.


class Profile:
    def __init__(
        self, storage: Storage, games: Iterable[Game[Any]], today: Callable[[], date]
    ) -> None:
        self.today = today
        self.documents = {game: GameDocuments(game) for game in games}
        of_games = (document for group in self.documents.values() for document in group.all())
        self.store = Store(storage, (SETTINGS, *of_games))

    @property
    def settings(self) -> Settings:
        return self.store.get(SETTINGS)

    def choices(self, game: Game[Any]) -> Choices:
        return self.store.get(self.documents[game].choices)

    def on_card(self, card: Game[Any]) -> Game[Any]:
        """The game itself, or the variant that it is switched to."""
        wanted = self.choices(card).variant
        return next((it for it in self.documents if it.card is card and it.key == wanted), card)

    def saved(self, game: Game[Any]) -> Match | None:
        return self.store.get(self.documents[game].save)

    def statistics(self, game: Game[Any]) -> Statistics:
        return self.store.get(self.documents[game].statistics)

    def past_games(self, game: Game[Any]) -> tuple[PastGame, ...]:
        return self.store.get(self.documents[game].history)

    def recent_matches(self, game: Game[Any]) -> list[Match]:
        return [past.match for past in self.past_games(game)[:RECENT] if past.is_readable]

    def resumable(self, game: Game[Any]) -> Match | None:
        saved = self.saved(game)
        return saved if saved and saved.worth_resuming else None

    def puzzles(self, game: Game[Any]) -> Puzzles:
        return self.store.get(self.documents[game].puzzles)

    def lessons(self, game: Game[Any]) -> Lessons:
        return self.store.get(self.documents[game].lessons)

    def change_settings(self, **changes: Any) -> None:
        self.store.update(SETTINGS, lambda settings: replace(settings, **changes))

    def choose(self, game: Game[Any], **changes: Any) -> None:
        self.store.put(self.documents[game].choices, replace(self.choices(game), **changes))

    def next_match(self, game: Game[Any], rng: Random) -> Match:
        """A match against the opponent last picked, to be saved in the place of the old one."""
        self.settle(game)
        last = self.saved(game)
        match, choices = new_match(game, self.choices(game), last, rng)
        if last and last.opponent == match.opponent == TWO_PLAYERS:
            match = replace(match, score=last.score_after)
        self.store.put(self.documents[game].choices, choices)
        if self.on_card(game.card) is not game:  # Begun from a link, it must be found again.
            self.choose(game.card, variant=game.key if game.variant else "")
        return replace(match, strength=self.statistics(game).strength)

    def start_match(self, game: Game[Any], rng: Random) -> Match:
        self.save(match := self.next_match(game, rng))
        return match

    def save(self, match: Match) -> None:
        self.store.put(self.documents[match.game].save, match)
        self.settle(match.game)

    def settle(self, game: Game[Any]) -> None:
        """Enter the saved game's result, if it has one. Doing so again changes nothing.

        That makes it safe to call at start-up too, for a page that died between two writes.
        """
        match = self.saved(game)
        if match and match.position.outcome:
            self.store.update(self.documents[game].statistics, lambda old: old.counting(match))
            # Games by link may have pushed it off the list since.
            if not (match.ending_seen and len(self.past_games(game)) == PAST_GAMES_KEPT):
                self.list_as_past(match)
        self.reconcile(game)

    def series(self, game: Game[Any]) -> tuple[Series, ...]:
        """The games by link, the last to have changed first."""
        return self.store.get(self.documents[game].links)

    def kept_series(self, series: Series) -> Series | None:
        return _find(self.series(series.latest.game), series)

    def has_room_for(self, series: Series) -> bool:
        others = _without(self.series(series.latest.game), series)
        kept = self.kept_series(series)
        return kept is not None or sum(not each.finished for each in others) < MOST_SERIES

    def keep_series(self, series: Series) -> None:
        game, known = series.latest.game, self.kept_series(series)

        def with_series(games: tuple[Series, ...]) -> tuple[Series, ...]:
            # If storage is full this is tried again later, when another tab may have got further.
            stored, others = _find(games, series), _without(games, series)
            if stored and stored != known and stored.progress >= series.progress:
                return games
            stale = [each for each in others if each.finished][MOST_SERIES - series.finished :]
            return (series,) * series.begun + tuple(each for each in others if each not in stale)

        if not series.side_known or series == known:
            return
        if self.has_room_for(series):
            self.store.update(self.documents[game].links, with_series)
        if known and known.can_take_back and known.taken_back() == series:
            self.store.update(
                self.documents[game].history,
                lambda past: tuple(each for each in past if each.id != series.latest.id),
            )
        for match in series.before, series.latest:
            if match and match.position.outcome and not (known and match == known.before):
                self.list_as_past(match, replacing=True)

    def remove_series(self, series: Series) -> None:
        document = self.documents[series.latest.game].links
        self.store.update(document, lambda games: _without(games, series))

    def list_as_past(self, match: Match, replacing: bool = False) -> None:
        def with_match(past: tuple[PastGame, ...]) -> tuple[PastGame, ...]:
            if not any(entry.id == match.id for entry in past):
                return (past_game(match, self.today().isoformat()), *past)[:PAST_GAMES_KEPT]
            return tuple(
                past_game(match, entry.date) if replacing and entry.id == match.id else entry
                for entry in past
            )

        self.store.update(self.documents[match.game].history, with_match)

    def reconcile(self, game: Game[Any]) -> None:
        """Two tabs can move at the same instant. Then the ending in the past games stands."""
        saved = self.saved(game)
        listed = (match for match in self.recent_matches(game) if saved and match.id == saved.id)
        if saved and (ending := next(listed, None)) and ending.position.outcome:
            if (saved.position, saved.practice) != (ending.position, ending.practice):
                self.store.put(self.documents[game].save, ending)
            self.store.update(self.documents[game].statistics, lambda old: old.corrected(ending))

    def keep_attempt(self, game: Game[Any], attempt: KeptAttempt, own_slip: bool) -> None:
        self.store.update(
            self.documents[game].puzzles, lambda old: old.with_attempt(attempt, own_slip)
        )

    def add_slips(self, match: Match, records: list[str]) -> None:
        document = self.documents[match.game].puzzles
        self.store.update(document, lambda old: old.with_slips(match.id, records))

    def add_stumble(self, game: Game[Any], record: str) -> None:
        self.store.update(self.documents[game].puzzles, lambda old: old.with_stumble(record))

    def change_lessons(self, game: Game[Any], change: Callable[[Lessons], Lessons]) -> None:
        self.store.update(self.documents[game].lessons, change)

    def note_lessons(self, game: Game[Any], *done: str) -> None:
        """They have been offered, and these are done."""
        self.change_lessons(game, lambda old: old.with_done(*done))

    def reset_lessons(self, game: Game[Any]) -> None:
        self.change_lessons(game, lambda old: replace(old, done=(), midway=()))

    def has_beaten_perfect(self, game: Game[Any]) -> bool:
        return self.lessons(game).beat_perfect or self.statistics(game).tally(PERFECT).wins > 0

    def note_left_losing(self, match: Match) -> None:
        """Matched eases off as after a loss, already in a game that has not begun."""
        self.store.update(self.documents[match.game].statistics, Statistics.eased)
        saved, strength = self.saved(match.game), self.statistics(match.game).strength
        if saved and not saved.begun:
            self.save(replace(saved, strength=strength))

    def reset_statistics(self) -> None:
        for game, documents in self.documents.items():
            if self.has_beaten_perfect(game):
                self.change_lessons(game, lambda old: replace(old, beat_perfect=True))
            self.store.update(documents.statistics, Statistics.reset)


def _find(games: tuple[Series, ...], series: Series) -> Series | None:
    return next((each for each in games if each.key == series.key), None)


def _without(games: tuple[Series, ...], series: Series) -> tuple[Series, ...]:
    return tuple(each for each in games if each.key != series.key)
