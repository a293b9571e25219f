"""How a game is won, and why a move is good. coach/sentences.py has the words for each."""

from enum import Enum, auto
from typing import NamedTuple

from pocketgames.core.prospects import Prospect
from pocketgames.core.state import Move


class Win(Enum):
    """A way in which a game is won."""

    LINE = auto()  # A line is made, and there is no more to say.
    THREE = auto()  # A three is not blocked.
    UNDER = auto()  # The loser plays under the winning square.
    DOUBLE = auto()  # Two threats at once.
    STACKED = auto()  # One threat right above another.
    SQUEEZE = auto()  # The loser runs out of safe moves.
    OWN_GOAL = auto()  # The loser's own move turns the line straight.
    SPINS = auto()  # A final spin does.


class Merit(Enum):
    """A reason why a move is good. Of two that fit a move, the earlier is the more telling."""

    FOUR = auto()
    DOUBLE = auto()
    STACKED = auto()
    OWN_GOAL = auto()
    SQUEEZE = auto()
    FORCING = auto()
    WINS_SOON = auto()
    DRAWS = auto()
    BLOCK = auto()
    PLAN = auto()
    PREVENTS_DOUBLE = auto()
    STOPS_LINE = auto()
    TWO_LINES = auto()
    OWN_ROW = auto()
    KEEPS_SHUT = auto()
    CENTRE = auto()
    THREE = auto()
    ON_TOP = auto()
    CLEARS_CENTRE = auto()  # Its slide pushes a piece of the other side's out of the centre.
    OPENS = auto()  # Its slide takes the one blocking piece out of a line.
    MOST_LINES = auto()
    SPOILS = auto()
    BESIDE = auto()
    AVOIDS = auto()  # Most moves will do, and this is not one of the others.
    MOST_SAFE = auto()  # As AVOIDS, where a right move may still lose in the end.
    BUILDS = auto()
    ANY_MOVE = auto()
    ALL_SAFE = auto()  # As ANY_MOVE, where a right move may still lose in the end.
    AIMED = auto()  # It is part of the line that a step of Beat Perfect is heading for.
    SAFE = auto()  # It escapes a danger that was asked about, though not head on.
    SAVES = auto()  # As SAFE, where a right move also keeps at least a draw.
    KEEPS_WIN = auto()
    KEEPS_DRAW = auto()
    HOLDS_OUT = auto()
    HOPELESS = auto()
    NONE = auto()

    @property
    def rank(self) -> int:
        """Its place in this list. The lower, the more telling."""
        return self.value


class Pattern(NamedTuple):
    """A way to win, and the lines that show it."""

    win: Win
    prospects: tuple[Prospect, ...]


class Reason(NamedTuple):
    """A move's merit, and the lines that show it."""

    merit: Merit
    prospects: tuple[Prospect, ...] = ()
    avoid: tuple[Move, ...] = ()  # The moves that will not do, if those are the point.


class RuleOfThumb(NamedTuple):
    """A lesson's advice, and the squares of one board to which it points."""

    merit: Merit
    squares: dict[str, tuple[Prospect, ...]]  # Each with any lines that show why.
