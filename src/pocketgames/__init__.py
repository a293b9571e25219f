"""Pocket Games. The three names exported here are the whole public interface."""

from pocketgames.api import Position
from pocketgames.position import IllegalMove
from pocketgames.scores import Value

__all__ = ["IllegalMove", "Position", "Value"]
__version__ = "1.0.0"
