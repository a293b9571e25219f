"""Beat Perfect: its defences are learned from their ends, in steps that start ever further back."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from pocketgames.coach.exercise import Attempt, Exercise
from pocketgames.coach.questions import Question
from pocketgames.coach.repertoire import Repertoire, Route, load_repertoire
from pocketgames.coach.sentences import REMEMBER
from pocketgames.core.game import Game
from pocketgames.core.patterns import Merit, Reason
from pocketgames.core.scores import DECIDED
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Course
from pocketgames.notation.records import positions_of, read_record
from pocketgames.profile.progress import STEP_PREFIX, Bookmark, Lessons

REAL = 0  # The track against Perfect's real defences. Those of the other won games count from 1.
GUIDED_STEPS = 2  # In these a plan's rule is given for every move, and later only when it is odd.
MOVES_BY_HAND = 2  # Of a plan, before the rest of it can be played out.


class Round(NamedTuple):
    """One try at a step, along one route."""

    exercise: Exercise
    route: Route
    new: Sequence[GameState] = ()  # Where it shows a move for the first time. It ends at the last.


class Step(NamedTuple):
    """One step of Beat Perfect. They count from 1."""

    game: Game[Any]
    track: int
    number: int

    @property
    def course(self) -> Course:
        assert self.game.teacher.course
        return self.game.teacher.course

    @property
    def key(self) -> str:
        return f"{STEP_PREFIX}{self.track}-{self.number}"

    @property
    def is_last(self) -> bool:
        return self.number == self.course.steps

    @property
    def start_ply(self) -> int:
        """How many moves are already made. The steps' starts are spread evenly."""
        course, to_go = self.course, self.course.steps - self.number
        if self.track != REAL:
            return to_go * course.stride
        return 2 * round(course.head_start * to_go / (course.steps - 1))

    def key_on(self, route: Route) -> str:
        """A bookmark's key. It names the route, so that the player meets the same defence again."""
        return f"{self.key}/{''.join(route.line[-1].moves)}" if self.track == REAL else self.key

    async def round(self, taught: Collection[str], rng: Random, left: Bookmark | None) -> Round:
        """On the route that the bookmark's key names, or else on one with something to teach."""
        game, played = self.game, len(left.line) if left else 0
        if self.track != REAL:
            line = positions_of(game, read_record(game, self.course.games[self.track - 1]))
            start, goal = line[self.start_ply], game.teacher.made(line[-1])[0]
            exercise = Exercise(game, start, DECIDED, script=_script(line), aim=goal)
            return Round(exercise, Route(line, None))
        repertoire = await load_repertoire(game)
        route = self._route(repertoire, taught, left)
        line, goal = await route.played_out(game)
        start = line[self.start_ply]
        new = repertoire.untaught(route, start.ply + played // 2 * 2, taught)
        replies = {} if self.is_last and not new else _script(route.line)
        exercise = Exercise(
            game,
            start,
            DECIDED,
            length=(new[-1].ply - start.ply) // 2 + 1 if new else None,
            script=replies | repertoire.moves,
            plans=repertoire.plans,
            rng=rng,
            plan=route.plan if start.ply >= len(route.line) else None,
            aim=goal,
        )
        return Round(exercise, route, new)

    async def defences_left(self, taught: Collection[str]) -> int:
        """How many must still be learned here. The step before the last waits for them all."""
        if (self.track, self.number) != (REAL, self.course.steps - 1):
            return 0
        repertoire = await load_repertoire(self.game)
        new = (repertoire.untaught(route, self.start_ply, taught) for route in repertoire.routes)
        return len({repertoire.names[each[-1].board] for each in new if each})

    def can_play_out(self, attempt: Attempt, progress: Lessons) -> bool:
        """Whether the player has shown that they have the rule, and only the rule is needed now."""
        plan = attempt.plan_under_way
        if not plan or not self._is_mere_rule(attempt):
            return False
        if plan.answers(attempt.position)[1] == "four":
            return False
        steps_done = [it for it in steps_of(self.game, REAL) if it.key in progress.done]
        began = max(plan.position.ply, attempt.exercise.start.ply)
        by_hand = (attempt.position.ply - began) // 2
        return len(steps_done) >= GUIDED_STEPS and by_hand >= MOVES_BY_HAND

    async def played_out(self, attempt: Attempt) -> Attempt:
        """With the plan followed to the win, or to a move that the player must make."""
        while self._is_mere_rule(attempt):
            attempt = await attempt.followed_by(attempt.planned[0])
        return attempt

    def _is_mere_rule(self, attempt: Attempt) -> bool:
        """Whether the next move follows a plan, and holds nothing to learn or to remember."""
        plan = attempt.plan_under_way
        if not plan or attempt.solved or attempt.scripted or attempt.exercise.length:
            return False
        # Spare squares differ by defence. The last step asks for them, and the one before prepares.
        teaches_spares = self.number >= self.course.steps - 1
        return not (teaches_spares and plan.answers(attempt.position)[1] == "spare")

    def _route(
        self, repertoire: Repertoire, taught: Collection[str], left: Bookmark | None
    ) -> Route:
        routes = repertoire.routes
        for route in routes:
            if left and left.key == self.key_on(route):
                return route
        # Neighbours in the list are mirror images, so each step begins looking at the other side.
        first = 3 * self.number % len(routes)
        routes = routes[first:] + routes[:first]
        return max(routes, key=lambda it: bool(repertoire.untaught(it, self.start_ply, taught)))


def steps_of(game: Game[Any], track: int) -> list[Step]:
    course = game.teacher.course
    return [Step(game, track, n + 1) for n in range(course.steps if course else 0)]


def tracks_on_offer(game: Game[Any], progress: Lessons) -> list[int]:
    """The real one, and the others once that is done or if the player has begun them."""
    if not (course := game.teacher.course):
        return []
    begun = [*progress.steps_done, *(each.key for each in progress.bookmarks)]
    finished = Step(game, REAL, course.steps).key in progress.done
    others = range(1, len(course.games) + 1)
    finished |= Step(game, 1, course.steps).key in progress.done
    return [
        REAL,
        *(
            n
            for n in others
            if finished or any(it.startswith(f"{STEP_PREFIX}{n}-") for it in begun)
        ),
    ]


def next_step(game: Game[Any], progress: Lessons, track: int) -> Step:
    """The first that is not done, or else the last."""
    steps = steps_of(game, track)
    return next((step for step in steps if step.key not in progress.done), steps[-1])


async def departure(game: Game[Any], end: GameState, taught: Collection[str]) -> Question | None:
    """The move at which a game against Perfect left what the player had been taught."""
    repertoire = await load_repertoire(game)
    course = Exercise(game, game.start, DECIDED, script=repertoire.moves, plans=repertoire.plans)
    attempt, route = course.begun(), repertoire.routes[0]
    for move, reply in zip(end.moves[::2], (*end.moves[1::2], None), strict=False):
        position = attempt.position
        if attempt.scripted and not attempt.plan:
            if repertoire.names[position.board] not in taught:
                return None
            route = next(it for it in repertoire.routes if position.board in _script(it.line))
        if not (expected := attempt.planned or [*filter(None, [attempt.scripted])]):
            return None
        if move not in expected:
            _line, goal = await route.played_out(game)
            step = next(it for it in steps_of(game, REAL) if it.start_ply <= position.ply)
            cue = Reason(Merit.PLAN, (goal,))
            exercise = course._replace(start=position, length=1, asked=cue, plan=attempt.plan)
            return Question(position.ply + 1, exercise, REMEMBER, step=step.number)
        attempt = attempt.after(move).after(reply) if reply else attempt
    return None


def _script(line: Sequence[GameState]) -> dict[str, Move]:
    return {before.board: after.moves[-1] for before, after in pairwise(line)}
