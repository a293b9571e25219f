"""A drill in seeing ahead: the player taps the square on which a lit piece will stand."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, ngettext
from pocketgames.core.marks import Lit
from pocketgames.core.state import Move
from pocketgames.core.teaching import Remark
from pocketgames.notation.records import read_record
from pocketgames.play.seats import seats_for
from pocketgames.profile.progress import Bookmark, Lessons
from pocketgames.ui import cues
from pocketgames.ui.board import Board
from pocketgames.ui.board_page import board_page, read_aloud_tool, status
from pocketgames.ui.commentary import Commentary
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.exercise.chapter import PlaceInChapter


class DrillScreen(Screen):
    """One question of a drill after another. The board turns to show each answer."""

    board: Board

    def __init__(self, place: PlaceInChapter) -> None:
        self.place = place
        self.shell = place.shell
        self.game = place.game
        self.title = _(place.lesson.title)
        self.parts = (place,)
        self.drill = place.lesson.drill
        self.page = place.page_reached(len(self.drill))
        self.is_right: bool | None = None  # Until the player has answered.
        self.board = Board(
            self.shell,
            self.game,
            self.game.start,
            seats_for(self.game),
            accepts=lambda: self.is_right is None,
            on_move=self._answer,
        )
        self.commentary = Commentary(self.board)

    def render(self) -> Element:
        count = _("{number} of {total}", number=self.page + 1, total=len(self.drill))
        return board_page(
            self.shell,
            self.game,
            "exercise",
            (self.place.heading(), f"{self.title} · {count}"),
            self.place.progress(),
            self.board.render(),
            status(self.commentary.words(), self.board),
            el("div.aside"),
            el("div.tools", self._tools()),
            share=False,
        )

    def enter(self) -> None:
        self._ask()

    def on_retry(self) -> None:
        """Ask the same question again, after a wrong answer."""
        self._ask()

    def on_next(self) -> None:
        self.page += 1
        self._ask()

    def _ask(self) -> None:
        sighting = self.drill[self.page]
        self.is_right = None
        self.board.divert(diversion=None)  # Taps on the board are answers again, not retries.
        self.board.set(read_record(self.game, sighting.record))
        question = ngettext(
            "Where will this piece be after {count} turn?",
            "Where will this piece be after {count} turns?",
            sighting.turns,
        )
        text = _("Tap that square.")
        self.commentary.say(Remark(self.board.position, question, text, (Lit(sighting.square),)))

    @property
    def _is_last(self) -> bool:
        return self.page == len(self.drill) - 1

    def _answer(self, square: Move) -> None:
        sighting = self.drill[self.page]
        position = self.board.position
        self.is_right = square == position.square_after(sighting.square, sighting.turns)
        marks = (Lit(sighting.square),)
        if self.is_right:
            self.shell.profile.change_lessons(self.game, self._with_answer)
            text = _(self.place.lesson.praise) if self._is_last else _("That is where it goes.")
            self.commentary.say(Remark(position, _("Well done!"), text, marks))
            self.shell.feedback.perform(cues.ending("win"))
        else:
            text = _("Watch it: each turn moves it one square along its ring.")
            self.commentary.say(Remark(position, _("Not there"), text, marks))
            self.board.divert(self.on_retry)  # Any tap on the board now asks the question again.
        self.board.lookahead.show(sighting.turns)

    def _with_answer(self, progress: Lessons) -> Lessons:
        """The progress once this question has been answered rightly."""
        key = self.place.lesson.key
        if self._is_last:
            return progress.with_done(key).without_bookmark(key)
        return progress.with_bookmark(Bookmark(self.place.key(self.page + 1)))

    def _tools(self) -> Content:
        if self.is_right is None:
            return read_aloud_tool(self.shell)
        if not self.is_right:
            label = icon("undo"), _("Try again")
            return button("button.primary", label, "retry", data_focus=True)
        if self._is_last:
            return self.place.onward()
        return button("button.primary", _("Next"), "next", data_focus=True)
