"""The colours in which a game draws its pieces."""

from typing import NamedTuple


class Paint(NamedTuple):
    """How one side's pieces look."""

    light: str
    body: str
    shade: str
    emblem: str  # An SVG path that tells the sides apart without colour.
