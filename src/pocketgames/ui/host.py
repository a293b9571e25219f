"""What the controller needs from the world. The page provides it, and so does a fake in tests."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, Protocol

from pocketgames.base.markup import Element
from pocketgames.base.motion import Animation, Sound
from pocketgames.base.waiting import Request
from pocketgames.storage.store import Storage

Cancel = Callable[[], None]


class Unavailable(Exception):
    """The answer to a request for a file that could not be fetched."""


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    def draw(self, page: Element, title: str) -> None: ...

    def take_focus(self) -> None:
        """A new screen is coming: scroll it into place, and focus its element marked data-focus."""

    def animate(self, animations: Sequence[Animation]) -> None: ...

    def stop_motion(self) -> None:
        """Drop whatever is moving or still to be heard."""

    def sound(self, sounds: Sequence[Sound]) -> None: ...

    def vibrate(self, at: float) -> None: ...

    def submit(self, request: Request[Any], answer: Callable[[Any], None]) -> Cancel:
        """Start on a request. `answer` is called later, never at once, and not after a cancel."""

    def now(self) -> float:
        """Milliseconds."""

    def today(self) -> date: ...

    def set_address(self, address: str, *, new_entry: bool) -> None: ...

    def share(self, title: str, address: str, done: Callable[[str, str], None]) -> None:
        """Calls `done(how, link)`, where how is "shared", "copied" or "failed"."""

    def download(self, name: str, text: str) -> None: ...

    def pick_file(self, most_bytes: int, picked: Callable[[bytes], None]) -> None:
        """Reads no more than `most_bytes` of the file that the player picks."""

    def ask_to_persist(self) -> None: ...

    def install(self) -> None: ...

    def apply_update(self) -> None: ...
