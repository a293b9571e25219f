"""Pictures of a board, made from any game's view."""

import functools
from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.core.marks import Arrow, Mark, Marks, Outline, Placed
from pocketgames.core.overlay import overlay
from pocketgames.core.state import GameState, in_colours
from pocketgames.core.view import Look, View

EMPTY_EMOJI = "⚪"


def board_svg(view: View[Any], position: GameState, look: Look) -> Element:
    """The board, with its marks over it."""
    box, content = view.drawing(position, look)
    marks = overlay(view, look)
    return el("svg.drawing", content, el("g", marks), viewBox=box, aria_hidden="true")


def mark_sample(view: View[Any], mark: Mark) -> Element:
    """One mark on its own, for a key."""
    squares = mark.squares if isinstance(mark, Outline | Arrow) else (mark.square,)
    (left, y), (right, _y) = view.centre(squares[0]), view.centre(squares[-1])
    box = f"{(left + right) / 2 - 210} {y - 60} 420 120"
    return el("svg.sample", overlay(view, Look(marks=(mark,))), viewBox=box, aria_hidden="true")


def placed(view: View[Any], board: str) -> Marks:
    """Any board at all, as marks for the empty one."""
    pieces = zip(view.squares, board, strict=True)
    return tuple(Placed(square, "xo".index(at)) for square, at in pieces if at != ".")


def thumbnail(view: View[Any], position: GameState, first_colour: int) -> Element:
    """A few paths, light enough for a long list: each square is a dot of a thick line."""
    width, dots = len(view.columns), dict.fromkeys(".xo", "")
    for letter, dot in zip(in_colours(position.board, first_colour), _dots(view), strict=True):
        dots[letter] += dot
    colours = {"x": 0, "o": 1}
    paths = (el("path", d=d, data_colour=colours.get(letter)) for letter, d in dots.items() if d)
    size = {"width": width + 0.6, "height": len(view.rows) + 0.6}
    box = f"0 0 {size['width']} {size['height']}"
    return el("svg.thumbnail", el("rect", rx=0.6, **size), paths, viewBox=box, aria_hidden="true")


@functools.cache
def _dots(view: View[Any]) -> list[str]:
    return [f"M{x}.8 {y}.8h0" for y in range(len(view.rows)) for x in range(len(view.columns))]


def in_emoji(view: View[Any], board: str, first_colour: int) -> str:
    """The board for a chat, a row to a line."""
    signs = dict(zip("xo.", (*view.emoji, EMPTY_EMOJI), strict=True))
    squares = "".join(signs[square] for square in in_colours(board, first_colour))
    width = len(view.columns)
    return "\n".join(squares[at : at + width] for at in range(0, len(squares), width))
