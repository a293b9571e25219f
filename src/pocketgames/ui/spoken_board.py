"""A board and its marks, for a screen reader."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import N_, _, cached_in_language, sentences
from pocketgames.coach.words import colour_name
from pocketgames.core.game import Game
from pocketgames.core.marks import Arrow, Cross, Faint, Mark, Marks, Numbered, Outline, Spare
from pocketgames.core.seat import Seats
from pocketgames.core.view import Look


def marks_words(game: Game[Any], marks: Marks, seats: Seats) -> str:
    place, names = game.view.square_name, [colour_name(game, seat) for seat in seats]

    has_line = any(isinstance(mark, Outline) and mark.squares[1:] for mark in marks)

    def words(mark: Mark) -> str:
        match mark:
            case Faint(square, side):
                return _("{name} wants {square}.", name=names[side], square=place(square))
            case Outline(squares, side, state) if squares[1:]:
                line = (
                    N_("{name}’s line, blocked: {squares}.")
                    if state == "stopped"
                    else N_("{name}’s line: {squares}.")
                )
                return _(line, name=names[side], squares="; ".join(map(place, squares)))
            case Outline([square], side, "coming") if not has_line:
                return _(
                    "On its way to {name}’s line: {square}.", name=names[side], square=place(square)
                )
            case Arrow([square]):
                return _("Play here: {square}.", square=place(square))
            case Arrow([first, *_way, last]):
                return _("{square} moves to {next}.", square=place(first), next=place(last))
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
        return ""  # The squares themselves, or an arrow, say the rest.

    return sentences(*map(words, marks))


@cached_in_language
def squares_table(game: Game[Any], board: str, first_colour: int) -> Element:
    """The board as a table, where a screen reader can walk to any square."""
    view, width = game.view, len(game.view.columns)
    cells = {letter: el("td", view.square_words(letter, Look(first_colour))) for letter in ".xo"}
    head = el("tr", (el("th", name, scope="col") for name in (_("Row"), *view.columns)))
    rows = (
        el("tr", el("th", name, scope="row"), map(cells.get, board[n * width : (n + 1) * width]))
        for n, name in enumerate(view.rows)
    )
    return el("table", el("caption", _("Every square")), el("thead", head), el("tbody", rows))
