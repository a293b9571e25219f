"""The marks that are drawn on a board. Each has one meaning. Squares have names such as "d1"."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from pocketgames.core.state import GameState, Move, Side


class Faint(NamedTuple):
    """A faint piece: that side wants this square, or will get it."""

    square: str
    side: Side


class Outline(NamedTuple):
    """A side's line, from one end to the other; or one piece that is on its way to that line."""

    squares: tuple[str, ...]
    side: Side
    state: Literal["coming", "stopped"] = "coming"  # A view draws a line that is made.


class Arrow(NamedTuple):
    """An arrow: play on this square; or, along several squares, this piece goes there."""

    squares: tuple[str, ...]


class Cross(NamedTuple):
    """A cross on a square that should not be played."""

    square: str


class Numbered(NamedTuple):
    """A piece to come, with its place in the order of moves."""

    square: str
    side: Side
    number: int


class Spare(NamedTuple):
    """An empty square that a plan plays only to pass the move."""

    square: str


class Placed(NamedTuple):
    """A piece on a board that is being set up."""

    square: str
    side: Side


Mark = Faint | Outline | Arrow | Cross | Numbered | Spare | Placed
Marks = tuple[Mark, ...]


def move_marks(position: GameState, move: Move) -> Marks:
    """The arrows that say to play a move."""
    return *map(Arrow, position.shifts_of(move)), Arrow((position.square_of(move),))


def without_faint(marks: Marks, squares: Collection[str]) -> Marks:
    """The marks, less the faint pieces on those squares and the arrows that start there."""
    return tuple(
        mark
        for mark in marks
        if not (isinstance(mark, Faint) and mark.square in squares)
        and not (isinstance(mark, Arrow) and mark.squares[0] in squares)
    )
