"""The lines that a side could make, on a board that may turn before they are made."""

from collections.abc import Iterable
from typing import NamedTuple

from pocketgames.core.marks import Bright, Lit, Marks, Outline
from pocketgames.core.state import GameState, Side


class Prospect(NamedTuple):
    """A line that a side could make. It can be shown from any board before that."""

    side: Side
    squares: tuple[str, ...]  # From one end to the other.
    turn: int = 0  # How often the board will have turned by then.
    planned: bool = False  # Whether the side is after all its gaps, and not only a last one.

    def sources(self, position: GameState) -> list[str]:
        """The squares of this board that the turns will carry into the line."""
        turns = max(self.turn - position.turns, 0)
        return [position.square_after(square, -turns) for square in self.squares]

    def gaps(self, position: GameState) -> list[str]:
        """The squares of this board on which the side would still need a piece."""
        return [square for square in self.sources(position) if position.owner(square) != self.side]

    def is_open(self, position: GameState) -> bool:
        """Whether no piece of the other side's is in its way."""
        return all(position.owner(gap) is None for gap in self.gaps(position))

    def is_stopped(self, before: GameState, after: GameState) -> bool:
        """Whether one move has put a piece in its way, or slid one out of it."""
        if self.turn < after.turns or not self.is_open(before):
            return False
        return not self.is_open(after) or len(self.gaps(after)) > len(self.gaps(before))

    def is_added_to(self, before: GameState, after: GameState) -> bool:
        """Whether one move has brought it a piece nearer, and left it open."""
        if self.turn < after.turns or not self.is_open(after):
            return False
        return len(self.gaps(after)) < len(self.gaps(before))

    def marks(self, position: GameState) -> Marks:
        """The marks that show it from this board.

        Its pieces and any that block it are lit. Its outline and its gap wait for their time.
        """
        turns = self.turn - position.turns
        gaps = self.gaps(position)
        is_made = turns == 0 and not gaps
        if turns < 0 or is_made:
            return ()  # It is past, or it is made and the view draws it.
        marks: Marks = (Outline(self.squares, self.side, turns),)
        # A plan's line stays up for a whole ending, so it dims nothing.
        if turns or not self.planned:
            sources = self.sources(position)
            marks += tuple(Lit(square) for square in sources if position.owner(square) is not None)
        if self.is_open(position) and (self.planned or len(gaps) == 1):
            wanted = (position.square_after(gap, turns) for gap in gaps)
            marks += tuple(Bright(square, self.side, turns) for square in wanted)
        return marks


def marks_of(prospects: Iterable[Prospect], position: GameState) -> Marks:
    return tuple(mark for prospect in prospects for mark in prospect.marks(position))
