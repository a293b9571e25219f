"""Motion along the tracks: a move and its turn, and turning the board to look ahead."""

from math import ceil, floor

from pocketgames.base.motion import Animation, Keyframe, Scene, Sound, knock
from pocketgames.base.text import _
from pocketgames.core.marks import Bright, Marks
from pocketgames.core.view import Turning
from pocketgames.games.orbit_four.engine.rings import CENTRE, square_after
from pocketgames.games.orbit_four.rules import Orbit
from pocketgames.games.orbit_four.view.geometry import CENTRE_RADIUS, MIDDLE, centre

# In milliseconds. A slide is announced, made, and left to be seen.
SLIDE_NOTICE = 450
SLIDE = 420
SLIDE_PAUSE = 400
PLACING = 170
PAUSE = 150  # To see the piece where it was placed.
TURN = 480
BETWEEN_SPINS = 520
CLEARING = 300
GLIDE = "cubic-bezier(0.55, 0, 0.25, 1)"


def turn(orbit: Orbit, slide: tuple[str, str] | None = None) -> Scene:
    """The last move: any `slide` (from and to), the placing, and the board's turns."""
    placed = PLACING
    if slide:
        placed += SLIDE_NOTICE + SLIDE + SLIDE_PAUSE
    starts = [placed + PAUSE + n * (TURN + BETWEEN_SPINS) for n in range(orbit.spins + 1)]
    duration = starts[-1] + TURN
    animations = [Animation(f"body-{orbit.ply}", _set_down(placed), placed, telling=bool(slide))]
    for number, square in enumerate(orbit.pieces(), start=1):
        origin = square_after(square, -len(starts))
        slid_from = slide[0] if slide and origin == slide[1] else None
        keyframes = _journey(origin, slid_from, starts, duration)
        animations.append(Animation(f"piece-{number}", keyframes, duration, telling=True))
    sounds = sum(map(_rumble, starts), knock(placed, 430, 0.8))
    if slide:
        shown: list[Keyframe] = [{"opacity": 1}, {"opacity": 1}]
        animations.append(Animation("last-slide", shown, placed - PLACING, telling=True))
        sounds += knock(SLIDE_NOTICE + SLIDE, 320, 0.5)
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


def _journey(
    origin: str, slid_from: str | None, starts: list[int], duration: int
) -> list[Keyframe]:
    """One piece's motion: any slide to `origin`, and then a step at each of the times `starts`."""
    keyframes = [_on_track(origin, 0)]
    if slid_from:
        leaves: Keyframe = {"offset": SLIDE_NOTICE / duration, "easing": GLIDE}
        arrived: Keyframe = {"offset": (SLIDE_NOTICE + SLIDE) / duration}
        across = _at(slid_from), _at(slid_from) | leaves, _at(origin) | arrived
        keyframes = [*across, keyframes[0] | arrived]
    for step, start in enumerate(starts):
        keyframes.append(_on_track(origin, step) | {"offset": start / duration, "easing": GLIDE})
        keyframes.append(_on_track(origin, step + 1) | {"offset": (start + TURN) / duration})
    return keyframes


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
    if end > start:
        whole_turns = range(floor(start) + 1, end + 1)
    else:
        whole_turns = range(ceil(start) - 1, end - 1, -1)
    origin = square_after(square, -end)
    total = turning.delay + turning.duration
    keyframes = [_on_track(origin, start)]
    for time in (start, *whole_turns):
        share = (time - start) / (end - start)
        offset = min((turning.delay + share * turning.duration) / total, 1)
        # When the coach turns the board, it slows at each turn, so that they can be counted.
        # When the player does, several turns run together as one motion.
        easing = "ease-in-out" if turning.telling or len(whole_turns) == 1 else "linear"
        keyframes.append(_on_track(origin, time) | {"offset": offset, "easing": easing})
    return keyframes


def lift_all(orbit: Orbit) -> Scene:
    away: list[Keyframe] = [{"easing": "ease-in"}, {"transform": "scale(0.3)", "opacity": 0}]
    animations = tuple(Animation(f"body-{n + 1}", away, CLEARING) for n in range(orbit.ply))
    return Scene(CLEARING, animations, (Sound(0, 1100, CLEARING, 0.2, noise=True, attack=60),))


def _set_down(until: float) -> list[Keyframe]:
    """A piece that is hidden at first, and has landed by the time `until`."""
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
        behind = complex(*centre(square_after(origin, floor(steps))))
        ahead = complex(*centre(square_after(origin, ceil(steps))))
        point = behind + (ahead - behind) * (steps % 1)
        return {"transform": f"translate({point.real:g}px, {point.imag:g}px)"}
    # The first centre square lies at 135 degrees, and each step is a quarter turn anticlockwise.
    angle = 135 - 90 * (CENTRE.index(origin) + steps)
    # Swing round the middle, then turn back, so that the light stays at the top of the piece.
    swing = f"rotate({angle}deg) translate({CENTRE_RADIUS:.3f}px, 0px) rotate({-angle}deg)"
    return {"transform": f"translate({MIDDLE}px, {MIDDLE}px) {swing}"}


def _rumble(start: float) -> tuple[Sound, ...]:
    """The sound of one turn."""
    roll = Sound(start, 520, TURN, 0.3, noise=True, attack=TURN * 0.4)
    return roll, *knock(start + TURN - 50, 260, 0.35)
