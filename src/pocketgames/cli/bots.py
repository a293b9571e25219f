"""A programmer's own bot, named as module:function, in the place of a level."""

import importlib
import os
import reprlib
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from typing import Any

from pocketgames.api import Position
from pocketgames.core.game import Choice, Game, Level
from pocketgames.core.records import write_record
from pocketgames.core.state import GameState

OUR_FILES = (f"{Path(__file__).parents[1]}{os.sep}", "<frozen importlib", importlib.__file__)


class BotError(Exception):
    """The message is for the bot's author."""


def is_bot(name: str) -> bool:
    return ":" in name


def own_bot(game: Game[Any], name: str) -> Level[Any]:
    """Whatever it prints goes to standard error, to keep the command's output clean."""
    function = _imported(name)

    async def choose(state: GameState, _rng: Random, _nodes: int | None) -> Choice:
        position = Position(game.key, write_record(game, state))
        try:
            with redirect_stdout(sys.stderr):
                move = function(position)
        except (Exception, SystemExit) as error:
            raise BotError(
                f"{name} raised an error in {_shown(position)}\n{_trace(error)}"
            ) from None
        if not (isinstance(move, str) and move in position.legal_moves()):
            raise BotError(
                f"{name} returned {reprlib.repr(move)} in {_shown(position)}\n"
                f"It must return one of {position.legal_moves()}."
            )
        return Choice(move)

    return Level(name, name, "", choose)


def _imported(name: str) -> Callable[[Position], object]:
    module_name, _, function_name = name.partition(":")
    sys.path.insert(0, str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} could not be imported from {Path.cwd()}\n{_trace(error)}") from None
    function: Callable[[Position], object] | None = getattr(module, function_name, None)
    if not callable(function):
        raise BotError(
            f"{getattr(module, '__file__', module_name)} has no function {function_name!r}."
        )
    return function


def _shown(position: Position) -> str:
    return f"{position!r}:\n{position}"


def _trace(error: BaseException) -> str:
    """The traceback, without our own frames."""
    whole = traceback.TracebackException.from_exception(error)
    part: traceback.TracebackException | None = whole
    while part:
        part.stack[:] = [frame for frame in part.stack if not frame.filename.startswith(OUR_FILES)]
        part = part.__cause__ or part.__context__
    return "".join(whole.format()).rstrip()
