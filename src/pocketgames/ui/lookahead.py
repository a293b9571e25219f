"""Turning a board ahead and back, by the player or by the coach."""

from collections.abc import Callable, Sequence

from pocketgames.base.tasks import Task
from pocketgames.base.waiting import Pause
from pocketgames.core.view import Turning
from pocketgames.ui.feedback import Feedback

BY_HAND_MS = 200  # For each turn that the player makes.
SHOWN_MS = 480  # For each turn that is meant to be followed by eye.
LONGEST_MS = 2400  # For all the turns to a time that is far off.
PICK_MS = 350  # A picked square lights up for this long before it travels.
LIT_MS = 900  # To find the lit pieces, before the rings turn.
LINE_MS = 1500  # To see the line, before they turn back.
WATCHING_MS = 100  # Between looks at whether a tour has ended.


class Lookahead:
    """The time that a board shows, in turns from now. `animate` plays each change of it."""

    def __init__(self, feedback: Feedback, task: Task, animate: Callable[[Turning], None]) -> None:
        self.turns = 0
        self.seen = 0  # The time that a tap is aimed at. It lags while the coach turns back.
        self.by_player = False  # Whether it was the player who chose the time.
        self._feedback = feedback
        self._tour = task
        self._animate = animate
        self._motion = Turning(0, 0, duration=0)
        self._began = 0.0

    @property
    def touring(self) -> bool:
        """Whether the coach is showing a line."""
        return self._tour.running

    @property
    def is_now(self) -> bool:
        """Whether the board shows the present, and will stay so."""
        return not (self.turns or self.touring)

    def reset(self) -> None:
        """Show the present, with no motion."""
        self._tour.stop()
        self.turns = 0
        self.seen = 0
        self._motion = Turning(0, 0, duration=0)

    def turn(self, turns: int) -> None:
        """Go to a time that the player has chosen. Choosing it again replays the way there."""
        self._tour.stop()
        start = self._time_on_show()
        if start == turns:
            start = 0
        duration = min(abs(turns - start) * BY_HAND_MS, LONGEST_MS / 2)
        self._start(Turning(start, turns, duration))
        self.seen = turns
        self.by_player = True

    def bring_back(self) -> None:
        """Return to now, slowly enough to follow a square that has just been picked."""
        self._tour.stop()
        self._start(self._slowly_to(0)._replace(delay=PICK_MS))
        self.seen = 0

    def show(self, turns: int) -> None:
        """Go slowly to a time, and stay there."""
        self._tour.stop()
        self._start(self._slowly_to(turns))
        self.seen = turns
        self.by_player = False

    def tour(self, times: Sequence[int]) -> None:
        """Visit those times and come back, unless the player takes over."""

        async def visit() -> None:
            await Pause(LIT_MS)
            for turns in times:
                self.seen = turns
                self._start(self._slowly_to(turns))
                await Pause(self._motion.duration + LINE_MS)
            self._start(self._slowly_to(0))
            await Pause(self._motion.duration)
            self.seen = 0

        self.turn(0)
        self.by_player = False
        self._tour.start(visit())

    async def finish_tour(self) -> None:
        while self.touring:
            await Pause(WATCHING_MS)

    def _slowly_to(self, turns: int) -> Turning:
        start = self._time_on_show()
        duration = min(abs(turns - start) * SHOWN_MS, LONGEST_MS)
        return Turning(start, turns, duration, telling=True)

    def _time_on_show(self) -> float:
        """Where the rings are, which is between two turns while they move."""
        motion = self._motion
        elapsed = max(self._feedback.now() - self._began - motion.delay, 0)
        if elapsed >= motion.duration:
            return motion.end
        return motion.start + (motion.end - motion.start) * elapsed / motion.duration

    def _start(self, motion: Turning) -> None:
        if self._time_on_show() != self.turns:
            self._feedback.stop_motion()
        self.turns = motion.end
        self._motion = motion
        self._began = self._feedback.now()
        if motion.duration:
            self._animate(motion)
