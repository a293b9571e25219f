"""Beat Perfect: one won game, learned from its end in steps that start ever further back."""

from contextlib import suppress
from typing import Any, NamedTuple

from pocketgames.coach.exercise import Attempt, Exercise
from pocketgames.core.game import Game
from pocketgames.core.records import positions_of, read_record
from pocketgames.core.scores import DECIDED
from pocketgames.core.state import IllegalMove
from pocketgames.play.progress import STEP_PREFIX, Lessons


class Step(NamedTuple):
    game: Game[Any]
    climb: int  # Both count from 1.
    number: int

    @property
    def key(self) -> str:
        return f"{STEP_PREFIX}{self.climb}-{self.number}"

    @property
    def is_last(self) -> bool:
        return self.number == self.game.teacher.roads.steps

    def exercise(self) -> Exercise:
        roads = self.game.teacher.roads
        script = positions_of(self.game, read_record(self.game, roads.games[self.climb - 1]))
        start = script[(roads.steps - self.number) * roads.stride]
        return Exercise(self.game, start, DECIDED, script=script)

    def resumed(self, progress: Lessons) -> Attempt:
        for key, line, misses, helped in progress.midway:
            attempt = Attempt(self.exercise(), line, misses, helped)
            with suppress(IllegalMove):
                if key == self.key and len(line) % 2 == 0 and not attempt.solved:
                    return attempt
        return Attempt(self.exercise())


def climb(game: Game[Any], number: int) -> list[Step]:
    return [Step(game, number, n + 1) for n in range(game.teacher.roads.steps)]


def climbs_on_offer(game: Game[Any], progress: Lessons) -> int:
    """The first, and all the others once its top has been reached."""
    roads = game.teacher.roads
    return (
        len(roads.games)
        if Step(game, 1, roads.steps).key in progress.done
        else min(len(roads.games), 1)
    )


def next_step(game: Game[Any], progress: Lessons, number: int | None = None) -> Step | None:
    """The first that is not done, of one climb or of those whose top is still to reach."""
    climbs = [climb(game, n + 1) for n in range(climbs_on_offer(game, progress))]
    open_climbs = [steps for steps in climbs if steps[-1].key not in progress.done]
    steps = climb(game, number) if number else [step for steps in open_climbs for step in steps]
    return next((step for step in steps if step.key not in progress.done), None)
