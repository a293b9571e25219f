"""The value that a click or a key gives to an element whose role is "slider"."""

from typing import Any

TO_THE_END = 1000  # More steps than any slider has.
KEY_STEPS = {
    "ArrowLeft": -1,
    "ArrowDown": -1,
    "PageUp": -1,
    "ArrowRight": 1,
    "ArrowUp": 1,
    "PageDown": 1,
    "Home": -TO_THE_END,
    "End": TO_THE_END,
}


def value_after_key(slider: Any, key: str) -> int:
    return _within_range(slider, _aria_value(slider, "now") + KEY_STEPS[key])


def value_after_click(slider: Any, click: Any) -> int:
    if not click.detail:  # Screen readers and scripts click without a pointer.
        return _within_range(slider, _aria_value(slider, "now"))
    box = slider.getBoundingClientRect()
    share: float = (click.clientX - box.left) / box.width
    least = _aria_value(slider, "min")
    most = _aria_value(slider, "max")
    return _within_range(slider, least + round(share * (most - least)))


def _within_range(slider: Any, value: int) -> int:
    return min(max(value, _aria_value(slider, "min")), _aria_value(slider, "max"))


def _aria_value(slider: Any, which: str) -> int:
    return int(slider.getAttribute(f"aria-value{which}"))
