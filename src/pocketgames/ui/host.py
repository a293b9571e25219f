"""What the controller needs from the world. The page provides it, and so does a fake in tests."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Literal, Protocol

from pocketgames.base.markup import Element
from pocketgames.base.motion import Animation, Sound
from pocketgames.base.tasks import Scheduler
from pocketgames.storage.store import Storage

# Nothing is reported if the player closes the share sheet.
Delivery = Literal["shared", "copied", "downloaded", "failed"]


DateStyle = Literal["date", "day", "weekday"]  # With the year; with the weekday; the weekday alone.


class History(Protocol):
    """The browser's list of visited addresses."""

    @property
    def address(self) -> str: ...

    @property
    def depth(self) -> int:
        """How many of our own entries lie before this one."""

    def push(self, address: str) -> None: ...

    def replace(self, address: str) -> None: ...

    def back(self, steps: int) -> None:
        """The app hears of the arrival later, as it does of the player's own Back."""


class Host(Scheduler, Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def history(self) -> History: ...

    def draw(self, page: Element, title: str) -> None: ...

    def take_focus(self) -> None:
        """A new screen is coming: scroll it into place, and focus its element marked data-focus."""

    def has_focus(self) -> bool:
        """Whether the player is at this tab."""

    def animate(self, animations: Sequence[Animation]) -> None: ...

    def stop_motion(self) -> None:
        """Drop whatever is moving or still to be heard."""

    def sound(self, sounds: Sequence[Sound]) -> None: ...

    def vibrate(self, at: float) -> None: ...

    def now(self) -> float:
        """Milliseconds."""

    def today(self) -> date: ...

    @property
    def languages(self) -> Mapping[str, str]:
        """Each language's name for itself, by its code."""

    def language_for(self, chosen: str) -> str:
        """The chosen language if we have it, and otherwise the best in the browser's list."""

    def speak(self, code: str, catalogue: bytes | None) -> None:
        """Use a language from now on."""

    def wear(self, theme: str) -> None: ...

    def date_words(self, day: date, style: DateStyle) -> str: ...

    @property
    def site(self) -> str:
        """This page's address, up to any ? or #."""

    def share(self, title: str, text: str, link: str, done: Callable[[Delivery], None]) -> None:
        """By the share sheet or else the clipboard. Either the text or the link may be empty."""

    def save_file(self, name: str, content: bytes, done: Callable[[Delivery], None]) -> None: ...

    def keep_offline(self) -> None:
        """Fetch whatever the offline copy lacks. The outcome is reported as news."""

    def pick_file(self, most_bytes: int, picked: Callable[[bytes], None]) -> None:
        """Reads no more than `most_bytes` of the file that the player picks."""

    def ask_to_persist(self) -> None: ...

    def install(self) -> None: ...

    def apply_update(self) -> None: ...
