"""What each move of a game was worth, from exact scores alone."""

from typing import Any, NamedTuple

from pocketgames.choosing.tactics import best_move, score_position
from pocketgames.coach.best_play import best_line
from pocketgames.coach.slips import Effect, Slip, Verdict, effect_of, slip_of, verdict_of
from pocketgames.core.game import Game
from pocketgames.core.state import GameState, Move, Side
from pocketgames.core.teaching import Plan
from pocketgames.notation.records import positions_of


class MoveScores(NamedTuple):
    """The best score that was to be had, and that of the move which was played."""

    best: int
    played: int


class Review:
    """A game, and whatever has been proved about its moves and the boards around them.

    Moves are numbered from 1. A value that is not proved yet is None.
    """

    def __init__(self, game: Game[Any], position: GameState) -> None:
        self.game = game
        self.line: list[GameState] = positions_of(game, position)
        self.moves = position.moves
        self.first = position.given  # The moves up to here were made up, and get no review.
        self._scores: dict[tuple[Move, ...], int] = {}

    def numbers(self, side: Side | None = None) -> range:
        """The numbers of one side's moves, or of all."""
        numbers = range(self.first + 1, len(self.line))
        if side is None:
            return numbers
        makes_first_of_them = self.first % 2 == side
        return numbers[::2] if makes_first_of_them else numbers[1::2]

    def before(self, number: int) -> GameState:
        """The position in which a move was played."""
        return self.line[number - 1]

    @property
    def winner(self) -> Side | None:
        outcome = self.line[-1].outcome
        return outcome.winner if outcome else None

    def score(self, position: GameState) -> int | None:
        return self._scores.get(position.moves)

    def move_score(self, position: GameState, move: Move) -> int | None:
        after = self._scores.get((*position.moves, move))
        return None if after is None else -after

    def best_move(self, position: GameState) -> Move | None:
        """The first move that is proved to keep a position's score."""
        best = self.score(position)
        if best is None:
            return None
        for move in position.legal_moves():
            if self.move_score(position, move) == best:
                return move
        return None

    def scores(self, number: int) -> MoveScores:
        """The best score before a proved move, and the move's own."""
        best = self._scores[self.moves[: number - 1]]
        played = -self._scores[self.moves[:number]]
        return MoveScores(best, played)

    def is_proved(self, number: int) -> bool:
        return self.moves[: number - 1] in self._scores and self.moves[:number] in self._scores

    def verdict(self, number: int) -> Verdict | None:
        return verdict_of(*self.scores(number)) if self.is_proved(number) else None

    def slip(self, number: int) -> Slip | None:
        if not self.is_proved(number):
            return None
        return slip_of(*self.scores(number), self.before(number))

    def effect(self, number: int) -> Effect | None:
        """What a proved move cost, such as "gave_win" or "lost_sooner". A best move has None."""
        return effect_of(*self.scores(number))

    async def prove_game(self) -> None:
        """Prove every position, backwards, since late proofs are quick and help earlier ones."""
        for position in reversed(self.line[self.first :]):
            await self.prove(position)

    async def prove_move(self, number: int) -> None:
        for position in self.line[number], self.line[number - 1]:
            await self.prove(position)

    async def study(self, position: GameState) -> None:
        """Prove the game, and then all that a board lacks: its value, and that of every move."""
        await self.prove_game()
        await self.prove(position)
        for move in position.legal_moves():
            await self.prove(position.play(move))

    async def prove(self, position: GameState) -> int:
        """A position's exact score, which is worked out once and then kept."""
        if position.moves not in self._scores:
            self._scores[position.moves] = await score_position(self.game.solver, position)
        return self._scores[position.moves]

    async def best_line(self, number: int) -> list[GameState]:
        """Best play from before a proved move: the win that it missed, or else what follows it."""
        before = self.before(number)
        best, played = self.scores(number)
        if self.slip(number) == "missed":
            win = await best_move(self.game.solver, before)
            return await best_line(self.game, before, win, best)
        return await best_line(self.game, before, self.moves[number - 1], played)

    def is_mistake(self, number: int) -> bool:
        """Whether the page calls a move one: it made the result worse, or it was a slip."""
        return self.verdict(number) == "mistake" or self.slip(number) is not None

    def last_chance(self, side: Side) -> int | None:
        """The last move at which the loser of a proved game could still have saved it."""
        if self.winner != 1 - side:
            return None
        for number in reversed(self.numbers(side)):
            if self.scores(number).best >= 0:
                return number
        return None

    @property
    def last_mistake(self) -> int:
        """The number of the last move that changed a proved game's result, or 0 if none did.

        Unlike `is_mistake`, this leaves out slips that kept the result.
        """
        for number in reversed(self.numbers()):
            if self.verdict(number) == "mistake":
                return number
        return 0

    async def winning_plan(self) -> Plan[Any] | None:
        """The winner's earliest plan in a proved game, after the last mistake."""
        find_plan = self.game.teacher.find_plan
        if not find_plan or self.winner is None:
            return None
        decided = self.line[self.last_mistake : -1]
        lost = [position for position in decided if position.mover != self.winner]
        return await find_plan(lost) if lost else None
