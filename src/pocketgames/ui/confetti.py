"""The pieces that are thrown over a board after a win."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.core.game import Game
from pocketgames.ui.faces import CROWN
from pocketgames.ui.parts import piece_icon

# How many pieces are thrown, for each of the moods in cues.py that is cheered.
PIECES_THROWN = {"routine": 5, "win": 15, "first": 30, "crown": 15}


def confetti(game: Game[Any], colour: int, mood: str) -> Element | None:
    """Pieces of the winner's colour, with crowns after a win against Perfect."""
    if mood not in PIECES_THROWN:
        return None
    piece = piece_icon(game, colour)
    shapes = [piece, CROWN] if mood == "crown" else [piece]
    return el("div.confetti", shapes * PIECES_THROWN[mood], data_key="confetti", data_cheer=mood)
