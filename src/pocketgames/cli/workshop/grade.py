"""The command that grades a bot against the exact results of a fixed set of positions."""

import argparse
import json
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from pocketgames.cli.terminal import printable, progress, table
from pocketgames.cli.workshop.bot_names import is_bot
from pocketgames.cli.workshop.bots import Bot
from pocketgames.cli.workshop.pairing import POINTS
from pocketgames.coach.findings import slip_words
from pocketgames.coach.slips import distance, slip_of, verdict_of
from pocketgames.core.game import Game, Level
from pocketgames.core.scores import result_of
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import score_moves
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import write_record

SEED = 16
# How full the board is. Just past the opening book, proofs would take most of the time.
STAGES = {"opening": (0, 0.23), "middle": (0.38, 0.6), "ending": (0.6, 1)}
EACH_STAGE = 50
RANDOM_MOVES = 0.1  # In the games that the positions come from.
NODES = 300_000  # For a timed level, so that its figures repeat.
SLIPS_SHOWN = 5


class Question(NamedTuple):
    """A position to move in, with the exact score of each move."""

    stage: str
    position: GameState
    scores: dict[Move, int]

    @property
    def best(self) -> int:
        return max(self.scores.values())


Answers = list[tuple[Question, Move]]


def report(options: argparse.Namespace) -> None:
    game, engine = GAMES[options.game], Compiled()
    (name,) = options.bots
    with Bot(game, name, SEED, options.move_time) as bot:
        if is_bot(name):
            bot.load()
        with progress("Solving the positions"):
            asked = list(_questions(game, engine))
        answers = _answers(bot.level if is_bot(name) else game.level(name), asked, bot.reset_clock)
    facts = {
        "bot": name,
        "positions": len(asked),
        "kept": _kept(answers),
        "levels": {
            level.key: _kept(answers if level.key == name else _answers(level, asked))
            for level in game.levels
        },
        "slips": [
            {
                "record": write_record(game, question.position.play(move)),
                "slip": slip_of(question.best, question.scores[move], question.position),
                "explanation": engine.run(slip_words(game, question.position.play(move))),
            }
            for question, move in _worst_slips(answers)
        ],
    }
    print(json.dumps(facts) if options.json else printable("\n".join(_lines(game, facts))))


def _questions(game: Game[Any], engine: Compiled) -> Iterator[Question]:
    """Positions in which some move makes the result worse: from a game, at most one a stage."""
    rng, wanted, boards = Random(SEED), dict.fromkeys(STAGES, EACH_STAGE), set()
    while any(wanted.values()):
        line, player = [game.start], Compiled()
        while not (position := line[-1]).outcome:
            move = player.run(game.levels[1].choose(position, rng, NODES)).move
            line.append(
                position.play(
                    rng.choice(position.legal_moves()) if rng.random() < RANDOM_MOVES else move
                )
            )
        for stage in (stage for stage in STAGES if wanted[stage]):
            fitting = [p for p in line[:-1] if _stage_of(p) == stage and p.board not in boards]
            for position in rng.sample(fitting, min(len(fitting), 3)):
                scores = engine.run(score_moves(game.solver, position))
                if len(set(map(result_of, scores.values()))) > 1:
                    wanted[stage] -= 1
                    boards.add(position.board)
                    yield Question(stage, position, scores)
                    break


def _stage_of(position: GameState) -> str | None:
    full = position.ply / len(position.board)
    return next((name for name, (start, end) in STAGES.items() if start <= full < end), None)


def _answers(
    player: Level[Any], asked: list[Question], after_each: Callable[[], None] = lambda: None
) -> Answers:
    engine, rng, answers = Compiled(), Random(SEED), []
    with progress(player.key, len(asked)) as advance:
        for question in asked:
            answers.append(
                (question, engine.run(player.choose(question.position, rng, NODES)).move)
            )
            after_each()
            advance()
    return answers


def _kept(answers: Answers) -> dict[str, float]:
    """The share of positions whose result was kept, in each stage and in all."""
    kept = [q.stage for q, move in answers if verdict_of(q.best, q.scores[move]) != "mistake"]
    return {stage: kept.count(stage) / EACH_STAGE for stage in STAGES} | {
        "all": len(kept) / len(answers)
    }


def _worst_slips(answers: Answers) -> Answers:
    """Those that throw most away, and among them the quickest to be punished."""

    def gravity(answer: tuple[Question, Move]) -> tuple[float, int]:
        question, move = answer
        played = question.scores[move]
        change = POINTS[result_of(played)] - POINTS[result_of(question.best)]
        return change, distance(played, question.position)

    slips = [(q, move) for q, move in answers if slip_of(q.best, q.scores[move], q.position)]
    return sorted(slips, key=gravity)[:SLIPS_SHOWN]


def _lines(game: Game[Any], facts: dict[str, Any]) -> Iterator[str]:
    rows = {facts["bot"]: facts["kept"]} | facts["levels"]
    yield f"How often the exact result is kept, in {facts['positions']} positions:"
    cells = ([name, *(f"{it:.0%}" for it in shares.values())] for name, shares in rows.items())
    yield table(["bot", *facts["kept"]], cells)
    yield ""
    if not facts["slips"]:
        yield "No slips."
        return
    yield "The worst slips. Each record ends with the slip:"
    yield from (f"  {slip['record']}\n    {slip['explanation']}" for slip in facts["slips"])
    yield f'To see one: pocketgames show {game.key} "{facts["slips"][0]["record"]}"'
