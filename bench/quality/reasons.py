"""Counts the reasons that hints give, on positions from fresh games between the levels."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from random import Random
from typing import Any

from bench.common import FOUR, ORBIT, SLIDES
from pocketgames.choosing.tactics import PERFECT
from pocketgames.coach.hints import game_hint
from pocketgames.core.game import Game
from pocketgames.core.state import GameState
from pocketgames.notation.records import positions_of
from pocketgames.play.seats import seats_for
from tests.support import claims
from tests.support.fake_host import ENGINE
from tests.support.stand_ins import play_game

POSITIONS = 600
FROM_EACH_GAME = 4
FIRST_SEED = 7_000_000
NO_REASON = "This one is hard to explain, but it works."


def positions(game: Game[Any]) -> Iterator[GameState]:
    """A few from each game, and no board twice. Every pair of levels below Perfect takes turns."""
    pairs = [*product((level for level in game.levels if level.key != PERFECT), repeat=2)]
    boards = set()
    for seed in count(FIRST_SEED):
        rng = Random(seed)
        line = positions_of(game, play_game(game, pairs[seed % len(pairs)], rng))
        for position in rng.sample(line[:-1], FROM_EACH_GAME):
            if position.board not in boards:
                boards.add(position.board)
                yield position


def reason_given(game: Game[Any], position: GameState) -> str:
    """A hint's sentence, with X for the other side. A false claim raises."""
    hint = ENGINE.run(game_hint(game, position, seats_for(game)))
    if hint.idea:
        claims.check(game, position, hint.move, hint.idea)
    said = claims.check(game, position, hint.move, hint.answer)
    return "(a plan)" if hint.plan else said[-1]


def main() -> None:
    for game in FOUR, ORBIT, SLIDES:
        reasons = Counter(reason_given(game, each) for each in islice(positions(game), POSITIONS))
        print(f"{game.name}: no reason in {reasons[NO_REASON]} of {POSITIONS}")
        for reason, times in reasons.most_common():
            print(f"{times / POSITIONS:8.1%}  {reason}", flush=True)


if __name__ == "__main__":
    main()
