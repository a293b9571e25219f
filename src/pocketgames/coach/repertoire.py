"""The moves that beat Perfect, and the routes through them that its defences take."""

import functools
import json
from collections.abc import Collection
from typing import Any, NamedTuple

from pocketgames.coach.best_play import best_line
from pocketgames.core.game import Game
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import score_position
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
        self.game, course = game, game.teacher.course
        assert course
        self.moves: dict[str, Move] = {}  # All three go by board.
        self.names: dict[str, str] = {}  # The record of its row, by which it is stored as taught.
        self.plans: dict[str, Plan[Any]] = {}
        listed, width = [], len(game.view.columns)
        for row in map(json.loads, text.splitlines()):
            moves = (*read_record(game, row["record"]).moves, row["move"])
            plan = row.get("plan", "")
            images = [(moves, plan)]
            if course.mirror:
                rows = (plan[at : at + width][::-1] for at in range(0, len(plan), width))
                images.append((tuple(map(course.mirror, moves)), "".join(rows)))
            for moves, plan in images:
                listed.append(before := game.start.after(moves[:-1]))
                self.moves.setdefault(before.board, moves[-1])
                self.names[before.board] = row["record"]
                if plan and course.read_plan:
                    after = before.play(moves[-1])
                    self.plans[after.board] = course.read_plan(after, plan)
        self.routes: list[Route] = []
        passed: set[str] = set()
        for position in sorted(listed, key=lambda position: -position.ply):
            if position.board not in passed:
                self.routes.append(self._route_through(position))
                passed.update(each.board for each in self.routes[-1].line)

    def untaught(self, route: Route, start: int, taught: Collection[str]) -> list[GameState]:
        """A route's positions, from that ply on, whose move is new to the player."""
        return [it for it in route.line[start:-1:2] if self.names[it.board] not in taught]

    def _route_through(self, position: GameState) -> Route:
        after = position.play(self.moves[position.board])
        replies = () if after.board in self.plans else map(after.play, after.legal_moves())
        if following := next((it for it in replies if it.board in self.moves), None):
            return self._route_through(following)  # It is listed under another order of moves.
        return Route(positions_of(self.game, after), self.plans.get(after.board))


_read = functools.cache(Repertoire)


async def load_repertoire(game: Game[Any]) -> Repertoire:
    assert game.teacher.course
    return _read(game, await game.teacher.course.repertoire)
