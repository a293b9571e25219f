"""Four in a Row's looks and words, as the shell asks for them."""

from pocketgames.core.state import Move
from pocketgames.core.view import Look, View
from pocketgames.games.four_in_a_row import how_to_play
from pocketgames.games.four_in_a_row.engine.bitboard import COLUMNS, STRIDE
from pocketgames.games.four_in_a_row.rules import MOVES, Grid
from pocketgames.games.four_in_a_row.view import drawing, falling

DIRECTION_WORDS = {1: "straight up", STRIDE: "across"}


class GridView(View[Grid]):
    colours = ("Red", "Yellow")
    columns = MOVES
    rows = tuple("654321")
    controls = (MOVES,)
    first_aim = "4"
    instruction = (
        "Tap a column, or slide along the board and let go. "
        "With a keyboard, use the arrow keys and Enter, or 1 to 7."
    )
    sample = "44453533425224"
    rules = how_to_play.RULES
    tips = how_to_play.TIPS

    definitions = staticmethod(drawing.definitions)
    piece = staticmethod(drawing.disc)
    drawing = staticmethod(drawing.board)
    move_scene = staticmethod(falling.drop)
    clearing_scene = staticmethod(falling.release)

    def move_name(self, move: Move) -> str:
        return f"column {move}"

    def control_label(self, position: Grid, move: Move, look: Look) -> str:
        stack = position.board[MOVES.index(move) :: COLUMNS][::-1].rstrip(".")
        if not stack:
            return f"Column {move}, empty"
        discs = ", ".join(self.square_words(mark, look) for mark in stack)
        return f"Column {move}{'' if position.landing(move) else ', full'}, from the bottom {discs}"

    def last_move_words(self, position: Grid) -> str:
        column, row = position.discs()[-1]
        return f"column {column + 1}, row {row + 1}"

    def ending_words(self, position: Grid, first_colour: int) -> str:
        lines = position.winning_lines()
        if not lines:
            return "The board is full, and nobody has four."
        return f"Four {' and '.join(dict.fromkeys(map(_direction_words, lines)))}."


def _direction_words(line: int) -> str:
    first, second, *_ = (n for n in range(line.bit_length()) if line >> n & 1)
    return DIRECTION_WORDS.get(second - first, "on a diagonal")
