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
from pocketgames.profile.progress import Lessons, Puzzles
from pocketgames.profile.serialisation import (
    read_lessons,
    read_match,
    read_puzzles,
    read_series,
    read_statistics,
    write_lessons,
    write_match,
    write_puzzles,
    write_series,
    write_statistics,
)
from pocketgames.profile.statistics import Statistics
from pocketgames.storage.document import Document
from pocketgames.storage.fields import Fields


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
        sound=fields.get("sound", bool, True),
        landing=fields.get("landing", bool, True),
        language=fields.get("language", str, ""),
        theme=fields.get("theme", str, ""),
        read_aloud=fields.get("read_aloud", bool, False),
    )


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
    if not (saved and saved.worth_resuming):
        return {_("Saved game"): "–"}
    return {_("Saved game"): ngettext("{count} move", "{count} moves", saved.position.ply)}


def _describe_puzzles(puzzles: Puzzles) -> dict[str, int]:
    return {_("Puzzles solved"): len(puzzles.solved), _("My mistakes"): len(puzzles.slips)}


def _describe_lessons(lessons: Lessons) -> dict[str, int]:
    steps = len(lessons.steps_done)
    return {_("Lessons done"): len(lessons.done) - steps, _("Steps done"): steps}


SETTINGS = Document(
    name="settings",
    default=Settings(),
    read=_read_settings,
    write=asdict,
    amounts=_describe_settings,
    unreadable=N_("Your settings could not be read."),
    upgrades=upgrades.SETTINGS,
    merge=partial(merging.merge_preferences, Settings()),
)


class GameDocuments:
    """The documents of one game. Each has its own key, so damage to one spares the others."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        first_choices = Choices(bot_or_default(game))
        self.choices = Document(
            name=f"{game.key}:choices",
            default=first_choices,
            read=self._read_choices,
            write=asdict,
            amounts=lambda choices: {_("Opponent"): opponent_name(game, choices.opponent)},
            unreadable=N_("Your choice of opponent in {game} could not be read."),
            upgrades=upgrades.CHOICES,
            merge=partial(merging.merge_preferences, first_choices),
        )
        self.statistics = Document(
            name=f"{game.key}:statistics",
            default=Statistics(),
            read=read_statistics,
            write=write_statistics,
            amounts=lambda statistics: {_("Results"): statistics.games},
            unreadable=N_("Some of your {game} statistics could not be read."),
            upgrades=upgrades.STATISTICS,
            merge=merging.merge_statistics,
            merge_needs=(f"{game.key}:history",),
        )
        self.history: Document[tuple[PastMatch, ...]] = Document(
            name=f"{game.key}:history",
            default=(),
            read=partial(read_past, game),
            write=lambda past: {"games": [entry.fields.data for entry in past]},
            amounts=lambda past: {_("Past games"): len(past)},
            unreadable=N_("Some of your past {game} games could not be read."),
            upgrades=upgrades.HISTORY,
            merge=merging.merge_past,
        )
        self.puzzles = Document(
            name=f"{game.key}:puzzles",
            default=Puzzles(),
            read=partial(read_puzzles, game),
            write=write_puzzles,
            amounts=_describe_puzzles,
            unreadable=N_("Some of your {game} puzzle results could not be read."),
            upgrades=upgrades.PUZZLES,
            merge=merging.merge_puzzles,
        )
        self.lessons = Document(
            name=f"{game.key}:lessons",
            default=Lessons(),
            read=read_lessons,
            write=write_lessons,
            amounts=_describe_lessons,
            unreadable=N_("Your progress in the {game} lessons could not be read."),
            upgrades=upgrades.LESSONS,
            merge=merging.merge_lessons,
            repair=upgrades.repair_latest,
        )
        self.links: Document[tuple[Series, ...]] = Document(
            name=f"{game.key}:links",
            default=(),
            read=lambda fields: fields.objects("games", partial(read_series, game)),
            write=lambda games: {"games": [write_series(series) for series in games]},
            amounts=lambda games: {_("Games by link"): len(games)},
            unreadable=N_("Some of your {game} games by link could not be read."),
            upgrades=upgrades.LINKS,
            merge=merging.merge_series,
        )
        self.save: Document[Match | None] = Document(
            name=f"{game.key}:save",
            default=None,
            read=self._read_save,
            write=lambda match: {"match": write_match(match) if match else None},
            amounts=_describe_save,
            unreadable=N_("Your saved {game} game could not be read."),
            upgrades=upgrades.SAVE,
        )

    def all(self) -> list[Document[Any]]:
        return [value for value in vars(self).values() if isinstance(value, Document)]

    def _read_choices(self, fields: Fields) -> Choices:
        opponent = fields.get("opponent", str, "")
        if opponent not in opponents(self.game):
            opponent = self.choices.default.opponent
        has_help = fields.data.get("helped") is not None
        return Choices(
            opponent=opponent,
            starts_against_perfect=fields.get("starts_against_perfect", bool, True),
            starts_next=fields.get("starts_next", bool, True),
            variant=fields.get("variant", str, ""),
            helped=fields.get("helped", int, 0, allowed=(0, 1)) if has_help else None,
            help_offered=fields.get("help_offered", bool, False),
        )

    def _read_save(self, fields: Fields) -> Match:
        match = fields.inner(fields.data.get("match"), "match")
        match.get("opponent", str, allowed=opponents(self.game))  # Nobody else could play on.
        return read_match(self.game, match)
