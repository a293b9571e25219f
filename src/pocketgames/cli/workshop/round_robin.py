"""The engine of matches and tournaments, which shares their games among the cores.

The batches do not depend on the number of cores, and each has its own seed and fresh processes for
its bots. So nothing that a game can see depends on what ran before it, or where.
"""

import argparse
import itertools
import math
import os
import sys
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack
from multiprocessing.connection import Connection, wait
from random import Random
from typing import NamedTuple

from pocketgames.cli.workshop.bot_host import BotError, Foul
from pocketgames.cli.workshop.bot_names import is_bot
from pocketgames.cli.workshop.bots import Bot
from pocketgames.cli.workshop.openings import Opening
from pocketgames.cli.workshop.pairing import Played, play_games
from pocketgames.cli.workshop.processes import Child
from pocketgames.core.game import MATCHED
from pocketgames.games import GAMES

# Enough batches to fill the cores, but each long enough to be worth starting its bots for.
BATCHES_WANTED = 32
FEWEST_GAMES = 10
STDIN_DESCRIPTOR = 0


class Fixture(NamedTuple):
    """Game `number` between the bots at the places `pair` of the command line."""

    pair: tuple[int, int]
    number: int


class Batch(NamedTuple):
    """Games that one process plays in a row."""

    pair: tuple[int, int]
    numbers: range
    rng: Random  # For the levels.
    seed: int  # For the bots.


def play_all(
    options: argparse.Namespace, openings: Sequence[Opening]
) -> Generator[tuple[Fixture, Played], None, None]:
    """Each game as it ends. Raises BotError."""
    waiting = deque(_batches(options))
    worker_count = min(len(waiting), _cores())
    with ExitStack() as exits:
        workers = (Child(_work, options, openings) for _ in range(worker_count))
        busy = [exits.enter_context(worker).connection for worker in workers]
        try:
            while busy:
                ready = wait(busy)
                for connection in [worker for worker in busy if worker in ready]:
                    news = connection.recv()
                    if isinstance(news, BotError):
                        raise news
                    if news:
                        yield news
                    elif waiting:
                        connection.send(waiting.popleft())
                    else:
                        busy.remove(connection)
        except (EOFError, ConnectionError):
            raise BotError("a process that was playing the games has died.") from None


def _cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _batches(options: argparse.Namespace) -> Iterator[Batch]:
    numbers = range(options.games)
    if options.command == "match":  # In one batch, a bot remembers every game and has the machine.
        yield Batch((0, 1), numbers, Random(options.seed), options.seed)
        return
    pairs = list(itertools.combinations(range(len(options.bots)), 2))
    share = len(pairs) * options.games / BATCHES_WANTED
    even_size = 2 * math.ceil(max(share, FEWEST_GAMES) / 2)  # So that the sides go on alternating.
    for a, b in pairs:
        adapts = MATCHED in (options.bots[a], options.bots[b])
        size = options.games if adapts else even_size
        for start in numbers[::size]:
            rng = Random(f"{options.seed} {a} {b} {start}")
            yield Batch((a, b), numbers[start : start + size], rng, rng.getrandbits(64))


def _work(connection: Connection, options: argparse.Namespace, openings: Sequence[Opening]) -> None:
    """A worker's loop. It sends None to ask for a batch, then each game, or else a BotError."""
    if options.command == "tournament":  # No bot may hold up the rest with input().
        os.dup2(os.open(os.devnull, os.O_RDONLY), STDIN_DESCRIPTOR)
    try:
        while True:
            connection.send(None)  # Ready for a batch.
            for news in _play_batch(options, openings, connection.recv()):
                connection.send(news)
    except BotError as error:
        connection.send(error)


def _play_batch(
    options: argparse.Namespace, openings: Sequence[Opening], batch: Batch
) -> Iterator[tuple[Fixture, Played]]:
    """Each game as it ends. A match is for trying a bot out, so there an error ends it all."""
    game = GAMES[options.game]
    is_match = options.command == "match"
    names = [options.bots[place] for place in batch.pair]
    with ExitStack() as exits:
        seeds: Iterator[int | str] = iter([batch.seed, f"{batch.seed} second"])
        bots = {
            place: exits.enter_context(Bot(game, name, next(seeds), options.move_time))
            for place, name in enumerate(names)
            if is_bot(name)
        }
        if is_match:
            for bot in bots.values():
                bot.load()
        pair = [
            bots[place].level if place in bots else game.level(name)
            for place, name in enumerate(names)
        ]
        # Each opening is played twice in a row, so that each of the pair has both sides of it.
        starts = (openings[number // 2 % len(openings)] for number in batch.numbers)
        games = play_games(game, pair, batch.rng, options.nodes, starts)
        for number, played in zip(batch.numbers, games, strict=True):
            if is_match and played.fault and not isinstance(played.fault, Foul):
                raise played.fault
            yield Fixture(batch.pair, number), played
            for bot in bots.values():
                bot.end_game()
