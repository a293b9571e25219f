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
from typing import Any

from pocketgames.api import Position
from pocketgames.cli.workshop import connectx
from pocketgames.cli.workshop.bot_names import Source, is_connectx

OUR_FILES = (f"{Path(__file__).parents[1]}{os.sep}", "<frozen importlib", importlib.__file__)
SECONDS_FOR_FORKS = 0.5
Thought = tuple[str, float]  # A move, and the seconds that it took.


class BotError(Exception):
    """A bot's fault, in words for its author."""


class Foul(BotError):
    """A fault that costs a bot its game, but does not end even a match."""


class Host:
    """One bot. Nothing else runs in its process, so `random` is its own."""

    def __init__(self, source: Source, seed: int | str) -> None:
        name, folder, module, function = self.source = source
        self.agent = connectx.Agent(Path(module), function) if is_connectx(name) else None
        self.bot: Any = None
        random.seed(seed)
        sys.meta_path.insert(0, NumpySeeder(random.Random(seed).getrandbits(32)))
        sys.path.insert(0, str(folder))

    def load(self) -> Thought:
        start = time.perf_counter()
        name, folder, module, function = self.source
        if isinstance(module, Path) and not module.is_file():
            raise BotError(f"{name} could not be imported: there is no file {module}.")
        with self._running(f"could not be imported from {folder}"):
            if self.agent:
                self.bot = self.agent.load()
            else:
                dice, self.bot = random.getstate(), _imported(module)
                random.setstate(dice)
                module = getattr(self.bot, "__file__", None) or module
                for part in function.split("."):
                    self.bot = getattr(self.bot, part, None)
        if not callable(self.bot):
            raise BotError(f"{module} has no function{f' {function!r}' if function else ''}.")
        return "", time.perf_counter() - start

    def think(self, position: Position, seconds: float, spare: float) -> Thought:
        name, agent, moves = self.source.name, self.agent, position.legal_moves()
        pid, (from_forks, to_host), start = os.getpid(), Pipe(duplex=False), time.perf_counter()
        with self._running(f"raised an error in {shown(position)}"):
            answer = agent(position, seconds, spare) if agent else self.bot(position)
            if os.getpid() != pid:
                to_host.send(True)
        taken = time.perf_counter() - start
        to_host.close()  # Now only a living fork holds it open, so other bots wait for nothing.
        with suppress(EOFError, OSError), from_forks:
            if from_forks.poll(SECONDS_FOR_FORKS) and from_forks.recv():
                raise Foul(f"{name} answered twice. End a forked child with os._exit(0).")
        move = connectx.move_of(answer) if agent else answer
        if isinstance(move, str) and move in moves:
            return moves[moves.index(move)], taken  # Its own may be of a class that we lack.
        advice = agent.refusal(answer, position) if agent else f"It must return one of {moves}."
        raise BotError(f"{name} returned {reprlib.repr(answer)} in {shown(position)}\n{advice}")

    @contextmanager
    def _running(self, failure: str) -> Iterator[None]:
        """Goes round the bot's own code. A fork of this process that comes out of it ends here."""
        pid = os.getpid()
        try:
            yield
        except BaseException as error:
            advice = f"\n{self.agent.advice(error)}" if self.agent else ""
            raise BotError(f"{self.source.name} {failure}\n{_trace(error)}{advice}") from None
        finally:
            if os.getpid() != pid:
                os._exit(0)


class NumpySeeder:
    """An import hook that seeds NumPy as it loads, which may be in the middle of a move."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        spec: Any = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec:
            run = spec.loader.exec_module
            spec.loader.exec_module = lambda module: run(module) or module.seed(self.seed)
        return spec


def serve(connection: Connection, source: Source, seed: int | str) -> None:
    """Answers each request, which is a method of `Host` and its arguments."""
    with suppress(OSError):
        sys.stdin = open(0, closefd=False)  # noqa: SIM115 (for breakpoint() and input())
    host = Host(source, seed)
    while True:
        method, *arguments = connection.recv()
        try:
            connection.send(method(host, *arguments))
        except BotError as error:
            connection.send(error)


def shown(position: Position) -> str:
    return f"{position!r}:\n{position}"


def _imported(module: Path | str) -> ModuleType:
    if isinstance(module, str):
        return importlib.import_module(module)
    name = module.stem
    while name in sys.modules:
        name += "_"  # A file called random.py must not replace Python's.
    spec = importlib.util.spec_from_file_location(name, module)
    assert spec and spec.loader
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
