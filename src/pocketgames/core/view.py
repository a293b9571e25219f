"""What a game tells the shell about its looks and its words."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from pocketgames.base.markup import Content, Element, el, outline
from pocketgames.base.motion import Scene
from pocketgames.core.state import GameState, Move

P = TypeVar("P", bound=GameState)


class Look(NamedTuple):
    """How to draw a position."""

    first_colour: int = 0  # Which of the game's two colours the first player has.
    aim: Move | None = None  # The move that the side to move is pointing at.
    landing: bool = False  # Show where the aimed piece would end up.
    ghost: Move | None = None  # A move to show faintly, as if about to be made.
    ahead: bool = False  # Show the board as it will stand after the turn.
    settled: bool = True  # False while the last move is still in motion.
    labels: bool = False  # Name the rows and columns, because some text refers to them.
    compact: bool = False  # A picture only, with no room to play in.

    def colour_of(self, side: int) -> int:
        return side ^ self.first_colour


class HelpTopic(NamedTuple):
    """A paragraph of the how-to-play, and the position that illustrates it."""

    title: str
    text: str
    record: str
    move: Move | None = None  # The move that the text recommends.


class View(Generic[P]):
    """Drawings are pure functions of a position. A game's style.css lays out its controls."""

    colours: tuple[str, str]
    columns: tuple[str, ...]  # Names, left to right.
    rows: tuple[str, ...]  # Names, top to bottom.
    controls: tuple[tuple[Move, ...], ...]  # Every move, in the grid that the arrow keys walk.
    first_aim: Move
    instruction: str
    sample: str  # A record that makes a good picture of the game.
    rules: tuple[HelpTopic, ...]
    tips: tuple[HelpTopic, ...]
    turns = False  # Whether pieces move on after they are placed: see Look.landing and .ahead.

    def definitions(self) -> Element:
        """The <defs> that drawings refer to."""
        raise NotImplementedError

    def piece(self, colour: int, /) -> Element:
        """One piece, centred on the origin and at most 100 across."""
        raise NotImplementedError

    def drawing(self, position: P, look: Look, /) -> tuple[str, Content]:
        """The viewBox and content of the board."""
        raise NotImplementedError

    def move_scene(self, position: P, /) -> Scene:
        """How the last move of `position` came about."""
        raise NotImplementedError

    def clearing_scene(self, position: P, /) -> Scene:
        """How the pieces of `position` leave the board."""
        raise NotImplementedError

    def move_name(self, move: Move) -> str:
        """A move in the middle of a sentence: "column 4"."""
        return move

    def control_label(self, position: P, move: Move, look: Look) -> str:
        """What a screen reader says of a control."""
        raise NotImplementedError

    def last_move_words(self, position: P) -> str:
        """What a screen reader says after "Red played"."""
        return self.move_name(position.moves[-1])

    def ending_words(self, position: P, first_colour: int) -> str:
        """How a finished game was decided."""
        raise NotImplementedError

    def in_hand(self, position: P, side: int) -> int | None:
        """Pieces still to place, in games where they are worth counting."""
        return None

    def svg(self, position: P, look: Look) -> Element:
        box, content = self.drawing(position, look)
        return el("svg.drawing", content, viewBox=box, aria_hidden="true")

    def square_words(self, mark: str, look: Look) -> str:
        """One character of `GameState.board`, in words."""
        return "empty" if mark == "." else self.colours[look.colour_of("xo".index(mark))].lower()


def label(text: str, x: float, y: float, size: float, colour: str) -> Element:
    font: dict[str, str | float] = {"font_size": size, "font_weight": 700, "text_anchor": "middle"}
    return el("text", text, x=x, y=y + size * 0.36, fill=colour, **font)


def embossed(mark: str, light: str, shade: str, solid: bool) -> Iterator[Content]:
    """A shape pressed into a piece, so that the sides differ by more than colour."""
    for colour, drop in (light, 1.8), (shade, 0):
        style = outline(colour, 3 if solid else 6) | {"fill": colour if solid else "none"}
        yield el("path.mark", d=mark, transform=f"translate(0 {drop})", **style)
