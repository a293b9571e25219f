"""Puts an exercise on a board: asks, plays the replies, and answers a wrong move."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pocketgames.base.tasks import Task
from pocketgames.base.waiting import Pause
from pocketgames.coach.exercise import Exercise, refute, respond, solution
from pocketgames.coach.words import effect_words
from pocketgames.core.marks import Marks, Placing
from pocketgames.core.state import Move
from pocketgames.core.teaching import Explanation
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words
from pocketgames.ui.screens.demonstrator import Demonstrator

REPLY_PAUSE = 350
TAKE_BACK_PAUSE = 700


class Asking(NamedTuple):
    shown: Move | None = None  # The answer, once the player has asked for it.
    pointer: Explanation | None = None  # What matters on the board.
    missed: bool = False  # Whether a wrong move has just been taken back.


class Answering:
    pass


class Refuted(NamedTuple):
    words: str
    marks: Marks


class Solved:
    pass


class Trainer:
    def __init__(
        self,
        board: Board,
        task: Task,
        exercise: Exercise,
        words: Callable[[], Words],
        keep: Callable[[Exercise], None] = lambda exercise: None,
        guiding: bool = False,
    ) -> None:
        """`keep` hears of each change before it is animated, so leaving loses nothing.

        When guiding, a wrong move that allows nothing is taken back, and what matters is marked.
        """
        self._guiding = guiding
        self.board = board
        self.exercise = exercise
        self.mode: Asking | Answering | Refuted | Solved = Solved() if exercise.solved else Asking()
        self._task = task
        self._words = words
        self._keep = keep
        task.stop()
        board.set(exercise.position)

    @property
    def asking(self) -> bool:
        return isinstance(self.mode, Asking)

    @property
    def marks(self) -> Marks:
        position = self.exercise.position
        if isinstance(self.mode, Asking) and self.mode.shown:
            return (Placing(position.square_of(self.mode.shown), position.mover),)
        if isinstance(self.mode, Asking) and self.mode.pointer:
            return self.mode.pointer.marks
        return self.mode.marks if isinstance(self.mode, Refuted) else ()

    def try_move(self, move: Move) -> None:
        self.mode = Answering()
        self._task.start(self._answer(move))

    def ask_again(self) -> None:
        self._task.stop()
        self.mode = Asking()
        self.board.set(self.exercise.position)
        self.speak()

    def restart(self) -> None:
        self._change(self.exercise.restarted())
        self.ask_again()

    def show_answer(self) -> None:
        async def show() -> None:
            self.board.cursor = move = await solution(self.exercise)
            self._change(replace(self.exercise, helped=True))
            self.mode, self.board.refusal = Asking(move), ""
            self.speak()
            self.board.shell.draw()

        self._task.start(show())

    def point_out(self) -> None:
        async def point() -> None:
            self.mode = Asking(pointer=await self._pointer())
            self.speak()
            self.board.shell.draw()

        self._task.start(point())

    def speak(self, *before: str) -> None:
        self.board.shell.announce(*before, self._words().spoken, self.board.marks_words(self.marks))

    def _change(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._keep(exercise)

    async def _pointer(self) -> Explanation | None:
        position, best = self.exercise.position, await solution(self.exercise)
        return self.exercise.game.teacher.point_out(position, best)

    async def _refute(self, asked: Exercise, move: Move) -> Refuted | Asking:
        refutation = await refute(asked, move)
        if self._guiding and not refutation.shown.explanations:
            pointer = await self._pointer()
            await Pause(TAKE_BACK_PAUSE)
            self.board.set(asked.position)
            return Asking(pointer=pointer, missed=True)
        demonstrator = Demonstrator(self.board, refutation.shown)
        await demonstrator.play(start=1)
        named = [asked.game.teacher.words(each) for each in refutation.shown.explanations]
        proved = effect_words(asked.game, asked.position, move, refutation.score)
        return Refuted(named[0] if named else proved, demonstrator.marks)

    async def _answer(self, move: Move) -> None:
        board, asked = self.board, self.exercise
        board.begin(asked.position.play(move))
        tried = await respond(asked, move)
        self._change(tried.exercise)
        await board.come_to_rest()
        played = [board.played_words()]
        if tried.reply:
            board.shell.draw()
            await Pause(REPLY_PAUSE)
            await board.show(self.exercise.position)
            played.append(board.played_words())
        if not tried.right:
            board.shell.announce(*played)
            self.mode = await self._refute(asked, move)
            played = [board.played_words()] if isinstance(self.mode, Refuted) else played
        else:
            self.mode = Solved() if self.exercise.solved else Asking()
        self.speak(*played)
        board.shell.draw()
        if isinstance(self.mode, Solved):
            board.mark_ending("win")
