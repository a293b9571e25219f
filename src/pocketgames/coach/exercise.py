"""A position with a goal, and an attempt at it. Every kind of exercise is this."""

from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from random import Random
from typing import Any, NamedTuple

from pocketgames.choosing.tactics import PERFECT, achieves, best_move, score_move
from pocketgames.coach.plans import plan_from
from pocketgames.coach.slips import least_safe_score
from pocketgames.core.game import Game
from pocketgames.core.patterns import Reason
from pocketgames.core.prospects import Prospect
from pocketgames.core.scores import DECIDED, win_within
from pocketgames.core.state import GameState, IllegalMove, Move
from pocketgames.core.teaching import Lesson, Plan
from pocketgames.notation.records import read_record, write_record
from pocketgames.profile.progress import Bookmark, KeptAttempt, Puzzles


class Exercise(NamedTuple):
    """A position, and the goal that the side to move is to reach from it."""

    game: Game[Any]
    start: GameState
    goal: int  # The least score that a right move keeps.
    length: int | None = None  # Moves to find. Without it, play goes on until the game ends.
    asked: Reason | None = None  # The kind of move that a question asks for.
    script: Mapping[str, Move] = {}  # By board, the moves that either side is expected to make.
    plans: Mapping[str, Plan[Any]] = {}  # By board, those that the script's moves start.
    rng: Random | None = None  # With it, Perfect itself defends wherever the script does not.
    plan: Plan[Any] | None = None  # One that the player is to start or follow.
    aim: Prospect | None = None  # The four that the script is heading for.
    lesson: Lesson | None = None  # One whose idea the hint for the first move shows.

    def begun(self, bookmark: Bookmark | None = None) -> "Attempt":
        """An attempt from the start, or from a bookmark if its moves make sense."""
        fresh = Attempt(self, plan=self.plan)
        with suppress(IllegalMove):
            if bookmark and len(bookmark.line) % 2 == 0:
                attempt = reduce(Attempt.after, bookmark.line, fresh)
                if not attempt.solved:
                    return attempt._replace(misses=bookmark.misses, helped=bookmark.helped)
        return fresh


class Attempt(NamedTuple):
    """How far a player has got with an exercise."""

    exercise: Exercise
    line: tuple[Move, ...] = ()  # The right moves so far, and the replies to them.
    misses: int = 0  # Wrong moves tried.
    helped: bool = False
    plan: Plan[Any] | None = None  # One that the player has been shown, while they follow it.

    @property
    def position(self) -> GameState:
        return self.exercise.start.after(self.line)

    @property
    def solved(self) -> bool:
        moves_found = (len(self.line) + 1) // 2
        return moves_found == self.exercise.length or self.position.outcome is not None

    @property
    def is_clean(self) -> bool:
        """Whether there has been no wrong move and no help."""
        return not (self.misses or self.helped)

    @property
    def half_done(self) -> bool:
        return bool(self.line) and not self.solved

    @property
    def scripted(self) -> Move | None:
        """The move that the script expects now, if it has one."""
        return self.exercise.script.get(self.position.board)

    @property
    def departure(self) -> "Attempt | None":
        """The attempt as it stood before the player's last move, if that left the script."""
        if not self.line or self.scripted:
            return None
        before, move = self.last_move
        return before if before.scripted not in (None, move) else None

    @property
    def plan_under_way(self) -> Plan[Any] | None:
        """The plan, once the move that starts it has been made."""
        return self.plan if self.plan and self.position.ply > self.plan.position.ply else None

    @property
    def planned(self) -> list[Move]:
        """The moves that follow the plan."""
        if not self.plan:
            return []
        if self.position.ply < self.plan.position.ply:
            return [self.plan.position.moves[-1]]  # The move that starts it.
        moves, _rule = self.plan.answers(self.position)
        return moves

    @property
    def last_move(self) -> "tuple[Attempt, Move]":
        """The attempt as it stood before the player's last move, and that move."""
        at = (len(self.line) - 1) // 2 * 2  # The last even index, since odd ones are replies.
        return self._replace(line=self.line[:at]), self.line[at]

    def is_routine(self, move: Move) -> bool:
        """Whether a move needs no reason: it follows a plan."""
        return self.plan_under_way is not None and move in self.planned

    def after(self, move: Move) -> "Attempt":
        """The attempt with one more move, by either side. It may begin a plan, or leave one."""
        is_reply = len(self.line) % 2 == 1
        kept_plan = self.plan if is_reply or move in self.planned else None
        new_plan = self.exercise.plans.get(self.position.play(move).board)
        return self._replace(line=(*self.line, move), plan=new_plan or kept_plan)

    async def accepts(self, move: Move) -> bool:
        """Whether a move is right: it keeps the exercise's goal."""
        return await achieves(self.exercise.game.solver, self.position, move, self.exercise.goal)

    async def only_delays(self) -> bool:
        """Whether the right answer to a question leaves the game lost all the same."""
        if not self.exercise.asked or self.exercise.goal >= 0:
            return False
        before, move = self.last_move
        return await score_move(self.exercise.game.solver, before.position, move) < 0

    async def tried(self, move: Move) -> "Attempt":
        """The attempt with a right move and its reply added, or with a wrong move counted."""
        if not await self.accepts(move):
            return self._replace(misses=self.misses + 1)
        return await self.followed_by(move)

    async def followed_by(self, move: Move) -> "Attempt":
        """The attempt with a right move, and the reply to it."""
        after = self.after(move)
        return after if after.solved else after.after(await after._reply())

    async def _reply(self) -> Move:
        position = self.position
        game = self.exercise.game
        rng = self.exercise.rng
        if rng and not self.scripted:
            return (await game.level(PERFECT).choose(position, rng, None)).move
        return self.scripted or await best_move(game.solver, position)

    async def solution(self) -> Move:
        """A right move: the plan's or the script's, or one that starts a plan, or a best one."""
        game = self.exercise.game
        position = self.position
        if planned := self.planned:
            scripted = self.scripted
            return scripted if scripted and scripted in planned else planned[0]
        if self.scripted:
            return self.scripted
        plan = await plan_from(game, position) if self.exercise.goal == DECIDED else None
        return plan.position.moves[-1] if plan else await best_move(game.solver, position)

    def bookmark(self, key: str) -> Bookmark:
        return Bookmark(key, self.line, self.misses, self.helped)

    def kept(self, date: str = "") -> KeptAttempt:
        """The form in which a puzzle's attempt is stored. A day's puzzle has its `date`."""
        record = write_record(self.exercise.game, self.exercise.start)
        return KeptAttempt(record, date, self.line, self.misses, self.helped, self.solved)


async def resumed(exercise: Exercise, progress: Puzzles, date: str = "") -> Attempt:
    """The stored attempt at a puzzle, or a fresh one. One that was done comes back solved."""
    kept = progress.attempt(write_record(exercise.game, exercise.start), date)
    attempt = Attempt(exercise, kept.line, kept.misses, kept.helped)
    lacks_last_reply = len(kept.line) % 2 == 1
    if not attempt.solved and lacks_last_reply:  # The position was posed with another goal.
        attempt = attempt._replace(line=())
    while kept.done and not attempt.solved:
        attempt = attempt.after(await attempt.solution())
    return attempt


def lesson_exercise(game: Game[Any], lesson: Lesson, record: str) -> Exercise:
    start = read_record(game, record)
    if isinstance(lesson.goal, int):
        return Exercise(game, start, win_within(lesson.goal, start))
    if lesson.goal == "survive":
        return Exercise(game, start, least_safe_score(start), length=1)
    if lesson.goal == "keep":
        return Exercise(game, start, DECIDED, length=1)
    if lesson.goal == "hold":
        return Exercise(game, start, goal=0)
    return Exercise(game, start, DECIDED)
