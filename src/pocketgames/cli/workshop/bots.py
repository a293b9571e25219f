"""A programmer's bot as the commands see it: a process of its own, and a clock."""

from collections.abc import Callable
from random import Random
from typing import Any, Self

from pocketgames.api import Position
from pocketgames.cli.workshop import connectx
from pocketgames.cli.workshop.bot_host import BotError, Foul, HostedBot, Reply, serve, shown
from pocketgames.cli.workshop.bot_names import is_connectx, locate
from pocketgames.cli.workshop.processes import SECONDS_TO_EXIT, Child
from pocketgames.core.game import Choice, Game, Level
from pocketgames.core.state import GameState
from pocketgames.notation.records import write_record

SECONDS_A_MOVE = 60
SECONDS_TO_LOAD = 60
SECONDS_TO_REPLY = 1  # A bot is timed in its own process, so a busy machine costs it less.


class OutOfTime(Foul):
    """A bot gave no answer in the time that it had."""


class Bot:
    """A named bot, which plays as its `level`. It is loaded when needed, and raises BotError."""

    def __init__(
        self, game: Game[Any], name: str, seed: int | str, move_time: float | None
    ) -> None:
        self.level: Level[Any] = Level(name, name, "", self._choose)
        self._game = game
        self._name = name
        self._seed = seed
        self._kaggles_clock = is_connectx(name) and not move_time
        usual = connectx.SECONDS_A_MOVE if self._kaggles_clock else SECONDS_A_MOVE
        self._seconds = move_time or usual
        self._child: Child | None = None
        self._loaded = False
        self.reset_clock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        self._stop(patience=0 if error else SECONDS_TO_EXIT)

    def reset_clock(self) -> None:
        """Give the bot back all its spare time, as at the start of a game."""
        self._spare: float = connectx.SPARE_SECONDS if self._kaggles_clock else 0
        self._loading = 0.0  # Seconds that count towards the next move.

    def end_game(self) -> None:
        self.reset_clock()
        if is_connectx(self._name):  # Kaggle runs the file afresh, and agents count on it.
            self._loaded = False

    def load(self) -> None:
        """Start the bot's process, unless it is running, and load its code there."""
        self._child = self._child or Child(serve, locate(self._name), self._seed)
        limit = max(SECONDS_TO_LOAD, self._seconds + self._spare)
        reply = self._ask(limit, "as it was imported.", HostedBot.load)
        self._loaded = True
        self._loading = reply.seconds if self._kaggles_clock else 0

    async def _choose(self, state: GameState, _rng: Random, _nodes: int | None) -> Choice:
        if not self._loaded:
            self.load()
        position = Position(self._game.key, write_record(self._game, state))
        limit = self._seconds + self._spare - self._loading
        where = f"in {shown(position)}"
        reply = self._ask(limit, where, HostedBot.think, position, self._seconds, self._spare)
        overtime = max(0, self._loading + reply.seconds - self._seconds)
        self._spare -= overtime
        self._loading = 0
        return Choice(reply.move)

    def _ask(
        self, limit: float, where: str, method: Callable[..., Reply], *arguments: object
    ) -> Reply:
        """Call a method of `HostedBot` in the bot's process, and return its reply.

        The bot has `limit` seconds. `where` ends the message of any error.
        """
        assert self._child
        request = (method, *arguments)
        late = OutOfTime(f"{self._name} ran out of time: it took more than {limit:g} s {where}")
        try:
            reply: Reply | BotError = self._child.ask(request, limit + SECONDS_TO_REPLY)
        except TimeoutError:
            self._stop(patience=0)
            raise late from None
        except EOFError:
            status = self._stop(SECONDS_TO_EXIT)
            raise BotError(
                f"{self._name} ended its process, with status {status}, {where}"
            ) from None
        if isinstance(reply, BotError):
            raise reply
        if reply.seconds > limit:
            raise late
        return reply

    def _stop(self, patience: float) -> int | None:
        """End the process after at most `patience` seconds, and return its exit status."""
        child = self._child
        self._child = None
        self._loaded = False
        self._seed = f"{self._seed}+"  # Started again, it must not throw the same dice.
        return child.stop(patience) if child else None
