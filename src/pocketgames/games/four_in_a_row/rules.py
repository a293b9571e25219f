"""The rules of Four in a Row."""

from dataclasses import dataclass
from functools import cache, cached_property

from pocketgames.core.state import (
    DRAW,
    FIRST,
    GameState,
    IllegalMove,
    Move,
    Outcome,
    Side,
    check_not_over,
)
from pocketgames.games.four_in_a_row.engine.bitboard import (
    BOTTOM,
    COLUMNS,
    LINES,
    ROWS,
    SQUARES,
    STRIDE,
    column_squares,
    has_four,
    playable,
    threats,
)

MOVES = tuple("1234567")
FILES = "abcdefg"


def square_name(column: int, row: int) -> str:
    """The name of a square. "a1" is column 0 and row 0, at the bottom left."""
    return f"{FILES[column]}{row + 1}"


BITS = {
    square_name(column, row): 1 << (column * STRIDE + row)
    for column in range(COLUMNS)
    for row in range(ROWS)
}
COLUMN_BITS = {move: column_squares(column) for column, move in enumerate(MOVES)}
IN_READING_ORDER = [
    BITS[square_name(column, row)] for row in reversed(range(ROWS)) for column in range(COLUMNS)
]
TOP_ROW = BOTTOM << (ROWS - 1)


def column_and_row(square: str) -> tuple[int, int]:
    return FILES.index(square[0]), int(square[1]) - 1


def square_names(bits: int) -> tuple[str, ...]:
    """The squares of a bitboard, from left to right and then upwards."""
    return tuple([name for name, bit in BITS.items() if bits & bit])


@cache
def _open_columns(top_discs: int) -> tuple[Move, ...]:
    """The columns with no disc in the top row. There are only 128 answers, so they are kept."""
    return tuple(move for move in MOVES if not top_discs & COLUMN_BITS[move])


@dataclass(frozen=True)
class Grid(GameState):
    """A position of Four in a Row."""

    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None
    mine: int = 0  # The discs of the side to move.
    filled: int = 0
    given: int = 0

    def legal_moves(self) -> list[Move]:
        if self.outcome:
            return []
        return list(_open_columns(self.filled & TOP_ROW))

    def landing(self, move: Move) -> int:
        """The square that a disc would fall to, or 0 in a full column."""
        return playable(self.filled) & COLUMN_BITS[move]

    def square_of(self, move: Move) -> str:
        column, row = divmod(self.landing(move).bit_length() - 1, STRIDE)
        return square_name(column, row)

    def owner(self, square: str) -> Side | None:
        bit = BITS[square]
        if not self.filled & bit:
            return None
        return self.mover if self.mine & bit else 1 - self.mover

    def pieces(self) -> list[str]:
        return [square_name(*disc) for disc in self.discs()]

    def discs_of(self, side: Side) -> int:
        return self.mine if side == self.mover else self.mine ^ self.filled

    def must_block(self) -> bool:
        """Whether the other side has a winning square within reach."""
        return bool(threats(self.mine ^ self.filled, self.filled) & playable(self.filled))

    def play(self, move: Move) -> "Grid":
        check_not_over(self)
        if move not in COLUMN_BITS:
            explanation = f"{move!r} is not a column from 1 to 7"
            if move == "0":
                explanation = "columns count from 1, not from 0"
            raise IllegalMove(self.ply + 1, "bad_column", explanation, move)
        square = self.landing(move)
        if not square:
            raise IllegalMove(self.ply + 1, "column_full", f"column {move} is full", move)
        moves = (*self.moves, move)
        outcome = None
        if has_four(self.mine | square):
            outcome = Outcome(self.mover)
        elif len(moves) == SQUARES:
            outcome = DRAW
        return Grid(moves, outcome, self.mine ^ self.filled, self.filled | square, self.given)

    def winning_lines(self) -> list[int]:
        """The lines of four that the last mover holds, as bitboards."""
        theirs = self.mine ^ self.filled
        return [line for line in LINES if line & theirs == line]

    def discs(self) -> list[tuple[int, int]]:
        """The column and row of each disc in the order played, from 0 at the bottom left."""
        return [(int(move) - 1, self.moves[:n].count(move)) for n, move in enumerate(self.moves)]

    @cached_property
    def board(self) -> str:
        first = self.discs_of(FIRST)
        letters = []
        for square in IN_READING_ORDER:
            if first & square:
                letters.append("x")
            elif self.filled & square:
                letters.append("o")
            else:
                letters.append(".")
        return "".join(letters)


def read_move(grid: Grid, text: str) -> Move:
    """The move for a column's number, or its letter with or without the disc's row."""
    if text[0] not in FILES or grid.outcome:
        return text
    move = MOVES[FILES.index(text[0])]
    names_row = len(text) > 1
    if names_row and grid.landing(move) and grid.square_of(move) != text:
        explanation = f"a disc in that column lands on {grid.square_of(move)}, not on {text}"
        raise IllegalMove(grid.ply + 1, "bad_column", explanation, text)
    return move
