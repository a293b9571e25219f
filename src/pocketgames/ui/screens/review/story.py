"""A page of a review's story."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.coach.plans import demonstration
from pocketgames.coach.questions import Question
from pocketgames.coach.story import Finish, Page, told
from pocketgames.core.prospects import marks_of
from pocketgames.core.seat import Seat
from pocketgames.core.state import Side
from pocketgames.core.teaching import Lesson, Origin, Plan
from pocketgames.ui.board import Board
from pocketgames.ui.board_page import board_page, status
from pocketgames.ui.commentary import Commentary
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, button, piece_icon
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.review.explorer import ply_of_key
from pocketgames.ui.screens.review.subject import Subject

MOVES_REPLAYED = 3


class StoryScreen(Screen):
    """A page that is read and watched. One that asks a question is an exercise instead."""

    board: Board

    def __init__(self, subject: Subject, place: int) -> None:
        shell = self.shell = subject.shell
        self.subject, self.place, self.title, self.parts = subject, place, subject.title, (subject,)
        self.board = Board(shell, subject.game, subject.end, subject.seats)
        self.commentary = Commentary(self.board)
        self.page: Page | None = subject.pages[place - 1] if subject.pages else None
        if self.page is None and place == 1 and not subject.of_plan:
            self.page = Finish(subject.end)
        self.lesson: Lesson | None = None
        self._telling, self._watching = shell.task(), shell.task()

    def render(self) -> Element:
        subject, waiting = self.subject, self.page is None and not self._telling.stalled
        words = Words(_("Thinking"), mood="busy") if waiting else self.commentary.words()
        return board_page(
            self.shell,
            subject.game,
            "story",
            (subject.titles[0], _("Earlier in the game")) if self.place > 1 else subject.titles,
            subject.progress(self.place),
            self.board.render(focus=False),
            status(words, self.board, self._owner(), story=True),
            el("div.aside", self._escape(), self._lesson()),
            el("div.tools", subject.earlier(self.place), self._buttons()),
            door=subject.door(),
        )

    def enter(self) -> None:
        subject, page = self.subject, self.page
        if not (page is None or isinstance(page, Question)):
            remark, self.lesson = told(subject.game, page, self.board.seats)
            self.board.set(remark.position)
            self.commentary.say(remark)
        if isinstance(page, Finish):
            last_moves = subject.review.line[subject.review.first :][-MOVES_REPLAYED - 1 :]
            self._watching.start(self.board.replay(last_moves))
        if not subject.pages:
            self._telling.start(self._tell())

    def key(self, key: str, on_board: bool) -> bool:
        """The keys that step through a game lead to its moves."""
        review = self.subject.review
        ply = ply_of_key(key, self.board.position.ply, review.first, len(review.moves))
        if ply is not None:
            self.shell.router.switch(self.subject.link(at=ply))
        return ply is not None

    def on_watch(self) -> None:
        page, game, seats = self.page, self.subject.game, self.board.seats
        assert isinstance(page, Plan | Origin)
        start = told(game, page, seats)[0]
        if isinstance(page, Plan):
            remarks = demonstration(game, page, seats, start.title)
        else:
            line = self.subject.review.line[page.position.ply :]
            remarks = [
                start._replace(position=it, marks=marks_of(page.prospects, it)) for it in line
            ]
        self._watching.start(self.commentary.play([start, *remarks[1:]]))

    def on_play_plan(self, role: str) -> None:
        self.shell.router.go(self.subject.link(page=self.place, role=role))

    async def _tell(self) -> None:
        await self.subject.tell()
        if self.page is None:
            self.shell.router.switch(self.shell.host.history.address)

    def _owner(self) -> Seat | None:
        """The side that the page is about."""
        side = self.page.winner if isinstance(self.page, Plan) else self.subject.review.winner
        return None if side is None or self.page is None else self.board.seats[side]

    def _piece(self, side: Side) -> Element:
        return piece_icon(self.subject.game, self.board.seats[side].colour)

    def _escape(self) -> Content:
        if not isinstance(self.page, Plan):
            return None
        words = self._piece(1 - self.page.winner), _("Try to escape")
        return button("link", words, "play_plan", "loser")

    def _lesson(self) -> Content:
        """Only on the last page, so that a review offers one."""
        return (
            self.subject.lesson_link(self.lesson) if self.place == len(self.subject.pages) else None
        )

    def _buttons(self) -> Content:
        watch = button("button", (icon("play"), _("Watch")), "watch")
        if isinstance(self.page, Plan):
            return watch, button(
                "button.primary",
                (self._piece(self.page.winner), _("Win it yourself")),
                "play_plan",
                "winner",
                data_focus=True,
            )
        return watch if isinstance(self.page, Origin) else None, self.subject.onward(self.place)
