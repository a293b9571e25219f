"""The public Python interface. docs/commands.md describes it."""

import re
import uuid
from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import Any

from pocketgames.base.markup import el, to_html
from pocketgames.choosing.tactics import score_moves, score_position
from pocketgames.coach.findings import findings
from pocketgames.core.game import Game
from pocketgames.core.scores import Value, value_of
from pocketgames.core.state import SIDE_NAMES, GameState, IllegalMove
from pocketgames.core.view import Look
from pocketgames.games import GAMES
from pocketgames.kernel.engines import run_once
from pocketgames.notation.boards import WrittenBoard, reach, why_no_board
from pocketgames.notation.diagram import diagram
from pocketgames.notation.parser import parse_as
from pocketgames.notation.records import positions_of, write_record

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
NOTEBOOK_WIDTH = 280
MOST_ITEMS = 1000  # Of a list that is meant for a board.
SQUARE_SIGNS = {0: "0", 1: "1", 2: "2", -1: "2"}  # Some programs write -1 for the second player.


class Position:
    """An immutable position of one of the games, made from a record, a board or a link."""

    def __init__(self, game: str, record: str = "") -> None:
        """Raises IllegalMove for a bad record, and ValueError for an unknown game."""
        if game not in GAMES:
            raise ValueError(f"There is no game {game!r}. The games are {', '.join(GAMES)}.")
        self._game: Game[Any] = GAMES[game]
        if not isinstance(record, str):
            example = self._game.notation.example
            kind = type(record).__name__
            raise TypeError(f"A record must be a string, such as {example!r}, not {kind}.")
        self._state: GameState = self._game.start
        if record:  # Parsing, even of nothing, takes as long as playing a whole game.
            self._state = self._reached(parse_as(self._game, record, GAMES.values()))

    @classmethod
    def from_board(cls, game: str, board: str | Iterable[Any]) -> "Position":
        """From a drawing, or 0, 1 and 2 from the top row down. Raises IllegalMove."""
        position = cls(game)
        if not isinstance(board, Iterable) or isinstance(board, bytes):
            raise TypeError(f"A board must be a string or a list, not {type(board).__name__}.")
        text = board if isinstance(board, str) else _drawn(board)
        try:
            found = parse_as(position._game, text, GAMES.values())
        except IllegalMove as error:
            if error.at:  # The text was taken for moves.
                raise why_no_board(position._game, text) from None
            raise
        if not isinstance(found, WrittenBoard):
            raise why_no_board(position._game, text)
        position._state = position._reached(found)
        return position

    def _reached(self, found: GameState | WrittenBoard) -> GameState:
        """The state itself, or the end of some game that reaches a written board."""
        if isinstance(found, GameState):
            return found
        reached: GameState = run_once(reach(self._game, found.from_starter()))
        return reached

    @property
    def game(self) -> str:
        return self._game.key

    @property
    def record(self) -> str:
        return write_record(self._game, self._state)

    @property
    def status(self) -> str:
        """One of playing, draw, first and second: the last two name the winner."""
        return self._state.status

    @property
    def to_move(self) -> str | None:
        """The side to move, first or second, or None if the game is over."""
        return None if self._state.outcome else SIDE_NAMES[self._state.mover]

    @property
    def board(self) -> str:
        """The squares, top row first: x for the first player, o for the second, . if empty."""
        return self._state.board

    @property
    def key(self) -> str:
        """Equal for the same game and board, however it was reached."""
        return f"{self.game}:{self.board}"

    def legal_moves(self) -> list[str]:
        return self._state.legal_moves()

    def play(self, move: str) -> "Position":
        """The position after one more move. Raises IllegalMove."""
        after = object.__new__(Position)
        after._game = self._game
        after._state = self._state.play(str(move).lower())
        return after

    def choose(
        self, level: str, *, seed: int | None = None, nodes: int | None = None
    ) -> str | None:
        """The move that a level plays, or None if the game is over.

        `nodes` stands in for the clock, so that with a seed a timed level repeats exactly.
        """
        player = self._game.level(level)
        if self._state.outcome:
            return None
        return run_once(player.choose(self._state, Random(seed), nodes)).move

    def solve(self) -> Value | None:
        """The exact value for the side to move, or None if the game is over."""
        if self._state.outcome:
            return None
        return value_of(run_once(score_position(self._game.solver, self._state)), self._state)

    def analyse(self) -> dict[str, Value]:
        """The exact value of every move, counting that move in its distance."""
        scores = run_once(score_moves(self._game.solver, self._state))
        return {move: value_of(score, self._state) for move, score in scores.items()}

    def best_moves(self) -> list[str]:
        """Every move with the best result and distance."""
        scores = run_once(score_moves(self._game.solver, self._state))
        return [move for move, score in scores.items() if score == max(scores.values())]

    def review(self) -> dict[str, Any]:
        """What `pocketgames review --json` prints for this record."""
        return run_once(findings(self._game, self._state))

    def svg(self) -> str:
        """A picture of the board, as a complete SVG document."""
        return self._picture(Look(compact=True))

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows. Its ids are new, since the notebook shares them."""
        picture = self._picture(Look(compact=True, labels="moves"), width=NOTEBOOK_WIDTH)
        return re.sub(r'( id="|href="#|url\(#)', rf"\g<1>p{uuid.uuid4().hex[:10]}-", picture)

    def _picture(self, look: Look, width: int | None = None) -> str:
        view = self._game.view
        box, content = view.drawing(self._state, look)
        return to_html(
            el("svg", view.definitions(), content, xmlns=SVG_NAMESPACE, viewBox=box, width=width)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game, self.record), {"_state": self._state}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[str, tuple[str, ...], int]:
        """What equal positions share. Moves made up to reach a board differ from played ones."""
        return self.game, self._state.moves, self._state.given

    def __repr__(self) -> str:
        given = self._state.given
        if not given:
            return f"Position({self.game!r}, {self.record!r})"
        board = positions_of(self._game, self._state)[given].board
        played = (f".play({move!r})" for move in self._state.moves[given:])
        return f"Position.from_board({self.game!r}, {board!r}){''.join(played)}"

    def __str__(self) -> str:
        return "\n".join(diagram(self._game, self._state))


def _drawn(items: Iterable[Any]) -> str:
    """A list of squares, or of rows, as text."""

    def sign(square: Any) -> str:
        if isinstance(square, str):
            return square.strip() or "."
        if isinstance(square, Iterable) or square not in tuple(SQUARE_SIGNS):
            return "?"
        return SQUARE_SIGNS[int(square)]

    def row(item: Any) -> str:
        is_one_sign = isinstance(item, str) and len(item) < 2
        if is_one_sign or not isinstance(item, Iterable):
            return sign(item)
        return "".join(map(sign, item)) + "\n"

    return "".join(map(row, islice(items, MOST_ITEMS)))
