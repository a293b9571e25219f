"""Tells which taps the player did not mean. No screen or control has a rule of its own for this."""

from math import hypot
from typing import Any, NamedTuple

import js

DOUBLE_TAP_MS = 350
DOUBLE_TAP_PIXELS = 20


class Tap(NamedTuple):
    """A tap that did something."""

    control: Any
    time: float
    x: float
    y: float


class StrayTaps:
    """Spots the second half of a double tap, and a tap on a control that has only just appeared.

    A control with `data-repeats` is meant to be tapped in quick runs, so its own taps all count.
    """

    def __init__(self) -> None:
        self._last: Tap | None = None
        self._by_mouse = False

    def remember(self, event: Any, control: Any) -> None:
        """Note a tap that has been acted on. One that was ignored is no first half."""
        self._last = Tap(control, event.timeStamp, event.clientX, event.clientY)

    def pointer_strays(self, pointerdown: Any) -> bool:
        """Whether a press is on a control that has just appeared, or is half of a double tap."""
        self._by_mouse = pointerdown.pointerType == "mouse"
        if _is_on_held_control(pointerdown):
            return True
        return not self._by_mouse and self._is_second_half(pointerdown)

    def mouse_strays(self, mousedown: Any) -> bool:
        """Whether a press is half of a double click. Only this event has the browser's count."""
        return self._by_mouse and mousedown.detail > 1 and self._is_second_half(mousedown)

    def _is_second_half(self, event: Any) -> bool:
        last = self._last
        if last is None or event.timeStamp - last.time > DOUBLE_TAP_MS:
            return False
        if last.control.hasAttribute("data-repeats") and last.control.contains(event.target):
            return False
        return hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PIXELS


def _is_on_held_control(event: Any) -> bool:
    """Whether a finger lands on a control that web/loader/nodes.js is holding.

    It may lift after the hold has ended. A board or a field beside that control stays usable.
    """
    for control in js.document.querySelectorAll("[data-held]"):
        box = control.getBoundingClientRect()
        is_within_width = box.left <= event.clientX <= box.right
        is_within_height = box.top <= event.clientY <= box.bottom
        if is_within_width and is_within_height:
            return not event.target.matches(":is([data-move], [data-move] *, input, textarea)")
    return False
