"""The public Python interface. docs/commands.md describes it."""

from random import Random
from typing import Any

from pocketgames.base.markup import el, to_html
from pocketgames.coach.findings import findings
from pocketgames.core.game import Game
from pocketgames.core.reading import read_text
from pocketgames.core.records import write_record
from pocketgames.core.scores import Value, value_of
from pocketgames.core.state import GameState
from pocketgames.core.tactics import score_moves, score_position
from pocketgames.core.view import Look
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled


class Position:
    """An immutable position of one of the games, made from a record of its moves."""

    def __init__(self, game: str, record: str = "") -> None:
        """Raises IllegalMove for a bad record, and ValueError for an unknown game."""
        if game not in GAMES:
            raise ValueError(f"There is no game {game!r}. The games are {', '.join(GAMES)}.")
        self._game: Game[Any] = GAMES[game]
        self._state: GameState = read_text(self._game, record, GAMES.values())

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
    def board(self) -> str:
        """The squares, top row first: x for the first player, o for the second, . if empty."""
        return self._state.board

    def legal_moves(self) -> list[str]:
        return self._state.legal_moves()

    def play(self, move: str) -> "Position":
        """The position after one more move. Raises IllegalMove."""
        return Position(self.game, write_record(self._game, self._state.play(str(move).lower())))

    def choose(
        self, level: str, *, seed: int | None = None, nodes: int | None = None
    ) -> str | None:
        """The move that a level plays, or None if the game is over.

        `nodes` stands in for the clock, so that with a seed a timed level repeats exactly.
        """
        player = self._game.level(level)
        if self._state.outcome:
            return None
        return Compiled().run(player.choose(self._state, Random(seed), nodes)).move

    def solve(self) -> Value | None:
        """The exact value for the side to move, or None if the game is over."""
        if self._state.outcome:
            return None
        return value_of(Compiled().run(score_position(self._game.solver, self._state)), self._state)

    def analyse(self) -> dict[str, Value]:
        """The exact value of every move, counting that move in its distance."""
        scores = Compiled().run(score_moves(self._game.solver, self._state))
        return {move: value_of(score, self._state) for move, score in scores.items()}

    def review(self) -> dict[str, Any]:
        """What `pocketgames review --json` prints for this record."""
        return Compiled().run(findings(self._game, self._state))

    def svg(self) -> str:
        """A picture of the board, as a complete SVG document."""
        view = self._game.view
        box, content = view.drawing(self._state, Look(compact=True))
        namespace = "http://www.w3.org/2000/svg"
        return to_html(el("svg", view.definitions(), content, xmlns=namespace, viewBox=box))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"Position({self.game!r}, {self.record!r})"
