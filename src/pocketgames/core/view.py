"""What a game tells the shell about its looks and its words."""

from collections.abc import Iterator, Sequence
from typing import Generic, Literal, NamedTuple

from pocketgames.base.markup import Content, Element, el, outline
from pocketgames.base.motion import Scene
from pocketgames.base.text import _, listed
from pocketgames.core.marks import Lit, Marks, Slide
from pocketgames.core.patterns import Win
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import FIRST, IllegalMove, Move, P, Side

# What the text beside a board names, and so what its edges must spell out.
Labels = Literal["moves", "squares"] | None


Control = str  # Something to tap on a board: a column, a square.
Entry = tuple[Control, ...]  # The taps so far of a move that is half entered.


class Refusal(NamedTuple):
    """Why a tap plays nothing."""

    words: str


class Look(NamedTuple):
    """How to draw a position."""

    first_colour: int = 0  # Which of the game's two colours the first player has.
    aim: Control | None = None  # What the side to move is pointing at.
    entry: Entry = ()
    marks: Marks = ()
    picked: str | None = None  # An empty square that the player is following through the turns.
    ahead: int = 0  # How many turns ahead of now the position is.
    at_rest: bool = True  # False while the last move is still in motion.
    labels: Labels = None
    compact: bool = False  # A picture only, with no room to play in.

    def colour_of(self, side: Side) -> int:
        return self.first_colour if side == FIRST else 1 - self.first_colour

    def dims(self, square: str) -> bool:
        """Whether the piece on a square is dimmed, because others are lit.

        A piece that an arrow says to slide is never dimmed.
        """
        if Lit(square) in self.marks:
            return False
        if any(isinstance(mark, Slide) and mark.start == square for mark in self.marks):
            return False
        return any(isinstance(mark, Lit) for mark in self.marks)


class Turning(NamedTuple):
    """The rings' motion from one time to another, each counted in turns from now."""

    start: float  # Between two turns, if it takes over from a motion that was under way.
    end: int
    duration: float
    delay: float = 0
    # Whether the motion explains something. If so, a player who has asked for reduced motion
    # still sees it, as a series of cuts.
    telling: bool = False


class Ending(NamedTuple):
    """How a finished game was decided."""

    summary: str  # What the last board shows.
    code: str | None = None  # How a won game ended, as docs/commands.md names it.
    cause: str = ""  # What the loser's last move had to do with it.
    marks: Marks = ()  # For the cause, on the last board.
    win: Win | None = None


class View(Generic[P]):
    """A game's drawing, its controls and its words.

    Drawings are pure functions of a position. A game's style.css lays out its controls.
    Words in attributes are marked with N_. Methods give them in the player's language.
    """

    colours: tuple[str, str]  # As the names of players.
    pieces: tuple[str, str]  # As what stands on a square.
    inks: tuple[str, str] = ("#ff6a5c", "#ffcd2e")  # Of each colour's marks.
    emoji: tuple[str, str] = ("🔴", "🟡")
    columns: tuple[str, ...]  # Names, left to right.
    rows: tuple[str, ...]  # Names, top to bottom.
    controls: tuple[tuple[Control, ...], ...]  # In the grid that the arrow keys walk.
    first_aim: Control
    instruction: str
    sample: str  # A record that makes a good picture of the game.

    @property
    def squares(self) -> list[str]:
        """The squares' names, in the order of `GameState.board`."""
        return [chr(ord("a") + n) + row for row in self.rows for n in range(len(self.columns))]

    def definitions(self) -> Element:
        """The <defs> that drawings refer to."""
        raise NotImplementedError

    def piece(self, colour: int, /) -> Element:
        """One piece, centred on the origin and at most 100 across."""
        raise NotImplementedError

    def drawing(self, position: P, look: Look, /) -> tuple[str, Content]:
        """The viewBox and content of the board, without marks."""
        raise NotImplementedError

    def centre(self, square: str, /) -> tuple[int, int]:
        raise NotImplementedError

    def move_scene(self, position: P, entered: bool, /) -> Scene:
        """The motion and sound of the last move.

        `entered` is true if the player has just tapped the move in. The scene then leaves out
        what those taps already showed, such as a slide.
        """
        raise NotImplementedError

    def turns_ahead(self, position: P, /) -> range:
        """The times to which a player can turn the board, from 0 for now. Most never turn."""
        return range(0)

    def turning_scene(self, position: P, look: Look, turning: Turning, /) -> Scene:
        """How the board came to `position`, which is already turned to the end."""
        raise NotImplementedError

    def time_words(self, position: P, turns: int, /) -> str:
        """The name of the time that is so many turns ahead."""
        raise NotImplementedError

    def clearing_scene(self, position: P, /) -> Scene:
        """How the pieces of `position` leave the board."""
        raise NotImplementedError

    def interpret(self, position: P, entry: Entry, control: Control) -> Entry | Move | Refusal:
        """What a tap amounts to: more of a move, a whole legal move, or neither."""
        try:
            position.play(control)
        except IllegalMove as error:
            return Refusal(self.refusal_words(error))
        return control

    def taps(self, move: Move) -> Entry:
        """The controls that enter a move, in their order."""
        return (move,)

    def board_during(self, position: P, entry: Entry, /) -> P:
        """The board as a half-entered move has left it. It is only for looking at."""
        return position

    def first_tip(self, position: P, /) -> str:
        """What a newcomer who is to move would not find out by tapping."""
        return ""

    def turn_words(self, seat: Seat, /) -> str:
        """The words that say who is to move."""
        return _("Your turn") if seat.is_you else _("{name}’s turn", name=seat.name)

    def entry_words(self, entry: Entry) -> str:
        """What to do next, while a move is half entered."""
        return ""

    def move_name(self, move: Move) -> str:
        """A move as a label, or as the subject that opens a sentence: "Column 4"."""
        return move

    def avoid_words(self, moves: Sequence[Move], /) -> str:
        """The sentence that says that any move but these will do."""
        return _("Anywhere but {squares} will do.", squares=listed(moves))

    def square_name(self, square: str) -> str:
        return square

    def control_label(self, position: P, control: Control, look: Look, /) -> str:
        """What a screen reader says of a control."""
        raise NotImplementedError

    def played_words(self, position: P, seat: Seat) -> str:
        """What a screen reader says of the last move, which `seat` made."""
        raise NotImplementedError

    def refusal_words(self, error: IllegalMove) -> str:
        """Why the rules refuse a move in a game that is not over."""
        raise NotImplementedError

    def ending(self, position: P, seats: Seats) -> Ending:
        raise NotImplementedError

    def in_hand(self, position: P, side: Side) -> int | None:
        """Pieces still to place, in games where they are worth counting."""
        return None

    def square_words(self, letter: str, look: Look) -> str:
        """One character of `GameState.board`, in words."""
        if letter == ".":
            # Translators: a square with nothing on it.
            return _("empty")
        side = "xo".index(letter)
        return _(self.pieces[look.colour_of(side)])


def embossed(emblem: str, light: str, shade: str, solid: bool) -> Iterator[Content]:
    """A shape pressed into a piece, so that the sides differ by more than colour."""
    for colour, drop in (light, 1.8), (shade, 0):
        style = outline(colour, 3) | {"fill": colour} if solid else outline(colour, 6)
        yield el("path.emblem", d=emblem, transform=f"translate(0 {drop})", **style)
