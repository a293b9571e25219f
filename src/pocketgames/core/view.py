"""What a game tells the shell about its looks and its words."""

from collections.abc import Iterator
from typing import Generic, Literal, NamedTuple

from pocketgames.base.markup import Content, Element, el, outline
from pocketgames.base.motion import Scene
from pocketgames.base.text import _
from pocketgames.core.marks import Marks, Standing
from pocketgames.core.overlay import overlay
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import IllegalMove, Move, P, Side

# What the text beside a board names, and so what its edges must spell out.
Labels = Literal["moves", "squares"] | None


EMPTY_EMOJI = "⚪"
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
    landing: bool = False  # Show where the aimed piece would end up.
    marks: Marks = ()
    ahead: bool = False  # Show the board as it will stand after the turn.
    settled: bool = True  # False while the last move is still in motion.
    labels: Labels = None
    compact: bool = False  # A picture only, with no room to play in.

    def colour_of(self, side: Side) -> int:
        return side ^ self.first_colour


class HelpTopic(NamedTuple):
    """A paragraph of the how-to-play, and the position that illustrates it."""

    title: str
    text: str
    record: str
    move: Move  # The one that the text is about. A tap on the picture plays it.
    marks: Marks = ()


class View(Generic[P]):
    """Drawings are pure functions of a position. A game's style.css lays out its controls.

    Words in attributes are marked with N_. Methods give them in the player's language.
    """

    colours: tuple[str, str]  # As the names of players.
    pieces: tuple[str, str]  # As what stands on a square.
    emoji: tuple[str, str] = ("🔴", "🟡")
    columns: tuple[str, ...]  # Names, left to right.
    rows: tuple[str, ...]  # Names, top to bottom.
    controls: tuple[tuple[Control, ...], ...]  # In the grid that the arrow keys walk.
    first_aim: Control
    instruction: str
    sample: str  # A record that makes a good picture of the game.
    rules: tuple[HelpTopic, ...]
    tips: tuple[HelpTopic, ...]

    @property
    def squares(self) -> list[str]:
        """In the order of `GameState.board`."""
        return [chr(ord("a") + n) + row for row in self.rows for n in range(len(self.columns))]

    def standing(self, board: str) -> Marks:
        """Any board at all, as marks for the empty one."""
        pieces = zip(self.squares, board, strict=True)
        return tuple(Standing(square, "xo".index(at)) for square, at in pieces if at != ".")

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

    def move_scene(self, position: P, /) -> Scene:
        """How the last move of `position` came about."""
        raise NotImplementedError

    def entered_scene(self, position: P, /) -> Scene:
        """The same, less what the player saw as they entered it."""
        return self.move_scene(position)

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

    def entry_words(self, entry: Entry) -> str:
        """What to do next, while a move is half entered."""
        return ""

    def move_name(self, move: Move) -> str:
        """A move as a label, or as the subject that opens a sentence: "Column 4"."""
        return move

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

    def ending_words(self, position: P, seats: Seats) -> str:
        """How a finished game was decided."""
        raise NotImplementedError

    def in_hand(self, position: P, side: Side) -> int | None:
        """Pieces still to place, in games where they are worth counting."""
        return None

    def svg(self, position: P, look: Look) -> Element:
        box, content = self.drawing(position, look)
        marks = overlay(
            look.marks,
            self.centre,
            lambda side: self.piece(look.colour_of(side)),
            look.first_colour,
        )
        return el("svg.drawing", content, el("g", marks), viewBox=box, aria_hidden="true")

    def thumbnail(self, position: P, first_colour: int) -> Element:
        """A few paths, light enough for a long list: each square is a dot of a thick line."""
        width, dots = len(self.columns), dict.fromkeys(".xo", "")
        for number, letter in enumerate(position.board):
            dots[letter] += f"M{number % width + 0.8} {number // width + 0.8}h0"
        colours = {"x": first_colour, "o": 1 - first_colour}
        paths = (
            el("path", d=d, data_colour=colours.get(letter)) for letter, d in dots.items() if d
        )
        size = {"width": width + 0.6, "height": len(self.rows) + 0.6}
        box = f"0 0 {size['width']} {size['height']}"
        return el(
            "svg.thumbnail", el("rect", rx=0.6, **size), paths, viewBox=box, aria_hidden="true"
        )

    def in_emoji(self, board: str, first_colour: int) -> str:
        """The board for a chat, a row to a line."""
        signs = {".": EMPTY_EMOJI, "x": self.emoji[first_colour], "o": self.emoji[1 - first_colour]}
        squares, width = "".join(signs[letter] for letter in board), len(self.columns)
        return "\n".join(squares[at : at + width] for at in range(0, len(squares), width))

    def square_words(self, letter: str, look: Look) -> str:
        """One character of `GameState.board`, in words."""
        # Translators: a square with nothing on it.
        return _("empty") if letter == "." else _(self.pieces[look.colour_of("xo".index(letter))])


def embossed(mark: str, light: str, shade: str, solid: bool) -> Iterator[Content]:
    """A shape pressed into a piece, so that the sides differ by more than colour."""
    for colour, drop in (light, 1.8), (shade, 0):
        style = outline(colour, 3 if solid else 6) | {"fill": colour if solid else "none"}
        yield el("path.mark", d=mark, transform=f"translate(0 {drop})", **style)
