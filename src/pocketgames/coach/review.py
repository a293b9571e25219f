"""What each move of a game was worth, from exact scores alone."""

from functools import reduce
from typing import Any, Literal

from pocketgames.core.game import Game
from pocketgames.core.records import positions_of
from pocketgames.core.scores import result_of
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import best_moves, score_position

Verdict = Literal["best", "good", "mistake"]


def verdict_of(best: int, played: int) -> Verdict:
    if played == best:
        return "best"
    return "good" if result_of(played) == result_of(best) else "mistake"


class Review:
    """Moves are numbered from 1. Whatever is not proved yet is None."""

    def __init__(self, game: Game[Any], position: GameState) -> None:
        self.game = game
        self.line: list[GameState] = positions_of(game, position)
        self.moves = position.moves
        self._scores: dict[tuple[Move, ...], int] = {}
        self._best: dict[tuple[Move, ...], Move] = {}

    def position_after(self, moves: tuple[Move, ...]) -> GameState:
        return reduce(lambda position, move: position.play(move), moves, self.line[0])

    def score(self, position: GameState) -> int | None:
        return self._scores.get(position.moves)

    def move_score(self, position: GameState, move: Move) -> int | None:
        after = self._scores.get((*position.moves, move))
        return None if after is None else -after

    def best_move(self, position: GameState) -> Move | None:
        return self._best.get(position.moves)

    def verdict(self, number: int) -> Verdict | None:
        before, after = self.score(self.line[number - 1]), self.score(self.line[number])
        return None if before is None or after is None else verdict_of(before, -after)

    @property
    def complete(self) -> bool:
        return all(position.moves in self._scores for position in self.line)

    def mistakes(self) -> list[int]:
        return [n for n in range(1, len(self.line)) if self.verdict(n) == "mistake"]

    def turning_point(self) -> int | None:
        """The last mistake, after which the result never changed."""
        for number in range(len(self.moves), 0, -1):
            if self.verdict(number) in (None, "mistake"):
                return number if self.verdict(number) else None
        return None

    async def prove_next(self) -> None:
        """Score the latest position that lacks it: late proofs are quick, and help earlier ones."""
        await self.prove(next(p for p in reversed(self.line) if self.score(p) is None))

    async def prove(self, position: GameState) -> int:
        if position.moves not in self._scores:
            self._scores[position.moves] = await score_position(self.game.solver, position)
        return self._scores[position.moves]

    async def find_best(self, position: GameState) -> Move:
        if position.moves not in self._best:
            score = await self.prove(position)
            move = (await best_moves(self.game.solver, position, score))[0]
            self._best[position.moves] = move
            self._scores[(*position.moves, move)] = -score
        return self._best[position.moves]
