"""A best move, with the reason when there is a simple one."""

from typing import Any, Literal, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.state import GameState, Move, Outcome
from pocketgames.core.tactics import best_moves, score_position

Reason = Literal["wins", "two_threats", "blocks", "unstoppable"]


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
    if after.winning_moves():
        return None
    replies = [after.play(reply) for reply in after.legal_moves()]
    if all(reply.outcome == my_win or reply.winning_moves() for reply in replies):
        squares = {threat.square for threat in game.threats(after, position.mover)}
        open_now = squares & set(map(after.square_of, after.legal_moves()))
        return "two_threats" if len(open_now) > 1 else "unstoppable"
    theirs = game.threats(position, after.mover)
    return "blocks" if any(position.square_of(move) == threat.square for threat in theirs) else None
