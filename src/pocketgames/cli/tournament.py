"""The command that plays a round robin, and prints its table."""

import argparse
import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from pocketgames.cli import openings, scoresheet
from pocketgames.cli.bot_host import BotError
from pocketgames.cli.bots import Lineup
from pocketgames.cli.ladder import POINTS, Played
from pocketgames.cli.ratings import ratings
from pocketgames.cli.round_robin import Fixture, play_all
from pocketgames.cli.terminal import clear_progress, printable, show_bar, warn, with_progress
from pocketgames.core.state import Result
from pocketgames.games import GAMES

OPPOSITE: dict[Result, Result] = {"win": "loss", "draw": "draw", "loss": "win"}
Games = dict[Fixture, Played]


def report(options: argparse.Namespace) -> None:
    games: Games = {}
    _check_bots(options)
    starts = list(openings.for_each_game(options))
    with scoresheet.record_writer(GAMES[options.game], options.records) as write:
        try:
            _play(options, starts, games)
        finally:  # However it ends, the finished games count.
            clear_progress()
            for fixture in sorted(games):
                write(games[fixture])
            _print_table(options, games)
    _warn_of_repeats(options, games)


def _check_bots(options: argparse.Namespace) -> None:
    """A mistyped name must not pass for a bot that lost every game."""
    errors = []
    for name in dict.fromkeys(options.bots):
        try:
            with Lineup(GAMES[options.game], [name], options.seed, options.move_time) as lineup:
                with_progress(f"Loading {name}"[:32], lineup.load)
        except BotError as error:
            errors.append(str(error))
    if errors:
        raise BotError("\n".join(errors))


def _play(options: argparse.Namespace, starts: Sequence[openings.Opening], games: Games) -> None:
    total, reported = math.comb(len(options.bots), 2) * options.games, set()
    show_bar(0, total)
    with closing(play_all(options, starts)) as endings:
        for fixture, played in endings:
            games[fixture] = played
            trouble = options.bots[(fixture.a, fixture.b)[played.loser]], played.timed_out
            if played.fault and trouble not in reported:
                reported.add(trouble)
                warn(f"{played.fault}\nIt loses that game, and any more like it.")
            show_bar(len(games), total)


def _print_table(options: argparse.Namespace, games: Games) -> None:
    places = range(len(options.bots))
    results: list[list[list[Result]]] = [[[] for _ in places] for _ in places]
    for (a, b, _), played in games.items():
        results[a][b].append(played.result)
        results[b][a].append(OPPOSITE[played.result])
    points = [[sum(POINTS[result] for result in cell) for cell in row] for row in results]
    elos = ratings(points)
    order = sorted(places, key=lambda a: -elos[a])
    rows = [
        {
            "bot": options.bots[a],
            **scoresheet.tally([result for cell in results[a] for result in cell]),
            "elo": elos[a],
        }
        for a in order
    ]
    cross = [[f"{points[a][b]:.1f}" if results[a][b] else "-" for b in order] for a in order]
    lines = map(json.dumps, rows) if options.json else map(printable, _lines(rows, cross))
    print("\n".join(lines), flush=True)


def _lines(rows: Sequence[dict[str, Any]], cross: Sequence[Sequence[str]]) -> Iterator[str]:
    ranks, counts = [str(n + 1) for n in range(len(rows))], ["wins", "draws", "losses"]
    table = [["", "bot", "elo", *counts, *ranks]] + [
        [rank, row["bot"], f"{round(row['elo']):+}", *(str(row[it]) for it in counts), *points]
        for rank, row, points in zip(ranks, rows, cross, strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        cells[1] = cells[1].ljust(widths[1])
        yield "  ".join(map(str.rjust, cells, widths))


def _warn_of_repeats(options: argparse.Namespace, games: Games) -> None:
    matches = defaultdict(list)
    for (a, b, _), played in games.items():
        matches[a, b].append(played)
    if repeating := sum(map(scoresheet.mostly_repeats, matches.values())):
        where = f"in {repeating} of {len(matches)} pairings"
        scoresheet.warn_of_repeats(where, bool(options.openings))
