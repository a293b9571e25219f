"""A position with a goal, and an attempt at it. Puzzles, drills and lessons are all this."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pocketgames.coach.demonstration import Demonstration, punishment
from pocketgames.coach.hints import Hint, find_hint
from pocketgames.coach.slips import loses_visibly, surviving
from pocketgames.core.game import Game
from pocketgames.core.records import read_record, write_record
from pocketgames.core.scores import DECIDED, win_within
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import achieves, best_move, best_moves, score_move
from pocketgames.core.teaching import Lesson, Plan
from pocketgames.play.progress import KeptAttempt, Puzzles


class Exercise(NamedTuple):
    game: Game[Any]
    start: GameState
    goal: int  # The least score that a right move keeps.
    length: int | None = None  # Moves to find. Without it, play goes on until the game ends.
    answer: Move | None = None  # The first move to show, where one tells more than the best.
    script: Sequence[GameState] = ()  # A game, from its empty board, that both sides keep to.


class Attempt(NamedTuple):
    exercise: Exercise
    line: tuple[Move, ...] = ()  # The right moves so far, and the replies to them.
    misses: int = 0  # Wrong moves tried.
    helped: bool = False
    plan: Plan[Any] | None = None  # One that a hint has shown, for as long as it is followed.

    @property
    def position(self) -> GameState:
        return self.exercise.start.after(self.line)

    @property
    def solved(self) -> bool:
        found = (len(self.line) + 1) // 2
        return found == self.exercise.length or self.position.outcome is not None

    @property
    def is_clean(self) -> bool:
        return not (self.misses or self.helped)

    @property
    def half_done(self) -> bool:
        return bool(self.line) and not self.solved

    @property
    def scripted(self) -> Move | None:
        """The script's next move, if the board is one of its own."""
        position, script = self.position, self.exercise.script
        on_script = position.ply + 1 < len(script) and script[position.ply].board == position.board
        return script[position.ply + 1].moves[-1] if on_script else None

    @property
    def departure(self) -> "Attempt | None":
        """As it stood before the player's move last left the script, if it has not returned."""
        earlier = (self._replace(line=self.line[:n]) for n in reversed(range(0, len(self.line), 2)))
        return None if self.scripted else next((each for each in earlier if each.scripted), None)

    @property
    def planned(self) -> list[Move]:
        """The moves that follow the plan."""
        if self.plan and self.position.ply < self.plan.position.ply:
            return [self.plan.position.moves[-1]]
        return self.plan.answers(self.position)[0] if self.plan else []

    async def tried(self, move: Move) -> "Attempt":
        """A right move is added with the best defence to it, and a wrong one is counted."""
        solver = self.exercise.game.solver
        if not await achieves(solver, self.position, move, self.exercise.goal):
            return self._replace(misses=self.misses + 1)
        plan = self.plan if move in self.planned else None
        after = self._replace(line=(*self.line, move), plan=plan)
        if after.solved:
            return after
        reply = after.scripted or await best_move(solver, after.position)
        return after._replace(line=(*after.line, reply))

    async def hint(self) -> Hint:
        return await find_hint(self.exercise.game, self.position, self.scripted)

    async def solution(self) -> Move:
        game, position = self.exercise.game, self.position
        if self.exercise.answer and not self.line:
            return self.exercise.answer
        if planned := self.planned:
            return max(planned, key=lambda move: move == self.scripted)
        if self.exercise.goal == DECIDED:
            return (await self.hint()).move
        return await best_move(game.solver, position)

    def kept(self, date: str = "") -> KeptAttempt:
        record = write_record(self.exercise.game, self.exercise.start)
        return KeptAttempt(record, date, self.line, self.misses, self.helped, self.solved)


async def resumed(exercise: Exercise, progress: Puzzles, date: str = "") -> Attempt:
    kept = progress.attempt(write_record(exercise.game, exercise.start), date)
    attempt = Attempt(exercise, kept.line, kept.misses, kept.helped)
    while kept.done and not attempt.solved:
        attempt = await attempt.tried(await attempt.solution())
    return attempt


def keeping_result(score: int) -> int:
    """The goal of any move that keeps a win a win, or a draw a draw."""
    return DECIDED if score > 0 else score


def lesson_exercise(game: Game[Any], lesson: Lesson, record: str) -> Exercise:
    start = read_record(game, record)
    if isinstance(lesson.goal, int):
        return Exercise(game, start, win_within(lesson.goal, start))
    if lesson.goal == "survive":
        return Exercise(game, start, surviving(start), length=1)
    return Exercise(
        game, start, 0 if lesson.goal == "hold" else DECIDED, 1 if lesson.goal == "keep" else None
    )


class Refutation(NamedTuple):
    move: Move
    score: int
    shown: Demonstration  # As far as the danger is plain to see, or else just the best reply.


async def refute(attempt: Attempt, move: Move) -> Refutation:
    """It shows what a wrong move allows, and never the win that it missed."""
    game, position = attempt.exercise.game, attempt.position
    score, line = await score_move(game.solver, position, move), [position, position.play(move)]
    if loses_visibly(score, position):
        whole = await punishment(game, position, move, score)
        if whole.explanations:
            last = max(whole.explanations[0].position.ply - position.ply, 1)
            return Refutation(move, score, whole._replace(line=whole.line[: last + 1]))
    if not line[-1].outcome:
        line.append(line[-1].play((await best_moves(game.solver, line[-1], -score))[0]))
    return Refutation(move, score, Demonstration(line))
