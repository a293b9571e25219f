"""One scale for what a position is worth to the side to move, in every game.

A win that comes with the game's nth move scores WIN - n, and a loss the negative. So a quicker
win or a slower loss scores more, and a move is worth minus the score of the position after it.
A draw is 0. Estimates lie between -DECIDED and DECIDED.
"""

from typing import NamedTuple

from pocketgames.core.state import GameState, Result

WIN = 10_000
DECIDED = WIN - 100


class Value(NamedTuple):
    """An exact value for the side to move.

    `distance` counts the moves of both sides until the end, when the winner hurries and the
    loser delays. It is None for a draw.
    """

    result: Result
    distance: int | None


def result_of(score: int) -> Result:
    """The result that an exact score stands for."""
    if score == 0:
        return "draw"
    return "win" if score > 0 else "loss"


def value_of(score: int, position: GameState) -> Value:
    distance = WIN - abs(score) - position.ply if score else None
    return Value(result_of(score), distance)


def own_moves(score: int, position: GameState) -> int:
    """How many more moves the side to move makes before a decided game ends."""
    return (WIN - abs(score) - position.ply + 1) // 2


def win_within(moves: int, position: GameState) -> int:
    """The least score that wins in that many of the mover's own moves."""
    return WIN - position.ply - 2 * moves


def final_score(position: GameState) -> int | None:
    """The score of a finished game, or None while it goes on."""
    if position.outcome is None:
        return None
    if position.outcome.winner is None:
        return 0
    win = WIN - position.ply
    return win if position.outcome.winner == position.mover else -win
