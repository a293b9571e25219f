"""A position as lines of plain English text, for the commands and Python."""

from collections.abc import Iterator
from typing import Any

from pocketgames.core.game import Game
from pocketgames.core.state import SIDE_NAMES, GameState

ENDINGS = {
    "first": "The first player (x) has won.",
    "second": "The second player (o) has won.",
    "draw": "The game is drawn.",
}


def diagram(game: Game[Any], position: GameState) -> Iterator[str]:
    """The board with its labels, then whose move it is or who won, then any other counts."""
    width = len(game.view.columns)
    for number, row in enumerate(game.view.rows):
        yield f"{row} | {' '.join(position.board[number * width : (number + 1) * width])}"
    yield f"    {' '.join(game.view.columns)}"
    if position.status in ENDINGS:
        yield ENDINGS[position.status]
    else:
        yield f"The {SIDE_NAMES[position.mover]} player ({'xo'[position.mover]}) is to move."
    for name, count in position.extras.items():
        if count:
            yield f"{name.capitalize()}: {count}"
