"""Reads a board that comes without its moves, and finds a game that reaches it."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.state import IllegalMove, P, in_colours
from pocketgames.notation.drawings import COLOURS, EMPTIES, grid_in, rows_in, strange_signs
from pocketgames.notation.records import with_given

Cause = Literal["size", "several", "signs", "starter", "counts", "floating", "unreachable"]
BLUES = "🔵🟦"


class BadBoard(IllegalMove):
    """A board that cannot be read, or that no game reaches."""

    def __init__(self, cause: Cause, explanation: str, squares: Sequence[str] = ()) -> None:
        reason = "unreachable" if cause == "unreachable" else "bad_board"
        super().__init__(None, reason, explanation)
        self.cause = cause
        self.squares = squares  # Where the fault is, if that can be said.

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle it as a plain IllegalMove, since `args` does not fit this constructor."""
        return IllegalMove, self.args


class WrittenBoard(NamedTuple):
    """Squares as `GameState.board` has them, not yet checked against the rules."""

    squares: str
    by_colour: bool = False  # Then x is the game's first colour, whoever started.

    def from_starter(self) -> str:
        """The squares, with x for the side that started. Raises BadBoard."""
        lead = self.squares.count("x") - self.squares.count("o")
        if self.by_colour and not lead:
            advice = "write x for whoever started, and o for the other side"
            raise BadBoard("starter", f"its colours do not say whose turn it is, so {advice}")
        second_colour_started = self.by_colour and lead < 0
        return in_colours(self.squares, second_colour_started)


def read_board(game: Game[Any], text: str) -> WrittenBoard:
    """The board that the text draws. Raises BadBoard."""
    grid = grid_in(game, text)
    if grid is None:
        raise why_no_board(game, text)
    empties = set(grid) & set(EMPTIES)
    pieces = set(grid) - empties
    # Empty squares may be drawn blue, like the frame. Blue is then a third colour, or fills most.
    is_frame_blue = len(pieces) == 3 or sum(map(grid.count, BLUES)) > len(grid) / 2
    if not empties and is_frame_blue:
        empties = pieces & set(BLUES)
        pieces -= empties
    if len(empties) > 1:
        both = " and ".join(map(repr, sorted(empties)))
        raise BadBoard("signs", f"it has {both}, and only one sign can be the empty square")
    sides = next((pair for pair in ("xo", "12") if pieces <= set(pair)), None)
    letters = dict(zip(sides or _colours(pieces), "xo", strict=True))
    return WrittenBoard("".join(letters.get(sign, ".") for sign in grid), by_colour=not sides)


def why_no_board(game: Game[Any], text: str) -> BadBoard:
    """The fault of a text in which no board of this game was found."""
    width, height = len(game.view.columns), len(game.view.rows)
    if strange := strange_signs(game, text):
        return BadBoard("signs", f"{min(strange)!r} is neither a piece nor an empty square")
    rows = len(rows_in(game, text))
    if rows > height and rows % height == 0:
        return BadBoard("several", f"it has the rows of {rows // height} boards, so give just one")
    return BadBoard("size", f"it must have {height} rows of {width} squares")


def _colours(pieces: set[str]) -> str:
    """The signs of the game's first and second colour, with a space for one that is absent."""
    if len(pieces) > 2 or not pieces <= set(COLOURS):
        found = ", ".join(map(repr, sorted(pieces)[:5]))
        raise BadBoard("signs", f"its pieces must be x and o, 1 and 2, or two colours, not {found}")
    signs = "".join(sorted(pieces, key=COLOURS.index))
    # Yellow, and every sign after it in COLOURS, can only stand for the second colour.
    lacks_first_colour = COLOURS.index(signs[0]) >= COLOURS.index("y")
    return signs.rjust(2) if lacks_first_colour else signs.ljust(2)


async def reach(game: Game[P], board: str) -> P:
    """The end of some game that leads to a board. Raises BadBoard."""
    firsts, seconds = board.count("x"), board.count("o")
    if not 0 <= firsts - seconds <= 1:
        counts = f"x has {firsts} and o has {seconds}"
        raise BadBoard("counts", f"x must have as many pieces as o, or one more, but {counts}")
    assert game.retrace
    position = await game.retrace(board)
    return with_given(position, position.ply)


def unreachable(lines: Iterable[Iterable[str]]) -> BadBoard:
    """The error for a board that no game reaches. It points at any lines, the likely cause."""
    squares = sorted({square for line in lines for square in line})
    return BadBoard("unreachable", "no game leads there", squares)
