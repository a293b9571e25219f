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
BURST, BURST_MS, RENAME_MS = 40, 30_000, 1000


class Router:
    """The way between screens, and the trail of addresses down to the one that is showing."""

    def __init__(self, host: Host, show: Callable[[str], None]) -> None:
        self._history, self._now = host.history, host.now
        self._show = show
        self._journey, self._renaming = Task(host), Task(host)
        self._trail: list[str] = []  # The addresses down to this one. A reload forgets them.
        self._destination: str | None = None  # What the entry that we go back to is to become.
        self._name = ""
        self._renamed: deque[float] = deque(maxlen=BURST)

    @property
    def under_way(self) -> bool:
        return self._journey.running

    def go(self, address: str) -> None:
        """Down to a screen, from which the arrow and Back return here."""
        self._rename()
        self._history.push(address)
        self._journey.start(self._show_soon())

    def switch(self, address: str) -> None:
        """Across to a screen that takes this one's place."""
        self._history.replace(address)
        self._journey.start(self._show_soon())

    def rename(self, address: str | None) -> None:
        """The same screen, under an address that a reload should open."""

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
        """Back to that screen if it is the one before, and otherwise across to it."""
        if self._trail[-2:-1] == [address]:
            self.up()
        else:
            self.switch(address)

    def home(self, forget: bool = False) -> None:
        """To the start screen, as the first entry, so that Back from there leaves."""
        if forget:  # So that Forward cannot return here.
            self._history.replace(HOME)
        self._back(self._history.depth, HOME)

    def steps_to_friend(self) -> int:
        """How far back the first game by link lies, or 0."""
        pages = map(_page_of, self._trail[:-1])
        depth = next((n for n, page in enumerate(pages) if page in (["friend"], ["invite"])), None)
        return 0 if depth is None else self._history.depth - depth

    def arrived(self) -> None:
        """The address has changed: by a link, Back, Forward or the player's own hand."""
        self._journey.stop()
        if self._destination:
            self._history.replace(self._destination)
        self._destination, self._name = None, ""
        address, depth = self._history.address, self._history.depth
        self._trail = [*(self._trail + [""] * depth)[:depth], address]
        if _page_of(address) == ["friend"] and (steps := self.steps_to_friend()):
            self._history.replace(HOME)  # Each of a friend's links takes the place of the last.
            self._back(steps, address)
        else:
            self._show(address)

    def _rename(self) -> None:
        if self._name and self._trail[-1] == self._history.address != self._name:
            self._history.replace(self._name, renaming=True)
            self._trail[-1] = self._history.address
            self._renamed.append(self._now())

    def _back(self, steps: int, destination: str | None = None) -> None:
        async def or_else_stay() -> None:
            await Pause(HISTORY_ANSWERS_WITHIN if steps else 0)
            self._destination, self._trail = destination or HOME, []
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
    return read_link(address).path[1:]
