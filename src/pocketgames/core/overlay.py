"""Draws marks over a board whose squares are 100 across. They differ in shape, not only colour."""

from collections.abc import Iterator
from typing import Any

from pocketgames.base.markup import Content, Element, el, outline
from pocketgames.core.marks import Arrow, Cross, Faint, Mark, Numbered, Outline, Placed, Spare
from pocketgames.core.view import Look, View

DARK, GREY = "#10142b", "#a9b0cc"
RADIUS = 44  # Any more would cover the names of the rows.
CROSS = "M-17-17 17 17M17-17-17 17"
DOWN_ARROW = "M-9-24H9V0H22L0 25-22 0H-9Z"
DIAMOND = "M0-19 19 0 0 19-19 0Z"
LAYERS = (Placed, Faint, Numbered, Spare, Outline, Arrow, Cross)  # From the bottom up.


def overlay(view: View[Any], look: Look) -> Iterator[Content]:
    for mark in sorted(dict.fromkeys(look.marks), key=lambda mark: LAYERS.index(type(mark))):
        squares = mark.squares if isinstance(mark, Outline | Arrow) else (mark.square,)
        x, y = view.centre(squares[0])
        points = [complex(*view.centre(square)) - complex(x, y) for square in squares]
        name = "stopped" if "stopped" in mark else type(mark).__name__.lower()
        yield el(
            "g.marked",
            _shape(mark, points, view, look),
            transform=f"translate({x} {y})",
            data_mark=" ".join((name, *squares)),
        )


def winning_line(centres: list[tuple[int, int]], radius: float, colour: str) -> Content:
    """A loop round the four, which hides none of them. Dimming the rest would change their hue."""
    loop = _loop(complex(*centres[0]), complex(*centres[-1]), radius)
    inks = (DARK, 17), (colour, 10)
    strokes = (el("path.winning-line", d=loop, pathLength=1, **outline(*ink)) for ink in inks)
    return el("g.winners", strokes)


def label(text: str, x: float, y: float, size: float, colour: str) -> Element:
    font: dict[str, str | float] = {"font_size": size, "font_weight": 700, "text_anchor": "middle"}
    return el("text", text, x=x, y=y + size * 0.36, fill=colour, **font)


def _shape(mark: Mark, points: list[complex], view: View[Any], look: Look) -> Content:
    match mark:
        case Placed(side=side):
            return el("g", view.piece(look.colour_of(side)), transform="scale(0.86)")
        case Faint(side=side):
            colour = look.colour_of(side)
            piece = el("g", view.piece(colour), transform="scale(0.72)", opacity=0.55)
            ring = el("circle", r=35, **outline(view.inks[colour], 4), stroke_dasharray="6 7.75")
            return el("circle", r=35, fill=DARK), piece, ring
        case Numbered(side=side, number=number):
            piece = el("g", view.piece(look.colour_of(side)), transform="scale(0.66)")
            return piece, el("circle", r=18, fill="#fff"), label(str(number), 0, 0, 28, DARK)
        case Outline(side=side, state=state):
            ink = GREY if state == "stopped" else view.inks[look.colour_of(side)]
            loop = _loop(points[0], points[-1], RADIUS if points[1:] else 42)
            return _stroked(loop, ink, 6.5, dashes="14 14")
        case Arrow() if points[1:]:
            return _stroked(_arrow(points), "#fff", 5)
        case Arrow():
            return el("path", d=DOWN_ARROW, **outline(DARK, 4) | {"fill": "#fff"})
    return _stroked(CROSS, "#fff", 9) if isinstance(mark, Cross) else _stroked(DIAMOND, "#fff", 6)


def _stroked(path: str, ink: str, width: float, dashes: str | None = None) -> Content:
    """A line with a dark edge, so that it shows on the board and on the pieces alike."""
    edge = el("path", d=path, **outline(DARK, width + 5), stroke_dasharray=dashes)
    return edge, el("path", d=path, **outline(ink, width), stroke_dasharray=dashes)


def _loop(first: complex, last: complex, radius: float) -> str:
    """A path round the squares, which leaves the pieces in them to be seen."""
    along = (last - first) / abs(last - first) if last != first else 1
    aside = along * radius * 1j
    a, b, c, d = map(_point, (first - aside, last - aside, last + aside, first + aside))
    turn = f"A{radius - 1} {radius - 1} 0 0 1"
    return f"M{a}L{b}{turn} {c}L{d}{turn} {a}Z"


def _arrow(points: list[complex]) -> str:
    """From the rim of the first square's piece to the rim of the last's."""
    first, last = points[1] - points[0], points[-1] - points[-2]
    back = -last / abs(last)
    tip = points[-1] + back * 24
    way = points[0] + first / abs(first) * 30, *points[1:-1], tip
    head = tip + back * (15 + 12j), tip, tip + back * (15 - 12j)
    return "".join("M" + " ".join(map(_point, part)) for part in (way, head))


def _point(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
