"""What every screen shares: the player's data, the router, tasks, messages and questions."""

import re
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from pocketgames.base.markup import Element, el
from pocketgames.base.motion import Scene
from pocketgames.base.tasks import Gate, Task
from pocketgames.base.text import _, sentences
from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.play.profile import Profile
from pocketgames.storage.store import Trouble
from pocketgames.ui.host import Delivery, Host
from pocketgames.ui.router import Router

TOAST_MS = 4000
LOOPBACK = re.compile(r"https?://(127(\.\d+){3}|\[::1\]|0\.0\.0\.0|([\w.-]+\.)?localhost)[:/]")


class Question(NamedTuple):
    title: str
    body: Element
    yes: str | None = None  # Without one, it is only a message.
    then: Callable[[], None] = lambda: None
    destructive: bool = False
    stands: Callable[[], bool] = lambda: True  # False once another tab has made it untrue.


class Platform(NamedTuple):
    """What the browser has reported."""

    offline: str = ""  # "ready", "failed", "impossible", or empty while it is under way.
    one_file: bool = False
    update_ready: bool = False
    install: str = ""  # "offered", "by hand" (on iOS), or empty.


class Shell:
    def __init__(
        self,
        host: Host,
        games: Mapping[str, Game[Any]],
        rng: Random,
        router: Router,
        draw: Callable[[], None],
    ) -> None:
        self.host = host
        self.games = games
        self.rng = rng
        self.router = router
        self.draw = draw
        self.platform = Platform()
        self.profile = Profile(host.storage, games.values(), host.today)
        self.question: Question | None = None
        self.last_address = ""  # Of the screen before this one.
        self.toast_words = ""
        self.announcement = (0, "")
        self._dismissed: list[Trouble] = []
        self._gate = Gate(host)
        self._tasks: list[Task] = []
        self._toast_timer = Task(host)

    def task(self) -> Task:
        """For a screen's work. It stands still behind a question, and ends with the screen."""
        self._tasks.append(Task(self._gate, on_stall=self.draw))
        return self._tasks[-1]

    @property
    def stalled(self) -> bool:
        """Whether some work waits for a file that could not be fetched."""
        return any(task.stalled for task in self._tasks)

    def retry(self) -> None:
        for task in self._tasks:
            task.retry()

    def leave_screen(self) -> None:
        while self._tasks:
            self._tasks.pop().stop()
        self.answer(yes=False)
        self.host.stop_motion()

    def ask(self, question: Question) -> None:
        self.question = question
        self._gate.hold()

    def answer(self, yes: bool) -> None:
        question, self.question = self.question, None
        if question and yes:
            if question.stands():
                question.then()
            else:
                self.toast(_("This game has changed in another tab."))
        if self.question is None:
            self._gate.release()

    def withdraw_stale_question(self) -> None:
        if self.question and not self.question.stands():
            self.answer(yes=True)

    def troubles(self) -> list[Trouble]:
        """One that was dismissed stays so for as long as it lasts."""
        present = self.profile.store.troubles()
        self._dismissed = [trouble for trouble in self._dismissed if trouble in present]
        return [trouble for trouble in present if trouble not in self._dismissed]

    def dismiss_troubles(self) -> None:
        self._dismissed = self.profile.store.troubles()

    def perform(self, scene: Scene) -> None:
        self.host.animate(scene.animations)
        if self.profile.settings.sound:
            self.host.sound(scene.sounds)
            if scene.touch is not None:
                self.host.vibrate(scene.touch)

    def announce(self, *words: str) -> None:
        """For screen readers, at the next drawing."""
        self.announcement = (self.announcement[0] + 1, sentences(*words))

    def toast(self, words: str) -> None:
        async def fade() -> None:
            await Pause(TOAST_MS)
            self.toast_words = ""
            self.draw()

        self.toast_words = words
        self.announce(words)
        self._toast_timer.start(fade())

    @property
    def links_travel(self) -> bool:
        """Whether a link to this copy would open on somebody else's device."""
        return not (self.platform.one_file or LOOPBACK.match(self.host.site))

    def share(
        self,
        title: str,
        address: str,
        text: str = "",
        as_text: bool = False,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        """A link to an address, or text to paste, which is all that the one-file copy can give."""
        link = self.host.site + address
        if as_text or self.platform.one_file:
            paste = _("Paste this into Pocket Games: {address}", address=address)
            text, link = sentences(text, paste), ""

        def done(how: Delivery) -> None:
            then()
            if how == "copied":
                self.toast(_("Copied. Paste it into a message.") if text else _("Link copied"))
            elif how == "failed":
                heading = _("Copy this message") if text else _("Copy this link")
                whole = sentences(text, link)
                field = el("input.field", readonly=True, value=whole, aria_label=heading)
                self.ask(Question(heading, field))
            self.draw()

        self.host.share(title, text, link, done)
