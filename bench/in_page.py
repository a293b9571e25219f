"""The benchmarks' half that runs inside the page, on the app's own host and worker."""

import gc
import json
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from random import Random
from typing import Any

from pocketgames.base.tasks import Task
from pocketgames.choosing.tactics import score_moves, score_position
from pocketgames.coach.hints import game_hint
from pocketgames.games import GAMES
from pocketgames.games.four_in_a_row.engine import search, solver
from pocketgames.kernel import Call
from pocketgames.kernel.effort import nodes_visited
from pocketgames.notation.boards import BadBoard, reach
from pocketgames.notation.records import read_record
from pocketgames.play.seats import seats_for
from pocketgames.ui.app import App

FOUR = GAMES["four-in-a-row"]
gc.unfreeze()
app = next(thing for thing in gc.get_objects() if type(thing) is App)


def run(work: Coroutine[Any, Any, Any], done: Callable[[str], None]) -> None:
    async def finish() -> None:
        done(json.dumps(await work))

    Task(app.host).start(finish())


async def in_worker(work: Coroutine[Any, Any, Any] | Call[Any]) -> tuple[Any, float]:
    """The result, and the milliseconds it took."""
    start = time.perf_counter()
    return await work, (time.perf_counter() - start) * 1000


def interpreted(work: Coroutine[Any, Any, Any]) -> Any:
    """kernel.engines does this outside the page."""
    try:
        call = work.send(None)
        while True:
            call = work.send(call.function(*call.arguments))
    except StopIteration as finished:
        return finished.value


async def worker_nodes(kernel: str) -> int:
    call = Call(nodes_visited, ())
    call.kernel = kernel
    return (await in_worker(call))[0]


async def empty_tables() -> None:
    app.host._search_worker._stop_worker()


async def grandmaster_move(record: str, seed: int, compiled: bool) -> dict[str, Any]:
    thinking = FOUR.level("grandmaster").choose(read_record(FOUR, record), Random(seed), None)
    if compiled:
        before = await worker_nodes(search.__name__)
        choice, ms = await in_worker(thinking)
        nodes = await worker_nodes(search.__name__) - before
    else:
        search.seen.clear()
        before, start = nodes_visited(), time.perf_counter()
        choice = interpreted(thinking)
        nodes, ms = nodes_visited() - before, (time.perf_counter() - start) * 1000
    return {**choice._asdict(), "nodes": nodes, "ms": ms}


async def solve_all(records: list[str]) -> tuple[list[int], float]:
    positions = [read_record(FOUR, record) for record in records]

    async def solve() -> list[int]:
        return [await score_position(FOUR.solver_without_book, grid) for grid in positions]

    await worker_nodes(solver.__name__)
    return await in_worker(solve())


async def perfect_move(key: str, record: str, seed: int) -> tuple[str, float]:
    game = GAMES[key]
    thinking = game.level("perfect").choose(read_record(game, record), Random(seed), None)
    choice, ms = await in_worker(thinking)
    return choice.move, ms


async def hints(key: str, records: list[str]) -> None:
    game = GAMES[key]
    for record in records:
        await game_hint(game, read_record(game, record), seats_for(game))


async def slide_times(record: str) -> list[float]:
    """For a position's value, for every move's, and for each level's move."""
    game = GAMES["orbit-four-slide"]
    position = read_record(game, record)
    works = [score_position(game.solver, position), score_moves(game.solver, position)]
    works += (level.choose(position, Random(0), None) for level in game.levels)
    return [(await in_worker(work))[1] for work in works]


async def board_time(key: str, board: str) -> float:
    start = time.perf_counter()
    with suppress(BadBoard):
        await reach(GAMES[key], board)
    return (time.perf_counter() - start) * 1000
