"""How often My games tells a player the truth about their slips, by `coach/habits.py`.

Each stand-in plays a pool of games, from which many runs of 40 are drawn.
"""

from collections import Counter
from random import Random
from typing import Any

from bench.common import FOUR, ORBIT
from bench.stand_ins import play_game, spotter, stand_ins
from pocketgames.coach.habits import LEAST_GAMES, RECENT_MATCHES, commonest, rarer
from pocketgames.coach.own_slips import slip_at, slips_in
from pocketgames.core.game import Choice, Game, Level
from pocketgames.core.state import GameState
from tests.fake_host import ENGINE

POOL, RUNS = 150, 2000
PLANTED = {FOUR: ("missed", "three", "under", "double"), ORBIT: ("missed", "three", "line")}


def with_weakness(game: Game[Any], kind: str) -> Level[Any]:
    """The keen stand-in, but for walking into that kind of slip at half of its chances."""
    keen = stand_ins(game)["keen"]

    async def choose(position: GameState, rng: Random, nodes: int | None) -> Choice:
        for move in position.legal_moves() if rng.random() < 0.5 else ():
            if (slip := await slip_at(game, position, move)) and slip.kind == kind:
                return Choice(move)
        return await keen.choose(position, rng, nodes)

    return Level(kind, "", "", choose)


def pool(game: Game[Any], player: Level[Any]) -> list[set[str]]:
    """The kinds of slip in each of its games against a fair opponent."""
    pair, found = (player, spotter("", 0.95)), []
    for n in range(POOL):
        end = play_game(game, pair[:: -1 if n % 2 else 1], Random(n))
        found.append({slip.kind for slip in ENGINE.run(slips_in(game, end, n % 2))})
    return found


def share(said: list[Any], kind: str | None = None) -> str:
    """Of the runs, those in which something was said, or else that kind was named."""
    return f"{sum(bool(it) and kind in (None, it.kind) for it in said) / RUNS:.1%}"


def main() -> None:
    rng = Random(0)

    def runs(games: list[set[str]], length: int) -> list[list[set[str]]]:
        return [rng.choices(games, k=length) for _ in range(RUNS)]

    for game in FOUR, ORBIT:
        steady = {name: pool(game, stand_ins(game)[name]) for name in ("child", "casual", "keen")}
        for name, games in steady.items():
            told = share([*map(rarer, runs(games, 2 * RECENT_MATCHES))])
            counts = dict(Counter(kind for kinds in games for kind in kinds).most_common())
            print(f"{game.name}, {name}, unchanged: told of a change {told}; games with {counts}")
        for kind in PLANTED[game]:
            games = pool(game, with_weakness(game, kind))
            for length in LEAST_GAMES, RECENT_MATCHES:
                said = [*map(commonest, runs(games, length))]
                print(f"  {kind}, {length} games: told any {share(said)}, it {share(said, kind)}")
            cured = zip(
                runs(steady["keen"], RECENT_MATCHES), runs(games, RECENT_MATCHES), strict=True
            )
            print(f"  {kind}, cured: told so {share([rarer(a + b) for a, b in cured], kind)}")


if __name__ == "__main__":
    main()
