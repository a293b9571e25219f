"""Pictures of a board, made from any game's view."""

import functools
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.core.marks import (
    Bright,
    Lit,
    Mark,
    Marks,
    Outline,
    Placed,
    marks_at,
    marks_during,
    squares_of,
)
from pocketgames.core.state import GameState, P, in_colours
from pocketgames.core.view import Look, View
from pocketgames.drawing.overlay import DIMMED, overlay

EMPTY_EMOJI = "⚪"


def board_svg(view: View[Any], position: GameState, look: Look) -> Element:
    """The board, with its marks over it."""
    box, content = view.drawing(position, look)
    marks = overlay(view, look)
    return el("svg.drawing", content, el("g", marks), viewBox=box, aria_hidden="true")


def mark_sample(view: View[Any], mark: Mark) -> Element:
    """One mark on its own, for a key."""
    squares = squares_of(mark)
    left, y = view.centre(squares[0])
    right, _y = view.centre(squares[-1])
    box = f"{(left + right) / 2 - 210} {y - 60} 420 120"
    drawn: Content = overlay(view, Look(marks=(mark,)))
    if isinstance(mark, Lit):  # It shows only beside pieces that are not.
        drawn = (
            el(
                "g",
                view.piece(1),
                transform=f"translate({left + step} {y}) scale(0.86)",
                opacity=DIMMED if step else None,
            )
            for step in (-100, 0, 100)
        )
    return el("svg.sample", drawn, viewBox=box, aria_hidden="true")


def placed(view: View[Any], board: str) -> Marks:
    """Any board at all, as marks for the empty one."""
    pieces = zip(view.squares, board, strict=True)
    return tuple(Placed(square, "xo".index(letter)) for square, letter in pieces if letter != ".")


def thumbnail(view: View[Any], position: GameState, first_colour: int) -> Element:
    """A tiny board, light enough for a long list: each square is a dot of a thick line."""
    dots = dict.fromkeys(".xo", "")
    for letter, dot in zip(in_colours(position.board, first_colour), _dots(view), strict=True):
        dots[letter] += dot
    colours = {"x": 0, "o": 1}
    paths = (el("path", d=d, data_colour=colours.get(letter)) for letter, d in dots.items() if d)
    return _miniature(view, paths)


def _miniature(view: View[Any], paths: Content) -> Element:
    """Paths on a plain board whose squares are 1 across."""
    margins = 0.6  # 0.3 on each side.
    width, height = len(view.columns) + margins, len(view.rows) + margins
    board = el("rect", rx=0.6, width=width, height=height)
    return el("svg.thumbnail", board, paths, viewBox=f"0 0 {width} {height}", aria_hidden="true")


@functools.cache
def _dots(view: View[Any]) -> list[str]:
    """For each square, a path of no length at its centre: .8 is the margin and half a square."""
    return [f"M{x}.8 {y}.8h0" for y in range(len(view.rows)) for x in range(len(view.columns))]


def in_emoji(view: View[Any], board: str, first_colour: int) -> str:
    """The board for a chat, a row to a line."""
    signs = dict(zip("xo.", (*view.emoji, EMPTY_EMOJI), strict=True))
    squares = "".join(signs[square] for square in in_colours(board, first_colour))
    width = len(view.columns)
    return "\n".join(squares[at : at + width] for at in range(0, len(squares), width))


def small_board(view: View[Any], position: GameState, look: Look) -> Element:
    """A thumbnail that keeps the lit pieces, the outlines and the bright squares."""
    places = dict(zip(view.squares, _dots(view), strict=True))
    paths: list[Element] = []
    for mark in look.marks:
        if isinstance(mark, Outline):
            line = places[mark.squares[0]] + places[mark.squares[-1]].replace("M", "L")
            paths.append(el("path.line", d=line, data_colour=look.colour_of(mark.side)))
            paths.append(el("path.inside", d=line))
    for square, dot in places.items():
        owner = position.owner(square)
        if owner is None:
            paths.append(el("path", d=dot))
        else:
            style = "path.dimmed" if look.dims(square) else "path"
            paths.append(el(style, d=dot, data_colour=look.colour_of(owner)))
    for mark in look.marks:
        if isinstance(mark, Bright):
            dot = places[mark.square]
            paths += el("path.bright", d=dot), el("path.hole", d=dot)
    return _miniature(view, paths)


def board_at(position: P, look: Look, turns: int) -> tuple[P, Look]:
    """The board so many turns ahead, and its look with only the marks of that time."""
    marks = tuple(marks_during(look.marks, look.entry))
    if look.picked:
        marks += (Bright(look.picked, position.mover),)
    marks = tuple(marks_at(position, marks, turns))
    entry = tuple(position.square_after(control, turns) for control in look.entry)
    return position.turned(turns), look._replace(marks=marks, entry=entry, picked=None, ahead=turns)
