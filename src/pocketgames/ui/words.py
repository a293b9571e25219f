"""Exact scores in plain words. Distances count the player's own moves."""

from typing import Any

from pocketgames.coach.hints import Hint
from pocketgames.core.game import Game
from pocketgames.core.scores import Value, own_moves, result_of, value_of
from pocketgames.core.state import GameState
from pocketgames.play.match import FRIEND
from pocketgames.ui.parts import counted, sentence

REASONS = {
    "wins": "wins on the spot.",
    "two threats": "makes two threats, and only one can be stopped.",
    "unstoppable": "sets up a line that cannot be stopped.",
    "blocks": "blocks a line. Anything else loses at once.",
}


def opponent_name(opponent: str) -> str:
    return "Two players" if opponent == FRIEND else opponent.capitalize()


def span(score: int, position: GameState) -> str:
    """How soon a decided game ends: "in 9 moves"."""
    if value_of(score, position) == Value("win", 2):  # The loser's own move ends it.
        return "after any reply"
    moves = own_moves(score, position)
    return "at once" if moves == 1 else f"in {counted(moves, 'move')}"


def effect(score: int, position: GameState) -> str:
    """What a move of that score does: "wins in 9 moves"."""
    if score == 0:
        return "draws"
    return f"{'wins' if score > 0 else 'loses'} {span(score, position)}"


def would_have(score: int, position: GameState) -> str:
    if score < 0:
        return f"would have lasted {counted(own_moves(score, position), 'move')}"
    return f"would have won {span(score, position)}" if score else "would have held the draw"


def change(best: int, played: int) -> str:
    return f"turned a {result_of(best)} into a {result_of(played)}"


def hint_words(game: Game[Any], position: GameState, hint: Hint) -> str:
    if hint.reason:
        why = REASONS[hint.reason]
    elif hint.score > 0:
        why = f"{effect(hint.score, position)}, with best play."
    else:
        why = "holds out longest." if hint.score else "keeps the game level."
    return f"{sentence(game.view.move_name(hint.move))} {why}"
