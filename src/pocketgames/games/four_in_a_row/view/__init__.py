"""Four in a Row's looks and words, as the shell asks for them."""

from collections.abc import Sequence

from pocketgames.base.text import N_, _, listed
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import IllegalMove, Move
from pocketgames.core.view import Ending, Look, View
from pocketgames.games.four_in_a_row import endings
from pocketgames.games.four_in_a_row.engine.bitboard import COLUMNS
from pocketgames.games.four_in_a_row.rules import FILES, MOVES, Grid, column_and_row
from pocketgames.games.four_in_a_row.view import drawing, falling, geometry


class GridView(View[Grid]):
    """The upright board of seven columns."""

    # Translators: the name of the player who has that colour, as in "Red wins".
    colours = (N_("Red"), N_("Yellow"))
    # Translators: a colour, as in "Your colour: red" and on a square for a screen reader.
    pieces = (N_("red"), N_("yellow"))
    columns = MOVES
    rows = tuple("654321")
    controls = (MOVES,)
    first_aim = "4"
    instruction = N_(
        "Tap a column, or slide along the board and let go. "
        "With a keyboard, use the arrow keys and Enter, or 1 to 7."
    )
    sample = "44453533425224"

    definitions = staticmethod(drawing.definitions)
    piece = staticmethod(drawing.disc)
    drawing = staticmethod(drawing.board)
    move_scene = staticmethod(falling.drop)
    clearing_scene = staticmethod(falling.release)

    def centre(self, square: str) -> tuple[int, int]:
        return geometry.centre(*column_and_row(square))

    def move_name(self, move: Move) -> str:
        return _("Column {column}", column=move)

    def avoid_words(self, moves: Sequence[Move]) -> str:
        if len(moves) == 1:
            return _("Anywhere but column {column} will do.", column=moves[0])
        return _("Anywhere but columns {columns} will do.", columns=listed(moves))

    def square_name(self, square: str) -> str:
        column, row = column_and_row(square)
        return _("column {column}, row {row}", column=column + 1, row=row + 1)

    def control_label(self, position: Grid, move: Move, look: Look) -> str:
        from_the_top = position.board[MOVES.index(move) :: COLUMNS]
        stack = from_the_top[::-1].rstrip(".")  # From the bottom, less the empty squares above.
        discs = ", ".join(self.square_words(letter, look) for letter in stack)
        if not stack:
            return _("Column {column}, empty", column=move)
        if position.landing(move):
            return _("Column {column}, from the bottom {discs}", column=move, discs=discs)
        return _("Column {column}, full, from the bottom {discs}", column=move, discs=discs)

    def played_words(self, position: Grid, seat: Seat) -> str:
        column, row = (number + 1 for number in position.discs()[-1])
        if seat.is_you:
            return _("You played column {column}, row {row}.", column=column, row=row)
        return _(
            "{name} played column {column}, row {row}.", name=seat.name, column=column, row=row
        )

    def refusal_words(self, error: IllegalMove) -> str:
        if error.reason == "column_full":
            return _("Column {column} is full.", column=error.move)
        if error.move == "0":
            return _("Columns count from 1, not from 0.")
        if error.move[0] in FILES:
            return _("A disc in that column does not land on “{text}”.", text=error.move)
        return _("“{text}” is not a column from 1 to 7.", text=error.move)

    def ending(self, position: Grid, seats: Seats) -> Ending:
        return endings.ending(position, seats, self.colours)
