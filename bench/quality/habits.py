"""How often My games tells a player the truth about their slips, by `coach/habits.py`.

Each stand-in plays a pool of games, from which many runs of 40 are drawn. It also counts the
losses that give the day's practice nothing.
"""

from collections import Counter
from itertools import product
from random import Random
from typing import Any

from bench.common import FOUR, ORBIT, SLIDES
from pocketgames.coach.habits import LEAST_GAMES, RECENT_MATCHES, commonest, named_kinds, rarer
from pocketgames.coach.own_slips import last_chance, slip_at, slips_in
from pocketgames.core.game import Choice, Game, Level
from pocketgames.core.state import GameState, Outcome
from tests.support.fake_host import ENGINE
from tests.support.stand_ins import play_game, spotter, stand_ins

POOL, RUNS = 150, 2000
PLANTED = {
    FOUR: ("missed", "three", "under", "double"),
    ORBIT: ("missed", "three", "line"),
    SLIDES: ("missed", "three", "line"),
}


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
        slips = ENGINE.run(slips_in(game, end, n % 2))
        found.append({*named_kinds(game, {slip.kind: slip.position.ply for slip in slips})})
    return found


def count_unpractised(game: Game[Any]) -> Counter[str]:
    """The losses of the casual and the keen stand-in against levels two and three."""
    counts, players = Counter[str](), stand_ins(game)
    for pair in product((players["casual"], players["keen"]), game.levels[1:3]):
        for n in range(POOL):
            end, side = play_game(game, pair[:: -1 if n % 2 else 1], Random(n)), n % 2
            if end.outcome != Outcome(1 - side):
                continue
            counts["losses"] += 1
            if not ENGINE.run(slips_in(game, end, side)):
                counts["without a slip"] += 1
                if not ENGINE.run(last_chance(game, end, side)):
                    counts["without a last chance either"] += 1
    return counts


def share(said: list[Any], kind: str | None = None) -> str:
    """Of the runs, those in which something was said, or else that kind was named."""
    return f"{sum(bool(it) and kind in (None, it.kind) for it in said) / RUNS:.1%}"


def main() -> None:
    rng = Random(0)

    def runs(games: list[set[str]], length: int) -> list[list[set[str]]]:
        return [rng.choices(games, k=length) for _ in range(RUNS)]

    for game in PLANTED:
        print(f"{game.name}: {dict(count_unpractised(game))}")
        steady = {name: pool(game, stand_ins(game)[name]) for name in ("child", "casual", "keen")}
        for name, games in steady.items():
            told = share([*map(rarer, runs(games, 2 * RECENT_MATCHES))])
            counts = dict(Counter(kind for kinds in games for kind in kinds).most_common())
            print(f"{game.name}, {name}, unchanged: told of a change {told}; games with {counts}")
        for weakness in PLANTED[game]:
            games = pool(game, with_weakness(game, weakness))
            (kind,) = named_kinds(game, {weakness: 0})
            for length in LEAST_GAMES, RECENT_MATCHES:
                said = [*map(commonest, runs(games, length))]
                told = f"told any {share(said)}, {kind} {share(said, kind)}"
                print(f"  {weakness}, {length} games: {told}")
            cured = zip(
                runs(steady["keen"], RECENT_MATCHES), runs(games, RECENT_MATCHES), strict=True
            )
            print(f"  {weakness}, cured: told so {share([rarer(a + b) for a, b in cured], kind)}")


if __name__ == "__main__":
    main()
