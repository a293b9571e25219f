"""Motion and sound, planned here and played by the browser. Times are in milliseconds.

The page always holds the finished picture. An animation only shows how it came about, so one
that is cut short leaves nothing out of place.
"""

from typing import NamedTuple

Keyframe = dict[str, str | float]


class Animation(NamedTuple):
    """The keyframes of one part of the page."""

    part: str  # The data-part of the elements that move.
    keyframes: list[Keyframe]
    duration: float
    # Whether the motion explains something. If so, a player who has asked for reduced motion
    # still sees it, as a series of cuts.
    telling: bool = False


class Sound(NamedTuple):
    """A sine wave or a band of noise that dies away."""

    at: float
    pitch: float  # Hertz.
    length: float
    loudness: float
    noise: bool = False
    attack: float = 1  # How long it takes to reach its full loudness.


class Scene(NamedTuple):
    """Animations, sounds and captions that play together."""

    duration: float
    animations: tuple[Animation, ...] = ()
    sounds: tuple[Sound, ...] = ()
    captions: tuple[tuple[float, str], ...] = ()  # What the status line says, and from when.
    touch: float | None = None  # When a device that can vibrate gives a tick.


def knock(at: float, pitch: float, loudness: float) -> tuple[Sound, ...]:
    """One hard thing hitting another: a snap of noise over the ring of the body."""
    snap = Sound(at, pitch=pitch * 3.6, length=28, loudness=loudness, noise=True)
    ring = Sound(at, pitch=pitch, length=55, loudness=loudness * 0.45)
    return snap, ring
