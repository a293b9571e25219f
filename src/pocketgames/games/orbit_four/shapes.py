"""The shapes in which pieces travel to a line, and where a game's winning line took its shape."""

from collections.abc import Sequence
from typing import NamedTuple

from pocketgames.base.text import N_, _, ngettext, sentences
from pocketgames.core.marks import Lit, Slide
from pocketgames.core.prospects import Prospect
from pocketgames.core.teaching import Origin
from pocketgames.games.orbit_four.engine.rings import CENTRE, square_after
from pocketgames.games.orbit_four.rules import Orbit

Squares = tuple[str, ...]


class ShapeWords(NamedTuple):
    """What the review says of a shape."""

    title: str
    advice: str


TAKE_THE_CENTRE = N_("It pays to take the centre early.")
SHAPES = {
    "neighbours": ShapeWords(N_("Neighbours in the centre"), TAKE_THE_CENTRE),
    "opposites": ShapeWords(N_("Opposites in the centre"), TAKE_THE_CENTRE),
    "bridge": ShapeWords(
        N_("A bridge across the board"), N_("A piece in its middle stops a bridge.")
    ),
    "chain": ShapeWords(N_("A chain on the edge"), N_("A piece in its gap stops a chain.")),
}
LESSONS = {"chain": "timing"}  # The other shapes' lessons have their names.


def shape_of(end: Orbit, four: Squares) -> tuple[str, Squares]:
    """A line's name, and the squares whose pieces first showed it."""
    central = tuple(square for square in four if square in CENTRE)
    if not central:
        return "chain", four
    if square_after(central[0], 2) == central[1]:  # Two turns are half of the inner ring.
        return "opposites", central
    last = [square for square in end.pieces() if square in four][-1]
    if last in central:
        return "bridge", (four[0], four[-1])
    return "neighbours", central


def origin(game: Sequence[Orbit]) -> Origin | None:
    """The first board with the line's shape, that no slide then upset."""
    end = game[-1]
    winner = end.mover if end.lines(end.mover) else 1 - end.mover
    line = Prospect(winner, end.lines(winner)[0], end.turns)
    shape, core = shape_of(end, line.squares)
    found = _first_on_course(game, line, core)
    if found is None:
        return _by_a_slide(game[-2], end, line) if end.has_last_move else None
    later = ngettext(
        "{count} turn later, these made a line.",
        "{count} turns later, these made a line.",
        end.turns - found.turns,
    )
    title, advice = SHAPES[shape]
    return Origin(found, _(title), sentences(later, _(advice)), LESSONS.get(shape, shape), (line,))


def _first_on_course(game: Sequence[Orbit], line: Prospect, core: Squares) -> Orbit | None:
    """Go back from the end while the line's pieces are on course and its `core` still shows."""
    end = game[-1]
    found = None
    for orbit in reversed(game[end.given : -1]):
        # By the square where it ends: where a piece stands now, and where it ought to.
        stands_on = dict(zip(end.pieces(), orbit.pieces(), strict=False))
        source = dict(zip(line.squares, line.sources(orbit), strict=True))
        placed = [square for square in line.squares if square in stands_on]
        on_course = (
            line.is_open(orbit)
            and all(stands_on[square] == source[square] for square in placed)
            and len(placed) + len(line.gaps(orbit)) == len(line.squares)
        )
        # A pair shows only when both pieces are there. A chain of four shows with three.
        shows_shape = len(set(core) & set(placed)) >= min(len(core), 3)
        if not on_course or (found and not shows_shape):
            break
        found = orbit
    return found


def _by_a_slide(before: Orbit, end: Orbit, line: Prospect) -> Origin | None:
    """The board before the last move, if its slide is what let the line be made."""
    shifts = before.slides_of(end.moves[-1])
    if not shifts:
        return None
    slide = Slide(*shifts[0])
    marks = Lit(slide.start), slide
    if line.side == before.mover:
        title = _("A slide opened the line")
        text = _("A block can be slid away if there is a free square beside it.")
        return Origin(before, title, text, "free", (line,), marks)
    title = _("A slide made the line")
    text = _("Before you slide a piece, see where the turn will take it.")
    return Origin(before, title, text, "break", (line,), marks)
