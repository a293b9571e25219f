"""Draws marks over a board whose squares are 100 across. Meanings differ in shape and in hue."""

from collections.abc import Callable, Iterator

from pocketgames.base.markup import Content, Element, el, outline
from pocketgames.core.marks import (
    Arrow,
    Claim,
    Goal,
    Line,
    Marks,
    Meaning,
    Piece,
    Placing,
    Spare,
    Square,
    Standing,
    Waiting,
)
from pocketgames.core.state import Side

DARK = "#10142b"
INKS = {"danger": "#ff8fd8", "chance": "#7dffb2"}
DASHES = {"danger": "15 13", "chance": None}
SIGNS = {
    "danger": "M-13-13 13 13M13-13-13 13",
    "chance": "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0M0 0v.1",
}
RADIUS = 46
RING = "M-36 0a36 36 0 1 0 72 0a36 36 0 1 0-72 0"


def overlay(
    marks: Marks,
    centre: Callable[[str], tuple[int, int]],
    piece: Callable[[Side], Element],
    first_colour: int,
) -> Iterator[Content]:
    for mark in marks:
        match mark:
            case Line(squares, meaning):
                loop = _loop(centre(squares[0]), centre(squares[-1]))
                yield _at((0, 0), _stroked(loop, meaning), f"line {meaning}")
            case Arrow(squares, meaning):
                yield _arrow([centre(square) for square in squares], meaning)
            case Piece(square, meaning):
                yield _at(centre(square), _stroked(RING, meaning), f"piece {square} {meaning}")
            case Square(square, meaning):
                yield _at(centre(square), _sign(meaning), f"square {square} {meaning}")
            case Placing(square, side, number):
                yield _at(centre(square), _placing(piece(side), number), f"placing {square}")
            case Standing(square, side):
                yield _at(
                    centre(square),
                    el("g", piece(side), transform="scale(0.86)"),
                    f"standing {square} {side}",
                )
            case Goal(squares):
                yield _goal(centre(squares[0]), centre(squares[-1]), squares)
            case Claim(square, side):
                ring = el("circle.claim", r=29, pathLength=16, data_colour=side ^ first_colour)
                yield _at(centre(square), ring, f"claim {square}")
            case Spare(square):
                diamond = el("path", d="M0-19 19 0 0 19-19 0Z", **outline("#fff", 6))
                yield _at(centre(square), diamond, f"spare {square}")
            case Waiting(square, side):
                yield _at(
                    centre(square), _waiting(piece(side), side, square), f"waiting {square} {side}"
                )


def winning_line(centres: list[tuple[int, int]], radius: float) -> Content:
    """A loop round the four, which hides none of them. Dimming the rest would change their hue."""
    loop, inks = _loop(centres[0], centres[-1], radius), ((DARK, 13), ("#fff", 8))
    strokes = (el("path.winning-line", d=loop, pathLength=1, **outline(*ink)) for ink in inks)
    return el("g.winners", strokes)


def label(text: str, x: float, y: float, size: float, colour: str) -> Element:
    font: dict[str, str | float] = {"font_size": size, "font_weight": 700, "text_anchor": "middle"}
    return el("text", text, x=x, y=y + size * 0.36, fill=colour, **font)


def _loop(start: tuple[int, int], end: tuple[int, int], radius: float = RADIUS) -> str:
    """A path round the squares, which leaves the pieces in them to be seen."""
    first, last = complex(*start), complex(*end)
    aside = (last - first) / abs(last - first) * radius * 1j
    a, b, c, d = (
        f"{p.real:.0f} {p.imag:.0f}"
        for p in (first - aside, last - aside, last + aside, first + aside)
    )
    turn = f"A{radius - 1} {radius - 1} 0 0 1"
    return f"M{a}L{b}{turn} {c}L{d}{turn} {a}Z"


def _goal(start: tuple[int, int], end: tuple[int, int], squares: tuple[str, ...]) -> Element:
    band = outline("#fff", 4)
    band.update(fill="#fff", fill_opacity=0.2)
    return _at((0, 0), el("path", d=_loop(start, end), **band), f"goal {' '.join(squares)}")


def _waiting(piece: Element, side: Side, square: str) -> Content:
    """Both sides may wait on one square, so each has a corner. Its row is written beside it."""
    corner = 17 if side else -17
    small = el("g", piece, transform=f"translate({corner} {corner}) scale(0.46)")
    return small, label(square[1:], 19, -19, 32, "#fff")


def _arrow(points: list[tuple[int, int]], meaning: Meaning) -> Element:
    """From the rim of the first square's piece to the rim of the last's."""
    first, last = (complex(*b) - complex(*a) for a, b in (points[:2], points[-2:]))
    start = complex(*points[0]) + first / abs(first) * 30
    back = -last / abs(last)
    tip = complex(*points[-1]) + back * 24
    way = (start, *(complex(*point) for point in points[1:-1]), tip)
    head = (tip + back * (15 + 12j), tip, tip + back * (15 - 12j))
    path = "".join(
        "M" + " ".join(f"{p.real:.0f} {p.imag:.0f}" for p in part) for part in (way, head)
    )
    strokes = el("path", d=path, **outline(DARK, 10)), el("path", d=path, **outline("#fff", 5))
    return _at((0, 0), strokes, f"arrow {meaning}")


def _stroked(path: str, meaning: Meaning) -> Content:
    return (
        el("path", d=path, **outline(DARK, 10)),
        el("path", d=path, **outline(INKS[meaning], 5.5), stroke_dasharray=DASHES[meaning]),
    )


def _sign(meaning: Meaning) -> Content:
    return (
        el("path", d=SIGNS[meaning], **outline(DARK, 14)),
        el("path", d=SIGNS[meaning], **outline(INKS[meaning], 8)),
    )


def _placing(piece: Element, number: int | None) -> Content:
    # Small rather than faint: seen through, a piece would take the board's colour.
    ring = el("circle", r=35, **outline("#fff", 4), stroke_dasharray="7 8.7")
    figure = number and (el("circle", r=18, fill="#fff"), label(str(number), 0, 0, 28, DARK))
    return el("g", piece, transform="scale(0.6)"), ring, figure or None


def _at(place: tuple[int, int], content: Content, name: str) -> Element:
    return el("g.marked", content, transform=f"translate({place[0]} {place[1]})", data_mark=name)
