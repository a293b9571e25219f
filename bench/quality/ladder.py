"""Each level against the one below, first move alternating, and how much the levels vary."""

import argparse
from collections import Counter
from random import Random
from typing import Any

from bench.common import FOUR, ORBIT, SLIDES
from pocketgames.core.game import Choice, Game, Level
from tests.support.stand_ins import play_game

FIRST_SEED = 3_000_000  # The weights were tuned on seeds below 10,000.
RUNGS = [
    (FOUR, "amateur", "beginner", 2000),
    (FOUR, "master", "amateur", 1000),
    (FOUR, "grandmaster", "master", 120),
    (ORBIT, "medium", "easy", 600),
    (ORBIT, "hard", "medium", 600),
    (ORBIT, "perfect", "hard", 600),
    (SLIDES, "medium", "easy", 400),
    (SLIDES, "hard", "medium", 400),
    (SLIDES, "perfect", "hard", 200),
]


def rung(game: Game[Any], upper: str, lower: str, count: int) -> None:
    results: Counter[str] = Counter()
    for number in range(count):
        players = [game.level(upper), game.level(lower)][:: -1 if number % 2 else 1]
        outcome = play_game(game, players, Random(FIRST_SEED + number)).outcome
        assert outcome
        results[outcome.result_for(number % 2)] += 1
    tally = f"{results['win']} wins, {results['draw']} draws, {results['loss']} losses"
    print(f"{game.name}, {upper} over {lower}: {tally} ({results['win'] / count:.1%})", flush=True)


def variety(level: str, count: int) -> None:
    """The fixed opponent is a master that always gives one position the same answer."""

    async def always_the_same(grid: Any, _chance: Random, nodes: int | None) -> Choice:
        return await FOUR.level("master").choose(grid, Random(0), nodes)

    players = [Level("fixed", "", "", always_the_same), FOUR.level(level)]
    for role, order in ("second", players), ("first", players[::-1]):
        games = {play_game(FOUR, order, Random(FIRST_SEED + n)).moves for n in range(count)}
        print(f"{level} going {role}: {len(games)} different games in {count}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", help="measure only these")
    wanted = parser.parse_args().levels
    for game, upper, lower, count in RUNGS:
        if upper in (wanted or [upper]):
            rung(game, upper, lower, count)
    for level, count in ("master", 100), ("grandmaster", 20):
        if level in (wanted or [level]):
            variety(level, count)


if __name__ == "__main__":
    main()
