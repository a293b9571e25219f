"""The moves that beat Perfect, and the routes through them that its defences take."""

import functools
import json
from collections.abc import Collection
from typing import Any, NamedTuple

from pocketgames.choosing.tactics import score_position
from pocketgames.coach.best_play import best_line
from pocketgames.core.game import Game
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Plan
from pocketgames.notation.records import positions_of, read_record


class Route(NamedTuple):
    """One of Perfect's defences, from the empty board to the repertoire's last move against it."""

    line: list[GameState]
    plan: Plan[Any] | None  # The one that this move starts.

    async def played_out(self, game: Game[Any]) -> tuple[list[GameState], Prospect]:
        """The whole game, and the line that ends it."""
        if self.plan:
            return [*self.line, *self.plan.example[1:]], self.plan.goal
        before, after = self.line[-2:]
        score = -await score_position(game.solver, after)
        line = [*self.line[:-2], *await best_line(game, before, after.moves[-1], score)]
        return line, game.teacher.made(line[-1])[0]


class Repertoire:
    """A game's `repertoire.jsonl`, with the mirror images that it leaves out."""

    def __init__(self, game: Game[Any], text: bytes) -> None:
        self.game = game
        # These three are keyed by board.
        self.moves: dict[str, Move] = {}
        self.names: dict[str, str] = {}  # The record of its row, by which it is stored as taught.
        self.plans: dict[str, Plan[Any]] = {}
        listed = []
        for row in map(json.loads, text.splitlines()):
            listed += self._add_row(row["record"], row["move"], row.get("plan", ""))
        self.routes = self._routes_through(listed)

    def untaught(self, route: Route, start: int, taught: Collection[str]) -> list[GameState]:
        """A route's positions, from that ply on, whose move is new to the player."""
        faced = route.line[start:-1:2]
        return [position for position in faced if self.names[position.board] not in taught]

    def _add_row(self, record: str, move: Move, plan: str) -> list[GameState]:
        """Take in a row of the file and its mirror image, and return their positions."""
        course = self.game.teacher.course
        assert course
        moves = (*read_record(self.game, record).moves, move)
        images = [(moves, plan)]
        if course.mirror:
            mirrored_moves = tuple(map(course.mirror, moves))
            images.append((mirrored_moves, _mirrored(plan, len(self.game.view.columns))))
        positions = []
        for (*earlier, last), plan_board in images:
            before = self.game.start.after(earlier)
            positions.append(before)
            self.moves.setdefault(before.board, last)
            self.names[before.board] = record
            if plan_board and course.read_plan:
                after = before.play(last)
                self.plans[after.board] = course.read_plan(after, plan_board)
        return positions

    def _routes_through(self, positions: list[GameState]) -> list[Route]:
        """Routes that between them pass all those positions, taking the latest first."""
        routes = []
        passed: set[str] = set()
        for position in sorted(positions, key=lambda position: -position.ply):
            if position.board not in passed:
                route = self._route_through(position)
                routes.append(route)
                passed.update(on_route.board for on_route in route.line)
        return routes

    def _route_through(self, position: GameState) -> Route:
        after = position.play(self.moves[position.board])
        if after.board not in self.plans:
            for replied in map(after.play, after.legal_moves()):
                if replied.board in self.moves:  # It is listed under another order of moves.
                    return self._route_through(replied)
        return Route(positions_of(self.game, after), self.plans.get(after.board))


def _mirrored(board: str, width: int) -> str:
    """A board with each of its rows reversed."""
    rows = (board[start : start + width] for start in range(0, len(board), width))
    return "".join(row[::-1] for row in rows)


_cached_repertoire = functools.cache(Repertoire)


async def load_repertoire(game: Game[Any]) -> Repertoire:
    assert game.teacher.course
    return _cached_repertoire(game, await game.teacher.course.repertoire)
