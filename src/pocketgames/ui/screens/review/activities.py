"""What can be going on on a review's board, apart from stepping through the moves."""

from collections.abc import Awaitable
from typing import Any

from pocketgames.base.markup import Content
from pocketgames.base.tasks import Task
from pocketgames.base.text import _, sentences
from pocketgames.coach.demonstration import Demonstration
from pocketgames.coach.exercise import Attempt
from pocketgames.coach.review import Review
from pocketgames.coach.slips import VISIBLE_LOSS, distance
from pocketgames.coach.story import Best, Origin, Page, Planned, Retry, exercise_for, right_blocks
from pocketgames.coach.telling import blocks_words, challenge_words, praise, told
from pocketgames.coach.words import move_words, result_words
from pocketgames.core.marks import Marks, Square
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Plan
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words, button, flag
from pocketgames.ui.screens.demonstrator import Demonstrator
from pocketgames.ui.screens.trainer import Asking, Refuted, Solved, Trainer


class Activity:
    """By itself, it is the wait for one."""

    pattern = ""  # The idea for which a lesson is offered.
    plan: Plan[Any] | None = None  # One that can be tried out.
    parts: tuple[object, ...] = ()

    def accepts(self) -> bool:
        return False

    def moved(self, move: Move) -> None:
        pass

    def marks(self) -> Marks:
        return ()

    def words(self) -> Words:
        return Words(_("Thinking"), mood="busy")

    def buttons(self) -> Content:
        return None


class Reading(Activity):
    def __init__(self, board: Board, review: Review, page: Page) -> None:
        self.board, self.page, self.told = board, page, told(review, page, board.seats)
        self.plan, self.whole = page.plan if isinstance(page, Planned) else None, False
        self.pattern = self.told.pattern
        board.set(self.told.position)

    def marks(self) -> Marks:
        return self.plan.marks(self.plan.position, self.whole) if self.plan else self.told.marks

    def words(self) -> Words:
        if self.plan and self.whole:
            return Words(_("The whole plan"), self.plan.words(self.board.seats[0], True))
        return Words(self.told.title, self.told.text)

    def buttons(self) -> Content:
        match self.page:
            case Origin():
                return button("button", _("Watch them line up"), "watch")
            case Best(number):
                return button("button", _("Show why"), "why", number)
            case Planned():
                return (
                    button("button", _("The whole plan"), "whole", aria_pressed=flag(self.whole)),
                    button("button", _("Try to escape"), "spar", "loser"),
                    button("button", _("Win it yourself"), "spar", "winner"),
                )
        return None

    def on_whole(self) -> None:
        self.whole = not self.whole
        self.board.feedback.announce(self.words().spoken, self.board.marks_words(self.marks()))


class Drill(Activity):
    """It asks before it tells."""

    def __init__(
        self, board: Board, task: Task, weighing: Task, review: Review, page: Retry
    ) -> None:
        self.board, self.review, self.page, self._weighing = board, review, page, weighing
        self.told = told(review, page, board.seats)
        self.blocks = right_blocks(review, page)
        self.trainer = Trainer(
            board, task, Attempt(exercise_for(review, page)), self.words, self._tried
        )
        self.parts = (self.trainer,)

    def accepts(self) -> bool:
        return self.trainer.asking

    def moved(self, move: Move) -> None:
        self.trainer.try_move(move)

    def marks(self) -> Marks:
        match self.trainer.mode:
            case Asking(None):
                return self.told.marks
            case Asking(shown):
                others = (Square(move, "chance") for move in self.blocks if move != shown)
                return *self.page.marks, *others, *self.trainer.marks
            case Solved() if self.plan:
                return self.plan.marks(self.board.position, False)
        return self.trainer.marks

    def words(self) -> Words:
        match self.trainer.mode:
            case Asking(None):
                challenge = challenge_words(self.review, self.page)
                return Words(self.told.title, sentences(self.told.text, challenge))
            case Asking(shown) if shown:
                answer = _("{move} is the move.", move=self.board.game.view.move_name(shown))
                return Words(self.told.title, sentences(answer, blocks_words(self.blocks)))
            case Refuted(why):
                return Words(_("Not that one"), why)
            case Solved():
                said = praise(self.review, self.page.number, self.trainer.attempt.line[0])
                if not said:
                    return super().words()
                title, text, kept = said
                if self.plan:
                    text = self.plan.words(self.board.seats[1 - self.plan.position.mover], False)
                return Words(title, text, "win" if kept else "")
        return Words(self.board.caption)

    def buttons(self) -> Content:
        why = button("button", _("Show why"), "why", self.page.number)
        if isinstance(self.trainer.mode, Refuted):
            return why, button("button", _("Try again"), "retry")
        if isinstance(self.trainer.mode, Solved):
            win = button("button", _("Win it yourself"), "spar", "winner")
            return why, win if self.plan else None
        return why, button("button", _("Show me"), "reveal", enabled=self.accepts())

    def _tried(self, attempt: Attempt) -> None:
        async def weigh(before: GameState, after: GameState) -> None:
            score = -await self.review.prove(after)
            for move in before.legal_moves():
                if self.review.best_move(before) is None:
                    await self.review.prove(before.play(move))
            if score > 0 and not after.outcome and distance(score, before) >= VISIBLE_LOSS:
                self.plan = await self.board.game.teacher.find_plan([after])
            if isinstance(self.trainer.mode, Solved):
                self.trainer.announce()

        if attempt.solved:
            self._weighing.start(weigh(attempt.exercise.start, attempt.position))


class Showing(Activity):
    """A line played out: what best play makes of move `number`, or else the game itself."""

    demonstrator: Demonstrator | None = None

    def __init__(
        self,
        board: Board,
        task: Task,
        review: Review,
        line: Awaitable[Demonstration],
        number: int = 0,
    ) -> None:
        async def show() -> None:
            self.demonstrator = Demonstrator(board, await line)
            self.pattern = "".join(
                each.pattern for each in self.demonstrator.shown.explanations[:1]
            )
            await self.demonstrator.play()
            board.feedback.announce(board.played_words(), board.ending_words())

        self.board, self.review, self.number = board, review, number
        task.start(show())

    def marks(self) -> Marks:
        return self.demonstrator.marks if self.demonstrator else ()

    def words(self) -> Words:
        board, shown = self.board, self.demonstrator
        if shown is None:
            return super().words()
        text = shown.words or move_words(self.review, self.number)
        if shown.explanation and not shown.skipped:
            return Words(board.caption or board.game.teacher.name(shown.explanation), text)
        if board.position.outcome and not board.moving:
            return Words(result_words(board.position.outcome, board.seats), text)
        return Words(board.caption or _("Watch the board"), text)

    def buttons(self) -> Content:
        again = ("why", self.number) if self.number else ("watch",)
        replay = button("button", _("Replay"), *again, data_key="replay")
        if self.number and self.review.effect(self.number):
            return replay, button("button", _("Find a better move"), "drill", self.number)
        return replay
