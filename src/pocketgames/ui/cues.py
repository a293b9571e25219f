"""The small scenes that belong to no one game: a refusal, and the endings."""

from typing import Literal

from pocketgames.base.motion import Animation, Keyframe, Scene, Sound
from pocketgames.core.state import Move, Result

# Beside a plain win: one more against a bot, the first against a level, and one against Perfect.
Mood = Result | Literal["routine", "first", "crown"]
TUNES = {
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
    shake: list[Keyframe] = [{"transform": f"translateX({x}px)"} for x in (0, -14, 12, -8, 5, 0)]
    flash: list[Keyframe] = [{"backgroundColor": f"rgb(255 70 60 / {a})"} for a in (0.45, 0)]
    animations = Animation("aim", shake, 320), Animation(f"move-{move}", flash, 500)
    return Scene(0, animations, (Sound(0, 150, 110, 0.4),), touch=0)


def ending(result: Mood) -> Scene:
    sway: list[Keyframe] = [
        {"transform": step, "easing": "ease-in-out"} for step in SWAYS.get(result, SWAYS["win"])
    ]
    notes = (Sound(n * NOTE_MS, pitch, 420, 0.2, attack=8) for n, pitch in enumerate(TUNES[result]))
    return Scene(0, (Animation("board", sway, 700),), tuple(notes), touch=0)
