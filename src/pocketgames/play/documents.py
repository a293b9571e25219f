"""Everything that is stored, and its form as JSON. docs/stored-data.md is the reference."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from pocketgames.core.game import FIRST_STRENGTH, TOP_STRENGTH, Game
from pocketgames.core.records import read_record, write_record
from pocketgames.core.state import SIDE_NAMES, GameState, IllegalMove, Side
from pocketgames.play.by_link import LinkGame, clean_name
from pocketgames.play.match import NO_SCORE, Choices, Match, Score
from pocketgames.play.progress import Attempt, Lessons, Puzzles
from pocketgames.play.seats import BY_LINK, bot_or_default, opponents
from pocketgames.play.statistics import RESULTS, Counted, Statistics, Tally
from pocketgames.storage.document import Document, only_additions
from pocketgames.storage.fields import BadData, Fields, Json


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
            _read_statistics,
            _write_statistics,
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
            f"{game.key}:puzzles", Puzzles(), self._read_puzzles, _write_puzzles, (only_additions,)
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


def replayed(game: Game[Any], record: str) -> GameState:
    try:
        position: GameState = read_record(game, record)
    except IllegalMove as error:
        raise BadData("bad_move", error.at) from None
    return position


def read_side(fields: Fields) -> Side:
    return SIDE_NAMES.index(fields.one_of("side", str, SIDE_NAMES))


def read_match(game: Game[Any], fields: Fields) -> Match:
    position = replayed(game, fields.get("moves", str))
    return Match(
        game,
        fields.get("id", str),
        position,
        fields.get("opponent", str),
        read_side(fields),
        fields.one_of("first_colour", int, (0, 1), 0),
        fields.get("practice", bool, False),
        fields.get("ending_seen", bool, False) and position.outcome is not None,
        _read_strength(fields, "strength"),
        fields.optional("score", lambda score: Score(*map(score.count, Score._fields))) or NO_SCORE,
        clean_name(fields.get("name", str, "")),
    )


def write_match(match: Match) -> Json:
    return {
        "id": match.id,
        "moves": write_record(match.game, match.position),
        "opponent": match.opponent,
        "side": SIDE_NAMES[match.side],
        "first_colour": match.first_colour,
        "practice": match.practice,
        "ending_seen": match.ending_seen,
        "strength": match.strength,
        "score": match.score._asdict(),
        "name": match.name,
    }


def _read_statistics(fields: Fields) -> Statistics:
    levels = fields.get("levels", dict, {})  # One that this release does not know is kept too.

    def read_tally(level: str) -> tuple[str, Tally]:
        return level, Tally(*(Fields(levels[level], "levels").count(n, 0) for n in Tally._fields))

    def read_latest(latest: Fields) -> Counted:
        result = RESULTS[RESULTS.index(latest.one_of("result", str, RESULTS))]
        return Counted(
            latest.get("id", str),
            latest.get("opponent", str),
            result,
            _read_strength(latest, "strength_before"),
        )

    tallies = dict(fields.each(levels, read_tally))
    return Statistics(
        tallies,
        fields.texts("counted"),
        fields.optional("latest", read_latest),
        _read_strength(fields, "strength"),
    )


def _write_statistics(statistics: Statistics) -> Json:
    return {
        "levels": {level: tally._asdict() for level, tally in statistics.tallies.items()},
        "counted": statistics.counted,
        "latest": statistics.latest and statistics.latest._asdict(),
        "strength": statistics.strength,
    }


def _read_strength(fields: Fields, name: str) -> int:
    return fields.one_of(name, int, range(TOP_STRENGTH + 1), FIRST_STRENGTH)


def _write_puzzles(puzzles: Puzzles) -> Json:
    return vars(puzzles) | {"attempts": [attempt._asdict() for attempt in puzzles.attempts]}
