"""Pocket Games. The three names exported here are the whole public interface."""

from pocketgames.api import Position
from pocketgames.base.version import VERSION
from pocketgames.core.scores import Value
from pocketgames.core.state import IllegalMove

__all__ = ["IllegalMove", "Position", "Value"]
__version__ = VERSION
