"""Moves between screens, so that the browser's history is always the way back up."""

import functools
from collections import deque
from collections.abc import Callable

from pocketgames.base.tasks import Task
from pocketgames.base.waiting import Pause
from pocketgames.notation.links import read_link
from pocketgames.ui.addresses import HOME
from pocketgames.ui.host import Host

HISTORY_ANSWERS_WITHIN = 1000  # Browsers may refuse to go back, and say nothing.
# Safari allows 100 changes of address in 30 seconds. Past a burst, we make one a second.
BURST = 40
BURST_MS = 30_000
RENAME_MS = 1000


class Router:
    """The way between screens, and the trail of addresses down to the one that is showing."""

    def __init__(self, host: Host, show: Callable[[str], None]) -> None:
        self._history = host.history
        self._now = host.now
        self._show = show
        self._journey = Task(host)
        self._renaming = Task(host)
        self._trail: list[str] = []  # The addresses down to this one. A reload forgets them.
        self._destination: str | None = None  # What the entry that we go back to is to become.
        self._name = ""  # The address that the screen has asked to be known by.
        self._renamed: deque[float] = deque(maxlen=BURST)  # The times of the latest renamings.

    @property
    def under_way(self) -> bool:
        return self._journey.running

    def go(self, address: str) -> None:
        """Go down to a screen, from which the arrow and Back return here."""
        self._rename()
        self._history.push(address)
        self._journey.start(self._show_soon())

    def switch(self, address: str) -> None:
        """Go across to a screen that takes this one's place."""
        self._history.replace(address)
        self._journey.start(self._show_soon())

    def rename(self, address: str | None) -> None:
        """Give this screen the address that a reload should open."""

        async def later() -> None:
            await Pause(RENAME_MS)
            self._rename()

        if address and address != self._name:
            self._name = address
            if len(self._renamed) < BURST or self._now() - self._renamed[0] > BURST_MS:
                self._rename()
            elif not self._renaming.running:
                self._renaming.start(later())

    def up(self, steps: int = 1) -> None:
        self._back(min(self._history.depth, steps))

    def up_to(self, address: str) -> None:
        """Go back to that screen if it is the one before, and otherwise across to it."""
        if len(self._trail) >= 2 and self._trail[-2] == address:
            self.up()
        else:
            self.switch(address)

    def home(self, forget: bool = False) -> None:
        """Go to the start screen, as the first entry, so that Back from there leaves."""
        if forget:  # So that Forward cannot return here.
            self._history.replace(HOME)
        self._back(self._history.depth, HOME)

    def steps_to_friend(self) -> int:
        """How far back the first game by link lies, or 0."""
        for depth, address in enumerate(self._trail[:-1]):
            if _page_of(address) in (["friend"], ["invite"]):
                return self._history.depth - depth
        return 0

    def arrived(self) -> None:
        """Show the new address, after a link, Back, Forward or the player's own typing."""
        self._journey.stop()
        if self._destination:
            self._history.replace(self._destination)
        self._destination = None
        self._name = ""
        address = self._history.address
        depth = self._history.depth
        known = self._trail[:depth]
        forgotten = [""] * (depth - len(known))
        self._trail = [*known, *forgotten, address]
        steps = self.steps_to_friend() if _page_of(address) == ["friend"] else 0
        if steps:
            self._history.replace(HOME)  # Each of a friend's links takes the place of the last.
            self._back(steps, address)
        else:
            self._show(address)

    def _rename(self) -> None:
        """Write the screen's name into the history, unless the browser has moved on."""
        if not self._name:
            return
        address = self._history.address
        if address == self._trail[-1] and address != self._name:
            self._history.replace(self._name, renaming=True)
            self._trail[-1] = self._history.address
            self._renamed.append(self._now())

    def _back(self, steps: int, destination: str | None = None) -> None:
        """Go back so many entries. If the browser does not, change this entry instead."""

        async def or_else_stay() -> None:
            await Pause(HISTORY_ANSWERS_WITHIN if steps else 0)
            self._destination = destination or HOME
            self._trail = []
            self.arrived()

        self._destination = destination
        if steps:
            self._history.back(steps)
        self._journey.start(or_else_stay())

    async def _show_soon(self) -> None:
        await Pause(0)  # In the tap's own task, a new screen and its layout would stutter.
        self.arrived()


@functools.lru_cache(maxsize=64)
def _page_of(address: str) -> list[str]:
    """An address's path after the game's key."""
    return read_link(address).path[1:]
