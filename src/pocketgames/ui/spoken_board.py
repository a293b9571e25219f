"""A board and its marks, for a screen reader."""

import functools
from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import N_, _, language, sentences
from pocketgames.core.game import Game
from pocketgames.core.marks import (
    Arrow,
    Claim,
    Goal,
    Line,
    Mark,
    Marks,
    Piece,
    Placing,
    Spare,
    Square,
    Standing,
    Waiting,
)
from pocketgames.core.seat import Seats
from pocketgames.core.view import Look

SQUARES = {
    "danger": N_("Marked as a danger: {square}."),
    "chance": N_("Marked as a chance: {square}."),
}
LINES = {
    "danger": N_("Marked as a danger: the line {squares}."),
    "chance": N_("Marked as a chance: the line {squares}."),
}


def marks_words(game: Game[Any], marks: Marks, seats: Seats) -> str:
    name = game.view.square_name

    def words(mark: Mark) -> str:
        match mark:
            case Square(square, meaning) | Piece(square, meaning):
                return _(SQUARES[meaning], square=name(square))
            case Line(squares, meaning):
                return _(LINES[meaning], squares="; ".join(map(name, squares)))
            case Arrow(squares):
                return _(
                    "{square} moves to {next}.", square=name(squares[0]), next=name(squares[-1])
                )
            case Standing():
                return ""  # The squares themselves say so.
            case Goal(squares):
                return _("The plan’s four: {squares}.", squares="; ".join(map(name, squares)))
            case Claim(square):
                return _("Dashed: {square}.", square=name(square))
            case Spare(square):
                return _("A diamond: {square}.", square=name(square))
            case Waiting(square, side):
                colour = _(game.view.pieces[seats[side].colour])
                return _(
                    "A waiting threat: {square}, {colour}.", square=name(square), colour=colour
                )
            case Placing(square, side, number):
                fields = {"square": name(square), "colour": _(game.view.pieces[seats[side].colour])}
                if number is None:
                    return _("Marked as a move: {square}, {colour}.", **fields)
                return _("Marked as move {number}: {square}, {colour}.", number=number, **fields)

    return sentences(*map(words, marks))


def squares_table(game: Game[Any], board: str, first_colour: int) -> Element:
    """The board as a table, where a screen reader can walk to any square."""
    return _table(game, board, first_colour, language())


@functools.lru_cache(maxsize=1)
def _table(game: Game[Any], board: str, first_colour: int, _language: str) -> Element:
    view, width = game.view, len(game.view.columns)
    cells = {letter: el("td", view.square_words(letter, Look(first_colour))) for letter in ".xo"}
    head = el("tr", (el("th", name, scope="col") for name in (_("Row"), *view.columns)))
    rows = (
        el("tr", el("th", name, scope="row"), map(cells.get, board[n * width : (n + 1) * width]))
        for n, name in enumerate(view.rows)
    )
    return el("table", el("caption", _("Every square")), el("thead", head), el("tbody", rows))
