"""What a game tells the coach: its lines, its patterns and its lessons."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, Literal, NamedTuple

from pocketgames.base.waiting import DataFile
from pocketgames.core.marks import Marks
from pocketgames.core.patterns import Merit, Pattern, RuleOfThumb, Win
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import FIRST, SECOND, GameState, Move, P, Side

# Why a plan plays a move. "claimed" is a square that it keeps for the winner.
Rule = Literal["four", "block", "on_top", "claimed", "spare"]


class Origin(NamedTuple):
    """The board of a finished game on which its winning line took shape."""

    position: GameState
    title: str
    text: str
    lesson: str  # The key of the lesson that teaches its idea.
    prospects: tuple[Prospect, ...]
    pointer: Marks = ()  # At the move that mattered, on that board alone.


class Remark(NamedTuple):
    """What the coach says of one board, and the marks that belong on it."""

    position: GameState
    title: str = ""
    text: str = ""
    marks: Marks = ()


class HelpTopic(NamedTuple):
    """A paragraph of the how-to-play, and the position that illustrates it."""

    title: str
    text: str
    record: str
    move: Move  # The one that the text is about. A tap on the picture plays it.
    marks: Marks = ()
    line: Prospect | None = None  # One that the text is about.


class Sighting(NamedTuple):
    """A drill's question: where will this piece be after so many turns?"""

    record: str
    square: str
    turns: int


class Lesson(NamedTuple):
    """A sentence or two, and a position. The solver says which moves are right."""

    key: str
    title: str
    text: str
    record: str
    # Win within so many moves, avoid a quick loss with one, keep a distant win with one, or play
    # a win or a draw out. A drill has no moves.
    goal: int | Literal["survive", "keep", "win", "hold", "drill"]
    praise: str  # What to remember. It is also said beside further positions, so it stands alone.
    topics: tuple[Win | Merit, ...] = ()  # A review links here for them, and hints favour them.
    pointed: bool = False  # Whether what matters is marked from the start.
    # With these to play, `record` only shows the idea, by marks round its right move.
    positions: tuple[str, ...] = ()
    show: Callable[[Any, Move], Awaitable[Marks]] | None = None
    clue: str = ""  # What a hint says, beside those marks, of the first move in any of them.
    drill: tuple[Sighting, ...] = ()  # These are asked in the place of moves.


class Course(NamedTuple):
    """What Beat Perfect teaches: a repertoire, and some other won games for whoever wants more."""

    repertoire: DataFile
    idea: str  # The rule that gets the four.
    steps: int
    head_start: int  # The player's moves that are already made in the first step.
    games: tuple[str, ...]
    stride: int  # In those games, the moves of both sides from one step's start to the next's.
    mirror: Callable[[Move], Move] | None = None  # If a mirror image is the same position.
    read_plan: "Callable[[Any, str], Plan[Any]] | None" = None  # From a `Plan.board`.


class Chapter(NamedTuple):
    """A run of lessons."""

    title: str
    blurb: str
    lessons: tuple[Lesson, ...]


class Plan(Generic[P]):
    """Rules by which a side wins against every reply, with no looking ahead."""

    position: P  # Where it begins, with the other side to move.
    board: str  # That position with the plan's marks, as the commands print it.
    lesson: str  # The key of the lesson that teaches its idea.

    @property
    def winner(self) -> Side:
        return 1 - self.position.mover

    @property
    def example(self) -> Sequence[P]:
        """A game from its position to the end, in which the loser holds out carefully."""
        raise NotImplementedError

    @property
    def goal(self) -> Prospect:
        """The line with which the example ends."""
        raise NotImplementedError

    @property
    def is_sure(self) -> bool:
        """Whether no careful defence can take a square of that line."""
        raise NotImplementedError

    def answers(self, position: P, /) -> tuple[list[Move], Rule]:
        """The moves that it allows, the most natural first, and the rule that gives them."""
        raise NotImplementedError

    def words(self, winner: str, loser: str, /) -> str:
        """Why it gets its line, given the sides' names."""
        raise NotImplementedError


class Teacher(Generic[P]):
    """A game's rules in words, its lessons, and what the coach can point at.

    A game that supplies none of this still gets verdicts, slips and hints, without reasons.
    """

    rules: tuple[HelpTopic, ...] = ()
    tips: tuple[HelpTopic, ...] = ()
    lines: tuple[tuple[str, ...], ...] = ()  # Every line that wins.
    centre: tuple[str, ...] = ()  # The squares from which a slide does well to push a piece.
    near_turns: tuple[int, ...] = (0,)  # After how many turns of the board a person can see one.
    far_turns: tuple[int, ...] = ()  # And after how many more, once it is pointed out.
    final_spins = 0  # The most turns that a full board makes.
    opening = 0  # For so many plies, only a solver can tell who is winning.
    chapters: tuple[Chapter, ...] = ()
    course: Course | None = None
    # Given one game's positions in which the mover is lost, finds the earliest that has a plan.
    find_plan: Callable[[Sequence[P]], Awaitable[Plan[P] | None]] | None = None

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for chapter in self.chapters for lesson in chapter.lessons]

    def lesson(self, key: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.key == key), None)

    def lesson_about(self, topic: Win | Merit | None) -> Lesson | None:
        return next((lesson for lesson in self.lessons if topic in lesson.topics), None)

    def bind(self, position: P, /) -> Pattern | None:
        """How the side to move is left with no safe move, if the game has a name for that."""
        return None

    def origin(self, game: Sequence[P], /) -> Origin | None:
        """Where the winning line of a game came from."""
        return None

    def rules_of_thumb(self, position: P, /) -> list[RuleOfThumb]:
        """The lessons' advice for the side to move. The solver may disagree."""
        counts = dict.fromkeys(position.squares_in_reach(), 0)
        for line in self.prospects(position, position.mover, far=True):
            for gap in line.gaps(position):
                if gap in counts:
                    counts[gap] += 1
        most = max(counts.values())
        if most == min(counts.values()):
            return []
        busiest = [square for square, count in counts.items() if count == most]
        return [RuleOfThumb(Merit.MOST_LINES, dict.fromkeys(busiest, ()))]

    def prospects(self, position: P, side: Side, far: bool = False) -> list[Prospect]:
        """The lines that are open to a side and that it has time to fill, the fullest first."""
        gaps: dict[Prospect, int] = {}
        free = position.board.count(".")
        times = self.near_turns + self.far_turns if far else self.near_turns
        for turns in times:
            if turns > free + self.final_spins:
                break
            # A line that needs no turn can be filled at any time.
            moves = min(turns, free) if turns else len(position.board)
            own_moves = (moves + 1) // 2 if side == position.mover else moves // 2
            for line, owners in self._owners(position, turns):
                if 1 - side not in owners and owners.count(None) <= own_moves:
                    gaps[Prospect(side, line, position.turns + turns)] = owners.count(None)
        return sorted(gaps, key=lambda prospect: gaps[prospect])

    def made(self, end: P) -> tuple[Prospect, ...]:
        """The whole lines on a board."""
        lines = self._owners(end, 0)
        return tuple(
            Prospect(side, line, end.turns)
            for side in (FIRST, SECOND)
            for line, owners in lines
            if owners.count(side) == len(line)
        )

    def _owners(self, position: P, turns: int) -> list[tuple[tuple[str, ...], list[Side | None]]]:
        """Each line, and whose pieces so many turns of the board would bring onto its squares."""
        squares = set[str]().union(*self.lines)
        owners = {
            square: position.owner(position.square_after(square, -turns)) for square in squares
        }
        return [(line, list(map(owners.get, line))) for line in self.lines]
