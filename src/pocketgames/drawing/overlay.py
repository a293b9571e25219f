"""Draws marks over a board whose squares are 100 across. They differ in shape, not only colour.

A point is a complex number, so that multiplying by 1j turns a direction through a right angle.
"""

from collections.abc import Iterator
from typing import Any

from pocketgames.base.markup import Content, Element, el, outline
from pocketgames.core.marks import (
    Arrow,
    Bright,
    Cross,
    Lit,
    Mark,
    Numbered,
    Outline,
    Placed,
    Slide,
    Spare,
    squares_of,
    turns_ahead_of,
)
from pocketgames.core.view import Look, View

DARK = "#10142b"
DIMMED = 0.4  # The opacity of a piece that is not lit.
RADIUS = 46  # Of an outline's ends.
CROSS = "M-17-17 17 17M17-17-17 17"
DOWN_ARROW = "M-8-21H8V0H19L0 22-19 0H-8Z"
DIAMOND = "M0-19 19 0 0 19-19 0Z"
LAYERS = (Lit, Placed, Numbered, Spare, Outline, Bright, Arrow, Slide, Cross)  # From the bottom up.


def overlay(view: View[Any], look: Look) -> Iterator[Content]:
    """Draw the marks. Each is a part that a scene can move: "arrival" if it has its own time."""
    distinct = dict.fromkeys(look.marks)
    for mark in sorted(distinct, key=lambda mark: LAYERS.index(type(mark))):
        squares = squares_of(mark)
        x, y = view.centre(squares[0])
        points = [complex(*view.centre(square)) - complex(x, y) for square in squares]
        name = " ".join((type(mark).__name__.lower(), *squares))
        yield el(
            "g.marked",
            _shape(mark, points, view, look),
            transform=f"translate({x} {y})",
            data_mark=name,
            data_part="arrival" if turns_ahead_of(mark) else name,
        )


def slide_arrow(start: complex, end: complex) -> Content:
    """A straight arrow, from the middle of one square into the next."""
    along = (end - start) / abs(end - start)
    tip = end + along * 6
    shaft = _polyline(start + along * 14, tip)
    head = _polyline(tip - along * (22 + 19j), tip, tip - along * (22 - 19j))
    return _stroked(shaft + head, "#fff", 10)


def winning_line(centres: list[tuple[int, int]], radius: float, colour: str) -> Content:
    """A loop round the four, which hides none of them."""
    loop = _loop(complex(*centres[0]), complex(*centres[-1]), radius)
    edge = el("path.winning-line", d=loop, pathLength=1, **outline(DARK, 17))
    line = el("path.winning-line", d=loop, pathLength=1, **outline(colour, 10))
    return el("g.winners", edge, line)


def label(text: str, x: float, y: float, size: float, colour: str) -> Element:
    """Bold text, centred on a point."""
    font: dict[str, str | float] = {"font_size": size, "font_weight": 700, "text_anchor": "middle"}
    baseline = y + size * 0.36  # Half the height of a digit below the centre.
    return el("text", text, x=x, y=baseline, fill=colour, **font)


def _shape(mark: Mark, points: list[complex], view: View[Any], look: Look) -> Content:
    """A mark's drawing. `points` are its squares' centres, measured from the first."""
    match mark:
        case Placed(side=side):
            return el("g", view.piece(look.colour_of(side)), transform="scale(0.86)")
        case Bright(side=side):
            ink = view.inks[look.colour_of(side)]
            glow = el("circle.glow", r=41, **outline(ink, 17), opacity=0.4)
            return (
                glow,
                el("circle", r=36, **outline(ink, 8) | {"fill": DARK}),
                el("circle", r=32, **outline("#fff", 2.5)),
            )
        case Numbered(side=side, number=number):
            piece = el("g", view.piece(look.colour_of(side)), transform="scale(0.66)")
            return piece, el("circle", r=18, fill="#fff"), label(str(number), 0, 0, 28, DARK)
        case Outline(side=side):
            loop = _loop(points[0], points[-1], RADIUS)
            return _stroked(loop, view.inks[look.colour_of(side)], 6, dashes="14 14")
        case Slide():
            return slide_arrow(*points)
        case Arrow():
            return el("path", d=DOWN_ARROW, **outline(DARK, 4) | {"fill": "#fff"})
        case Cross():
            return _stroked(CROSS, "#fff", 9)
        case Spare():
            return _stroked(DIAMOND, "#fff", 6)
    return None  # The view lights a piece, by dimming the others.


def _stroked(path: str, ink: str, width: float, dashes: str | None = None) -> Content:
    """A line with a dark edge, so that it shows on the board and on the pieces alike."""
    edge = el("path", d=path, **outline(DARK, width + 5), stroke_dasharray=dashes)
    return edge, el("path", d=path, **outline(ink, width), stroke_dasharray=dashes)


def _loop(first: complex, last: complex, radius: float) -> str:
    """A path round the squares, which leaves the pieces in them to be seen."""
    along = (last - first) / abs(last - first)
    aside = along * radius * 1j
    a, b, c, d = map(_point, (first - aside, last - aside, last + aside, first + aside))
    turn = f"A{radius - 1} {radius - 1} 0 0 1"
    return f"M{a}L{b}{turn} {c}L{d}{turn} {a}Z"


def _polyline(*points: complex) -> str:
    return "M" + " ".join(map(_point, points))


def _point(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
