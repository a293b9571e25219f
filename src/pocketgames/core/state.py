"""The words that all rules share: sides, moves, positions and outcomes."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self, TypeVar

Move = str  # As a record writes it: "4", "b2".
Side = int
FIRST, SECOND = 0, 1
SIDE_NAMES = ("first", "second")
Result = Literal["win", "draw", "loss"]


class Outcome(NamedTuple):
    """How a game ended. The winner need not be the side that moved last."""

    winner: Side | None

    def result_for(self, side: Side) -> Result:
        if self.winner is None:
            return "draw"
        return "win" if self.winner == side else "loss"


DRAW = Outcome(None)


class GameState:
    """An immutable state of a game, known by the moves that led to it.

    Each game subclasses this with its rules.
    """

    moves: tuple[Move, ...]
    outcome: Outcome | None
    given = 0  # Opening moves that were made up to reach a board. They are never shown as history.

    def legal_moves(self) -> list[Move]:
        raise NotImplementedError

    def play(self, move: Move) -> Self:
        """The next position. Raises IllegalMove."""
        raise NotImplementedError

    def after(self, moves: Iterable[Move]) -> Self:
        """The position after all those moves."""
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def square_of(self, move: Move) -> str:
        """The square on which a legal move puts its piece."""
        return move

    def squares_in_reach(self) -> set[str]:
        """The squares on which a piece can be placed with no slide."""
        return {self.square_of(move) for move in self.legal_moves() if not self.slides_of(move)}

    def slides_of(self, move: Move) -> Sequence[tuple[str, str]]:
        """The pieces that a legal move slides before it places one, as from and to."""
        return ()

    def owner(self, square: str) -> Side | None:
        """Whose piece stands on a square. Only a game whose teacher has lines needs it."""
        raise NotImplementedError

    def pieces(self) -> list[str]:
        """Where each piece stands now, in the order placed."""
        return [self.square_of(move) for move in self.moves]

    def square_after(self, square: str, turns: int) -> str:
        """Where so many turns of the board carry a square. A negative number goes back."""
        return square

    def turned(self, turns: int) -> Self:
        """The board after so many turns with no piece placed. It is only for looking at."""
        return self

    @property
    def turns(self) -> int:
        """How often the board has turned."""
        return 0

    def winning_moves(self) -> list[Move]:
        """The moves with which the side to move wins at once."""
        win = Outcome(self.mover)
        return [move for move in self.legal_moves() if self.play(move).outcome == win]

    @property
    def board(self) -> str:
        """The squares, top row first: x for the first player, o for the second, . if empty."""
        raise NotImplementedError

    @property
    def extras(self) -> dict[str, int]:
        """Anything else that the commands should report."""
        return {}

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def has_last_move(self) -> bool:
        """Whether its last move was really played, and not made up to reach the board."""
        return self.ply > self.given

    @property
    def mover(self) -> Side:
        return self.ply % 2

    @property
    def status(self) -> str:
        """ "playing", "draw", or the name of the side that has won."""
        if self.outcome is None:
            return "playing"
        return "draw" if self.outcome.winner is None else SIDE_NAMES[self.outcome.winner]


P = TypeVar("P", bound=GameState)


class IllegalMove(ValueError):
    """A move or board that the rules refuse. A move's `at` counts from 1; `reason` is a code."""

    def __init__(self, at: int | None, reason: str, explanation: str, move: Move = "") -> None:
        super().__init__(at, reason, explanation)
        self.at = at
        self.reason = reason
        self.explanation = explanation
        self.move = move

    def __str__(self) -> str:
        what = "That board" if self.at is None else f"Move {self.at}"
        return f"{what} is not possible: {self.explanation}."


def check_not_over(position: GameState) -> None:
    if position.outcome:
        raise IllegalMove(position.ply + 1, "game_over", "the game was already over")


def in_colours(board: str, first_colour: int) -> str:
    """The board with its letters standing for colours instead of sides.

    In `GameState.board`, x is whoever moved first. In the result, x is the game's first colour
    (red, say), so x and o are swapped if the first player has the second colour. The same call
    converts such a board back.
    """
    return board.translate(str.maketrans("xo", "ox")) if first_colour else board
