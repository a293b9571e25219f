"""The command that grades a bot against the exact results of a fixed set of positions."""

import argparse
import json
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from pocketgames.choosing.tactics import score_moves
from pocketgames.cli.terminal import printable, progress
from pocketgames.cli.workshop.bot_names import is_bot
from pocketgames.cli.workshop.bots import Bot
from pocketgames.cli.workshop.pairing import POINTS
from pocketgames.cli.workshop.tables import table
from pocketgames.coach.findings import slip_words
from pocketgames.coach.slips import plies_to_end, slip_of, verdict_of
from pocketgames.core.game import Game, Level
from pocketgames.core.scores import result_of
from pocketgames.core.state import GameState, Move
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import write_record

SEED = 16
# How full the board is. Just past the opening book, proofs would take most of the time.
STAGES = {"opening": (0, 0.23), "middle": (0.38, 0.6), "ending": (0.6, 1)}
EACH_STAGE = 50
TRIES_A_STAGE = 3  # Positions solved in one stage of one game, in search of a problem.
RANDOM_MOVES = 0.1  # In the games that the positions come from.
NODES = 300_000  # For a timed level, so that its figures repeat.
SLIPS_SHOWN = 5


class Problem(NamedTuple):
    """A position to move in, with the exact score of each move."""

    stage: str
    position: GameState
    scores: dict[Move, int]

    @property
    def best(self) -> int:
        return max(self.scores.values())


class Solution(NamedTuple):
    """The move that a player chose in a problem."""

    problem: Problem
    move: Move

    @property
    def score(self) -> int:
        return self.problem.scores[self.move]

    @property
    def keeps_result(self) -> bool:
        return verdict_of(self.problem.best, self.score) != "mistake"

    @property
    def slip(self) -> str | None:
        return slip_of(self.problem.best, self.score, self.problem.position)


def report(options: argparse.Namespace) -> None:
    """Grade the bot, and each level beside it, and print the result."""
    game = GAMES[options.game]
    engine = Compiled()
    (name,) = options.bots
    with Bot(game, name, SEED, options.move_time) as bot:
        if is_bot(name):
            bot.load()
        with progress("Solving the positions"):
            problems = list(_problems(game, engine))
        player = bot.level if is_bot(name) else game.level(name)
        solutions = _solutions(player, problems, after_each=bot.reset_clock)
    facts = {
        "bot": name,
        "positions": len(problems),
        "kept": _kept(solutions),
        "levels": {
            level.key: _kept(solutions if level.key == name else _solutions(level, problems))
            for level in game.levels
        },
        "slips": [_slip_facts(game, engine, slip) for slip in _worst_slips(solutions)],
    }
    if options.json:
        print(json.dumps(facts))
    else:
        print(printable("\n".join(_lines(game, facts))))


def _problems(game: Game[Any], engine: Compiled) -> Iterator[Problem]:
    """Positions in which some move makes the result worse: from a game, at most one a stage."""
    rng = Random(SEED)
    wanted = dict.fromkeys(STAGES, EACH_STAGE)
    used_boards = set()
    while any(wanted.values()):
        positions = _positions_of_a_game(game, rng)
        for stage in STAGES:
            if not wanted[stage]:
                continue
            fitting = [
                position
                for position in positions
                if _stage_of(position) == stage and position.board not in used_boards
            ]
            for position in rng.sample(fitting, min(len(fitting), TRIES_A_STAGE)):
                scores = engine.run(score_moves(game.solver, position))
                results = {result_of(score) for score in scores.values()}
                if len(results) > 1:
                    wanted[stage] -= 1
                    used_boards.add(position.board)
                    yield Problem(stage, position, scores)
                    break


def _positions_of_a_game(game: Game[Any], rng: Random) -> list[GameState]:
    """The positions before each move, as the second level plays itself with some random moves."""
    engine = Compiled()
    level = game.levels[1]
    positions = []
    position = game.start
    while not position.outcome:
        positions.append(position)
        move = engine.run(level.choose(position, rng, NODES)).move
        if rng.random() < RANDOM_MOVES:
            move = rng.choice(position.legal_moves())
        position = position.play(move)
    return positions


def _stage_of(position: GameState) -> str | None:
    fullness = position.ply / len(position.board)
    for stage, (start, end) in STAGES.items():
        if start <= fullness < end:
            return stage
    return None


def _solutions(
    player: Level[Any], problems: list[Problem], after_each: Callable[[], None] = lambda: None
) -> list[Solution]:
    """Ask the player for a move in each problem."""
    engine = Compiled()
    rng = Random(SEED)
    solutions = []
    with progress(player.key, len(problems)) as advance:
        for problem in problems:
            choice = engine.run(player.choose(problem.position, rng, NODES))
            solutions.append(Solution(problem, choice.move))
            after_each()
            advance()
    return solutions


def _kept(solutions: list[Solution]) -> dict[str, float]:
    """The share of positions whose result was kept, in each stage and in all."""
    kept = [solution.problem.stage for solution in solutions if solution.keeps_result]
    shares = {stage: kept.count(stage) / EACH_STAGE for stage in STAGES}
    shares["all"] = len(kept) / len(solutions)
    return shares


def _worst_slips(solutions: list[Solution]) -> list[Solution]:
    """The slips that throw most away, and among them the quickest to be punished."""

    def worst_first(slip: Solution) -> tuple[float, int]:
        points_lost = POINTS[result_of(slip.problem.best)] - POINTS[result_of(slip.score)]
        moves_left = plies_to_end(slip.score, slip.problem.position)
        return -points_lost, moves_left

    slips = [solution for solution in solutions if solution.slip]
    return sorted(slips, key=worst_first)[:SLIPS_SHOWN]


def _slip_facts(game: Game[Any], engine: Compiled, solution: Solution) -> dict[str, Any]:
    after = solution.problem.position.play(solution.move)
    return {
        "record": write_record(game, after),
        "slip": solution.slip,
        "explanation": engine.run(slip_words(game, after)),
    }


def _lines(game: Game[Any], facts: dict[str, Any]) -> Iterator[str]:
    """The lines that say the facts in words."""
    kept = {facts["bot"]: facts["kept"]} | facts["levels"]
    rows = []
    for name, shares in kept.items():
        percentages = [f"{share:.0%}" for share in shares.values()]
        rows.append([name, *percentages])
    yield f"How often the exact result is kept, in {facts['positions']} positions:"
    yield table(["bot", *facts["kept"]], rows)
    yield ""
    if not facts["slips"]:
        yield "No slips."
        return
    yield "The worst slips. Each record ends with the slip:"
    for slip in facts["slips"]:
        yield f"  {slip['record']}\n    {slip['explanation']}"
    worst = facts["slips"][0]["record"]
    yield f'To see one: pocketgames show {game.key} "{worst}"'
