"""What a game tells the coach: its threats, its patterns, and the words for them."""

from collections.abc import Mapping, Sequence
from typing import Generic, Literal, NamedTuple

from pocketgames.base.text import _
from pocketgames.core.marks import Marks, Meaning
from pocketgames.core.state import GameState, Move, P, Side

# How a pattern is spoken of: a move let it happen, a move passed it over, the game ended by it,
# or there it is.
Voice = Literal["allowed", "missed", "ended", "shown"]


class Threat(NamedTuple):
    """A line that lacks one piece, and the empty square that would give it."""

    square: str
    line: tuple[str, ...]


class Pattern(NamedTuple):
    """A name, and a sentence for each voice that the pattern can have."""

    name: str
    shown: str
    allowed: str = ""
    missed: str = ""
    ended: str = ""


class Explanation(NamedTuple):
    """A claim about a position, as data. tests/claims.py checks each against the rules."""

    pattern: str
    side: Side  # Whose line it is about.
    position: GameState  # The one that the marks belong on.
    marks: Marks = ()
    voice: Voice = "shown"
    fields: tuple[tuple[str, int | str], ...] = ()  # Of the sentence.


class Lesson(NamedTuple):
    """A sentence or two, and a position. The solver says which moves are right."""

    key: str
    title: str
    text: str
    record: str
    # Win within so many moves, avoid a quick loss with one, or keep a distant win with one.
    goal: int | Literal["survive", "keep"]
    praise: str
    patterns: tuple[str, ...] = ()  # Those for which a review links here.
    pointed: bool = False  # Whether what matters is marked from the start.


class Teacher(Generic[P]):
    """A game that supplies none of this still gets verdicts, slips and hints, without names."""

    patterns: Mapping[str, Pattern] = {}
    lessons: tuple[Lesson, ...] = ()
    opening_moves = 0  # A game that is lost within these was lost from the opening.
    central_moves: tuple[Move, ...] = ()
    opening_advice = ""  # For a loser who did not begin with those.
    lines_stay = False  # Whether a marked line is still the same line after more moves.

    def threats(self, position: P, side: Side, /) -> list[Threat]:
        return []

    def explain_win(self, line: Sequence[P], voice: Voice, /) -> Explanation | None:
        """Name the way in which a short line of best play wins, if a name fits.

        An allowed line starts before the loser's move. Any other starts with the winner to move.
        """
        return None

    def explain_defeat(self, game: Sequence[P], /) -> list[Explanation]:
        """The story of a won game in which the loser had no safe move at the end."""
        return []

    def point_out(self, position: P, best: Move, /) -> Explanation | None:
        """What matters on the board, for a hint that does not give `best` away."""
        return None

    def lesson_for(self, explanation: Explanation) -> Lesson | None:
        return next((each for each in self.lessons if explanation.pattern in each.patterns), None)

    def name(self, explanation: Explanation) -> str:
        return _(self.patterns[explanation.pattern].name)

    def words(self, explanation: Explanation) -> str:
        pattern = self.patterns[explanation.pattern]
        return _(getattr(pattern, explanation.voice) or pattern.shown, **dict(explanation.fields))


def meaning_of(voice: Voice) -> Meaning:
    return "danger" if voice == "allowed" else "chance"
