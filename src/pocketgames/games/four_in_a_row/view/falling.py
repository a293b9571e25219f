"""Discs under gravity. The picture and the sound come from the same arcs."""

from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from pocketgames.base.motion import Animation, Keyframe, Scene, Sound, knock
from pocketgames.games.four_in_a_row.rules import Grid
from pocketgames.games.four_in_a_row.view.geometry import HEIGHT, PITCH, WAITING_Y, centre

SQUARE_METRES = 0.04  # The height of a row on a real board.
SLOT_DRAG = 0.8  # Rubbing in the slot takes a fifth off gravity.
GRAVITY = SLOT_DRAG * 9.81 / SQUARE_METRES * PITCH / 1e6  # Units per ms².
REBOUND = 0.3  # The share of its speed that a disc keeps at each impact.
BOUNCES = 2
SHORTEST_MOVE = 340  # Longer than a double tap, however short the fall.

# With its control points a third and two thirds along in time, a cubic Bézier is a polynomial
# in time. These two are exactly t² and 1 - (1 - t)².
FALLING = f"cubic-bezier({1 / 3}, 0, {2 / 3}, {1 / 3})"
RISING = f"cubic-bezier({1 / 3}, {2 / 3}, {2 / 3}, 1)"


class Arc(NamedTuple):
    """Half a parabola, from `height` above the resting place."""

    height: float
    duration: float
    easing: str


def fall_time(height: float) -> float:
    return sqrt(2 * height / GRAVITY)


def arcs(height: float) -> list[Arc]:
    """A fall from a height, and the rise and fall of each bounce."""
    path = [Arc(height, fall_time(height), FALLING)]
    for _ in range(BOUNCES):
        height *= REBOUND**2
        path += [Arc(0, fall_time(height), RISING), Arc(height, fall_time(height), FALLING)]
    return path


def drop(grid: Grid, _entered: bool) -> Scene:
    """The last disc falls into place and bounces."""
    column, row = grid.discs()[-1]
    x, y = centre(column, row)
    path = arcs(y - WAITING_Y)
    times = [0.0, *accumulate(arc.duration for arc in path)]
    keyframes: list[Keyframe] = [
        _at(x, y - arc.height) | {"offset": start / times[-1], "easing": arc.easing}
        for arc, start in zip(path, times, strict=False)
    ]
    impacts = times[1::2]  # The end of each falling arc.
    pitch = 620 + 45 * row  # A fuller column rings higher.
    clicks = (knock(at, pitch, 0.9 * 0.42**nth) for nth, at in enumerate(impacts))
    return Scene(
        duration=max(times[-1], SHORTEST_MOVE),
        animations=(Animation(f"piece-{grid.ply}", [*keyframes, _at(x, y)], times[-1]),),
        sounds=sum(clicks, ()),
        touch=impacts[0],
    )


def release(grid: Grid) -> Scene:
    """The slider opens: every disc falls at the same moment, so the lowest are out first."""
    distance = 1.5 * HEIGHT  # Far enough for the top row to be out before it fades.
    animations = []
    sounds = [Sound(0, 1400, 70, 0.3, noise=True)]  # The slider.
    for number, (column, row) in enumerate(grid.discs(), start=1):
        x, y = centre(column, row)
        keyframes: list[Keyframe] = [
            _at(x, y) | {"easing": FALLING},
            {"offset": fall_time(HEIGHT - y) / fall_time(distance), "opacity": 1},
            {"offset": fall_time(HEIGHT + 2 * PITCH - y) / fall_time(distance), "opacity": 0},
            _at(x, y + distance) | {"opacity": 0},
        ]
        animations.append(Animation(f"piece-{number}", keyframes, fall_time(distance)))
        if number % 3 == 1:  # One disc in three is heard.
            sounds += knock(fall_time(HEIGHT - y) + 9 * column, 520 + 40 * column, 0.22)
    return Scene(fall_time(distance), tuple(animations), tuple(sounds))


def _at(x: float, y: float) -> Keyframe:
    return {"transform": f"translate({x}px, {y}px)"}
