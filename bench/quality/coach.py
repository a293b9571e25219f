"""Checks every sentence of many reviews against its game, and times reviews in Chromium."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median
from typing import Any

from bench.common import FOUR, ORBIT, SLIDES, in_chromium, in_page, percentile
from pocketgames.coach.questions import Question, is_futile
from pocketgames.coach.review import Review
from pocketgames.coach.story import LostWin, NoChance
from pocketgames.core.game import Game, Level
from pocketgames.core.state import GameState, Outcome, Side
from pocketgames.core.teaching import Origin, Plan
from pocketgames.notation.records import write_record
from tests.support.examples import FIXTURES
from tests.support.fake_host import ENGINE
from tests.support.stand_ins import play_game, stand_ins
from tests.support.story_claims import checked_story

LOSSES, TIMED = 48, 4
FIRST_SEED = 5_000_000
# Milliseconds until the first page is up, and until the story has all its pages.
TIME_STORY = """address => new Promise(done => {
    const start = performance.now();
    let first;
    new MutationObserver((_, observer) => {
        first ??= document.querySelector("[data-story]") ? performance.now() - start : undefined;
        const isTold = document.querySelector("[data-graph] [data-value='2'], [data-action=play]");
        if (first === undefined || !isTold) return;
        observer.disconnect();
        done([first, performance.now() - start]);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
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


def what_is_told(game: Game[Any], ending: GameState, loser: Side) -> dict[str, bool]:
    """What a loser's story has. A false claim raises."""
    pages = checked_story(game, ending, loser, Counter())
    question = next((page for page in pages if isinstance(page, Question)), None)
    at_mistake = is_in_vain = False
    if question:
        review = Review(game, ending)
        ENGINE.run(review.prove_move(question.number))
        at_mistake = review.verdict(question.number) == "mistake"
        is_in_vain = is_futile(review, question.number)
    lost_win = any(isinstance(page, LostWin) for page in pages)
    return {
        "a question": question is not None,
        "one whose best answer loses within six plies": is_in_vain,
        "one at a move that changed the result": at_mistake,
        "a lost win": lost_win,
        "either of those two": at_mistake or lost_win,
        "no chance": any(isinstance(page, NoChance) for page in pages),
        "an idea": any(isinstance(page, Plan | Origin) for page in pages),
        "only the ending": len(pages) == 1,
    }


def count_pages() -> dict[Game[Any], list[str]]:
    """Print what the losers are told. Gives some of each game's records."""
    records: dict[Game[Any], list[str]] = {FOUR: [], ORBIT: [], SLIDES: []}
    for game in records:
        players, (second, third, fourth) = stand_ins(game), game.levels[1:4]
        for player, rival in (
            (players["child"], players["casual"]),
            (players["casual"], second),
            (second, third),
            (players["careful"], third),
            (third, fourth),
        ):
            games = [*islice(losses(game, player, rival), LOSSES)]
            counts: Counter[str] = Counter()
            for ending, loser in games:
                counts.update(
                    page for page, has in what_is_told(game, ending, loser).items() if has
                )
            print(f"{game.name}, {LOSSES} losses of {player.key} to {rival.key}:")
            for page, times in sorted(counts.items()):
                print(f"{times:6}  {page}", flush=True)
            records[game] += (write_record(game, ending) for ending, _ in games[-TIMED:])
    return records


def main() -> None:
    timed = count_pages()
    timed[FOUR] += (json.loads(row)["record"] for row in (FIXTURES / "plans.jsonl").open())
    with in_chromium() as player:
        for game, records in timed.items():
            times = []
            for record in records:
                in_page(player.open(), "empty_tables")
                times.append(
                    player.page.evaluate(TIME_STORY, f"#/{game.key}/review?moves={record}")
                )
            for what, ms in zip(
                ("first page", "whole story"), zip(*times, strict=True), strict=True
            ):
                print(
                    f"{game.name}, {what} of {len(ms)}: median {median(ms):.0f} ms, "
                    f"90% {percentile(ms, 0.9):.0f}, most {max(ms):.0f}"
                )


if __name__ == "__main__":
    main()
