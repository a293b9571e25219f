"""A best move, with the reason when there is a simple one."""

from typing import Any, Literal, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.state import GameState, Move, Outcome
from pocketgames.core.tactics import best_moves, score_position

Reason = Literal["wins", "two threats", "blocks", "unstoppable"]


class Hint(NamedTuple):
    move: Move
    score: int
    reason: Reason | None


async def find_hint(game: Game[Any], position: GameState) -> Hint:
    score = await score_position(game.solver, position)
    moves = await best_moves(game.solver, position, score)
    hints = [Hint(move, score, reason_for(game, position, move)) for move in moves]
    return max(hints, key=lambda hint: hint.reason is not None)


def reason_for(game: Game[Any], position: GameState, move: Move) -> Reason | None:
    after, my_win = position.play(move), Outcome(position.mover)
    if after.outcome:
        return "wins" if after.outcome == my_win else None
    if winning_moves(after):
        return None
    replies = [after.play(reply) for reply in after.legal_moves()]
    if all(reply.outcome == my_win or winning_moves(reply) for reply in replies):
        # One threat can be blocked, so where pieces stay put there must be a second.
        return "unstoppable" if game.view.turns else "two threats"
    others = [position.play(other) for other in position.legal_moves() if other != move]
    threatened = all(winning_moves(other) for other in others)
    return "blocks" if others and threatened else None


def winning_moves(position: GameState) -> list[Move]:
    win = Outcome(position.mover)
    return [move for move in position.legal_moves() if position.play(move).outcome == win]
