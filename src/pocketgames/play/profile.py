"""A player's data: their settings, and for each game its save, statistics and past."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from pocketgames.core.game import Game
from pocketgames.play.documents import SETTINGS, GameDocuments, PastGame, Settings, all_documents
from pocketgames.play.match import Choices, Match
from pocketgames.play.statistics import Statistics
from pocketgames.storage.store import Store

PAST_GAMES_KEPT = 20


class Profile:
    def __init__(self, store: Store, games: Iterable[Game[Any]]) -> None:
        self.store = store
        self.shelves = {game.key: GameDocuments(game) for game in games}
        self.documents = all_documents(self.shelves.values())

    @property
    def settings(self) -> Settings:
        return self.store.get(SETTINGS)

    def choices(self, game: Game[Any]) -> Choices:
        return self.store.get(self.shelves[game.key].choices)

    def saved(self, game: Game[Any]) -> Match | None:
        return self.store.get(self.shelves[game.key].save)

    def statistics(self, game: Game[Any]) -> Statistics:
        return self.store.get(self.shelves[game.key].statistics)

    def past_games(self, game: Game[Any]) -> tuple[PastGame, ...]:
        return self.store.get(self.shelves[game.key].history)

    def solved(self, game: Game[Any]) -> tuple[str, ...]:
        return self.store.get(self.shelves[game.key].solved)

    def change_settings(self, settings: Settings) -> None:
        self.store.put(SETTINGS, settings)

    def choose(self, game: Game[Any], choices: Choices) -> None:
        self.store.put(self.shelves[game.key].choices, choices)

    def save(self, game: Game[Any], match: Match, today: date) -> None:
        self.store.put(self.shelves[game.key].save, match)
        self.settle(game, today)

    def settle(self, game: Game[Any], today: date) -> None:
        """Enter the saved game's result, if it has one. Doing so again changes nothing.

        That makes it safe to call at start-up too, for a page that died between two writes.
        """
        match, shelf = self.saved(game), self.shelves[game.key]
        if match is None or match.position.outcome is None:
            return

        def with_match(past: tuple[PastGame, ...]) -> tuple[PastGame, ...]:
            if any(entry.match.id == match.id for entry in past):
                return past
            return (PastGame(match, today.isoformat()), *past)[:PAST_GAMES_KEPT]

        self.store.update(shelf.statistics, lambda statistics: statistics.counting(match))
        self.store.update(shelf.history, with_match)

    def mark_solved(self, game: Game[Any], record: str) -> None:
        document = self.shelves[game.key].solved
        self.store.update(document, lambda solved: tuple(dict.fromkeys((*solved, record))))

    def reset_statistics(self) -> None:
        for shelf in self.shelves.values():
            self.store.update(shelf.statistics, Statistics.reset)
