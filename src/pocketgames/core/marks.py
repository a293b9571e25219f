"""The marks that are drawn on a board. Each has one meaning. Squares have names such as "d1".

A board shows one time. So a mark with `turns` is drawn only on the board as it will stand that many
turns from now, and names squares of that board.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from pocketgames.core.state import GameState, Move, Side


@dataclass(frozen=True)
class Lit:
    """A piece that the words are about. The others are dimmed."""

    square: str


@dataclass(frozen=True)
class Bright:
    """An empty square that a side wants, or should take."""

    square: str
    side: Side
    turns: int = 0


@dataclass(frozen=True)
class Outline:
    """A side's line, from one end to the other."""

    squares: tuple[str, ...]
    side: Side
    turns: int = 0


@dataclass(frozen=True)
class Arrow:
    """An arrow that says to play on this square."""

    square: str


@dataclass(frozen=True)
class Slide:
    """An arrow that says to slide a piece. It is a step of its own, before the piece is placed."""

    start: str
    end: str


@dataclass(frozen=True)
class Cross:
    """A cross on a square that should not be played."""

    square: str


@dataclass(frozen=True)
class Numbered:
    """A piece to come, with its place in the order of moves."""

    square: str
    side: Side
    number: int


@dataclass(frozen=True)
class Spare:
    """An empty square that a plan plays only to pass the move."""

    square: str


@dataclass(frozen=True)
class Placed:
    """A piece on a board that is being set up."""

    square: str
    side: Side


Mark = Lit | Bright | Outline | Arrow | Slide | Cross | Numbered | Spare | Placed
Marks = tuple[Mark, ...]


def move_marks(position: GameState, move: Move) -> Marks:
    """The arrows that say to play a move."""
    slides = (Slide(start, end) for start, end in position.slides_of(move))
    return *slides, Arrow(position.square_of(move))


def squares_of(mark: Mark) -> tuple[str, ...]:
    match mark:
        case Outline():
            return mark.squares
        case Slide():
            return mark.start, mark.end
    return (mark.square,)


def turns_ahead_of(mark: Mark) -> int:
    """How many turns ahead lies the board on which a mark is drawn."""
    return mark.turns if isinstance(mark, Bright | Outline) else 0


def bright_squares(position: GameState, marks: Marks) -> list[str]:
    """The squares of the present board that are bright now, or will be once it has turned."""
    bright = (mark for mark in marks if isinstance(mark, Bright))
    return [position.square_after(mark.square, -mark.turns) for mark in bright]


def without_bright(position: GameState, marks: Marks, squares: Collection[str]) -> Marks:
    """The marks, less any that make one of these squares bright, now or later."""
    unwanted = set(squares)
    return tuple(mark for mark in marks if unwanted.isdisjoint(bright_squares(position, (mark,))))


def without_answer(position: GameState, marks: Marks) -> Marks:
    """The marks for a question: no square that can be played now is bright on the present board."""
    in_reach = position.squares_in_reach()

    def shows_answer(mark: Mark) -> bool:
        if not isinstance(mark, Bright):
            return False
        return mark.turns == 0 and mark.square in in_reach

    return tuple(mark for mark in marks if not shows_answer(mark))


def marks_at(position: GameState, marks: Marks, turns: int) -> Iterator[Mark]:
    """The marks for the board so many turns ahead. The rings carry lit and bright squares along."""
    for mark in marks:
        match mark:
            case Lit(square):
                yield Lit(position.square_after(square, turns))
            case Bright(square, side, turns=0):
                yield Bright(position.square_after(square, turns), side)
            case _ if turns_ahead_of(mark) == turns:
                yield mark


def marks_during(marks: Marks, entry: Sequence[str]) -> Iterator[Mark]:
    """The marks for a move that is being entered: a slide's arrow first, and then the piece's."""
    slides = [mark for mark in marks if isinstance(mark, Slide)]
    made = Slide(*entry) if len(entry) == 2 else None  # A slide takes two taps.
    is_time_to_place = not entry
    if slides:
        is_time_to_place = made in slides
    for mark in marks:
        match mark:
            case Lit(square) if made and square == made.start:
                yield Lit(made.end)
            case Arrow() | Bright() if not is_time_to_place:
                pass
            case Slide() if made:
                pass
            case _:
                yield mark
