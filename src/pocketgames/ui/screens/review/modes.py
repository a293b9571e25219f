"""What a review is doing. In each mode, `step` is the number of the game's moves behind it."""

from typing import NamedTuple

from pocketgames.ui.screens.demonstrator import Demonstrator
from pocketgames.ui.screens.trainer import Trainer


class Summarising(NamedTuple):
    step: int


class Browsing(NamedTuple):
    """The board stands just before a move of the game, which is marked among its rivals."""

    step: int


class Exploring(NamedTuple):
    """The player has left the game's moves for their own."""

    step: int


class Drilling(NamedTuple):
    step: int
    trainer: Trainer


class Showing(NamedTuple):
    step: int
    demonstrator: Demonstrator | None  # None while the line is being worked out.
    whole_story: bool = False  # Otherwise it is about the move after `step`.


Mode = Summarising | Browsing | Exploring | Drilling | Showing
