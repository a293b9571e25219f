"""Every document that is stored. docs/stored-data.md is the reference."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from pocketgames.core.game import Game
from pocketgames.play.by_link import LinkGame
from pocketgames.play.forms import (
    read_match,
    read_statistics,
    replayed,
    write_match,
    write_puzzles,
    write_statistics,
)
from pocketgames.play.match import Choices, Match
from pocketgames.play.progress import Attempt, Lessons, Puzzles
from pocketgames.play.seats import BY_LINK, bot_or_default, opponents
from pocketgames.play.statistics import Statistics
from pocketgames.storage.document import Document, only_additions
from pocketgames.storage.fields import BadData, Fields


@dataclass(frozen=True)
class Settings:
    sound: bool = True
    landing: bool = True
    language: str = ""  # Empty to follow the browser.
    theme: str = ""  # "light" or "dark", or empty to follow the device.


class PastGame(NamedTuple):
    match: Match
    date: str


def _read_settings(fields: Fields) -> Settings:
    return Settings(
        fields.get("sound", bool, True),
        fields.get("landing", bool, True),
        fields.get("language", str, ""),
        fields.get("theme", str, ""),
    )


SETTINGS = Document("settings", Settings(), _read_settings, asdict, (only_additions,))


class GameDocuments:
    """The documents of one game. Each has its own key, so damage to one spares the others."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.choices = Document(
            f"{game.key}:choices",
            Choices(bot_or_default(game)),
            self._read_choices,
            asdict,
            (only_additions,),
        )
        self.save: Document[Match | None] = Document(
            f"{game.key}:save",
            None,
            self._read_save,
            lambda match: {"match": match and write_match(match)},
            (only_additions,),
        )
        self.statistics = Document(
            f"{game.key}:statistics",
            Statistics(),
            read_statistics,
            write_statistics,
            (only_additions,),
        )
        self.history: Document[tuple[PastGame, ...]] = Document(
            f"{game.key}:history",
            (),
            lambda fields: fields.objects("games", self._read_past_game),
            lambda past: {"games": [write_match(match) | {"date": date} for match, date in past]},
            (only_additions,),
        )
        self.puzzles = Document(
            f"{game.key}:puzzles", Puzzles(), self._read_puzzles, write_puzzles, (only_additions,)
        )
        self.lessons = Document(
            f"{game.key}:lessons",
            Lessons(),
            lambda fields: Lessons(fields.texts("done"), fields.get("offered", bool, False)),
            asdict,
        )

        self.links: Document[tuple[LinkGame, ...]] = Document(
            f"{game.key}:links",
            (),
            lambda fields: fields.objects("games", self._read_link_game),
            lambda games: {
                "games": [each._asdict() | {"match": write_match(each.match)} for each in games]
            },
        )

    def all(self) -> list[Document[Any]]:
        return [
            self.choices,
            self.statistics,
            self.history,
            self.puzzles,
            self.lessons,
            self.links,
            self.save,
        ]

    def _read_choices(self, fields: Fields) -> Choices:
        opponent = fields.get("opponent", str, "")
        return Choices(
            opponent if opponent in opponents(self.game) else self.choices.default.opponent,
            fields.get("starts_against_perfect", bool, True),
            fields.get("starts_next", bool, True),
        )

    def _read_save(self, fields: Fields) -> Match:
        match = Fields(fields.data.get("match"), "match")
        match.one_of("opponent", str, opponents(self.game))  # Nobody else could play on.
        return read_match(self.game, match)

    def _read_puzzles(self, fields: Fields) -> Puzzles:
        def read_attempt(attempt: Fields) -> Attempt:
            record, line = attempt.get("record", str), attempt.texts("line")
            moves = replayed(self.game, " ".join((record, *line))).moves
            if moves[len(moves) - len(line) :] != line:
                raise BadData("bad_field", "line")
            flags = attempt.get("helped", bool, False), attempt.get("done", bool, False)
            return Attempt(
                record, attempt.get("date", str, ""), line, attempt.count("misses", 0), *flags
            )

        attempts = fields.objects("attempts", read_attempt)
        return Puzzles(
            fields.texts("solved"), attempts, fields.texts("slips"), fields.texts("examined")
        )

    def _read_link_game(self, fields: Fields) -> LinkGame:
        match = Fields(fields.data.get("match"), "match")
        match.one_of("opponent", str, [BY_LINK])
        flags = fields.get("sent", bool, False), fields.get("moved_here", bool, False)
        return LinkGame(read_match(self.game, match), *flags)

    def _read_past_game(self, fields: Fields) -> PastGame:
        return PastGame(read_match(self.game, fields), fields.get("date", str, ""))
