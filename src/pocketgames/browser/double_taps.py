"""Spots the second half of a double tap, when the first half has put another control under it."""

from math import hypot
from typing import Any

WITHIN_MS = 350
WITHIN_PIXELS = 20


class DoubleTaps:
    """A guard that drops such a second half. Without it, two taps on Continue would play a move."""

    def __init__(self) -> None:
        self._control: Any = None
        self._when = self._x = self._y = 0.0

    def first_half(self, click: Any, control: Any) -> None:
        self._control, self._when = control, click.timeStamp
        self._x, self._y = click.clientX, click.clientY

    def strays(self, event: Any) -> bool:
        """For a pointerdown or a mousedown. Browsers count a mouse's clicks, but not a finger's."""
        if self._control is None or self._control.contains(event.target):
            return False
        if event.timeStamp - self._when > WITHIN_MS:
            return False
        if event.type == "mousedown":
            return bool(event.detail > 1)
        near = hypot(event.clientX - self._x, event.clientY - self._y) < WITHIN_PIXELS
        return near and event.pointerType != "mouse"
