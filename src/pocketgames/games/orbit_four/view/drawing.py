"""The board as SVG: a slab with two sunken tracks, and marbles that sit in them."""

import functools
from collections.abc import Iterator
from math import atan2, degrees

from pocketgames.base.markup import Content, Element, el, gradient, outline
from pocketgames.core.view import Look, embossed
from pocketgames.drawing.overlay import DIMMED, label, winning_line
from pocketgames.drawing.paint import Paint
from pocketgames.games.orbit_four.engine.rings import (
    BITS,
    CENTRE,
    EDGE,
    FILES,
    RANKS,
    SQUARES,
    square_after,
)
from pocketgames.games.orbit_four.rules import Orbit
from pocketgames.games.orbit_four.view.geometry import (
    CENTRE_RADIUS,
    DEPTH,
    MIDDLE,
    PIECE_RADIUS,
    SIZE,
    centre,
)

TRACK_WIDTH = 40
SOCKET_RADIUS = 37
PURPLE = "#4a24a8"
LIP = "translate(0 2)"  # A lit copy just below a hollow shows as its lower lip.
TURN_SIGN = "M-9.5 3A10 10 0 1 0-9-4M-10-11v7h7"  # An arrow that runs anticlockwise.

MARBLES = (
    Paint("#ffe0b0", "#ff9a2e", "#a34700", "M0-15 16 12H-16Z"),
    Paint("#c9e8ff", "#46a6ff", "#0f4aa3", "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0"),
)


@functools.cache
def definitions() -> Element:
    return el(
        "defs",
        gradient("linearGradient", "orbit-slab", (0, "#3f4466"), (1, "#2a2d49"), x2=0.3, y2=1),
        gradient("linearGradient", "orbit-centre", (0, "#737aa6"), (1, "#585e8a"), x2=0.3, y2=1),
        gradient("radialGradient", "orbit-dip", (0.55, "#1b1d35"), (1, "#0c0d1c"), cy=0.62, r=0.6),
        gradient(
            "radialGradient", "orbit-dip-2", (0.55, "#363a62"), (1, "#1f223f"), cy=0.62, r=0.6
        ),
        (_marble_definition(colour) for colour in (0, 1)),
        _slab(),
        _tint(),
    )


def _marble_definition(colour: int) -> Content:
    light, body, shade, sign = MARBLES[colour]
    face = f"orbit-face-{colour}"
    stops = (0, light), (0.38, body), (0.7, body), (1, shade)
    return (
        gradient("radialGradient", face, *stops, cx=0.38, cy=0.3, r=0.8),
        el(
            "g",
            el("ellipse", cx=1, cy=5, rx=PIECE_RADIUS, ry=PIECE_RADIUS - 1, opacity=0.3),
            el("circle", r=PIECE_RADIUS, fill=f"url(#{face})"),
            el("path", d="M-25-12A28 28 0 0 1-8-27", **outline("#fff", 4), opacity=0.55),
            embossed(sign, light, shade, solid=colour == 0),
            id=f"orbit-marble-{colour}",
        ),
    )


def marble(colour: int) -> Element:
    return el("use", href=f"#orbit-marble-{colour}")


def emblem(colour: int) -> Element:
    return el("g", marble(colour), transform="scale(1.25)")


def board(orbit: Orbit, look: Look, squares: list[str]) -> tuple[str, Content]:
    """The view box and the picture. `squares` are those of the pieces, in the order placed."""
    return f"0 0 {SIZE} {SIZE + DEPTH}", (
        el("use", href="#orbit-board"),
        _future(look.ahead),
        el("g", _coordinates() if look.labels else None),
        el("g", _pieces(squares, look, orbit.has_last_move)),
        el("g", _lines(orbit, look) if look.at_rest else None),
    )


@functools.cache
def _future(turns: int) -> Element:
    """What tells a board of the future from the present one: a tint, a broken edge and a count."""
    if not turns:
        return el("g.future", opacity=0, data_key="future")
    edge = outline("#e4d8ff", 6) | {"stroke_dasharray": "4 15"}
    return el(
        "g.future",
        el("use", href="#orbit-tint"),
        el("rect", x=3, y=3, width=SIZE - 6, height=SIZE - 6, rx=59, **edge),
        el("rect", x=MIDDLE - 44, y=-4, width=88, height=36, rx=18, fill="#fff", stroke=PURPLE),
        el("path", d=TURN_SIGN, transform=f"translate({MIDDLE - 18} 14)", **outline(PURPLE, 3.2)),
        label(str(turns), MIDDLE + 16, 14, 27, PURPLE),
        data_key="future",
    )


def _tint() -> Element:
    """A purple wash over the slab. It leaves the hollows dark, so that they still look empty."""
    r = SOCKET_RADIUS
    hollows = "".join(
        f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0-{2 * r} 0"
        for x, y in map(centre, BITS)
    )
    side = SIZE - 2 * 62  # The straight part, between two corners of radius 62.
    corner = "a62 62 0 0 1"
    slab = (
        f"M62 0h{side}{corner} 62 62v{side}{corner}-62 62"
        f"h-{side}{corner}-62-62v-{side}{corner} 62-62Z"
    )
    return el(
        "path", d=slab + hollows, fill="#8a4dff", fill_rule="evenodd", opacity=0.55, id="orbit-tint"
    )


def _pieces(squares: list[str], look: Look, dotted: bool) -> Iterator[Content]:
    for number, square in enumerate(squares, start=1):
        colour = look.colour_of((number - 1) % 2)
        is_last = number == len(squares)
        yield _piece(number, square, colour, dotted and is_last, look.dims(square))


@functools.lru_cache(maxsize=8 * SQUARES)  # Room for the pieces of eight full boards.
def _piece(number: int, square: str, colour: int, dotted: bool, dimmed: bool) -> Element:
    dot = el("circle.just-placed", r=7, fill="#fff", stroke="#14162b", stroke_width=2)
    return el(
        "g.dimmable",
        el("g", marble(colour), dot if dotted else None, data_part=f"body-{number}"),
        transform=_move_to(square),
        opacity=DIMMED if dimmed else None,
        data_key=f"piece-{number}",
        data_part=f"piece-{number}",
    )


@functools.cache
def _coordinates() -> Content:
    files = (label(file, centre(f"{file}1")[0], SIZE - 19, 20, "#d5d9f2") for file in FILES)
    ranks = (label(rank, 19, centre(f"a{rank}")[1], 20, "#d5d9f2") for rank in RANKS)
    return *files, *ranks


def _lines(orbit: Orbit, look: Look) -> Iterator[Content]:
    if not orbit.outcome:
        return
    for side in (0, 1):
        for line in orbit.lines(side):
            colour = MARBLES[look.colour_of(side)].body
            yield winning_line([centre(square) for square in line], PIECE_RADIUS + 10, colour)


def _slab() -> Element:
    near, far = centre("a4")[0], centre("d1")[0]
    edge = f"M{near} {near}H{far}V{far}H{near}Z"
    r = round(CENTRE_RADIUS, 2)
    ring = f"M{MIDDLE - r} {MIDDLE}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0-{2 * r} 0"
    slab = {"width": SIZE, "height": SIZE, "rx": 62}
    return el(
        "g",
        el("rect", y=DEPTH, fill="#171930", **slab),
        el("rect", fill="#666c96", **slab),
        el("rect", y=2.5, width=SIZE, height=SIZE - 2.5, rx=62, fill="url(#orbit-slab)"),
        el("circle", cx=MIDDLE, cy=MIDDLE + 4, r=114, fill="#171930", opacity=0.6),
        el("circle", cx=MIDDLE, cy=MIDDLE - 1, r=114, fill="#a3a9d1"),
        el("circle.centre", cx=MIDDLE, cy=MIDDLE + 0.5, r=113.5, fill="url(#orbit-centre)"),
        el("g", _sunken(edge, EDGE, "#5a6089"), _sunken(ring, CENTRE, "#9aa1cc"), transform=LIP),
        _sunken(edge, EDGE, "#242741", "url(#orbit-dip)"),
        _sunken(ring, CENTRE, "#484d7a", "url(#orbit-dip-2)"),
        el("circle", cx=MIDDLE, cy=MIDDLE + 2, r=15, fill="#30345a"),
        el("circle", cx=MIDDLE, cy=MIDDLE, r=14, fill="#a3a9d1"),
        (_chevron(square) for square in BITS),
        id="orbit-board",
    )


def _sunken(
    track: str, squares: tuple[str, ...], colour: str, socket: str | None = None
) -> Iterator[Content]:
    """A ring's track, and a hollow for each of its squares."""
    yield el("path", d=track, **outline(colour, TRACK_WIDTH))
    for x, y in map(centre, squares):
        yield el("circle", cx=x, cy=y, r=SOCKET_RADIUS, fill=socket or colour)


def _chevron(square: str) -> Element:
    """An arrow halfway to the next square, which shows which way the track runs."""
    (x1, y1), (x2, y2) = centre(square), centre(square_after(square, 1))
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    if square in CENTRE:
        # The inner track is round, so the point, 50 from the middle, is pushed out onto it.
        x, y = (MIDDLE + (n - MIDDLE) * CENTRE_RADIUS / 50 for n in (x, y))
    place = f"translate({x:.1f} {y:.1f}) rotate({degrees(atan2(y2 - y1, x2 - x1)):g})"
    return el("path.arrow", d="M-3-7 4 0-3 7", transform=place, **outline("#aab0d8", 3.2))


def _move_to(square: str) -> str:
    x, y = centre(square)
    return f"translate({x} {y})"
