"""The rules of Four in a Row."""

from dataclasses import dataclass
from functools import cached_property

from pocketgames.core.state import DRAW, GameState, IllegalMove, Move, Outcome, check_not_over
from pocketgames.games.four_in_a_row.engine.bitboard import (
    COLUMNS,
    LINES,
    ROWS,
    SQUARES,
    STRIDE,
    column_squares,
    has_four,
    playable,
)

MOVES = tuple("1234567")


@dataclass(frozen=True)
class Grid(GameState):
    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None
    mine: int = 0  # The discs of the side to move.
    filled: int = 0

    def legal_moves(self) -> list[Move]:
        return [] if self.outcome else [move for move in MOVES if self.landing(move)]

    def landing(self, move: Move) -> int:
        """The square that a disc would fall to, or 0 in a full column."""
        return playable(self.filled) & column_squares(MOVES.index(move))

    def play(self, move: Move) -> "Grid":
        check_not_over(self)
        if move not in MOVES:
            raise IllegalMove(self.ply + 1, "bad_column", f"{move!r} is not a column from 1 to 7")
        square = self.landing(move)
        if not square:
            raise IllegalMove(self.ply + 1, "column_full", f"column {move} is full")
        outcome = None
        if has_four(self.mine | square):
            outcome = Outcome(self.mover)
        elif self.ply + 1 == SQUARES:
            outcome = DRAW
        return Grid((*self.moves, move), outcome, self.mine ^ self.filled, self.filled | square)

    def winning_lines(self) -> list[int]:
        return [line for line in LINES if line & (self.mine ^ self.filled) == line]

    def discs(self) -> list[tuple[int, int]]:
        """The column and row of each disc in the order played, from 0 at the bottom left."""
        return [(int(move) - 1, self.moves[:n].count(move)) for n, move in enumerate(self.moves)]

    @cached_property
    def board(self) -> str:
        first = self.mine ^ self.filled if self.mover else self.mine
        squares = (
            1 << column * STRIDE + row for row in reversed(range(ROWS)) for column in range(COLUMNS)
        )
        return "".join("x" if first & s else "o" if self.filled & s else "." for s in squares)
