"""What an agent for Kaggle's ConnectX is given, and what its answer means."""

from collections.abc import Callable
from numbers import Integral
from pathlib import Path
from typing import Any

from pocketgames.api import Position
from pocketgames.core.game import Game

ROWS, COLUMNS = 6, 7
SECONDS_A_MOVE, SPARE_SECONDS = 2, 60  # Kaggle's limits.


class Fields(dict[str, Any]):
    """Read by key or by attribute."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        vars(self).update(fields)


def plays(game: Game[Any]) -> bool:
    return (len(game.view.rows), len(game.view.columns)) == (ROWS, COLUMNS)


def last_callable(file: Path) -> Callable[..., object] | None:
    names: dict[str, Any] = {"__file__": str(file)}
    exec(compile(file.read_bytes(), file, "exec"), names)
    return next(filter(callable, reversed(names.values())), None)


def ask(
    agent: Callable[..., object], file: Path, move_time: float | None, position: Position
) -> object:
    observation = Fields(
        board=[".xo".index(square) for square in position.board],
        mark=1 if position.to_move == "first" else 2,
        step=len(position.record),
        remainingOverageTime=0 if move_time else SPARE_SECONDS,
    )
    configuration = Fields(
        rows=ROWS,
        columns=COLUMNS,
        inarow=4,
        actTimeout=move_time or SECONDS_A_MOVE,
        timeout=move_time or SECONDS_A_MOVE,
        agentTimeout=SPARE_SECONDS,
        episodeSteps=1000,
        runTimeout=1200,
        __raw_path__=str(file),
    )
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    return agent(*(observation, configuration)[:wanted])


def columns(position: Position) -> dict[object, str]:
    """The answers that are allowed, and the move that each stands for."""
    return {int(move) - 1: move for move in position.legal_moves()}


def is_column(answer: object) -> bool:
    return isinstance(answer, Integral) and not isinstance(answer, bool)
