"""The inside of a bot's process: it loads the bot, asks it for moves, and words what goes wrong."""

import importlib
import importlib.util
import os
import random
import reprlib
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import PathFinder
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from pocketgames.api import Position
from pocketgames.cli.workshop import connectx
from pocketgames.cli.workshop.bot_names import BotLocation, is_connectx

OUR_FILES = (f"{Path(__file__).parents[2]}{os.sep}", "<frozen importlib", importlib.__file__)
SECONDS_FOR_FORKS = 0.5


class Reply(NamedTuple):
    """What a bot's process answers, if nothing went wrong."""

    seconds: float  # That the bot took.
    move: str = ""  # Empty if it was only asked to load.


class BotError(Exception):
    """A bot's fault, in words for its author."""


class Foul(BotError):
    """A fault that costs a bot its game, but does not end even a match."""


class HostedBot:
    """One bot. Nothing else runs in its process, so `random` is its own."""

    def __init__(self, location: BotLocation, seed: int | str) -> None:
        self.location = location
        self.agent: connectx.Agent | None = None
        if is_connectx(location.name):
            self.agent = connectx.Agent(Path(location.module), location.function)
        self.bot: Any = None
        random.seed(seed)
        sys.meta_path.insert(0, NumpySeeder(random.Random(seed).getrandbits(32)))
        sys.path.insert(0, str(location.folder))

    def load(self) -> Reply:
        """Import the bot's code, and find its function."""
        start = time.perf_counter()
        name, folder, module, function = self.location
        if isinstance(module, Path) and not module.is_file():
            raise BotError(f"{name} could not be imported: there is no file {module}.")
        with self._running(f"could not be imported from {folder}"):
            if self.agent:
                self.bot = self.agent.load()
            else:
                random_state = random.getstate()
                self.bot = _imported(module)
                random.setstate(random_state)
                module = getattr(self.bot, "__file__", None) or module
                for part in function.split("."):
                    self.bot = getattr(self.bot, part, None)
        if not callable(self.bot):
            missing = f"function {function!r}" if function else "function"
            raise BotError(f"{module} has no {missing}.")
        return Reply(time.perf_counter() - start)

    def think(self, position: Position, seconds: float, spare: float) -> Reply:
        """Ask the bot for a move. Only a ConnectX agent is told the time that it has."""
        pid = os.getpid()
        from_forks, to_host = Pipe(duplex=False)
        start = time.perf_counter()
        with self._running(f"raised an error in {shown(position)}"):
            answer = self.agent(position, seconds, spare) if self.agent else self.bot(position)
            if os.getpid() != pid:  # The bot has forked, and its fork has answered too.
                to_host.send(True)
        taken = time.perf_counter() - start
        to_host.close()  # Now only a living fork holds it open, so other bots wait for nothing.
        with suppress(EOFError, OSError), from_forks:
            if from_forks.poll(SECONDS_FOR_FORKS) and from_forks.recv():
                name = self.location.name
                raise Foul(f"{name} answered twice. End a forked child with os._exit(0).")
        return Reply(taken, self._legal_move(answer, position))

    def _legal_move(self, answer: object, position: Position) -> str:
        """The move that the bot's answer stands for. Raises BotError if there is none."""
        moves = position.legal_moves()
        move = connectx.move_of(answer) if self.agent else answer
        if isinstance(move, str) and move in moves:
            return moves[moves.index(move)]  # The bot's own string may be of a class that we lack.
        if self.agent:
            advice = self.agent.refusal(answer, position)
        else:
            advice = f"It must return one of {moves}."
        name = self.location.name
        raise BotError(f"{name} returned {reprlib.repr(answer)} in {shown(position)}\n{advice}")

    @contextmanager
    def _running(self, failure: str) -> Iterator[None]:
        """Turn an error in the bot's own code into a BotError, and end any fork that leaves it."""
        pid = os.getpid()
        try:
            yield
        except BaseException as error:
            advice = f"\n{self.agent.advice(error)}" if self.agent else ""
            raise BotError(f"{self.location.name} {failure}\n{_trace(error)}{advice}") from None
        finally:
            if os.getpid() != pid:
                os._exit(0)


class NumpySeeder:
    """An import hook that seeds NumPy as it loads, which may be in the middle of a move."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name != "numpy.random":
            return None
        spec: Any = PathFinder.find_spec(name, path)
        if spec is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_seed(module: ModuleType) -> None:
            execute(module)
            module.seed(self.seed)

        spec.loader.exec_module = execute_and_seed
        return spec


def serve(connection: Connection, location: BotLocation, seed: int | str) -> None:
    """Answers each request, which is a method of `HostedBot` and its arguments."""
    with suppress(OSError):
        sys.stdin = open(0, closefd=False)  # noqa: SIM115 (for breakpoint() and input())
    host = HostedBot(location, seed)
    while True:
        method, *arguments = connection.recv()
        try:
            connection.send(method(host, *arguments))
        except BotError as error:
            connection.send(error)


def shown(position: Position) -> str:
    """A position as a message shows it: its record, and then its board."""
    return f"{position!r}:\n{position}"


def _imported(module: Path | str) -> ModuleType:
    """Import a module by its name, or from its file."""
    if isinstance(module, str):
        return importlib.import_module(module)
    name = module.stem
    while name in sys.modules:
        name += "_"  # A file called random.py must not replace Python's.
    spec = importlib.util.spec_from_file_location(name, module)
    assert spec
    assert spec.loader
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def _trace(error: BaseException) -> str:
    """The traceback, without our own frames."""
    whole = traceback.TracebackException.from_exception(error)
    part: traceback.TracebackException | None = whole
    while part:
        part.stack[:] = [frame for frame in part.stack if not frame.filename.startswith(OUR_FILES)]
        part = part.__cause__ or part.__context__
    return "".join(whole.format()).rstrip()
