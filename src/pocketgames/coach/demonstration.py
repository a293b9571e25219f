"""A line of play to show on the board, and what to point out along it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pocketgames.coach.slips import VISIBLE_LOSS
from pocketgames.core.game import Game
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import achieves, best_moves
from pocketgames.core.teaching import Explanation, Voice


class Demonstration(NamedTuple):
    line: Sequence[GameState]  # From where it starts to the end of the game.
    explanations: Sequence[Explanation] = ()  # In the order of their positions.

    @property
    def is_long(self) -> bool:
        return len(self.line) - 1 > VISIBLE_LOSS


async def best_line(
    game: Game[Any], position: GameState, score: int, played: Sequence[Move] = ()
) -> list[GameState]:
    """Best play to the end, from a position of that score, along `played` while that is best."""
    line = [position]
    while not position.outcome:
        on_record = position.moves == tuple(played[: position.ply]) and position.ply < len(played)
        if on_record and await achieves(game.solver, position, played[position.ply], score):
            move = played[position.ply]
        else:
            move = (await best_moves(game.solver, position, score))[0]
        position, score = position.play(move), -score
        line.append(position)
    return line


async def punishment(
    game: Game[Any], position: GameState, move: Move, score: int, played: Sequence[Move] = ()
) -> Demonstration:
    """What follows a move of that score."""
    line = [position, *await best_line(game, position.play(move), -score, played)]
    return explained(game, line, "allowed") if score < 0 else Demonstration(line)


async def winning_way(
    game: Game[Any], position: GameState, score: int, voice: Voice, played: Sequence[Move] = ()
) -> Demonstration:
    return explained(game, await best_line(game, position, score, played), voice)


def explained(game: Game[Any], line: Sequence[GameState], voice: Voice) -> Demonstration:
    """A long line is explained where it bites: at its end."""
    if Demonstration(line).is_long:
        explanation = game.teacher.explain_end(line)
    else:
        explanation = game.teacher.explain_win(line, voice)
    return Demonstration(line, [explanation] if explanation else [])
