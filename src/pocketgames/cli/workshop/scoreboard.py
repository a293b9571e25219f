"""What is printed when a contest ends: a match's score, or a tournament's table."""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence

from pocketgames.cli.terminal import printable, warn
from pocketgames.cli.workshop import ratings
from pocketgames.cli.workshop.bots import OutOfTime
from pocketgames.cli.workshop.pairing import POINTS, Played, different
from pocketgames.cli.workshop.round_robin import Fixture
from pocketgames.cli.workshop.tables import table
from pocketgames.core.state import Result

TALLY: dict[str, Result] = {"wins": "win", "draws": "draw", "losses": "loss"}
FinishedGames = dict[Fixture, Played]


def report(options: argparse.Namespace, games: FinishedGames, opening_length: int) -> None:
    pairings = defaultdict(list)
    for fixture, played in sorted(games.items()):
        pairings[fixture.pair].append(played)
    if options.command == "match":
        print(_score(options, pairings[0, 1], opening_length), flush=True)
    else:
        print(_table(options, games), flush=True)
    for (a, b), between in pairings.items():
        _warn_of_repeats(options.bots[a], options.bots[b], between, opening_length)


def _warn_of_repeats(first: str, second: str, games: Sequence[Played], opening_length: int) -> None:
    """Warn if at least half of a pair's games are repeats."""
    if not games or len(different(games)) > len(games) / 2:
        return
    words = (
        f"most games repeat between {first} and {second} "
        f"({_distinct(games)} distinct in {len(games)})."
    )
    if not opening_length:
        words += " Add --openings 4 to make them differ."
    warn(words)


def _score(options: argparse.Namespace, games: Sequence[Played], opening_length: int) -> str:
    """A match's result, in words or as JSON."""
    tally = _tally([played.results[0] for played in games])
    distinct = _distinct(games)
    late = [played.loser for played in games if isinstance(played.fault, OutOfTime)]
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


def _table(options: argparse.Namespace, games: FinishedGames) -> str:
    """A tournament's result, best first, as a table or as JSON."""
    names = options.bots
    places = range(len(names))
    # results[a][b] lists how a did against b.
    results: list[list[list[Result]]] = [[[] for _ in places] for _ in places]
    for fixture, played in games.items():
        a, b = fixture.pair
        results[a][b].append(played.results[0])
        results[b][a].append(played.results[1])
    points = [[sum(POINTS[result] for result in cell) for cell in row] for row in results]
    tallies = [_tally([result for cell in row for result in cell]) for row in results]
    elos = ratings.ratings(points)
    order = sorted(places, key=lambda a: -elos[a])
    if options.json:
        return "\n".join(json.dumps({"bot": names[a], **tallies[a], "elo": elos[a]}) for a in order)
    rows = []
    for rank, a in enumerate(order, start=1):
        against_each = [f"{points[a][b]:.1f}" if results[a][b] else "-" for b in order]
        rows.append([rank, names[a], f"{round(elos[a]):+}", *tallies[a].values(), *against_each])
    ranks = [str(place + 1) for place in places]
    return table(["", "bot", "elo", *TALLY, *ranks], rows)


def _tally(results: Sequence[Result]) -> dict[str, int]:
    return {name: results.count(result) for name, result in TALLY.items()}


def _distinct(games: Sequence[Played]) -> int:
    """How many different records there are, whoever played which side."""
    return len({played.moves for played in games})
