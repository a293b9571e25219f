"""Programmers' own bots in the place of levels. They run in other processes."""

import math
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from random import Random
from typing import Any, Self

from pocketgames.api import Position
from pocketgames.cli.bot_host import BotError, Load, Think, serve, shown
from pocketgames.cli.bot_names import is_bot, is_connectx, source_of
from pocketgames.cli.processes import SECONDS_TO_EXIT, Child
from pocketgames.core.game import Choice, Game, Level
from pocketgames.core.records import write_record
from pocketgames.core.state import GameState

SECONDS_TO_LOAD = 60  # Only where moves are timed.
SECONDS_TO_REPLY = 0.25  # A bot is timed in its own process, so a busy machine costs it less.


class Forfeit(BotError):
    """The side to move in `position` gave no legal move, or none in time."""

    def __init__(self, words: str, position: GameState, timed_out: bool = False) -> None:
        super().__init__(words)
        self.position = position
        self.timed_out = timed_out


class Lineup:
    """The named players as `levels`, while it is open. `seed` is for the bots' `random`.

    With `together`, bots from one folder share a process, and so the modules that they import.
    """

    def __init__(
        self,
        game: Game[Any],
        names: Sequence[str],
        seed: int | None,
        move_time: float | None = None,
        together: bool = False,
    ) -> None:
        self._game, self._move_time, self._random = game, move_time, Random(seed)
        self._sources = {seat: source_of(name) for seat, name in enumerate(names) if is_bot(name)}
        share = together and len({source.folder for source in self._sources.values()}) == 1
        self._rooms = {seat: 0 if share else seat for seat in self._sources}
        self._children: dict[int, Child] = {}  # By room.
        self._loaded: set[int] = set()
        self._exits = ExitStack()
        self.levels: list[Level[Any]] = [
            Level(name, name, "", partial(self._choose, seat)) if is_bot(name) else game.level(name)
            for seat, name in enumerate(names)
        ]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._exits.__exit__(*error)

    def load(self) -> None:
        """Raises BotError. Without this, each bot is loaded for its first move."""
        for seat in self._sources:
            self._load(seat)

    def end_game(self) -> None:
        """Kaggle runs an agent's file afresh for each game, and agents count on it."""
        self._loaded -= {seat for seat, source in self._sources.items() if is_connectx(source.name)}

    def _load(self, seat: int) -> None:
        source, room = self._sources[seat], self._rooms[seat]
        if room not in self._children:
            self._children[room] = self._exits.enter_context(Child(serve))
        seconds = max(SECONDS_TO_LOAD, self._move_time) if self._move_time else math.inf
        state = self._random.getstate()
        try:
            self._ask(seat, Load(source, self._move_time), seconds, "as it was imported.")
        except TimeoutError:
            raise BotError(f"{source.name} was still being imported after {seconds:g} s.") from None
        self._random.setstate(state)  # Or a restart would change the games that follow.
        self._loaded.add(seat)

    async def _choose(
        self, seat: int, state: GameState, _rng: Random, _nodes: int | None
    ) -> Choice:
        name, limit = self._sources[seat].name, self._move_time or math.inf
        position = Position(self._game.key, write_record(self._game, state))
        where = f"in {shown(position)}"
        try:
            if seat not in self._loaded:
                self._load(seat)
            move, seconds = self._ask(seat, Think(name, position), limit + SECONDS_TO_REPLY, where)
        except TimeoutError:
            seconds = math.inf
        except BotError as error:
            raise Forfeit(str(error), state) from None
        if seconds > limit:
            raise Forfeit(f"{name} took more than {limit:g} s {where}", state, timed_out=True)
        return Choice(move)

    def _ask(self, seat: int, request: Load | Think, seconds: float, where: str) -> Any:
        child = self._children[self._rooms[seat]]
        try:
            reply, state = child.ask((request, self._random.getstate()), seconds)
        except TimeoutError:
            self._stop(seat, 0)
            raise
        except EOFError:
            name, status = self._sources[seat].name, self._stop(seat, SECONDS_TO_EXIT)
            raise BotError(f"{name} ended its process, with status {status}, {where}") from None
        self._random.setstate(state)
        if isinstance(reply, BotError):
            raise reply
        return reply

    def _stop(self, seat: int, patience: float) -> int | None:
        room = self._rooms[seat]
        self._loaded = {other for other in self._loaded if self._rooms[other] != room}
        return self._children.pop(room).stop(patience)
