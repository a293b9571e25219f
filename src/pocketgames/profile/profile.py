"""A player's data: their settings, and for each game its save, statistics and past."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from pocketgames.choosing.tactics import PERFECT
from pocketgames.core.game import Game
from pocketgames.play.match import Choices, Match
from pocketgames.play.series import Series
from pocketgames.profile.documents import SETTINGS, GameDocuments, Settings
from pocketgames.profile.past import RECENT, PastMatch
from pocketgames.profile.progress import Lessons, Puzzles
from pocketgames.profile.statistics import Statistics
from pocketgames.storage.store import Storage, Store


class Profile:
    """A player's stored data, read as values.

    Changes that span documents are in `own_match.py`, `results.py` and `kept_series.py`.
    """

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
        variants = (game for game in self.documents if game.card is card)
        return next((game for game in variants if game.key == wanted), card)

    def saved(self, game: Game[Any]) -> Match | None:
        return self.store.get(self.documents[game].save)

    def statistics(self, game: Game[Any]) -> Statistics:
        return self.store.get(self.documents[game].statistics)

    def past_matches(self, game: Game[Any]) -> tuple[PastMatch, ...]:
        return self.store.get(self.documents[game].history)

    def recent_matches(self, game: Game[Any]) -> list[Match]:
        return [past.match for past in self.past_matches(game)[:RECENT] if past.is_readable]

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

    def series(self, game: Game[Any]) -> tuple[Series, ...]:
        """The games by link, the last to have changed first."""
        return self.store.get(self.documents[game].links)

    def waiting_series(self) -> list[Series]:
        """The games by link, of every game, in which the player has something to do."""
        every_series = (series for game in self.documents for series in self.series(game))
        return [series for series in every_series if series.waits_for_you]

    def has_something_to_lose(self) -> bool:
        """Whether the player has played or learnt anything here. Mere choices do not count."""
        return any(
            self.resumable(game)
            or self.past_matches(game)
            or self.series(game)
            or self.statistics(game).games
            or self.lessons(game).done
            or self.lessons(game).bookmarks
            or self.puzzles(game).tackled()
            for game in self.documents
        )

    def change_puzzles(self, game: Game[Any], change: Callable[[Puzzles], Puzzles]) -> None:
        self.store.update(self.documents[game].puzzles, change)

    def change_lessons(self, game: Game[Any], change: Callable[[Lessons], Lessons]) -> None:
        self.store.update(self.documents[game].lessons, change)

    def has_beaten_perfect(self, game: Game[Any]) -> bool:
        return self.lessons(game).beat_perfect or self.statistics(game).tally(PERFECT).wins > 0
