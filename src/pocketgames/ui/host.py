"""What the controller needs from the world. The page provides it, and so does a fake in tests."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Literal, Protocol

from pocketgames.base.markup import Element
from pocketgames.base.motion import Animation, Sound
from pocketgames.base.tasks import Scheduler
from pocketgames.base.waiting import Request
from pocketgames.storage.store import Storage

# In English: 1 March 2027; 1 Mar; 01/03/2027; Mon 1 March; Mon.
DateStyle = Literal["date", "short", "figures", "day", "weekday"]
Delivery = Literal["shared", "copied", "downloaded", "closed", "failed"]


class Share(Request[Delivery]):
    """A request to send a text by the share sheet or, without one or with `copy`, the clipboard."""

    def __init__(self, text: str, copy: bool) -> None:
        self.text = text
        self.copy = copy


class Paste(Request[str | None]):
    """A request for the clipboard's text. The answer is None if the browser or player refuses."""


class SaveFile(Request[Delivery]):
    """A request to give the player a file."""

    def __init__(self, name: str, content: bytes) -> None:
        self.name = name
        self.content = content


class PickFile(Request[bytes]):
    """A request for the start of a file that the player picks. If none is, no answer comes."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes


class History(Protocol):
    """The browser's list of visited addresses."""

    @property
    def address(self) -> str: ...

    @property
    def depth(self) -> int:
        """How many of our own entries lie before this one."""

    @property
    def renamed_here(self) -> bool:
        """Whether a screen in this tab wrote the address, which nobody else's link can claim."""

    def push(self, address: str) -> None: ...

    def replace(self, address: str, renaming: bool = False) -> None: ...

    def back(self, steps: int) -> None:
        """Go back. The app hears of the arrival later, as it does of the player's own Back."""


class Voice(Protocol):
    """Speech that never leaves the device."""

    @property
    def available(self) -> bool:
        """Whether it can speak the language in use. It may learn to while the page is open."""

    @property
    def speaking(self) -> bool: ...

    def speak(self, sentences: Sequence[str]) -> None: ...

    def hush(self) -> None: ...


class Host(Scheduler, Protocol):
    """The world outside the controller: the browser, or a stand-in for it in tests."""

    @property
    def storage(self) -> Storage: ...

    @property
    def history(self) -> History: ...

    @property
    def voice(self) -> Voice: ...

    def draw(self, page: Element, title: str, unasked: bool) -> None:
        """Show the page.

        A control that appears `unasked` takes no tap at first: the finger was after another.
        """

    def take_focus(self) -> None:
        """A new screen is coming: scroll it into place, and focus its element marked data-focus."""

    def has_focus(self) -> bool:
        """Whether the player is at this tab."""

    def keep_lit(self, wanted: bool) -> None:
        """Keep the screen from sleeping for the next few minutes, or else let it."""

    def animate(self, animations: Sequence[Animation]) -> None: ...

    def stop_motion(self) -> None:
        """Drop whatever is moving or still to be heard."""

    def sound(self, sounds: Sequence[Sound]) -> None: ...

    def vibrate(self, at: float) -> None: ...

    def now(self) -> float:
        """The time on a steady clock, in milliseconds."""

    def today(self) -> date: ...

    @property
    def languages(self) -> Mapping[str, str]:
        """Each language's name for itself, by its code."""

    def language_for(self, chosen: str) -> str:
        """The chosen language if we have it, and otherwise the best in the browser's list."""

    def use_language(self, code: str, catalogue: bytes | None) -> None: ...

    def use_theme(self, theme: str) -> None: ...

    def date_words(self, day: date, style: DateStyle) -> str: ...

    @property
    def site(self) -> str:
        """This page's address, up to any ? or #."""

    def keep_offline(self) -> None:
        """Fetch whatever the offline copy lacks. The outcome is reported as news."""

    def ask_to_persist(self) -> None:
        """Ask the browser never to clear the storage by itself. Its answer is reported as news."""

    def install(self) -> None: ...

    def apply_update(self) -> None: ...
