"""Everything that is stored, and its form as JSON. docs/stored-data.md is the reference."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, Generic, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.records import read_record, write_record
from pocketgames.core.state import SIDE_NAMES, IllegalMove
from pocketgames.play.match import Choices, Match, opponents
from pocketgames.play.statistics import Statistics, Tally
from pocketgames.storage.fields import BadData, Fields, T

VERSION = 1
Json = dict[str, Any]


@dataclass(frozen=True)
class Settings:
    sound: bool = True
    landing: bool = True


class PastGame(NamedTuple):
    match: Match
    date: str


@dataclass(frozen=True)
class Document(Generic[T]):
    name: str
    title: str  # As a message would name it.
    default: T
    read: Callable[[Fields], T]
    write: Callable[[T], Json]

    def from_json(self, data: object) -> T:
        """Raises BadData."""
        fields = Fields(data)
        fields.check_version(VERSION)
        return self.read(fields)

    def to_json(self, value: T) -> Json:
        return {"version": VERSION} | self.write(value)


SETTINGS = Document(
    "settings",
    "settings",
    Settings(),
    lambda fields: Settings(fields.get("sound", bool), fields.get("landing", bool)),
    asdict,
)


class GameDocuments:
    """The documents of one game. Each has its own key, so damage to one spares the others."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.choices = Document(
            f"{game.key}:choices",
            f"{game.name} choices",
            Choices(game.levels[min(1, len(game.levels) - 1)].key),
            self._read_choices,
            asdict,
        )
        self.save: Document[Match | None] = Document(
            f"{game.key}:save",
            f"saved {game.name} game",
            None,
            lambda fields: self._read_match(Fields(fields.get("match", dict))),
            lambda match: {"match": match and self._write_match(match)},
        )
        self.statistics = Document(
            f"{game.key}:statistics",
            f"{game.name} statistics",
            Statistics(),
            self._read_statistics,
            _write_statistics,
        )
        self.history: Document[tuple[PastGame, ...]] = Document(
            f"{game.key}:history",
            f"past {game.name} games",
            (),
            self._read_history,
            lambda past: {"games": [self._write_match(m) | {"date": date} for m, date in past]},
        )
        self.solved: Document[tuple[str, ...]] = Document(
            f"{game.key}:puzzles",
            f"solved {game.name} puzzles",
            (),
            partial(Fields.texts, name="solved"),
            lambda records: {"solved": records},
        )

    def documents(self) -> list[Document[Any]]:
        return [self.choices, self.statistics, self.history, self.solved, self.save]

    def _read_choices(self, fields: Fields) -> Choices:
        return Choices(
            fields.one_of("opponent", str, opponents(self.game)),
            fields.get("starts_against_perfect", bool),
            fields.get("starts_next", bool),
        )

    def _read_match(self, fields: Fields) -> Match:
        try:
            position = read_record(self.game, fields.get("moves", str))
        except IllegalMove as error:
            raise BadData(f"move {error.at} is not possible: {error.explanation}") from None
        return Match(
            fields.get("id", str),
            position,
            fields.one_of("opponent", str, opponents(self.game)),
            SIDE_NAMES.index(fields.one_of("side", str, SIDE_NAMES)),
            fields.one_of("first_colour", int, (0, 1)),
            fields.get("practice", bool),
            fields.get("ending_seen", bool) and position.outcome is not None,
        )

    def _write_match(self, match: Match) -> Json:
        return {
            "id": match.id,
            "moves": write_record(self.game, match.position),
            "opponent": match.opponent,
            "side": SIDE_NAMES[match.side],
            "first_colour": match.first_colour,
            "practice": match.practice,
            "ending_seen": match.ending_seen,
        }

    def _read_statistics(self, fields: Fields) -> Statistics:
        tallies = {}
        for level, tally in fields.get("levels", dict).items():
            if level not in opponents(self.game):
                raise BadData(f"{level[:24]!r} is not a level")
            tallies[level] = Tally(*map(Fields(tally, "a tally").count, Tally._fields))
        return Statistics(tallies, fields.texts("counted"))

    def _read_history(self, fields: Fields) -> tuple[PastGame, ...]:
        entries = [Fields(entry, "a past game") for entry in fields.get("games", list)]
        return tuple(PastGame(self._read_match(e), e.get("date", str)) for e in entries)


def _write_statistics(statistics: Statistics) -> Json:
    levels = {level: tally._asdict() for level, tally in statistics.tallies.items()}
    return {"levels": levels, "counted": statistics.counted}


def all_documents(shelves: Iterable[GameDocuments]) -> list[Document[Any]]:
    return [SETTINGS, *(document for shelf in shelves for document in shelf.documents())]
