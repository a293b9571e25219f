"""The lines that a side could make, on a board that may turn before they are made."""

from collections.abc import Iterable
from typing import NamedTuple

from pocketgames.core.marks import Arrow, Faint, Marks, Outline
from pocketgames.core.state import GameState, Side

LONGEST_ARROW = 2  # Turns. Further off, only the pieces themselves are marked.


class Prospect(NamedTuple):
    """A line that a side could make. It can be drawn on any board before that."""

    side: Side
    squares: tuple[str, ...]  # From one end to the other.
    turn: int = 0  # How often the board will have turned by then.
    planned: bool = False  # Whether the side is after all its gaps, and not only a last one.
    named: bool = False  # Whether the words point to the line, so it is drawn however far off.

    def ways(self, position: GameState) -> list[tuple[str, ...]]:
        """For each of its squares, the way there from this board."""
        turns = self.turn - position.turns
        return [position.way_to(square, turns) for square in self.squares]

    def gaps(self, position: GameState) -> list[str]:
        """The squares of this board on which the side would still need a piece."""
        return [way[0] for way in self.ways(position) if position.owner(way[0]) != self.side]

    def is_open(self, position: GameState) -> bool:
        return all(position.owner(gap) is None for gap in self.gaps(position))

    def is_stopped(self, before: GameState, after: GameState) -> bool:
        """Whether one move has put a piece in its way, or slid one out of it."""
        if self.turn < after.turns or not self.is_open(before):
            return False
        return not self.is_open(after) or len(self.gaps(after)) > len(self.gaps(before))

    def marks(self, position: GameState, stopped: bool = False) -> Marks:
        ways, turns, gaps = self.ways(position), self.turn - position.turns, self.gaps(position)
        if turns < 0 or not (gaps or turns):
            return ()  # It is past, or it is made and the view draws it.
        wanted = [] if stopped or not (self.planned or turns or len(gaps) == 1) else gaps
        if self.named and turns > LONGEST_ARROW:
            wanted = []  # Scattered round the rings, they would not look like that line.
        marks: Marks = tuple(Faint(gap, self.side) for gap in wanted if position.owner(gap) is None)
        if turns <= LONGEST_ARROW or self.named:
            marks += (Outline(self.squares, self.side, "stopped" if stopped else "coming"),)
        for way in ways if turns else ():
            owner = position.owner(way[0])
            if owner == self.side and not stopped:
                marks += (Outline(way[:1], self.side),)
            elif owner is not None and stopped and turns > LONGEST_ARROW:
                marks += (Outline(way[:1], owner, "stopped"),)
            # A long arrow is left out where it would run over the piece ahead.
            is_clear = turns == 1 or not {*way[1:]} & {each[0] for each in ways}
            if turns <= LONGEST_ARROW and is_clear and (owner is not None or way[0] in wanted):
                marks += (Arrow(way),)
        return marks


def marks_of(prospects: Iterable[Prospect], position: GameState) -> Marks:
    return tuple(mark for prospect in prospects for mark in prospect.marks(position))
