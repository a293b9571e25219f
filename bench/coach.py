"""How many losses get a named, marked explanation, and how soon the summary is up in Chromium."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median
from typing import Any

from bench.common import FOUR, ORBIT, in_chromium, in_page, percentile
from bench.stand_ins import stand_ins
from pocketgames.cli.ladder import play_game
from pocketgames.core.game import Game, Level
from pocketgames.core.records import write_record
from pocketgames.core.state import GameState, Outcome, Side
from pocketgames.kernel.engines import Compiled
from tests.claims import checked_review

LOSSES, TIMED = 100, 10
FIRST_SEED = 5_000_000
TIME_SUMMARY = """address => new Promise(done => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-action=decision]")) return;
        observer.disconnect();
        done(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true });
    location.hash = address;
})"""


def losses(
    game: Game[Any], player: Level[Any], rival: Level[Any]
) -> Iterator[tuple[GameState, Side]]:
    for seed in count(FIRST_SEED):
        side = seed % 2
        ending = play_game(game, [player, rival][:: 1 - 2 * side], Random(seed))
        if ending.outcome == Outcome(1 - side):
            yield ending, side


def main() -> None:
    timed: dict[Game[Any], list[str]] = {FOUR: [], ORBIT: []}
    for game in FOUR, ORBIT:
        run = Compiled().run
        for name, rival in ("casual", game.levels[1]), ("careful", game.levels[2]):
            found: Counter[str] = Counter()
            games = list(islice(losses(game, stand_ins(game)[name], rival), LOSSES))
            for ending, side in games:
                review, summary = run(checked_review(game, ending, side))  # A false claim raises.
                told = summary.story.explanations if summary.story else ()
                told = told or [review.explanation(summary.deciding_slip or 0)]
                found[told[-1].pattern if told[-1] else "unnamed"] += 1
            named = LOSSES - found["unnamed"]
            print(
                f"{game.name}, {name} against {rival.key}: {named} of {LOSSES} named, {dict(found)}"
            )
            timed[game] += (write_record(game, ending) for ending, _ in games[:TIMED])
    with in_chromium() as player:
        for game, records in timed.items():
            times = []
            for record in records:
                in_page(player.open(), "empty_tables")
                times.append(
                    player.page.evaluate(TIME_SUMMARY, f"#/{game.key}/review?moves={record}")
                )
            print(
                f"{game.name}, {len(times)} summaries: median {median(times):.0f} ms, "
                f"90% {percentile(times, 0.9):.0f}, most {max(times):.0f}"
            )


if __name__ == "__main__":
    main()
