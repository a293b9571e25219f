"""A board and its marks, for a screen reader."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _, cached_in_language, sentences
from pocketgames.coach.words import colour_name
from pocketgames.core.game import Game
from pocketgames.core.marks import (
    Arrow,
    Bright,
    Cross,
    Mark,
    Marks,
    Numbered,
    Outline,
    Slide,
    Spare,
    turns_ahead_of,
)
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState
from pocketgames.core.view import Look


def marks_words(game: Game[Any], position: GameState, marks: Marks, seats: Seats) -> str:
    """The marks in words: those of now first, and then those of each time ahead."""
    place = game.view.square_name
    names = [colour_name(game, seat) for seat in seats]

    def words(mark: Mark) -> str:
        match mark:
            case Bright(square, side) if Arrow(square) not in marks or mark.turns:
                return _("{name} wants {square}.", name=names[side], square=place(square))
            case Outline(squares, side):
                line = "; ".join(map(place, squares))
                return _("{name}’s line: {squares}.", name=names[side], squares=line)
            case Arrow(square):
                return _("Play here: {square}.", square=place(square))
            case Slide(start, end):
                return _("Slide {square} to {next}.", square=place(start), next=place(end))
            case Cross(square):
                return _("Not here: {square}.", square=place(square))
            case Spare(square):
                return _("A spare square: {square}.", square=place(square))
            case Numbered(square, side, number):
                return _(
                    "Move {number}, {name}: {square}.",
                    number=number,
                    name=names[side],
                    square=place(square),
                )
        return ""  # A line's squares say which pieces are lit.

    def words_at(turns: int) -> str:
        said = sentences(*(words(mark) for mark in marks if turns_ahead_of(mark) == turns))
        return f"{game.view.time_words(position, turns)}: {said}" if turns else said

    times = sorted({turns_ahead_of(mark) for mark in marks})
    return sentences(*map(words_at, times))


@cached_in_language
def squares_table(game: Game[Any], board: str, first_colour: int) -> Element:
    """The board as a table, where a screen reader can walk to any square."""
    view = game.view
    width = len(view.columns)
    cells = {letter: el("td", view.square_words(letter, Look(first_colour))) for letter in ".xo"}
    head = el("tr", (el("th", name, scope="col") for name in (_("Row"), *view.columns)))
    rows = []
    for number, name in enumerate(view.rows):
        letters = board[number * width : (number + 1) * width]
        rows.append(el("tr", el("th", name, scope="row"), map(cells.get, letters)))
    return el("table", el("caption", _("Every square")), el("thead", head), el("tbody", rows))
