"""The command that plays one level against another."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from pocketgames.cli.progress import with_progress
from pocketgames.core.game import Game, Level
from pocketgames.core.state import GameState
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled


def play_game(
    game: Game[Any], players: Sequence[Level[Any]], rng: Random, nodes: int | None = None
) -> GameState:
    engines = Compiled(), Compiled()  # Neither player sees the other's table.
    position: GameState = game.start
    while not position.outcome:
        search = players[position.mover].choose(position, rng, nodes)
        position = position.play(engines[position.mover].run(search).move)
    return position


def report(options: argparse.Namespace) -> None:
    game, rng = GAMES[options.game], Random(options.seed)
    results: Counter[str] = Counter()
    for number in range(options.games):
        side = number % 2
        players = options.levels[::-1] if side else options.levels
        label = f"Game {number + 1} of {options.games}"
        ending = with_progress(label, play_game, game, players, rng, options.nodes)
        assert ending.outcome
        results[ending.outcome.result_for(side)] += 1
    tally = {"wins": results["win"], "draws": results["draw"], "losses": results["loss"]}
    a, b = (level.key for level in options.levels)
    words = ", ".join(f"{name} {count}" for name, count in tally.items())
    print(json.dumps(tally) if options.json else f"{a} against {b}: {words}")
