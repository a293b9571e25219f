"""What each move of a game was worth, from exact scores alone."""

from functools import reduce
from typing import Any, Literal

from pocketgames.core.game import Game
from pocketgames.core.records import positions_of
from pocketgames.core.scores import result_of
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import score_position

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

    def position_after(self, moves: tuple[Move, ...]) -> GameState:
        return reduce(lambda position, move: position.play(move), moves, self.line[0])

    def score(self, position: GameState) -> int | None:
        return self._scores.get(position.moves)

    def move_score(self, position: GameState, move: Move) -> int | None:
        after = self._scores.get((*position.moves, move))
        return None if after is None else -after

    def best_move(self, position: GameState) -> Move | None:
        best, moves = self.score(position), position.legal_moves()
        found = (move for move in moves if self.move_score(position, move) == best)
        return None if best is None else next(found, None)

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

    async def prove_something(self, shown: GameState) -> bool:
        """Make one proof, if any is wanted: the game first, and then the moves from `shown`.

        The game is proved backwards, since late proofs are quick and help earlier ones.
        """
        wanted = (*reversed(self.line), shown, *map(shown.play, shown.legal_moves()))
        unproved = next((position for position in wanted if self.score(position) is None), None)
        if unproved:
            await self.prove(unproved)
        return unproved is not None

    async def prove(self, position: GameState) -> int:
        if position.moves not in self._scores:
            self._scores[position.moves] = await score_position(self.game.solver, position)
        return self._scores[position.moves]
