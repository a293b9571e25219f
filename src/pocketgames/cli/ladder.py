"""The command that plays one level against another."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from pocketgames.cli.waiting import patiently
from pocketgames.game import Game, Level
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled
from pocketgames.position import Position


def play_game(
    game: Game[Any], players: Sequence[Level[Any]], chance: Random, nodes: int | None = None
) -> Position:
    engines = Compiled(), Compiled()  # Neither player sees the other's table.
    position: Position = game.start
    while not position.outcome:
        search = players[position.mover].choose(position, chance, nodes)
        position = position.play(engines[position.mover].run(search).move)
    return position


def report(options: argparse.Namespace) -> None:
    game, chance = GAMES[options.game], Random(options.seed)
    results: Counter[str] = Counter()
    for number in range(options.games):
        side = number % 2
        players = options.levels[::-1] if side else options.levels
        label = f"Game {number + 1} of {options.games}"
        ending = patiently(label, play_game, game, players, chance, options.nodes)
        assert ending.outcome
        results[ending.outcome.result_for(side)] += 1
    tally = {"wins": results["win"], "draws": results["draw"], "losses": results["loss"]}
    a, b = (level.key for level in options.levels)
    words = ", ".join(f"{name} {count}" for name, count in tally.items())
    print(json.dumps(tally) if options.json else f"{a} against {b}: {words}")
