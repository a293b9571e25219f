"""The board as SVG: a dark backing, then the discs, then one shape of plastic over them."""

import functools
from collections.abc import Iterator
from math import sqrt

from pocketgames.base.markup import Content, Element, el, gradient, outline
from pocketgames.core.view import Look, embossed
from pocketgames.drawing.overlay import DIMMED, label, winning_line
from pocketgames.drawing.paint import Paint
from pocketgames.games.four_in_a_row.engine.bitboard import COLUMNS, ROWS, STRIDE
from pocketgames.games.four_in_a_row.rules import Grid, square_name
from pocketgames.games.four_in_a_row.view.geometry import (
    BOTTOM,
    DISC_RADIUS,
    HEIGHT,
    HOLE_RADIUS,
    TOP,
    WAITING_Y,
    WIDTH,
    centre,
)

CORNER = 30
HOLES = [centre(column, row) for column in range(COLUMNS) for row in range(ROWS)]

DISCS = (
    Paint("#ff8878", "#f0443a", "#a81d1c", "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0"),
    Paint("#fff0a0", "#ffcd2e", "#b97d00", "M0-18 5-6 18-5 8 3 11 16 0 9-11 16-8 3-18-5-5-6Z"),
)


@functools.cache
def definitions() -> Element:
    return el(
        "defs",
        gradient("linearGradient", "four-plastic", (0, "#3273f0"), (1, "#1a4bc4"), x2=0.25, y2=1),
        gradient("linearGradient", "four-foot", (0, "#2257d2"), (1, "#12348f"), x2=0, y2=1),
        (_disc_definition(colour) for colour in (0, 1)),
    )


def _disc_definition(colour: int) -> Content:
    light, body, shade, emblem = DISCS[colour]
    face = f"four-face-{colour}"
    return (
        gradient("radialGradient", face, (0, light), (0.55, body), cx=0.35, cy=0.25, r=0.85),
        el(
            "g",
            el("circle", r=DISC_RADIUS - 1, fill=f"url(#{face})", stroke=shade, stroke_width=2),
            el("circle", r=30, cy=1.5, fill="none", stroke=light, stroke_width=2.5, opacity=0.8),
            el("circle", r=30, fill=body, stroke=shade, stroke_width=2, stroke_opacity=0.5),
            embossed(emblem, light, shade, solid=colour == 1),
            id=f"four-disc-{colour}",
        ),
    )


def disc(colour: int) -> Element:
    return el("use", href=f"#four-disc-{colour}")


def board(grid: Grid, look: Look) -> tuple[str, Content]:
    """The view box and the content of a position's picture."""
    top = TOP if look.compact else 0
    return f"0 {top} {WIDTH} {HEIGHT - top}", (
        _backing(),
        el("g", _discs(grid, look)),
        el("g", _waiting_disc(grid, look)),
        _plastic(),
        el("g", _column_numbers() if look.labels else None),
        el("g", _row_numbers() if look.labels == "squares" else None),
        el("g", _marks(grid, look) if look.at_rest else None),
    )


def _discs(grid: Grid, look: Look) -> Iterator[Content]:
    for number, square in enumerate(grid.discs(), start=1):
        colour = look.colour_of((number - 1) % 2)
        yield _resting_disc(number, square, colour, look.dims(square_name(*square)))


@functools.lru_cache(maxsize=4 * COLUMNS * ROWS)
def _resting_disc(number: int, square: tuple[int, int], colour: int, dimmed: bool) -> Element:
    return el(
        "g.dimmable",
        disc(colour),
        opacity=DIMMED if dimmed else None,
        transform=_move_to(*centre(*square)),
        data_key=f"piece-{number}",
        data_part=f"piece-{number}",
    )


def _waiting_disc(grid: Grid, look: Look) -> Content:
    if look.aim is None or grid.outcome or not look.at_rest:
        return None
    x, _ = centre(int(look.aim) - 1, 0)
    return el(
        "g.waiting",
        el("g", disc(look.colour_of(grid.mover)), data_part="aim"),
        data_glide=f"translate({x}px, {WAITING_Y}px)",
        data_key=f"waiting-{grid.ply}",
    )


def _marks(grid: Grid, look: Look) -> Iterator[Content]:
    """The winning lines, and a ring round the last disc."""
    for line in _winning_squares(grid):
        colour = DISCS[look.colour_of(1 - grid.mover)].body
        yield winning_line([centre(*square) for square in line], HOLE_RADIUS + 8, colour)
    if grid.has_last_move and not look.dims(grid.pieces()[-1]):
        x, y = centre(*grid.discs()[-1])
        ring = el("circle", cx=x, cy=y, r=HOLE_RADIUS + 2.5, **outline("#fff", 5))
        yield el("g.last-move", ring, data_key=f"last-{grid.ply}")


@functools.cache
def _column_numbers() -> Element:
    places = (centre(column, 0)[0] for column in range(COLUMNS))
    return el(
        "g", (label(str(n), x, BOTTOM + 19, 28, "#fff") for n, x in enumerate(places, start=1))
    )


@functools.cache
def _row_numbers() -> Element:
    places = (centre(0, row)[1] for row in range(ROWS))
    return el("g", (label(str(n), 20, y, 26, "#fff") for n, y in enumerate(places, start=1)))


def _winning_squares(grid: Grid) -> list[list[tuple[int, int]]]:
    """Each winning line, as the columns and rows of its squares."""
    lines = grid.winning_lines() if grid.outcome else []
    return [
        [divmod(n, STRIDE) for n in range(line.bit_length()) if line >> n & 1] for line in lines
    ]


@functools.cache
def _backing() -> Element:
    size = {"width": WIDTH - 16, "height": BOTTOM - TOP - 16}
    return el("rect", x=8, y=TOP + 8, rx=CORNER, fill="#0b1638", **size)


@functools.cache
def _plastic() -> Element:
    r = HOLE_RADIUS
    c = CORNER
    across, down = WIDTH - 2 * c, BOTTOM - TOP - 2 * c
    edge = (
        f"M{c} {TOP}h{across}q{c} 0 {c} {c}v{down}q0 {c}-{c} {c}"
        f"h-{across}q-{c} 0-{c}-{c}v-{down}q0-{c} {c}-{c}Z"
    )
    holes = "".join(
        f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0-{2 * r} 0Z" for x, y in HOLES
    )
    base = f"M22 {BOTTOM - 20}H{WIDTH - 22}l16 48q3 12-10 12H16q-13 0-10-12Z"
    gleam = f"M{c} {TOP + 3}h{across}"
    return el(
        "g",
        el("path", d=base, fill="url(#four-foot)"),
        el("path.plastic", d=edge + holes, fill="url(#four-plastic)", fill_rule="evenodd"),
        el("path", d=gleam, **outline("#9cc0ff", 4), opacity=0.7),
        el("path", d=f"M{c} {BOTTOM - 3}h{across}", **outline("#0e2d85", 6), opacity=0.6),
        el("path", d=_crescents(8), fill="#050c26", opacity=0.5),
        el("path.light", d=_crescents(-4.5), fill="#b5d1ff", opacity=0.7),
    )


def _crescents(thickness: float) -> str:
    """In every hole, what a copy of the hole moved down by `thickness` leaves uncovered."""
    r = HOLE_RADIUS
    rise = thickness / 2
    half = round(sqrt(r * r - rise * rise), 2)  # Of the chord between the crescent's tips.
    sweep = 1 if thickness > 0 else 0
    arcs = f"a{r} {r} 0 1 {sweep} {2 * half} 0a{r} {r} 0 0 {1 - sweep}-{2 * half} 0Z"
    return "".join(f"M{x - half:g} {y + rise:g}{arcs}" for x, y in HOLES)


def _move_to(x: float, y: float) -> str:
    return f"translate({x} {y})"
