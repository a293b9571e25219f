"""The coach's voice at a board."""

from collections.abc import Sequence

from pocketgames.base.waiting import Pause
from pocketgames.core.state import GameState
from pocketgames.core.teaching import Remark
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words

READING_PAUSE = 2200  # After new words.
GLANCE_PAUSE = 800  # After new marks alone.
MOVE_PAUSE = 350  # Before a move that is made with its motion.
HURRIED_PAUSE = 130  # After one that is made without.
LAST_MOVES = 2  # Of a long way, those that are made with their motion.


class Commentary:
    """The latest remark about a board, and the means to play a series of remarks out on it."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.remark = Remark(board.position)

    def words(self, mood: str = "") -> Words:
        return Words(self.board.caption or self.remark.title, self.remark.text, mood)

    def say(self, remark: Remark, *played: str, again: bool = False) -> None:
        """Show a remark's words and marks, and read them out.

        `played` is for a screen reader: the moves that led here. For `again`, see Board.mark.
        """
        if (remark.title, remark.text) != (self.remark.title, self.remark.text):
            self.board.feedback.read(remark.title, remark.text)
        self.remark = remark
        self.board.mark(remark.marks, again)
        self.board.feedback.announce(*played, self.words().spoken, self.board.marks_words())

    def hush(self) -> None:
        """Take back the words and the marks."""
        self.remark = Remark(self.board.position)
        self.board.mark(())
        self.board.feedback.read()

    async def linger(self, ms: float) -> None:
        """Leave the remark up for that long, and until it has been heard and shown."""
        await self.board.feedback.linger(ms)
        await self.board.lookahead.finish_tour()

    async def play(self, remarks: Sequence[Remark]) -> None:
        """Bring the board to each remark in turn, and leave time to take it in."""
        for remark in remarks:
            is_news = remark.text != self.remark.text
            played = await self.play_up_to(remark.position)
            self.say(remark, *played)
            if remark is not remarks[-1]:
                await self.linger(READING_PAUSE if is_news else GLANCE_PAUSE)

    async def play_up_to(self, position: GameState) -> list[str]:
        """Make the moves that lead to a position, or else jump there. Gives them in words."""
        board = self.board
        played: list[str] = []
        lies_ahead = position.moves[: board.position.ply] == board.position.moves
        if not lies_ahead:
            board.set(position)
        for move in position.moves[board.position.ply :]:
            if position.ply - board.position.ply > LAST_MOVES:
                board.set(board.position.play(move))
                await Pause(HURRIED_PAUSE)
            else:
                await Pause(MOVE_PAUSE)
                await board.show(board.position.play(move))
                played.append(board.played_words())
        return played
