"""How to play a game, with pictures."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.base.waiting import Painted, Pause
from pocketgames.core.game import Game
from pocketgames.core.marks import Arrow, Cross, Faint, Mark, Outline, move_marks
from pocketgames.core.pictures import board_svg, mark_sample
from pocketgames.core.records import read_record
from pocketgames.core.teaching import HelpTopic
from pocketgames.core.view import Look
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import Address, page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import way_on
from pocketgames.ui.parts import button, picture, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell
from pocketgames.ui.spoken_board import marks_words

FIRST_PICTURES = 1  # All at once would keep a slow phone waiting.


class HelpScreen(Screen):
    """The rules and tips. A tap on a picture plays its move."""

    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell = shell
        self.game = game
        self.title = _("How to play {game}", game=_(game.name))
        self.topics = (*game.teacher.rules, *game.teacher.tips)
        self.positions = [read_record(game, topic.record) for topic in self.topics]
        self.played: int | None = None  # The topic whose picture shows its move made.
        self.moving = False
        self.pictures = FIRST_PICTURES  # How many are drawn so far.
        self.task, self._drawing = shell.task(), shell.task()

    def enter(self) -> None:
        async def draw_the_rest() -> None:
            while self.pictures < len(self.topics):
                await Painted()
                self.pictures += 1

        self._drawing.start(draw_the_rest())

    def render(self) -> Element:
        view, teacher = self.game.view, self.game.teacher
        lessons = el(
            "a.button", icon("learn"), _("Learn by playing"), href=page_of(self.game, "learn")
        )
        return el(
            "main.sheet",
            top_bar(_("How to play"), _(self.game.name), focus=True),
            lessons if self.game.teacher.lessons else None,
            el("h2", _("The rules")),
            el("div.panel", map(self._topic, teacher.rules), el("p.row", _(view.instruction))),
            el("h2", _("What the marks mean")),
            el("div.panel", self._key()),
            el("h2", _("Playing well")),
            el("div.panel", map(self._topic, teacher.tips)),
            button("button.primary", way_on(self.shell, self.game).label, "play"),
            data_game=self.game.key,
            data_key=f"{self.game.key}-help",
        )

    def on_play(self) -> None:
        way_on(self.shell, self.game).then()

    def on_picture(self, number: str) -> None:
        """One tap plays the picture's move, and another puts it back."""

        async def play() -> None:
            topic, self.moving = self.topics[int(number)], True
            after = self.positions[int(number)].play(topic.move)
            scene = self.game.view.move_scene(after, False)
            self.shell.feedback.announce(
                self.game.view.played_words(after, seats_for(self.game)[1 - after.mover])
            )
            self.shell.feedback.perform(scene)
            await Pause(scene.duration)
            self.moving = False

        self.task.stop()
        self.shell.feedback.stop_motion()
        self.played = None if self.played == int(number) else int(number)
        if self.played is not None:
            self.task.start(play())

    def _key(self) -> Content:
        """Each mark on a corner of the board."""
        squares = self.game.view.squares
        first, line = squares[0], tuple(squares[: min(4, len(self.game.view.columns))])
        key: dict[Mark, str] = {
            Faint(first, 1): _("A faint piece: that side wants this square."),
            Outline(line, 1): _(
                "An outline: that side’s line. It is solid once made, and grey once blocked."
            ),
            Arrow((first,)): _("An arrow: play here, or this piece goes there."),
            Cross(first): _("A cross: not here."),
        }
        return (el("p.row.sign", mark_sample(self.game.view, it), key[it]) for it in key)

    def _topic(self, topic: HelpTopic) -> Element:
        number = self.topics.index(topic)
        position = self.positions[number]
        marks = (*topic.marks, *move_marks(position, topic.move))
        drawn = el("div.picture")
        if number < self.pictures:
            drawn = picture(self.game, position, 0, marks, labels="squares")
        if number == self.played:
            look = Look(at_rest=not self.moving, labels="squares", compact=True)
            drawn = el(
                "div.picture",
                board_svg(self.game.view, position.play(topic.move), look),
                data_live=True,
            )
        action = _("Put it back") if number == self.played else _("Play this move")
        caption = el("span", icon("undo" if number == self.played else "play"), action)
        spoken = el("span.unseen", marks_words(self.game, marks, seats_for(self.game)))
        return el(
            "section.row.topic",
            el("div", el("h3", _(topic.title)), el("p", _(topic.text))),
            button("figure", (drawn, caption, spoken), "picture", number),
        )
