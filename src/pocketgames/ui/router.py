"""Moves between screens, so that the browser's history is always the way back up."""

from collections.abc import Callable

from pocketgames.base.tasks import Task
from pocketgames.base.waiting import Pause
from pocketgames.ui.addresses import HOME
from pocketgames.ui.host import Host

HISTORY_ANSWERS_WITHIN = 1000  # Browsers may refuse to go back, and say nothing.


class Router:
    def __init__(self, host: Host, show: Callable[[str], None]) -> None:
        self._history = host.history
        self._show = show
        self._journey = Task(host)
        self._going_home = False

    @property
    def under_way(self) -> bool:
        return self._journey.running

    def go(self, address: str) -> None:
        """Down to a screen, from which the arrow and Back return here."""
        self._history.push(address)
        self._journey.start(self._show_soon())

    def switch(self, address: str) -> None:
        """Across to a screen that takes this one's place."""
        self._history.replace(address)
        self._journey.start(self._show_soon())

    def rename(self, address: str) -> None:
        """The same screen, under an address that a reload should open."""
        self._history.replace(address)

    def up(self) -> None:
        self._back(min(self._history.depth, 1))

    def home(self) -> None:
        """To the start screen, as the first entry, so that Back from there leaves."""
        self._going_home = True
        self._back(self._history.depth)

    def arrived(self) -> None:
        """The address has changed: by a link, Back, Forward or the player's own hand."""
        self._journey.stop()
        if self._going_home:
            self._history.replace(HOME)
        self._going_home = False
        self._show(self._history.address)

    def _back(self, steps: int) -> None:
        async def or_else_home() -> None:
            await Pause(HISTORY_ANSWERS_WITHIN if steps else 0)
            self._going_home = True
            self.arrived()

        if steps:
            self._history.back(steps)
        self._journey.start(or_else_home())

    async def _show_soon(self) -> None:
        await Pause(0)  # In the tap's own task, a new screen and its layout would stutter.
        self.arrived()
