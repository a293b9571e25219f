"""Matched against stand-ins for people, against the named levels, and against itself."""

import argparse
from itertools import islice, pairwise
from random import Random
from statistics import mean
from typing import Any

from bench.common import FOUR, ORBIT
from pocketgames.cli.workshop.pairing import POINTS, play_games
from pocketgames.core.game import MATCHED, TOP_STRENGTH, Game, Level
from tests.support.stand_ins import play_game, stand_ins

SETTLING, GAMES = 5, 40
NODES = 2_000_000  # For the grandmaster's clock: about what it gets through in the page.


def score(game: Game[Any], player: Level[Any], rival: Level[Any], games: int, seed: int) -> float:
    points = []
    for number in range(games):
        side = number % 2
        ending = play_game(game, [player, rival][:: 1 - 2 * side], Random(seed + number), NODES)
        assert ending.outcome
        points.append(POINTS[ending.outcome.result_for(side)])
    return mean(points)


def closeness(game: Game[Any], runs: int, seed: int) -> None:
    for name, player in stand_ins(game).items():
        scores = []
        for run in range(runs):
            pair, openings = [player, game.level(MATCHED)], [()] * GAMES
            series = play_games(game, pair, Random(seed + run), NODES, openings)
            scores.append(mean(POINTS[it.results[0]] for it in islice(series, SETTLING, None)))
        print(f"  {name}: {mean(scores):.0%} ({min(scores):.0%} to {max(scores):.0%})", flush=True)


def rungs(game: Game[Any], games: int, seed: int) -> None:
    assert game.matched
    for key, strength in list(game.matched.rungs.items())[:-1]:  # The last is the level itself.
        share = score(game, game.level(MATCHED, strength), game.level(key), games, seed)
        print(f"  at {strength} against {key}: {share:.0%}", flush=True)


def steps(game: Game[Any], games: int, seed: int) -> None:
    for lower, higher in pairwise(range(0, TOP_STRENGTH + 1, 10)):
        count = games // 2 if game is FOUR and higher > 80 else games  # Those games are slow.
        share = score(game, game.level(MATCHED, higher), game.level(MATCHED, lower), count, seed)
        print(f"  {higher} against {lower}: {share:.0%} of {count}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seed", type=int, default=7_000_000, help="tuning used seeds below 10,000"
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    for game in FOUR, ORBIT:
        print(f"{game.name}: each stand-in's score over games {SETTLING + 1} to {GAMES}")
        if options.runs:
            closeness(game, options.runs, options.seed)
        rungs(game, options.games, options.seed)
        steps(game, options.games, options.seed)


if __name__ == "__main__":
    main()
