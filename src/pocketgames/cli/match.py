"""The command that plays one level or bot against another."""

import argparse
import json
from collections.abc import Iterator
from random import Random

from pocketgames.cli import openings, ratings, scoresheet
from pocketgames.cli.bot_host import BotError
from pocketgames.cli.bots import Lineup
from pocketgames.cli.ladder import POINTS, Played, play_openings
from pocketgames.cli.terminal import printable, with_progress
from pocketgames.games import GAMES


def report(options: argparse.Namespace) -> None:
    games: list[Played] = []
    try:
        _play(options, games)
    except KeyboardInterrupt:
        _print_score(options, games)
        raise
    _print_score(options, games)


def _play(options: argparse.Namespace, games: list[Played]) -> None:
    from pocketgames.kernel.native import interruptible  # Building the site needs no wasmtime.

    game = GAMES[options.game]
    together = not options.move_time  # Stopping a slow bot must not stop the other.
    with Lineup(game, options.bots, options.seed, options.move_time, together) as lineup:
        lineup.load()
        starts = openings.for_each_game(options)
        series = play_openings(game, lineup.levels, Random(options.seed), options.nodes, starts)
        with scoresheet.record_writer(game, options.records) as write:
            for number in range(1, options.games + 1):
                played = with_progress(f"Game {number} of {options.games}", series.__next__)
                if played.fault and not played.timed_out:
                    raise BotError(played.fault)
                with interruptible():  # The score and the file must agree.
                    games.append(played)
                    write(played)
                lineup.end_game()


def _print_score(options: argparse.Namespace, games: list[Played]) -> None:
    tally = scoresheet.tally([played.result for played in games])
    distinct, late = scoresheet.distinct(games), [it.loser for it in games if it.timed_out]
    elo, margin = ratings.difference([POINTS[it.result] for it in games], bool(options.openings))

    def lines() -> Iterator[str]:
        score = ", ".join(f"{name} {count}" for name, count in tally.items())
        yield f"{' against '.join(options.bots)}: {score}"
        if elo is not None:
            yield f"Elo difference: {elo:+.0f} +/- {margin:.0f} (95%)"
        yield f"Different games: {distinct} of {len(games)}"
        if late:
            counts = (f"{name} {late.count(seat)}" for seat, name in enumerate(options.bots))
            yield f"Lost on time: {', '.join(counts)}"

    facts = {**tally, "distinct": distinct, "timeouts": len(late), "elo": elo, "elo_margin": margin}
    print(json.dumps(facts) if options.json else printable("\n".join(lines())), flush=True)
    if scoresheet.mostly_repeats(games):
        where = f"({distinct} distinct in {len(games)})"
        scoresheet.warn_of_repeats(where, bool(options.openings))
