"""Shares a tournament's games among the cores.

The batches do not depend on the number of cores, and each has its own seed and fresh processes for
its bots. So nothing that a game can see depends on what ran before it, or where.
"""

import argparse
import itertools
import math
import os
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack
from multiprocessing.connection import Connection, wait
from random import Random
from typing import NamedTuple

from pocketgames.cli.bot_host import BotError
from pocketgames.cli.bots import Lineup
from pocketgames.cli.ladder import Played, play_openings
from pocketgames.cli.openings import Opening
from pocketgames.cli.processes import Child
from pocketgames.core.game import MATCHED
from pocketgames.games import GAMES

# Enough batches to fill the cores, but each long enough to be worth starting its bots for.
BATCHES_WANTED, FEWEST_GAMES = 32, 10


class Fixture(NamedTuple):
    """Game `number` between the bots at places `a` and `b` of the command line."""

    a: int
    b: int
    number: int


class Batch(NamedTuple):
    first: Fixture
    openings: Sequence[Opening]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_all(
    options: argparse.Namespace, openings: Sequence[Opening]
) -> Generator[tuple[Fixture, Played], None, None]:
    """Each game as it ends."""
    waiting = list(_batches(options.bots, openings))[::-1]
    with ExitStack() as exits:
        workers = [exits.enter_context(Child(_work)) for _ in range(min(cores(), len(waiting)))]
        busy = [worker.connection for worker in workers]
        try:
            while busy:
                ready = wait(busy)
                for connection in [each for each in busy if each in ready]:
                    if news := connection.recv():
                        yield news
                    elif waiting:
                        connection.send((options, waiting.pop()))
                    else:
                        busy.remove(connection)
        except (EOFError, ConnectionError):
            raise BotError("a process that was playing the tournament's games has died.") from None


def _batches(names: Sequence[str], openings: Sequence[Opening]) -> Iterator[Batch]:
    pairs = list(itertools.combinations(range(len(names)), 2))
    share = len(pairs) * len(openings) / BATCHES_WANTED
    even_size = 2 * math.ceil(max(share, FEWEST_GAMES) / 2)  # So that the sides go on alternating.
    for a, b in pairs:
        size = len(openings) if MATCHED in (names[a], names[b]) else even_size  # Matched adapts.
        for start in range(0, len(openings), size):
            yield Batch(Fixture(a, b, start), openings[start : start + size])


def _work(connection: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # No bot may hold up the rest with input().
    while True:
        connection.send(None)  # Ready for a batch.
        options, (first, openings) = connection.recv()
        game, names = GAMES[options.game], [options.bots[first.a], options.bots[first.b]]
        seed = (
            None if options.seed is None else f"{options.seed} {first.a} {first.b} {first.number}"
        )
        rng = Random(seed)
        with Lineup(game, names, rng.getrandbits(64), options.move_time) as lineup:
            games = play_openings(game, lineup.levels, rng, options.nodes, openings)
            for number, played in enumerate(games, first.number):
                connection.send((first._replace(number=number), played))
                lineup.end_game()
