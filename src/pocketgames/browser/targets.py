"""Finds the part of the page that an event has happened on."""

from typing import Any

from pocketgames.browser.bridge import optional
from pocketgames.core.state import Move


def closest(event: Any, selector: str) -> Any:
    """The nearest element that matches, from the event's target upwards, or None."""
    return optional(event.target.closest(selector)) if hasattr(event.target, "closest") else None


def move_at(event: Any) -> Move | None:
    """The column or square of a board that the event is on, if any."""
    control = closest(event, "[data-move]")
    return str(control.dataset.move) if control else None


def stop_at(event: Any) -> str | None:
    """The value of the strip's stop that the event is on, if any."""
    stop = closest(event, "[data-ahead]")
    return str(stop.dataset.value) if stop else None


def is_on_board(node: Any) -> bool:
    return hasattr(node, "closest") and optional(node.closest("[data-move]")) is not None
