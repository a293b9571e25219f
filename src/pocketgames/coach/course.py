"""Beat Perfect: its defences are learned from their ends, in steps that start ever further back."""

from collections.abc import Collection, Sequence
from itertools import pairwise, zip_longest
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

# The track against Perfect's real defences. The tracks of the other won games count from 1.
MAIN_TRACK = 0
# In the first steps a plan's rule is given for every move, and later only when it is unusual.
GUIDED_STEPS = 2
MOVES_BY_HAND = 2  # The moves of a plan that the player makes before the rest can be played out.
ROUTE_STRIDE = 3  # Odd, since neighbouring routes are mirror images and steps should change sides.


class Round(NamedTuple):
    """One try at a step, along one route."""

    exercise: Exercise
    route: Route
    # The positions whose move is shown for the first time. The round ends at the last of them.
    new: Sequence[GameState] = ()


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
        course = self.course
        to_go = course.steps - self.number
        if self.track != MAIN_TRACK:
            return to_go * course.stride
        own_moves_made = round(course.head_start * to_go / (course.steps - 1))
        return 2 * own_moves_made  # Each has had its reply.

    def key_on(self, route: Route) -> str:
        """A bookmark's key. It names the route, so that the player meets the same defence again."""
        return (
            f"{self.key}/{''.join(route.line[-1].moves)}" if self.track == MAIN_TRACK else self.key
        )

    async def round(self, taught: Collection[str], rng: Random, left: Bookmark | None) -> Round:
        """The next try at this step. `left` is where the player left off, if they did."""
        if self.track == MAIN_TRACK:
            return await self._round_against_perfect(taught, rng, left)
        return self._round_of_won_game()

    def _round_of_won_game(self) -> Round:
        game = self.game
        line = positions_of(game, read_record(game, self.course.games[self.track - 1]))
        goal = game.teacher.made(line[-1])[0]
        exercise = Exercise(game, line[self.start_ply], DECIDED, script=_script(line), aim=goal)
        return Round(exercise, Route(line, plan=None))

    async def _round_against_perfect(
        self, taught: Collection[str], rng: Random, left: Bookmark | None
    ) -> Round:
        repertoire = await load_repertoire(self.game)
        route = self._route(repertoire, taught, left)
        line, goal = await route.played_out(self.game)
        start = line[self.start_ply]
        moves_made = len(left.line) // 2 if left else 0
        new = repertoire.untaught(route, start.ply + 2 * moves_made, taught)
        # Once the last step has nothing new to show, Perfect chooses its own defence.
        replies = {} if self.is_last and not new else _script(route.line)
        exercise = Exercise(
            self.game,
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
        """How many defences must still be learned here. The step before the last waits for all."""
        if self.track != MAIN_TRACK or self.number != self.course.steps - 1:
            return 0
        repertoire = await load_repertoire(self.game)
        names = set()  # A defence and its mirror image share a name, and count once.
        for route in repertoire.routes:
            if new := repertoire.untaught(route, self.start_ply, taught):
                names.add(repertoire.names[new[-1].board])
        return len(names)

    def can_play_out(self, attempt: Attempt, progress: Lessons) -> bool:
        """Whether the player has shown that they have the rule, and only the rule is needed now."""
        plan = attempt.plan_under_way
        if not plan or not self._is_mere_rule(attempt):
            return False
        _moves, rule = plan.answers(attempt.position)
        if rule == "four":
            return False
        steps_done = [step for step in steps_of(self.game, MAIN_TRACK) if step.key in progress.done]
        began = max(plan.position.ply, attempt.exercise.start.ply)
        by_hand = (attempt.position.ply - began) // 2
        return len(steps_done) >= GUIDED_STEPS and by_hand >= MOVES_BY_HAND

    async def played_out(self, attempt: Attempt) -> Attempt:
        """The attempt with its plan followed to the win, or to a move that the player must make."""
        while self._is_mere_rule(attempt):
            attempt = await attempt.followed_by(attempt.planned[0])
        return attempt

    def _is_mere_rule(self, attempt: Attempt) -> bool:
        """Whether the next move follows a plan, and holds nothing to learn or to remember."""
        plan = attempt.plan_under_way
        if not plan or attempt.solved:
            return False
        teaches_new_moves = bool(attempt.exercise.length)  # Only such a round has a set length.
        if attempt.scripted or teaches_new_moves:
            return False
        # Spare squares differ by defence. The last step asks for them, and the one before prepares.
        if self.number < self.course.steps - 1:
            return True
        _moves, rule = plan.answers(attempt.position)
        return rule != "spare"

    def _route(
        self, repertoire: Repertoire, taught: Collection[str], left: Bookmark | None
    ) -> Route:
        """The route that the bookmark's key names, or else one with something to teach."""
        routes = repertoire.routes
        for route in routes:
            if left and left.key == self.key_on(route):
                return route
        first = ROUTE_STRIDE * self.number % len(routes)
        for route in routes[first:] + routes[:first]:
            if repertoire.untaught(route, self.start_ply, taught):
                return route
        return routes[first]


def steps_of(game: Game[Any], track: int) -> list[Step]:
    course = game.teacher.course
    if not course:
        return []
    return [Step(game, track, number) for number in range(1, course.steps + 1)]


def tracks_on_offer(game: Game[Any], progress: Lessons) -> list[int]:
    """The main track, with any other that is begun. All are offered once track 0 or 1 is done."""
    course = game.teacher.course
    if not course:
        return []
    begun = [*progress.steps_done, *(bookmark.key for bookmark in progress.bookmarks)]
    finished = any(
        Step(game, track, course.steps).key in progress.done for track in (MAIN_TRACK, 1)
    )
    tracks = [MAIN_TRACK]
    for track in range(1, len(course.games) + 1):
        if finished or any(key.startswith(f"{STEP_PREFIX}{track}-") for key in begun):
            tracks.append(track)
    return tracks


def next_step(game: Game[Any], progress: Lessons, track: int) -> Step:
    """A track's first step that is not done, or else its last."""
    steps = steps_of(game, track)
    return next((step for step in steps if step.key not in progress.done), steps[-1])


async def departure(game: Game[Any], end: GameState, taught: Collection[str]) -> Question | None:
    """The move at which a game against Perfect left what the player had been taught."""
    repertoire = await load_repertoire(game)
    course = Exercise(game, game.start, DECIDED, script=repertoire.moves, plans=repertoire.plans)
    attempt = course.begun()
    route = repertoire.routes[0]
    for move, reply in zip_longest(end.moves[::2], end.moves[1::2]):
        position = attempt.position
        if attempt.scripted and not attempt.plan:
            if repertoire.names[position.board] not in taught:
                return None
            route = next(
                route for route in repertoire.routes if position.board in _script(route.line)
            )
        expected = attempt.planned
        if not expected and attempt.scripted:
            expected = [attempt.scripted]
        if not expected:
            return None
        if move not in expected:
            _line, goal = await route.played_out(game)
            step = next(
                step for step in steps_of(game, MAIN_TRACK) if step.start_ply <= position.ply
            )
            cue = Reason(Merit.PLAN, (goal,))
            exercise = course._replace(start=position, length=1, asked=cue, plan=attempt.plan)
            return Question(position.ply + 1, exercise, REMEMBER, step=step.number)
        if reply:
            attempt = attempt.after(move).after(reply)
    return None


def _script(line: Sequence[GameState]) -> dict[str, Move]:
    """The moves of a line of play, by the board on which each is made."""
    return {before.board: after.moves[-1] for before, after in pairwise(line)}
