"""The command that plays one level or bot against another."""

import argparse
import itertools
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from random import Random
from typing import Any

from pocketgames.cli.terminal import printable, with_progress
from pocketgames.core.game import FIRST_STRENGTH, MATCHED, Game, Level
from pocketgames.core.records import write_record
from pocketgames.core.state import GameState, Result
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled
from pocketgames.play.strength import adjusted


def play_game(
    game: Game[Any], players: Sequence[Level[Any]], rng: Random, nodes: int | None = None
) -> GameState:
    engines = Compiled(), Compiled()  # Neither player sees the other's table.
    position: GameState = game.start
    while not position.outcome:
        search = players[position.mover].choose(position, rng, nodes)
        position = position.play(engines[position.mover].run(search).move)
    return position


def play_series(
    game: Game[Any], pair: Sequence[Level[Any]], rng: Random, nodes: int | None = None
) -> Iterator[tuple[GameState, Result]]:
    """Game after game, with the first of the pair's result. Matched adapts between them."""
    strengths = [FIRST_STRENGTH, FIRST_STRENGTH]
    for number in itertools.count():
        players = [
            game.level(MATCHED, strength) if player.key == MATCHED else player
            for player, strength in zip(pair, strengths, strict=True)
        ]
        side = number % 2
        ending = play_game(game, players[::-1] if side else players, rng, nodes)
        assert ending.outcome
        results = ending.outcome.result_for(side), ending.outcome.result_for(1 - side)
        strengths = [adjusted(strengths[n], number, results[1 - n]) for n in (0, 1)]
        yield ending, results[0]


def report(options: argparse.Namespace) -> None:
    game = GAMES[options.game]
    series = play_series(game, options.levels, Random(options.seed), options.nodes)
    results: Counter[str] = Counter()
    with options.records.open("w", encoding="utf-8") if options.records else nullcontext() as file:
        for number in range(1, options.games + 1):
            ending, result = with_progress(f"Game {number} of {options.games}", series.__next__)
            results[result] += 1
            if file:
                print(write_record(game, ending), file=file, flush=True)
    tally = {"wins": results["win"], "draws": results["draw"], "losses": results["loss"]}
    a, b = (level.key for level in options.levels)
    words = ", ".join(f"{name} {count}" for name, count in tally.items())
    print(json.dumps(tally) if options.json else printable(f"{a} against {b}: {words}"))
