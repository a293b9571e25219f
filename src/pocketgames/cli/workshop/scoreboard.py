"""What is printed when a contest ends: a match's score, or a tournament's table."""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence

from pocketgames.cli.terminal import printable, table, warn
from pocketgames.cli.workshop import ratings
from pocketgames.cli.workshop.bots import OutOfTime
from pocketgames.cli.workshop.pairing import POINTS, Played, different
from pocketgames.cli.workshop.round_robin import Fixture
from pocketgames.core.state import Result

TALLY: dict[str, Result] = {"wins": "win", "draws": "draw", "losses": "loss"}
Games = dict[Fixture, Played]


def report(options: argparse.Namespace, games: Games, opening_length: int) -> None:
    pairings = defaultdict(list)
    for (pair, _), played in sorted(games.items()):
        pairings[pair].append(played)
    if options.command == "match":
        print(_score(options, pairings[0, 1], opening_length), flush=True)
    else:
        print(_table(options, games), flush=True)
    for (a, b), between in pairings.items():
        if 0 < 2 * len(different(between)) <= len(between):
            warn(
                f"most games repeat between {options.bots[a]} and {options.bots[b]} "
                f"({_distinct(between)} distinct in {len(between)})."
                + ("" if opening_length else " Add --openings 4 to make them differ.")
            )


def _score(options: argparse.Namespace, games: Sequence[Played], opening_length: int) -> str:
    tally, distinct = _tally([played.results[0] for played in games]), _distinct(games)
    late = [it.results.index("loss") for it in games if isinstance(it.fault, OutOfTime)]
    elo, margin = ratings.difference(games, opening_length)
    if options.json:
        facts = {"distinct": distinct, "timeouts": len(late), "elo": elo, "elo_margin": margin}
        return json.dumps(tally | facts)
    score = ", ".join(f"{name} {count}" for name, count in tally.items())
    lines = [f"{' against '.join(options.bots)}: {score}"]
    if elo is not None:
        lines.append(f"Elo difference: {elo:+.0f} +/- {margin:.0f} (95%)")
    lines.append(f"Different games: {distinct} of {len(games)}")
    if late:
        counts = (f"{name} {late.count(place)}" for place, name in enumerate(options.bots))
        lines.append(f"Lost on time: {', '.join(counts)}")
    return printable("\n".join(lines))


def _table(options: argparse.Namespace, games: Games) -> str:
    names, places = options.bots, range(len(options.bots))
    results: list[list[list[Result]]] = [[[] for _ in places] for _ in places]
    for ((a, b), _), played in games.items():
        results[a][b].append(played.results[0])
        results[b][a].append(played.results[1])
    points = [[sum(POINTS[result] for result in cell) for cell in row] for row in results]
    tallies = [_tally([result for cell in row for result in cell]) for row in results]
    elos = ratings.ratings(points)
    order = sorted(places, key=lambda a: -elos[a])
    if options.json:
        return "\n".join(json.dumps({"bot": names[a], **tallies[a], "elo": elos[a]}) for a in order)
    rows = [
        [rank, names[a], f"{round(elos[a]):+}", *tallies[a].values()]
        + [f"{points[a][b]:.1f}" if results[a][b] else "-" for b in order]
        for rank, a in enumerate(order, 1)
    ]
    return table(["", "bot", "elo", *TALLY, *(str(place + 1) for place in places)], rows)


def _tally(results: Sequence[Result]) -> dict[str, int]:
    return {name: results.count(result) for name, result in TALLY.items()}


def _distinct(games: Sequence[Played]) -> int:
    return len({played.moves for played in games})
