"""Noughts and crosses: a third game, to prove that the shell needs no change for one."""

from dataclasses import dataclass

from pocketgames.base.markup import el, outline
from pocketgames.base.motion import Scene
from pocketgames.choosing.tactics import perfect_level
from pocketgames.core.game import Choice, Game, Level, Notation
from pocketgames.core.scores import final_score
from pocketgames.core.state import DRAW, GameState, IllegalMove, Outcome, check_not_over
from pocketgames.core.view import Ending, View

SQUARES = tuple("123456789")
LINES = ("123", "456", "789", "147", "258", "369", "159", "357")
KNOWN = {}


@dataclass(frozen=True)
class Noughts(GameState):
    moves: tuple = ()
    outcome: Outcome | None = None

    def legal_moves(self):
        return [] if self.outcome else [square for square in SQUARES if square not in self.moves]

    def play(self, move):
        check_not_over(self)
        if move not in self.legal_moves():
            raise IllegalMove(self.ply + 1, "occupied", f"{move!r} is not a free square", move)
        moves = (*self.moves, move)
        won = any(set(line) <= set(moves[self.mover :: 2]) for line in LINES)
        return Noughts(moves, Outcome(self.mover) if won else DRAW if len(moves) == 9 else None)

    def square_of(self, move):
        row, column = divmod(int(move) - 1, 3)
        return "abc"[column] + "321"[row]

    @property
    def board(self):
        return "".join("xo"[self.moves.index(s) % 2] if s in self.moves else "." for s in SQUARES)


class NoughtsView(View):
    colours = ("Cross", "Nought")
    pieces = ("cross", "nought")
    columns, rows = tuple("abc"), tuple("321")
    controls = (SQUARES[:3], SQUARES[3:6], SQUARES[6:])
    first_aim = "5"
    instruction = "Tap a square."
    sample = "519"

    def definitions(self):
        return el("defs")

    def piece(self, colour):
        shape = ("M-30-30 30 30M30-30-30 30", "M-30 0a30 30 0 0 0 60 0a30 30 0 0 0-60 0")[colour]
        return el("path", d=shape, **outline(f"var(--colour-{colour})", 10))

    def drawing(self, position, look):
        pieces = (
            el(
                "g",
                self.piece(look.colour_of(n % 2)),
                transform="translate({} {})".format(*self.centre(position.square_of(move))),
                data_part=f"piece-{n + 1}",
            )
            for n, move in enumerate(position.moves)
        )
        board = el("rect", width=300, height=300, rx=16, fill="var(--board-colour)")
        grid = el("path", d="M100 0v300M200 0v300M0 100h300M0 200h300", stroke="white")
        return "0 0 300 300", [board, grid, *pieces]

    def move_scene(self, position, entered=False):
        return Scene(300)

    clearing_scene = move_scene

    def control_label(self, position, move, look):
        return f"{move}, {self.square_words(position.board[int(move) - 1], look)}"

    def centre(self, square):
        return self.columns.index(square[0]) * 100 + 50, self.rows.index(square[1]) * 100 + 50

    def played_words(self, position, seat):
        return f"{seat.name} played {position.moves[-1]}."

    def refusal_words(self, error):
        return f"{error.move} is not free."

    def ending(self, position, seats):
        return Ending("No line." if position.outcome == DRAW else "Three in a row.")


async def solve(position, low, high, nodes):
    if position.outcome:
        return final_score(position)
    if position.board not in KNOWN:
        children = map(position.play, position.legal_moves())
        KNOWN[position.board] = max([-await solve(it, low, high, nodes) for it in children])
    return KNOWN[position.board]


async def guess(position, rng, nodes):
    return Choice(rng.choice(position.legal_moves()))


NOUGHTS = Game(
    key="noughts",
    name="Noughts and Crosses",
    tagline="Three in a row.",
    start=Noughts(),
    notation=Notation(r"\d", "", "519", "bad_square"),
    levels=(Level("random", "Random", "Guesses.", guess), perfect_level(solve)),
    solver=solve,
    solver_without_book=solve,
    view=NoughtsView(),
)
