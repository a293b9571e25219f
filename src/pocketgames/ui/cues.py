"""The small scenes that belong to no one game: a refusal, and the endings."""

from typing import Literal

from pocketgames.base.motion import Animation, Keyframe, Scene, Sound
from pocketgames.core.state import Move, Result

# Beside a plain win: one more against a bot, the first against a level, and one against Perfect.
Mood = Result | Literal["routine", "first", "crown"]
TUNES = {  # In hertz.
    "crown": (392, 523, 659, 784, 659, 784, 1047, 784, 1047, 1319, 1568),
    "first": (523, 659, 784, 1047, 784, 1047, 1319),
    "routine": (659, 988),
    "win": (523, 659, 784, 1047),
    "draw": (440, 440),
    "loss": (392, 330, 262),
}
SWAYS = {
    "win": ("none", "scale(1.025) rotate(-0.7deg)", "scale(1.01) rotate(0.5deg)", "none"),
    "draw": ("none", "rotate(-0.8deg)", "rotate(0.8deg)", "none"),
    "loss": ("none", "translateY(5px) scale(0.99)", "translateY(5px) scale(0.99)", "none"),
}
NOTE_MS = 115


def refusal(move: Move) -> Scene:
    """A shake, a red flash and a low note, for a tap that played nothing."""
    shake: list[Keyframe] = [{"transform": f"translateX({x}px)"} for x in (0, -14, 12, -8, 5, 0)]
    flash: list[Keyframe] = [
        {"backgroundColor": f"rgb(255 70 60 / {opacity})"} for opacity in (0.45, 0)
    ]
    animations = (
        Animation("aim", shake, duration=320),
        Animation(f"move-{move}", flash, duration=500),
    )
    low_note = Sound(at=0, pitch=150, length=110, loudness=0.4)
    return Scene(duration=0, animations=animations, sounds=(low_note,), touch=0)


def ending(result: Mood) -> Scene:
    """A sway of the board and a tune, for the end of a game."""
    steps = SWAYS.get(result, SWAYS["win"])
    keyframes: list[Keyframe] = [{"transform": step, "easing": "ease-in-out"} for step in steps]
    sway = Animation("board", keyframes, duration=700)
    notes = tuple(
        Sound(at=number * NOTE_MS, pitch=pitch, length=420, loudness=0.2, attack=8)
        for number, pitch in enumerate(TUNES[result])
    )
    return Scene(duration=0, animations=(sway,), sounds=notes, touch=0)
