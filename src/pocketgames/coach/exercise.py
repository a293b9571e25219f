"""A position, a goal, the replies, and what was tried. Puzzles, drills and lessons are all this."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, NamedTuple

from pocketgames.coach.demonstration import Demonstration, punishment
from pocketgames.coach.slips import loses_visibly, surviving
from pocketgames.core.game import Game
from pocketgames.core.records import read_record
from pocketgames.core.scores import DECIDED, win_within
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import achieves, best_move, best_moves, score_move
from pocketgames.core.teaching import Lesson


@dataclass(frozen=True)
class Exercise:
    game: Game[Any]
    start: GameState
    goal: int  # The least score that a right move keeps.
    length: int | None = None  # Moves to find. Without it, play goes on until the game ends.
    line: tuple[Move, ...] = ()  # The right moves so far, and the replies to them.
    misses: int = 0  # Wrong moves tried.
    helped: bool = False

    @property
    def position(self) -> GameState:
        return reduce(lambda position, move: position.play(move), self.line, self.start)

    @property
    def solved(self) -> bool:
        found = (len(self.line) + 1) // 2
        return found == self.length or self.position.outcome is not None

    def restarted(self) -> "Exercise":
        return replace(self, line=())


class Response(NamedTuple):
    exercise: Exercise  # As it stands afterwards.
    right: bool
    reply: Move | None = None  # The best defence to a right move, if play goes on.


def keeping_result(score: int) -> int:
    """The goal of any move that keeps a win a win, or a draw a draw."""
    return DECIDED if score > 0 else score


def lesson_exercise(game: Game[Any], lesson: Lesson) -> Exercise:
    start = read_record(game, lesson.record)
    if isinstance(lesson.goal, int):
        return Exercise(game, start, win_within(lesson.goal, start))
    return Exercise(game, start, DECIDED if lesson.goal == "keep" else surviving(start), length=1)


async def respond(exercise: Exercise, move: Move) -> Response:
    solver, position = exercise.game.solver, exercise.position
    if not await achieves(solver, position, move, exercise.goal):
        return Response(replace(exercise, misses=exercise.misses + 1), right=False)
    exercise = replace(exercise, line=(*exercise.line, move))
    if exercise.solved:
        return Response(exercise, right=True)
    reply = await best_move(solver, exercise.position)
    return Response(replace(exercise, line=(*exercise.line, reply)), True, reply)


async def solution(exercise: Exercise) -> Move:
    return await best_move(exercise.game.solver, exercise.position)


class Refutation(NamedTuple):
    move: Move
    score: int
    shown: Demonstration  # As far as the danger is plain to see, or else just the best reply.


async def refute(exercise: Exercise, move: Move) -> Refutation:
    """It shows what a wrong move allows, and never the win that it missed."""
    game, position = exercise.game, exercise.position
    score, line = await score_move(game.solver, position, move), [position, position.play(move)]
    if loses_visibly(score, position):
        whole = await punishment(game, position, move, score)
        if whole.explanations:
            last = max(whole.explanations[0].position.ply - position.ply, 1)
            return Refutation(move, score, whole._replace(line=whole.line[: last + 1]))
    if not line[-1].outcome:
        line.append(line[-1].play((await best_moves(game.solver, line[-1], -score))[0]))
    return Refutation(move, score, Demonstration(line))
