"""Learn: the chapters, how far the player is, and the way to the rules."""

from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _, sentences
from pocketgames.choosing.tactics import PERFECT
from pocketgames.coach.course import MAIN_TRACK, Step, steps_of, tracks_on_offer
from pocketgames.core.game import Game
from pocketgames.core.state import Move
from pocketgames.core.teaching import Lesson
from pocketgames.notation.records import read_record
from pocketgames.profile.progress import Lessons
from pocketgames.ui.addresses import Address, lesson_link, page_of, step_link
from pocketgames.ui.faces import face
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, picture, top_bar
from pocketgames.ui.questions import Answer
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell


class Tile(NamedTuple):
    """A lesson, or a step of Beat Perfect."""

    key: str
    title: str
    address: str
    record: str | None = None  # Of a lesson's first position.


class TilePanel(NamedTuple):
    """A chapter of lessons, or a track of Beat Perfect."""

    title: str
    blurb: str
    tiles: list[Tile]


class LearnScreen(Screen):
    """The screen that lists the lessons and the steps of Beat Perfect."""

    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell = shell
        self.game = game
        self.title = _("Learn {game}", game=_(game.name))

    def render(self) -> Element:
        game = self.game
        progress = self.shell.profile.lessons(self.game)
        rules = el("a.plain", _("How to play"), href=page_of(game, "help"))
        panels = self._panels(progress)
        following = _up_next([tile for panel in panels for tile in panel.tiles], progress)
        up_next = None
        if following:
            title = next(panel.title for panel in panels if following in panel.tiles)
            up_next = self._up_next_panel(title, following, begun=following.key == progress.place)
        ticked = progress.done != progress.steps_done
        return el(
            "main.sheet",
            top_bar(_("Learn"), _(game.name), rules, focus=True),
            up_next,
            (_render_panel(panel, progress.done, following) for panel in panels),
            button("plain", _("Start the lessons again"), "reset") if ticked else None,
            data_game=game.key,
            data_key=f"{game.key}-path",
        )

    def on_reset(self) -> None:
        """Clear the ticks on the lessons, after asking."""
        what = _(
            "The ticks on your {game} lessons are cleared, and those in Beat Perfect stay. "
            "You can take any lesson again without that.",
            game=_(self.game.name),
        )
        reset = partial(self.shell.profile.change_lessons, self.game, Lessons.reset)
        self.shell.questions.ask(
            _("Start the lessons again?"), what, Answer(_("Reset"), reset, destructive=True)
        )

    def _panels(self, progress: Lessons) -> list[TilePanel]:
        """The chapters, and then the tracks that are on offer."""
        panels = []
        for chapter in self.game.teacher.chapters:
            tiles = [self._lesson(lesson) for lesson in chapter.lessons]
            panels.append(TilePanel(_(chapter.title), _(chapter.blurb), tiles))
        for track in tracks_on_offer(self.game, progress):
            if track == MAIN_TRACK:
                title = _("Beat Perfect")
                blurb = _("Start near the end, then ever earlier")
            else:
                title = _("Other defence {number}", number=track)
                blurb = self._track_blurb(track)
            tiles = [self._step(step) for step in steps_of(self.game, track)]
            panels.append(TilePanel(title, blurb, tiles))
        return panels

    def _track_blurb(self, track: int) -> str:
        """What a track is, and the opening that tells it from the others."""
        course = self.game.teacher.course
        assert course
        games = [read_record(self.game, record).moves for record in course.games]
        moves = games.pop(track - 1)
        return sentences(
            _("Another won game to learn, from its end. Perfect sticks to it if you do."),
            _("It starts: {moves}.", moves=" ".join(_opening(moves, games))),
        )

    def _lesson(self, lesson: Lesson) -> Tile:
        return Tile(lesson.key, _(lesson.title), lesson_link(self.game, lesson.key), lesson.record)

    def _step(self, step: Step) -> Tile:
        title = _("Step {number} of {total}", number=step.number, total=step.course.steps)
        return Tile(step.key, title, step_link(self.game, step.track, step.number))

    def _up_next_panel(self, chapter: str, tile: Tile, begun: bool) -> Element:
        shown = face(self.game, PERFECT)
        if tile.record is not None:
            position = read_record(self.game, tile.record)
            shown = picture(self.game, position, position.mover)
        start = el("a.button.primary", _("Continue") if begun else _("Start"), href=tile.address)
        words = el("div", el("p", _("Up next"), " · ", chapter), el("h2", tile.title), start)
        return el("section.panel.next", shown, words)


def _opening(moves: tuple[Move, ...], others: list[tuple[Move, ...]]) -> tuple[Move, ...]:
    """The shortest start of a game that none of the others shares."""
    starts = (moves[:length] for length in range(2, len(moves) + 1))
    return next(start for start in starts if all(other[: len(start)] != start for other in others))


def _up_next(tiles: list[Tile], progress: Lessons) -> Tile | None:
    """The tile that the player last worked on, or else the first after it that is not done."""
    at = next((index for index, tile in enumerate(tiles) if tile.key == progress.place), 0)
    return next((tile for tile in tiles[at:] + tiles[:at] if tile.key not in progress.done), None)


def _render_panel(panel: TilePanel, done: Collection[str], following: Tile | None) -> Element:
    """A panel of tiles. A lesson shows its title, and a step only its number."""
    title, blurb, tiles = panel
    links = (
        el(
            "a",
            el("i", icon("check") if tile.key in done else str(number), aria_hidden="true"),
            el("span.unseen" if tile.record is None else "span", tile.title),
            href=tile.address,
            aria_label=_("{title}, done", title=tile.title) if tile.key in done else None,
            data_done=tile.key in done,
            aria_current="step" if tile is following else None,
        )
        for number, tile in enumerate(tiles, start=1)
    )
    style = "div.tiles" if tiles[0].record is None else "div.tiles.titled"
    blurb = _("Finished!") if all(tile.key in done for tile in tiles) else blurb
    return el("section.panel.chapter", el("h2", title), el("p", blurb), el(style, links))
