"""Perfect, and the review of whole games, timed in Chromium. Needs the `bench` extra."""

from collections import Counter
from random import Random
from statistics import median
from typing import Any

import bitbully

from bench.common import FOUR, ORBIT, in_chromium, in_page, percentile
from e2e.player import Player
from pocketgames.core.game import Game
from pocketgames.core.state import GameState
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import write_record
from tests.support.stand_ins import play_game

GAMES = 20
REVIEW = """address => new Promise(done => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-ply]")) return;
        if (document.querySelector("[data-ply]:not([data-verdict])")) return;
        observer.disconnect();
        done(performance.now() - start);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
    location.hash = address;
})"""


def against(
    player: Player, game: Game[Any], rival: str, side: int, seed: int, times: list[float]
) -> GameState:
    rng, position = Random(seed), game.start
    peer = bitbully.BitBully(tie_break="random", rng=rng) if rival == "BitBully" else None
    in_page(player, "empty_tables")
    while not position.outcome:
        if position.mover == side:
            move, ms = in_page(player, "perfect_move", game.key, write_record(game, position), seed)
            times.append(ms)
        elif peer:
            move = str(peer.best_move(bitbully.Board([int(m) - 1 for m in position.moves])) + 1)
        else:
            move = Compiled().run(game.level(rival).choose(position, rng, None)).move
        position = position.play(move)
    return position


def spread(times: list[float]) -> str:
    return (
        f"median {median(times):.0f} ms, 95% {percentile(times, 0.95):.0f}, most {max(times):.0f}"
    )


def main() -> None:
    with in_chromium() as player:
        for game, rivals in (FOUR, ["BitBully", "master", "amateur"]), (ORBIT, ["hard"]):
            times: list[float] = []
            for rival in rivals:
                for side, role in enumerate(("first", "second")):
                    endings = [against(player, game, rival, side, n, times) for n in range(GAMES)]
                    results = Counter(
                        end.outcome.result_for(side) for end in endings if end.outcome
                    )
                    print(f"{game.name}, going {role} against {rival}: {dict(results)}", flush=True)
            print(f"{game.name}, {len(times)} moves: {spread(times)}")

        for game in FOUR, ORBIT:
            times = []
            for seed in range(GAMES):
                players = [game.levels[2], game.levels[1 + seed % 2]]
                record = write_record(game, play_game(game, players, Random(seed)))
                in_page(player.open(), "empty_tables")
                all_moves = f"#/{game.key}/review?moves={record}&at=0"
                times.append(player.page.evaluate(REVIEW, all_moves))
            print(f"{game.name}, {GAMES} whole reviews: {spread(times)}")


if __name__ == "__main__":
    main()
