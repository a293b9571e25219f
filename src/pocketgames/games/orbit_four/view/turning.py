"""Motion along the tracks: a move and its turn, and turning the board to look ahead."""

from math import ceil, floor

from pocketgames.base.motion import Animation, Keyframe, Scene, Sound, knock
from pocketgames.base.text import _
from pocketgames.core.marks import Bright, Marks
from pocketgames.core.view import Turning
from pocketgames.games.orbit_four.engine.rings import CENTRE, square_after
from pocketgames.games.orbit_four.rules import Orbit
from pocketgames.games.orbit_four.view.geometry import CENTRE_RADIUS, MIDDLE, centre

SHIFT_NOTICE, SHIFT, SHIFT_PAUSE = 450, 420, 400  # A slide is announced, made, and left to be seen.
PLACING = 170
PAUSE = 150  # To see the piece where it was placed.
SLIDE = 480
BETWEEN_SPINS = 520
CLEARING = 300
GLIDE = "cubic-bezier(0.55, 0, 0.25, 1)"


def turn(orbit: Orbit, shift: tuple[str, str] | None = None) -> Scene:
    """`shift` is a piece's slide, from and to, which is shown first."""
    placed = PLACING + (SHIFT_NOTICE + SHIFT + SHIFT_PAUSE if shift else 0)
    starts = [placed + PAUSE + n * (SLIDE + BETWEEN_SPINS) for n in range(orbit.spins + 1)]
    duration = starts[-1] + SLIDE
    animations = [Animation(f"body-{orbit.ply}", _set_down(placed), placed, telling=bool(shift))]
    for number, square in enumerate(orbit.pieces(), start=1):
        origin = square_after(square, -len(starts))
        keyframes = [_on_track(origin, 0)]
        if shift and origin == shift[1]:
            arrived: Keyframe = {"offset": (SHIFT_NOTICE + SHIFT) / duration}
            leaves: Keyframe = {"offset": SHIFT_NOTICE / duration, "easing": GLIDE}
            across = _at(shift[0]), _at(shift[0]) | leaves, _at(origin) | arrived
            keyframes = [*across, keyframes[0] | arrived]
        for step, start in enumerate(starts):
            keyframes.append(
                _on_track(origin, step) | {"offset": start / duration, "easing": GLIDE}
            )
            keyframes.append(_on_track(origin, step + 1) | {"offset": (start + SLIDE) / duration})
        animations.append(Animation(f"piece-{number}", keyframes, duration, telling=True))
    sounds = sum(map(_rumble, starts), knock(placed, 430, 0.8))
    if shift:
        shown: list[Keyframe] = [{"opacity": 1}, {"opacity": 1}]
        animations.append(Animation("last-slide", shown, placed - PLACING, telling=True))
        sounds += knock(SHIFT_NOTICE + SHIFT, 320, 0.5)
    return Scene(
        duration,
        tuple(animations),
        sounds,
        captions=tuple(
            (start - BETWEEN_SPINS / 2, _("Final spin {number} of 5", number=spin))
            for spin, start in enumerate(starts[1:], start=1)
        ),
        touch=placed,
    )


def look_ahead(pieces: list[str], marks: Marks, turning: Turning) -> Scene:
    """How the pieces and any bright squares came to where they are drawn."""
    moving = {f"piece-{number}": square for number, square in enumerate(pieces, start=1)}
    for mark in marks:
        if isinstance(mark, Bright) and not mark.turns:
            moving[f"bright {mark.square}"] = mark.square
    total = turning.delay + turning.duration
    animations = [
        Animation(part, _along_track(square, turning), total, turning.telling)
        for part, square in moving.items()
    ]
    # A line is outlined only once it is straight.
    arrival: list[Keyframe] = [{"opacity": 0}, {"opacity": 0, "offset": 0.92}, {"opacity": 1}]
    animations.append(Animation("arrival", arrival, total, turning.telling))
    return Scene(total, tuple(animations), knock(total, 260, 0.2))


def _along_track(square: str, turning: Turning) -> list[Keyframe]:
    """The way to a square, with a keyframe at every turn so that corners are not cut."""
    start, end = turning.start, turning.end
    whole = range(floor(start) + 1, end + 1) if end > start else range(ceil(start) - 1, end - 1, -1)
    origin, total = square_after(square, -end), turning.delay + turning.duration
    keyframes = [_on_track(origin, start)]
    for time in (start, *whole):
        share = (time - start) / (end - start)
        offset = min((turning.delay + share * turning.duration) / total, 1)
        # The coach's turns can be counted. The player's run into one.
        easing = "ease-in-out" if turning.telling or len(whole) == 1 else "linear"
        keyframes.append(_on_track(origin, time) | {"offset": offset, "easing": easing})
    return keyframes


def lift_all(orbit: Orbit) -> Scene:
    away: list[Keyframe] = [{"easing": "ease-in"}, {"transform": "scale(0.3)", "opacity": 0}]
    animations = tuple(Animation(f"body-{n + 1}", away, CLEARING) for n in range(orbit.ply))
    return Scene(CLEARING, animations, (Sound(0, 1100, CLEARING, 0.2, noise=True, attack=60),))


def _set_down(until: float) -> list[Keyframe]:
    above: Keyframe = {"transform": "translateY(-14px) scale(1.3)", "opacity": 0.3}
    return [
        {**above, "opacity": 0, "easing": "step-end"},
        {**above, "offset": 1 - PLACING / until, "easing": "ease-in"},
        {"transform": "none", "opacity": 1},
    ]


def _at(square: str) -> Keyframe:
    x, y = centre(square)
    return {"transform": f"translate({x}px, {y}px)"}


def _on_track(origin: str, steps: float) -> Keyframe:
    """Where a piece is after so many steps, in a form whose in-betweens stay on the track."""
    if origin not in CENTRE:
        behind, before = (
            complex(*centre(square_after(origin, n))) for n in (floor(steps), ceil(steps))
        )
        point = behind + (before - behind) * (steps % 1)
        return {"transform": f"translate({point.real:g}px, {point.imag:g}px)"}
    angle = 135 - 90 * (CENTRE.index(origin) + steps)
    # Swing round the middle, then turn back, so that the light stays at the top of the piece.
    swing = f"rotate({angle}deg) translate({CENTRE_RADIUS:.3f}px, 0px) rotate({-angle}deg)"
    return {"transform": f"translate({MIDDLE}px, {MIDDLE}px) {swing}"}


def _rumble(start: float) -> tuple[Sound, ...]:
    roll = Sound(start, 520, SLIDE, 0.3, noise=True, attack=SLIDE * 0.4)
    return roll, *knock(start + SLIDE - 50, 260, 0.35)
