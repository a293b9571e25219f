"""The commands that take records: show, solve, analyse, review and move."""

import argparse
import json
import time
from collections.abc import Iterator
from random import Random
from typing import Any

from pocketgames.choosing.tactics import score_moves, score_position
from pocketgames.cli.records import given_records
from pocketgames.cli.terminal import printable, with_progress
from pocketgames.coach.findings import findings
from pocketgames.core.game import Game
from pocketgames.core.scores import value_of
from pocketgames.core.state import GameState, IllegalMove
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.boards import WrittenBoard, reach
from pocketgames.notation.diagram import ENDINGS, diagram
from pocketgames.notation.parser import parse_as
from pocketgames.notation.records import has_zero, write_record

Facts = dict[str, Any]  # The fields of one line of JSON.
LONGEST_ECHO = 1000  # Characters of a bad record that its JSON line repeats.


def report(options: argparse.Namespace) -> int:
    """Print an answer for each record. Returns the exit status, which is 1 if any was bad."""
    game = GAMES[options.game]
    engine = Compiled()
    status = 0
    for number, record in enumerate(given_records(game, options), start=1):
        try:
            position = parse_as(game, record, GAMES.values(), options.from_zero)
            if isinstance(position, WrittenBoard):
                position = engine.run(reach(game, position.from_starter()))
        except IllegalMove as error:
            facts = _refusal_facts(record, error)
            words = _refusal_words(game, record, error, options)
            status = 1
        else:
            facts = {"record": write_record(game, position), "status": position.status}
            facts |= with_progress(f"Record {number}", _examine, game, position, options, engine)
            words = "\n".join(_describe(game, position, facts))
        print(json.dumps(facts) if options.json else printable(words), flush=True)
    return status


def _refusal_facts(record: str, error: IllegalMove) -> Facts:
    facts: Facts = {"record": record[:LONGEST_ECHO], "status": "illegal"}
    if error.at:
        facts["at"] = error.at
    facts["reason"] = error.reason
    return facts


def _refusal_words(
    game: Game[Any], record: str, error: IllegalMove, options: argparse.Namespace
) -> str:
    """Why the record is refused, and any option that might make it readable."""
    words = f"{record[:80]!a}: {error}"
    if error.reason == "ambiguous" and not options.scored and record[-1].isdecimal():
        return f"{words} If the last is a score, use --scored."
    if not options.from_zero and error.at and has_zero(game, record[:LONGEST_ECHO]):
        return f"{words} It has a 0: if it counts columns from 0, use --from-zero."
    return words


def _examine(
    game: Game[Any], position: GameState, options: argparse.Namespace, engine: Compiled
) -> Facts:
    """What the command finds out about one position."""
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
        if scores:
            facts |= _value(max(scores.values()), position)
        facts["moves"] = {move: _value(score, position) for move, score in scores.items()}
    elif not position.outcome:
        facts |= _value(engine.run(score_position(solver, position)), position)
    return facts


def _move(game: Game[Any], position: GameState, options: argparse.Namespace) -> Facts:
    """The move that the chosen level plays, and what finding it took."""
    if position.outcome:
        return {"move": None, "depth": 0, "nodes": 0, "ms": 0, "proved": True}
    engine = Compiled()  # With empty tables, so that no answer depends on the lines before it.
    for kernel in game.kernels:
        engine.load(kernel.__name__)
    start = time.perf_counter()
    choice = engine.run(options.level.choose(position, Random(options.seed), options.nodes))
    ms = round((time.perf_counter() - start) * 1000)
    return {**choice._asdict(), "nodes": engine.nodes, "ms": ms}


def _value(score: int, position: GameState) -> Facts:
    result, distance = value_of(score, position)
    return {"value": result, "distance": distance}


def _describe(game: Game[Any], position: GameState, facts: Facts) -> Iterator[str]:
    """The lines that say the facts in words."""
    record = facts["record"] or "-"
    if facts.get("move"):
        effort = f"depth {facts['depth']}, {facts['nodes']:,} positions, {facts['ms']} ms"
        if facts["proved"]:
            effort += ", proved"
        yield f"{record}: plays {facts['move']} ({effort})"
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
    for move, value in facts.get("moves", {}).items():
        yield f"  {move}: {_value_words(value)}"
    yield ""


def _review_lines(position: GameState, facts: Facts) -> Iterator[str]:
    yield facts["summary"]
    judged = zip(
        position.moves, facts["verdicts"], facts["slips"], facts["explanations"], strict=False
    )
    for number, (move, verdict, slip, why) in enumerate(judged, start=1):
        side = "x" if number % 2 == 1 else "o"
        judgement = f"slip ({slip}): {why}" if slip else verdict
        yield f"{number:3}. {side} {move:2}  {judgement}"
    yield ""


def _value_words(value: Facts) -> str:
    if value["distance"] is None:
        return "a draw"
    unit = "ply" if value["distance"] == 1 else "plies"
    return f"a {value['value']} in {value['distance']} {unit}"
