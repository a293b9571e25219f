"""How to play a game, with pictures."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.base.waiting import Painted, Pause
from pocketgames.core.game import Game
from pocketgames.core.marks import (
    Arrow,
    Bright,
    Cross,
    Lit,
    Mark,
    Marks,
    Outline,
    move_marks,
    turns_ahead_of,
)
from pocketgames.core.teaching import HelpTopic
from pocketgames.core.view import Look, Turning
from pocketgames.drawing.pictures import board_at, board_svg, mark_sample
from pocketgames.notation.records import read_record
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import Address, page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.lookahead import Lookahead
from pocketgames.ui.new_game import play_answer
from pocketgames.ui.parts import button, picture, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell
from pocketgames.ui.spoken_board import marks_words
from pocketgames.ui.strip import strip

FIRST_PICTURES = 1  # All at once would keep a slow phone waiting.


class HelpScreen(Screen):
    """The rules and tips. A tap on a picture shows its line, and then plays its move."""

    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell = shell
        self.game = game
        self.title = _("How to play {game}", game=_(game.name))
        self.topics = (*game.teacher.rules, *game.teacher.tips)
        self.positions = [read_record(game, topic.record) for topic in self.topics]
        self.live: int | None = None  # The topic whose picture was last touched.
        self.played = False  # Whether that picture shows its move made.
        self.moving = False  # Whether that move is still in motion.
        self.lookahead = Lookahead(shell.feedback, shell.task(), self._animate_turning)
        self.pictures_drawn = FIRST_PICTURES
        self._playing = shell.task()
        self._drawing = shell.task()

    def enter(self) -> None:
        async def draw_the_rest() -> None:
            while self.pictures_drawn < len(self.topics):
                await Painted()
                self.pictures_drawn += 1

        self._drawing.start(draw_the_rest())

    def render(self) -> Element:
        view = self.game.view
        teacher = self.game.teacher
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
            el("div.panel", self._legend()),
            el("h2", _("Playing well")),
            el("div.panel", map(self._topic, teacher.tips)),
            button("button.primary", play_answer(self.shell, self.game).label, "play"),
            data_game=self.game.key,
            data_key=f"{self.game.key}-help",
        )

    def on_play(self) -> None:
        """Go to a game, by the button at the foot of the page."""
        go_to_game = play_answer(self.shell, self.game).then
        go_to_game()

    def on_picture(self, number: str) -> None:
        """One tap plays the picture's move, and another puts it back."""
        puts_back = self.live == int(number) and self.played
        self._touch(int(number))
        if not puts_back:
            self._playing.start(self._play(int(number)))

    def on_ahead(self, stop: str) -> None:
        """Turn a picture. `stop` is the number of its topic, "+", and the number of turns."""
        number, turns = map(int, stop.split("+"))
        self._touch(number)
        self.lookahead.turn(turns)

    def _touch(self, number: int) -> None:
        """Make that topic's picture the live one, with its move not yet made."""
        self._playing.stop()
        if self.live != number or self.played:
            self.shell.feedback.stop_motion()
            self.lookahead.reset()
        self.live = number
        self.played = False

    async def _play(self, number: int) -> None:
        """Turn the board to the picture's line, if that lies ahead, and then play its move."""
        turns = max(map(turns_ahead_of, self._marks(number)))
        if turns:
            self.lookahead.tour([turns])
            await self.lookahead.finish_tour()
        self.lookahead.reset()
        view = self.game.view
        feedback = self.shell.feedback
        after = self.positions[number].play(self.topics[number].move)
        entered = False  # Nobody has seen any part of this move yet.
        scene = view.move_scene(after, entered)
        self.played = self.moving = True
        feedback.announce(view.played_words(after, seats_for(self.game)[1 - after.mover]))
        feedback.perform(scene)
        await Pause(scene.duration)
        self.moving = False

    def _animate_turning(self, turning: Turning) -> None:
        assert self.live is not None
        look = Look(marks=self._marks(self.live))
        shown, look = board_at(self.positions[self.live], look, turning.end)
        self.shell.feedback.perform(self.game.view.turning_scene(shown, look, turning))

    def _marks(self, number: int) -> Marks:
        topic = self.topics[number]
        position = self.positions[number]
        line = topic.line.marks(position) if topic.line else ()
        return *topic.marks, *line, *move_marks(position, topic.move)

    def _legend(self) -> Content:
        """A row for each mark: a sample on a corner of the board, and what it means."""
        squares = self.game.view.squares
        first = squares[0]
        line_length = min(4, len(self.game.view.columns))  # A line of four, kept within one row.
        line = tuple(squares[:line_length])
        meanings: dict[Mark, str] = {
            Lit(first): _("Lit pieces: the ones that the words are about."),
            Bright(first, 1): _("A bright square: that side wants it, or should take it."),
            Outline(line, 1): _("An outline: that side’s line."),
            Arrow(first): _("An arrow: play here."),
            Cross(first): _("A cross: not here."),
        }
        return (
            el("p.row.sign", mark_sample(self.game.view, mark), meaning)
            for mark, meaning in meanings.items()
        )

    def _topic(self, topic: HelpTopic) -> Element:
        number = self.topics.index(topic)
        position = self.positions[number]
        marks = self._marks(number)
        is_live = number == self.live
        played = is_live and self.played
        turns = self.lookahead.turns if is_live else 0
        if played:
            look = Look(at_rest=not self.moving, labels="squares", compact=True)
            drawn = el("div.picture", board_svg(self.game.view, position.play(topic.move), look))
        elif number < self.pictures_drawn:
            drawn = picture(self.game, position, marks=marks, labels="squares", turns=turns)
        else:
            drawn = el("div.picture")
        action = _("Put it back") if played else _("Play this move")
        caption = el("span", icon("undo" if played else "play"), action)
        spoken = el("span.unseen", marks_words(self.game, position, marks, seats_for(self.game)))
        figure = button("figure", (drawn, caption, spoken), "picture", number, data_live=is_live)
        stops = None
        if any(map(turns_ahead_of, marks)) and number < self.pictures_drawn:
            stops = strip(
                self.game.view,
                position,
                Look(marks=marks),
                turns,
                pictured=True,
                prefix=f"{number}+",
            )
        return el(
            "section.row.topic",
            el("div", el("h3", _(topic.title)), el("p", _(topic.text))),
            el("figure", figure, stops),
        )
