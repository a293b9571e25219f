"""The commands that take records: show, solve, analyse, review and move."""

import argparse
import json
import time
from collections.abc import Iterator
from random import Random
from typing import Any

from pocketgames.cli.records import given_records
from pocketgames.cli.terminal import printable, with_progress
from pocketgames.coach.findings import findings
from pocketgames.core.game import Game
from pocketgames.core.scores import value_of
from pocketgames.core.state import GameState, IllegalMove
from pocketgames.core.tactics import score_moves, score_position
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.boards import WrittenBoard, reach
from pocketgames.notation.diagram import ENDINGS, diagram
from pocketgames.notation.parser import parse_as
from pocketgames.notation.records import has_zero, write_record

Facts = dict[str, Any]
LONGEST_ECHO = 1000  # Characters of a bad record that its JSON line repeats.


def report(options: argparse.Namespace) -> int:
    game, engine, status = GAMES[options.game], Compiled(), 0
    for number, record in enumerate(given_records(game, options), start=1):
        try:
            position = parse_as(game, record, GAMES.values(), options.from_zero)
            if isinstance(position, WrittenBoard):
                position = engine.run(reach(game, position.from_starter()))
        except IllegalMove as error:
            facts: Facts = {"record": record[:LONGEST_ECHO], "status": "illegal"}
            facts |= ({"at": error.at} if error.at else {}) | {"reason": error.reason}
            words, status = f"{record[:80]!a}: {error}", 1
            if error.reason == "ambiguous" and not options.scored and record[-1].isdecimal():
                words += " If the last is a score, use --scored."
            elif not options.from_zero and error.at and has_zero(game, record[:LONGEST_ECHO]):
                words += " It has a 0: if it counts columns from 0, use --from-zero."
        else:
            facts = {"record": write_record(game, position), "status": position.status}
            facts |= with_progress(f"Record {number}", _examine, game, position, options, engine)
            words = "\n".join(_describe(game, position, facts))
        print(json.dumps(facts) if options.json else printable(words), flush=True)
    return status


def _examine(
    game: Game[Any], position: GameState, options: argparse.Namespace, engine: Compiled
) -> Facts:
    if options.command == "move":
        return _move(game, position, options)
    if options.command == "review":
        return engine.run(findings(game, position))
    facts = {"ply": position.ply, "board": position.board, **position.extras}
    if options.command == "show":
        return facts
    solver = game.solver_without_book if options.no_book else game.solver
    facts |= {"value": None, "distance": None}
    if options.command == "analyse":
        scores = engine.run(score_moves(solver, position))
        facts |= _value(max(scores.values()), position) if scores else {}
        facts["moves"] = {move: _value(score, position) for move, score in scores.items()}
    elif not position.outcome:
        facts |= _value(engine.run(score_position(solver, position)), position)
    return facts


def _move(game: Game[Any], position: GameState, options: argparse.Namespace) -> Facts:
    if position.outcome:
        return {"move": None, "depth": 0, "nodes": 0, "ms": 0, "proved": True}
    engine = Compiled()  # With empty tables, so that no answer depends on the lines before it.
    for kernel in game.kernels:
        engine.load(kernel.__name__)
    start = time.perf_counter()
    choice = engine.run(options.levels[0].choose(position, Random(options.seed), options.nodes))
    ms = round((time.perf_counter() - start) * 1000)
    return {**choice._asdict(), "nodes": engine.nodes, "ms": ms}


def _value(score: int, position: GameState) -> Facts:
    result, distance = value_of(score, position)
    return {"value": result, "distance": distance}


def _describe(game: Game[Any], position: GameState, facts: Facts) -> Iterator[str]:
    record = facts["record"] or "-"
    if facts.get("move"):
        effort = f"depth {facts['depth']}, {facts['nodes']:,} positions, {facts['ms']} ms"
        yield f"{record}: plays {facts['move']} ({effort}{', proved' if facts['proved'] else ''})"
        return
    if "move" in facts:
        yield f"{record}: no move. {ENDINGS[position.status]}"
        return
    yield f"A board, which {record} would reach" if position.given else record
    if "verdicts" in facts:
        yield from _review_lines(position, facts)
        return
    yield from diagram(game, position)
    if facts.get("value"):
        yield f"For them it is {_value_words(facts)}."
    yield from (
        f"  {move}: {_value_words(value)}" for move, value in facts.get("moves", {}).items()
    )
    yield ""


def _review_lines(position: GameState, facts: Facts) -> Iterator[str]:
    yield facts["summary"]
    judged = zip(
        position.moves, facts["verdicts"], facts["slips"], facts["explanations"], strict=False
    )
    for number, (move, verdict, slip, why) in enumerate(judged, start=1):
        yield f"{number:3}. {'ox'[number % 2]} {move:2}  " + (
            f"slip ({slip}): {why}" if slip else verdict
        )
    yield ""


def _value_words(value: Facts) -> str:
    if value["distance"] is None:
        return "a draw"
    return (
        f"a {value['value']} in {value['distance']} {'ply' if value['distance'] == 1 else 'plies'}"
    )
