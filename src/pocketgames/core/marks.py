"""What hints, reviews and lessons point at on a board. Squares have names such as "d1"."""

from typing import Literal, NamedTuple

from pocketgames.core.state import GameState, Move, Side

Meaning = Literal["danger", "chance"]


class Square(NamedTuple):
    square: str
    meaning: Meaning


class Piece(NamedTuple):
    square: str
    meaning: Meaning


class Line(NamedTuple):
    squares: tuple[str, ...]  # From one end to the other.
    meaning: Meaning


class Arrow(NamedTuple):
    squares: tuple[str, ...]  # The way that a piece will travel.
    meaning: Meaning


class Placing(NamedTuple):
    """A piece that is not on the board yet. In a sequence of moves it has a number."""

    square: str
    side: Side
    number: int | None = None


class Standing(NamedTuple):
    """A piece on a board that is being set up."""

    square: str
    side: Side


class Goal(NamedTuple):
    """A four that a plan leads to."""

    squares: tuple[str, ...]


class Claim(NamedTuple):
    """An empty square that a plan keeps for a side."""

    square: str
    side: Side


class Spare(NamedTuple):
    """An empty square that a plan plays only to pass the move."""

    square: str


class Waiting(NamedTuple):
    """An empty square on which a side would win."""

    square: str
    side: Side


Mark = Square | Piece | Line | Arrow | Placing | Standing | Goal | Claim | Spare | Waiting
Marks = tuple[Mark, ...]


def move_marks(position: GameState, move: Move) -> Marks:
    """A move that is still to be made."""
    shifts = (Arrow(shift, "chance") for shift in position.shifts_of(move))
    return *shifts, Placing(position.square_of(move), position.mover)
