"""Every document that is stored. docs/stored-data.md is the reference."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from pocketgames.base.text import N_, _, ngettext, pgettext
from pocketgames.core.game import Game
from pocketgames.play.match import Choices, Match
from pocketgames.play.seats import bot_or_default, opponent_name, opponents
from pocketgames.play.series import Series
from pocketgames.profile import merging, upgrades
from pocketgames.profile.past import PastMatch, read_past
from pocketgames.profile.progress import Bookmark, KeptAttempt, Lessons, Puzzles
from pocketgames.profile.serialisation import (
    read_match,
    read_series,
    read_statistics,
    replayed,
    write_match,
    write_puzzles,
    write_series,
    write_statistics,
)
from pocketgames.profile.statistics import Statistics
from pocketgames.storage.document import Document
from pocketgames.storage.fields import BadData, Fields, Json, checked


@dataclass(frozen=True)
class Settings:
    """What the player has chosen for all the games."""

    sound: bool = True
    landing: bool = True
    language: str = ""  # Empty to follow the browser.
    theme: str = ""  # "light" or "dark", or empty to follow the device.
    read_aloud: bool = False


def _read_settings(fields: Fields) -> Settings:
    return Settings(
        fields.get("sound", bool, True),
        fields.get("landing", bool, True),
        fields.get("language", str, ""),
        fields.get("theme", str, ""),
        fields.get("read_aloud", bool, False),
    )


def _read_line(fields: Fields) -> tuple[str, ...]:
    """Raises BadData if a move is damaged, since the rest make no sense without it."""
    return tuple(checked(move, str, "line") for move in fields.get("line", list, []))


def _read_lessons(fields: Fields) -> Lessons:
    def read_bookmark(step: Fields) -> Bookmark:
        counts = step.count("misses", 0), step.get("helped", bool, False)
        return Bookmark(step.get("key", str), _read_line(step), *counts)

    offered, won = (fields.get(name, bool, False) for name in ("offered", "beat_perfect"))
    bookmarks, done = fields.objects("midway", read_bookmark), fields.texts("done")
    latest = None if fields.data.get("latest") is None else fields.get("latest", str, "")
    return Lessons(done, offered, bookmarks, won, fields.texts("taught"), latest)


def _write_lessons(lessons: Lessons) -> Json:
    fields = dict(vars(lessons))
    return {"midway": [each._asdict() for each in fields.pop("bookmarks")]} | fields


def _describe_settings(settings: Settings) -> dict[str, int | str]:
    themes = {"light": _("Light"), "dark": _("Dark")}
    on_or_off = {True: _("On"), False: _("Off")}
    return {
        _("Language"): settings.language or pgettext("language", "Automatic"),
        _("Appearance"): themes.get(settings.theme, pgettext("theme", "Automatic")),
        _("Sound"): on_or_off[settings.sound],
        _("Read aloud"): on_or_off[settings.read_aloud],
        _("Show where a piece lands"): on_or_off[settings.landing],
    }


def _describe_save(saved: Match | None) -> dict[str, int | str]:
    moves = saved.position.ply if saved and saved.worth_resuming else 0
    return {_("Saved game"): ngettext("{count} move", "{count} moves", moves) if moves else "–"}


SETTINGS = Document(
    "settings",
    Settings(),
    _read_settings,
    asdict,
    _describe_settings,
    N_("Your settings could not be read."),
    upgrades.SETTINGS,
    partial(merging.merge_preferences, Settings()),
)


class GameDocuments:
    """The documents of one game. Each has its own key, so damage to one spares the others."""

    def __init__(self, game: Game[Any]) -> None:
        self.game, first_choices = game, Choices(bot_or_default(game))
        self.choices = Document(
            f"{game.key}:choices",
            first_choices,
            self._read_choices,
            asdict,
            lambda choices: {_("Opponent"): opponent_name(game, choices.opponent)},
            N_("Your choice of opponent in {game} could not be read."),
            upgrades.CHOICES,
            partial(merging.merge_preferences, first_choices),
        )
        self.statistics = Document(
            f"{game.key}:statistics",
            Statistics(),
            read_statistics,
            write_statistics,
            lambda statistics: {_("Results"): statistics.games},
            N_("Some of your {game} statistics could not be read."),
            upgrades.STATISTICS,
            merging.merge_statistics,
            merge_needs=(f"{game.key}:history",),
        )
        self.history: Document[tuple[PastMatch, ...]] = Document(
            f"{game.key}:history",
            (),
            partial(read_past, game),
            lambda past: {"games": [each.fields.data for each in past]},
            lambda past: {_("Past games"): len(past)},
            N_("Some of your past {game} games could not be read."),
            upgrades.HISTORY,
            merging.merge_past,
        )
        self.puzzles = Document(
            f"{game.key}:puzzles",
            Puzzles(),
            self._read_puzzles,
            write_puzzles,
            lambda it: {_("Puzzles solved"): len(it.solved), _("My mistakes"): len(it.slips)},
            N_("Some of your {game} puzzle results could not be read."),
            upgrades.PUZZLES,
            merging.merge_puzzles,
        )
        self.lessons = Document(
            f"{game.key}:lessons",
            Lessons(),
            _read_lessons,
            _write_lessons,
            self._describe_lessons,
            N_("Your progress in the {game} lessons could not be read."),
            upgrades.LESSONS,
            merging.merge_lessons,
            repair=upgrades.repair_latest,
        )
        self.links: Document[tuple[Series, ...]] = Document(
            f"{game.key}:links",
            (),
            lambda fields: fields.objects("games", partial(read_series, game)),
            lambda games: {"games": [*map(write_series, games)]},
            lambda games: {_("Games by link"): len(games)},
            N_("Some of your {game} games by link could not be read."),
            upgrades.LINKS,
            merging.merge_series,
        )
        self.save: Document[Match | None] = Document(
            f"{game.key}:save",
            None,
            self._read_save,
            lambda match: {"match": match and write_match(match)},
            _describe_save,
            N_("Your saved {game} game could not be read."),
            upgrades.SAVE,
        )

    def all(self) -> list[Document[Any]]:
        return [each for each in vars(self).values() if isinstance(each, Document)]

    def _describe_lessons(self, progress: Lessons) -> dict[str, int]:
        steps = len(progress.steps_done)
        return {_("Lessons done"): len(progress.done) - steps, _("Steps done"): steps}

    def _read_choices(self, fields: Fields) -> Choices:
        opponent, helped = fields.get("opponent", str, ""), fields.data.get("helped")
        return Choices(
            opponent if opponent in opponents(self.game) else self.choices.default.opponent,
            fields.get("starts_against_perfect", bool, True),
            fields.get("starts_next", bool, True),
            fields.get("variant", str, ""),
            None if helped is None else fields.get("helped", int, 0, allowed=(0, 1)),
            fields.get("help_offered", bool, False),
        )

    def _read_save(self, fields: Fields) -> Match:
        match = fields.inner(fields.data.get("match"), "match")
        match.get("opponent", str, allowed=opponents(self.game))  # Nobody else could play on.
        return read_match(self.game, match)

    def _read_puzzles(self, fields: Fields) -> Puzzles:
        def read_attempt(attempt: Fields) -> KeptAttempt:
            record, line = attempt.get("record", str), _read_line(attempt)
            moves = replayed(self.game, self.game.notation.separator.join((record, *line))).moves
            if moves[len(moves) - len(line) :] != line:
                raise BadData("bad_field", "line")
            flags = attempt.get("helped", bool, False), attempt.get("done", bool, False)
            return KeptAttempt(
                record, attempt.get("date", str, ""), line, attempt.count("misses", 0), *flags
            )

        def read_kinds(match_id: str) -> tuple[str, dict[str, int]]:
            plies = fields.inner(kinds[match_id], "kinds")
            return match_id, {kind: plies.count(kind) for kind in plies.data}

        attempts, kinds = fields.objects("attempts", read_attempt), fields.get("kinds", dict, {})
        finished = fields.get("finished", dict, {})
        misses = fields.each(finished, lambda key: (key, Fields(finished).count(key)))
        slips, examined, course_slips = map(fields.texts, ("slips", "examined", "stumbles"))
        return Puzzles(
            fields.texts("solved"),
            attempts,
            slips,
            examined,
            course_slips,
            dict(misses),
            dict(fields.each(kinds, read_kinds)),
            fields.count("level", 0),
            fields.get("practice_day", str, ""),
            fields.texts("practice"),
        )
