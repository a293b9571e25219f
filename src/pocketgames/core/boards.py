"""Reads a board that comes without its moves, and finds a game that reaches it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from pocketgames.core.game import Game
from pocketgames.core.records import with_given
from pocketgames.core.state import IllegalMove, P
from pocketgames.core.view import EMPTY_EMOJI

WRITTEN = re.compile(r"[xo.0/\s]++", re.IGNORECASE)
FEWEST_SQUARES = 9  # Anything shorter is taken for a record.
Cause = Literal["size", "counts", "floating", "unreachable"]


class BadBoard(IllegalMove):
    def __init__(self, cause: Cause, explanation: str, squares: Sequence[str] = ()) -> None:
        super().__init__(
            None, "unreachable" if cause == "unreachable" else "bad_board", explanation
        )
        self.cause, self.squares = cause, squares  # Where the fault is, if that can be said.

    def __reduce__(self) -> tuple[Any, ...]:
        return IllegalMove, self.args


def is_board(text: str) -> bool:
    letters = len(re.findall("[xo.]", text[:1000].lower()))
    return letters >= FEWEST_SQUARES and WRITTEN.fullmatch(text) is not None


def read_board(game: Game[Any], written: str | Iterable[Any]) -> str:
    """As `GameState.board` has it, from text or from numbers, flat or in rows. Raises BadBoard."""
    width, height = len(game.view.columns), len(game.view.rows)
    if isinstance(written, str):
        rows = re.findall(r"[^/\s]+", written.lower().replace("0", "."))
    else:
        items = list(written)
        rows = (
            [_letters(row) for row in items]
            if all(isinstance(it, Iterable) for it in items)
            else [_letters(items)]
        )
    if re.search("[^xo.]", "".join(rows)):
        raise BadBoard("size", "a square is x, o or a dot, or in a list 1, 2 or 0")
    if [*map(len, rows)] not in ([width] * height, [width * height]):
        raise BadBoard("size", f"it must have {height} rows of {width} squares")
    return "".join(rows)


def board_in_emoji(game: Game[Any], message: str) -> str | None:
    """With x for the game's first colour, whoever started."""
    letters = dict(zip((EMPTY_EMOJI, *game.view.emoji), ".xo", strict=True))
    board = "".join(letters.get(sign, "") for sign in message)
    return board if len(board) == len(game.start.board) else None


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
    """Any lines of four on the board are the likely cause."""
    squares = sorted({square for line in lines for square in line})
    return BadBoard("unreachable", "no game leads there", squares)


def _letters(numbers: Iterable[Any]) -> str:
    return "".join(
        ".xo"[int(n)] if not isinstance(n, Iterable) and n in (0, 1, 2) else "?" for n in numbers
    )
