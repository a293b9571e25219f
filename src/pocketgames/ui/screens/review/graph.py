"""The graph of who stood to win, which is also the way to every page and move of a review."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _, sentences
from pocketgames.coach.review import Review
from pocketgames.core.seat import Seat, Seats
from pocketgames.ui.parts import button, piece_icon

POINT_WIDTH = 28  # Pixels, as in review.css.


class Band(NamedTuple):
    """Where a band lies, in shares of the graph's height."""

    top: str
    height: str


# By side: the first's is above the axis, and the second's below it.
WINNING_BANDS = (Band(top="12%", height="34%"), Band(top="54%", height="34%"))
DRAWN_BAND = Band(top="44%", height="12%")


class Point(NamedTuple):
    """A button on the graph: a page of the story, or the place where a tried line branches off."""

    ply: int
    label: str
    action: str
    value: int | None
    is_current: bool


def graph(review: Review, seats: Seats, points: Sequence[Point], ply: int) -> Element:
    """The graph, with its points. Where none is the current place, a line marks the ply."""
    points = sorted(points, key=lambda point: point.ply)
    offsets = _offsets([_share(review, point.ply) for point in points])
    here = None
    if not any(point.is_current for point in points):
        x = f"{_share(review, ply):.2%}"
        here = el("line.here", x1=x, x2=x, y1="6%", y2="94%")
    axis = el("line.axis", x1=0, x2="100%", y1="50%", y2="50%")
    slider = el(
        "div.slider",
        el("svg.bands", axis, _bands(review, seats), here, aria_hidden="true"),
        role="slider",
        tabindex=0,
        aria_label=_("Who stood to win, and from which move"),
        aria_valuemin=review.first,
        aria_valuemax=len(review.moves),
        aria_valuenow=ply,
        aria_valuetext=_standing_words(review, seats, ply),
        data_action="ply",
    )
    return el(
        "div.graph",
        el("div.sides", (piece_icon(review.game, seat.colour) for seat in seats)),
        el("div.track", slider, map(_point, points, offsets)),
        el("p.unseen", _turning_words(review, seats)),
        data_graph=True,
    )


def _share(review: Review, ply: int) -> float:
    """How far through the game a ply is, from 0 to 1."""
    return (ply - review.first) / len(review.numbers())


def _bands(review: Review, seats: Seats) -> Iterator[Element]:
    """A band for each spell of moves after which one side stood to win, as far as is proved."""
    proved = [ply for ply in review.numbers() if review.score(review.line[ply]) is not None]
    for leader, spell in groupby(proved, lambda number: _leader(review, seats, number)):
        numbers = list(spell)
        left, right = _share(review, numbers[0] - 1), _share(review, numbers[-1])
        band = WINNING_BANDS[leader.side] if leader else DRAWN_BAND
        yield el(
            "rect",
            x=f"{left:.2%}",
            y=band.top,
            width=f"{right - left:.2%}",
            height=band.height,
            rx=2,
            data_colour=leader.colour if leader else None,
        )


def _offsets(shares: Sequence[float]) -> Iterator[str]:
    """Where points stand along the track, in CSS, since only the browser knows its width.

    Each is halfway between where its left neighbours would push it and where its right ones
    would. So points that crowd part evenly, and any other stays at its own share.
    """
    for place in range(len(shares)):
        pushed = [
            f"{100 * share:.2f}cqw + {(place - other) * POINT_WIDTH}px"
            for other, share in enumerate(shares)
        ]
        from_left, from_right = ", ".join(pushed[: place + 1]), ", ".join(pushed[place:])
        room_before, room_after = place * POINT_WIDTH, (len(shares) - 1 - place) * POINT_WIDTH
        halfway = f"(max({from_left}) + min({from_right})) / 2"
        yield f"clamp({room_before}px, {halfway}, 100cqw - {room_after}px)"


def _point(point: Point, offset: str) -> Element:
    return button(
        "point",
        None,
        point.action,
        point.value,
        aria_label=point.label,
        aria_current="step" if point.is_current else None,
        data_at=point.ply,
        data_glide=f"translateX({offset})",
    )


def _leader(review: Review, seats: Seats, ply: int) -> Seat | None:
    """Who stands to win after that ply. None if it is a draw, or is not proved yet."""
    position = review.line[ply]
    score = review.score(position)
    if not score:
        return None
    return seats[position.mover if score > 0 else 1 - position.mover]


def _standing_words(review: Review, seats: Seats, ply: int) -> str:
    if ply == review.first:
        return _("Before the first move")
    if review.score(review.line[ply]) is None:
        return _("Move {number}", number=ply)
    leader = _leader(review, seats, ply)
    if leader is None:
        return _("After move {number} nobody is winning.", number=ply)
    if leader.is_you:
        return _("After move {number} you are winning.", number=ply)
    return _("After move {number} {name} is winning.", number=ply, name=leader.name)


def _turning_words(review: Review, seats: Seats) -> str:
    """For a screen reader: who stood to win after each mistake."""
    mistakes = (number for number in review.numbers() if review.verdict(number) == "mistake")
    return sentences(*(_standing_words(review, seats, number) for number in mistakes))
