"""Plays a demonstration on a board with the real motion, stopping to point things out."""

from pocketgames.base.text import ngettext
from pocketgames.base.waiting import Pause
from pocketgames.coach.demonstration import Demonstration
from pocketgames.core.marks import Line, Marks
from pocketgames.core.teaching import Explanation
from pocketgames.ui.board import Board

MOVE_PAUSE = 550
READING_PAUSE = 2800
GLANCE_PAUSE = 1100  # Where every position has its marks.
SKIP_PAUSE = 1500
LAST_MOVES = 4  # Of a long line, those that are played out.


class Demonstrator:
    def __init__(self, board: Board, shown: Demonstration) -> None:
        self.board = board
        self.shown = shown
        self.explanation: Explanation | None = None  # The latest to have been pointed out.
        self.skipped = 0  # Moves jumped over just now.

    @property
    def marks(self) -> Marks:
        if self.explanation is None or self.skipped:
            return ()
        if self.explanation.position == self.board.position:
            return self.explanation.marks
        lines = (mark for mark in self.explanation.marks if isinstance(mark, Line))
        return tuple(lines) if self.board.game.teacher.lines_stay else ()

    @property
    def words(self) -> str:
        if self.skipped:
            return ngettext("{count} move later…", "{count} moves later…", self.skipped)
        return self.board.game.teacher.words(self.explanation) if self.explanation else ""

    async def play(self, start: int = 0) -> None:
        """From the line's position number `start`, which the board is set to."""
        line, board = self.shown.line, self.board
        board.set(line[start])
        stops = {explanation.position.ply: explanation for explanation in self.shown.explanations}
        resume = min(
            [len(line) - 1 - LAST_MOVES, *(p - line[0].ply for p in stops if p > line[1].ply)]
        )
        index = start
        while True:
            stop = stops.get(line[index].ply)
            if stop:
                self.explanation = stop
                board.feedback.announce(self.words, board.marks_words(self.marks))
            if index == len(line) - 1:
                return
            await Pause(
                MOVE_PAUSE if not stop else READING_PAUSE if len(stops) == 1 else GLANCE_PAUSE
            )
            if index == 1 and self.shown.is_long and resume > 2:
                index = await self._skip_to(resume)
                continue
            index += 1
            await board.show(line[index])
            board.feedback.announce(board.played_words())

    async def _skip_to(self, index: int) -> int:
        self.skipped = index - 1
        self.board.set(self.shown.line[index])
        self.board.feedback.announce(self.words)
        await Pause(SKIP_PAUSE)
        self.skipped = 0
        return index
