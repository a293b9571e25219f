"""Reads records as people type them, and writes them in one form."""

import re

from pocketgames.core.game import Game
from pocketgames.core.state import P

SEPARATORS = r"\s,;\ufeff\u200b"
EMPTY_BOARD = "-"


def read_record(game: Game[P], text: str) -> P:
    """The position after the record's moves. Raises IllegalMove."""
    text = text.lower()
    position = game.start
    if re.fullmatch(f"[{SEPARATORS}]*{EMPTY_BOARD}[{SEPARATORS}]*", text):
        return position
    for move in re.finditer(f"{game.move_pattern}|[^{SEPARATORS}]", text):
        position = position.play(move[0])
    return position


def write_record(game: Game[P], position: P) -> str:
    return game.separator.join(position.moves)


def positions_of(game: Game[P], position: P) -> list[P]:
    """Every position of a game, from the empty board on."""
    line = [game.start]
    for move in position.moves:
        line.append(line[-1].play(move))
    return line
