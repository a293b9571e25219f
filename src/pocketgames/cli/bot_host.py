"""Inside a bot's process: loads it, asks it for moves, and words what goes wrong."""

import importlib
import os
import random
import reprlib
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

from pocketgames.api import Position
from pocketgames.cli import connectx
from pocketgames.cli.bot_names import Source, imported, is_connectx

OUR_FILES = (f"{Path(__file__).parents[1]}{os.sep}", "<frozen importlib", importlib.__file__)
Bot = Callable[[Position], object]


class BotError(Exception):
    """The message is for the bot's author."""


class Load(NamedTuple):
    source: Source
    move_time: float | None


class Think(NamedTuple):
    name: str
    position: Position


class Thought(NamedTuple):
    move: str
    seconds: float


def serve(connection: Connection) -> None:
    """The state of `random` comes and goes with each request: two processes share one stream."""
    with suppress(OSError):
        sys.stdin = open(0, closefd=False)  # noqa: SIM115 (for breakpoint() and input())
    bots: dict[str, Bot] = {}
    while True:
        request, state = connection.recv()
        random.setstate(state)
        reply: Thought | BotError | None = None
        try:
            if isinstance(request, Load):
                bots[request.source.name] = _loaded(*request)
            else:
                reply = _thought(bots[request.name], *request)
        except BotError as error:
            reply = error
        connection.send((reply, random.getstate()))


def shown(position: Position) -> str:
    return f"{position!r}:\n{position}"


def _loaded(source: Source, move_time: float | None) -> Bot:
    name, folder, module, function = source
    if isinstance(module, Path) and not module.is_file():
        raise BotError(f"{name} could not be imported: there is no file {module}.")
    if sys.path[0] != str(folder):
        sys.path.insert(0, str(folder))
    bot: Any
    try:
        if function is None:
            agent = connectx.last_callable(Path(module))
            bot = agent and partial(connectx.ask, agent, Path(module), move_time)
        else:
            code: Any = imported(module)
            module = getattr(code, "__file__", None) or module
            bot = reduce(lambda owner, part: getattr(owner, part, None), function.split("."), code)
    except BaseException as error:
        raise BotError(f"{name} could not be imported from {folder}\n{_trace(error)}") from None
    if not callable(bot):
        raise BotError(f"{module} has no function{f' {function!r}' if function else ''}.")
    return bot  # type: ignore[no-any-return]


def _thought(bot: Bot, name: str, position: Position) -> Thought:
    start = time.perf_counter()
    try:
        answer = bot(position)
    except BaseException as error:
        raise BotError(f"{name} raised an error in {shown(position)}\n{_trace(error)}") from None
    seconds = time.perf_counter() - start
    if is_connectx(name):
        allowed, right_type = connectx.columns(position), connectx.is_column(answer)
    else:
        allowed = {move: move for move in position.legal_moves()}
        right_type = isinstance(answer, str)
    if not (right_type and answer in allowed):
        raise BotError(
            f"{name} returned {reprlib.repr(answer)} in {shown(position)}\n"
            f"It must return one of {list(allowed)}."
        )
    return Thought(allowed[answer], seconds)


def _trace(error: BaseException) -> str:
    """The traceback, without our own frames."""
    whole = traceback.TracebackException.from_exception(error)
    part: traceback.TracebackException | None = whole
    while part:
        part.stack[:] = [frame for frame in part.stack if not frame.filename.startswith(OUR_FILES)]
        part = part.__cause__ or part.__context__
    return "".join(whole.format()).rstrip()
