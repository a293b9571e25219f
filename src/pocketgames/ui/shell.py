"""The services that every screen is given."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from pocketgames.base.tasks import Gate, Task
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.profile.profile import Profile
from pocketgames.storage.store import Trouble
from pocketgames.ui.feedback import Feedback
from pocketgames.ui.host import Host
from pocketgames.ui.questions import Questions
from pocketgames.ui.router import Router
from pocketgames.ui.sharing import Sharing
from pocketgames.ui.toasts import Toasts


class Platform(NamedTuple):
    """The state of offline use, updates, installing and storage, as the browser has reported it."""

    offline: str = ""  # "ready", "failed", "impossible", or empty while it is under way.
    one_file: bool = False
    update_ready: bool = False
    fresh_link: str = ""  # The address that the app was opened by, until the player does anything.
    install: str = ""  # "offered", "by hand" (on iOS), or empty.
    ios_app: bool = False  # Whether it was opened from an iPhone's or iPad's home screen.
    persisted: bool = False  # Whether the browser has promised not to clear the storage.

    @property
    def ios_tab(self) -> bool:
        """Whether this is a browser on iOS, which clears the storage of a site left unvisited."""
        return self.install == "by hand"


class Shell:
    """The services that outlast a screen, and the tasks of the one that is showing."""

    def __init__(
        self,
        host: Host,
        games: Mapping[str, Game[Any]],
        rng: Random,
        router: Router,
        after_step: Callable[[bool], None],
    ) -> None:
        self.host = host
        self.games = games
        self.rng = rng
        self.router = router
        self.platform = Platform()
        self.profile = Profile(host.storage, games.values(), host.today)
        self.feedback = Feedback(host, self.profile)
        self.dismissed: list[Trouble] = []  # Warnings that the player has closed.
        self._gate = Gate(host)
        self.questions = Questions(self._gate)
        self.toasts = Toasts(self.feedback, Task(host, after_step))
        self.sharing = Sharing(host, Task(host, after_step), self.questions, self.toasts)
        self.download = Task(host, after_step)
        self.clipboard = Task(host, after_step)
        self.copied_for_app = False  # Whether the data was copied, and no game has ended since.
        self.background = Task(host, after_step)
        self._after_step = after_step
        self._tasks: list[Task] = []

    def task(self) -> Task:
        """A new task for a screen. It stands still behind a question, and ends with the screen."""
        task = Task(self._gate, self._after_step)
        self._tasks.append(task)
        return task

    @property
    def stalled(self) -> list[Task]:
        """The work that waits for a file that could not be fetched."""
        return [task for task in self._tasks if task.stalled]

    def forget_past_troubles(self) -> None:
        """Forget each dismissed warning whose trouble is over, so that it shows if that returns."""
        present = self.profile.store.troubles()
        self.dismissed = [trouble for trouble in self.dismissed if trouble in present]

    def leave_screen(self) -> None:
        """Stop the screen's tasks, and end its question, motion and speech."""
        while self._tasks:
            self._tasks.pop().stop()
        self.questions.answer("no")
        self.feedback.stop_motion()
        self.feedback.read()
        self.feedback.announce(_(self.toasts.shown.message))  # Only that outlasts a screen.
