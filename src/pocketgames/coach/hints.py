"""What matters on the board, and then a best move, with the reason when there is a simple one."""

from typing import Any, Literal, NamedTuple

from pocketgames.core.game import Game
from pocketgames.core.state import GameState, Move, Outcome
from pocketgames.core.tactics import best_moves, score_position
from pocketgames.core.teaching import Explanation

Reason = Literal["wins", "two_threats", "blocks", "unstoppable"]


class Hint(NamedTuple):
    move: Move
    score: int
    reason: Reason | None
    pointer: Explanation | None


async def find_hint(game: Game[Any], position: GameState) -> Hint:
    score = await score_position(game.solver, position)
    moves = await best_moves(game.solver, position, score)
    reasons = {move: reason_for(game, position, move) for move in moves}
    move = max(moves, key=lambda move: reasons[move] is not None)
    return Hint(move, score, reasons[move], game.teacher.point_out(position, move))


def reason_for(game: Game[Any], position: GameState, move: Move) -> Reason | None:
    after, my_win = position.play(move), Outcome(position.mover)
    if after.outcome:
        return "wins" if after.outcome == my_win else None
    if after.winning_moves():
        return None
    replies = [after.play(reply) for reply in after.legal_moves()]
    if all(reply.outcome == my_win or reply.winning_moves() for reply in replies):
        squares = {threat.square for threat in game.teacher.threats(after, position.mover)}
        open_now = squares & set(map(after.square_of, after.legal_moves()))
        return "two_threats" if len(open_now) > 1 else "unstoppable"
    theirs = game.teacher.threats(position, after.mover)
    return "blocks" if any(position.square_of(move) == threat.square for threat in theirs) else None
