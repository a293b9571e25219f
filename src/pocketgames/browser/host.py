"""The browser's implementation of the `Host` in ui/host.py."""

import functools
import json
import re
from collections.abc import Callable, Sequence
from datetime import date
from itertools import count
from typing import Any, NamedTuple

import js

from pocketgames.base.edits import edits
from pocketgames.base.markup import Element
from pocketgames.base.motion import Animation, Sound
from pocketgames.base.tasks import Cancel, Unavailable
from pocketgames.base.text import ENGLISH, cached_in_language, language, pgettext, use_language
from pocketgames.base.waiting import DataFile, Painted, Pause, Request
from pocketgames.browser import bridge, exchange
from pocketgames.browser.audio import Speaker
from pocketgames.browser.bridge import lasting, plain, promised
from pocketgames.browser.focus import Focus
from pocketgames.browser.history import PageHistory
from pocketgames.browser.search_worker import SearchWorker
from pocketgames.browser.storage import LocalStorage
from pocketgames.browser.voice import PageVoice
from pocketgames.browser.wake_lock import WakeLock
from pocketgames.kernel import Call
from pocketgames.ui.addresses import HOME
from pocketgames.ui.host import DateStyle, Paste, PickFile, SaveFile, Share

VIBRATION_MS = 8
BREATH_MS = 12  # How long fetched files may be delivered before the browser gets a turn.
LIVE = ":is([data-board], [data-board] *, [data-live] *)"  # Other pictures of a board stay still.
DATE_STYLES = {
    "date": {"day": "numeric", "month": "long", "year": "numeric"},
    "short": {"day": "numeric", "month": "short"},
    "figures": {"dateStyle": "short"},
    "day": {"weekday": "short", "day": "numeric", "month": "long"},
    "weekday": {"weekday": "short"},
}


@functools.lru_cache(maxsize=256)
def _numeral(code: str, number: int) -> str:
    # Every language here writes these in the same way, and starting Intl takes several frames.
    if 0 <= number < 1000:
        return str(number)
    return str(js.Intl.NumberFormat.new(bridge.loader.localeFor(code)).format(number))


@functools.cache
def _date_format(code: str, style: DateStyle) -> Any:
    return js.Intl.DateTimeFormat.new(
        bridge.loader.localeFor(code), plain(DATE_STYLES[style] | {"timeZone": "UTC"})
    )


@cached_in_language
def _date_words(day: date, style: DateStyle) -> str:
    words = str(_date_format(language(), style).format(js.Date.new(f"{day}T12:00Z")))
    if style == "short":
        words = words.replace(" ", "\xa0")
    # Translators: the first day of a month. Browsers leave out an ordinal, as in "1er".
    first_day = pgettext("day of the month", "1")
    return re.sub(r"\b1\b", first_day, words)  # The 1 of "1 mars", but not of "21 mars".


class HeldFile(NamedTuple):
    """A fetched file that waits until the browser has had a turn."""

    ticket: int
    content: bytes


class PageHost:
    """The browser, as the controller sees it."""

    def __init__(
        self, loader: Any, catalogue: bytes | None, first_screen: Callable[[], Element]
    ) -> None:
        """Take over the page, which already shows a first screen.

        The build put that screen into the HTML, and the loader has translated it. `first_screen`
        returns the same screen as elements, so that the first drawing edits only what differs.
        """
        self.loader = loader
        painted_language = js.document.documentElement.lang
        self.use_language(painted_language if catalogue else ENGLISH, catalogue)
        self.storage = LocalStorage()
        self.history = PageHistory(loader)
        self.speaker = Speaker()
        self.voice = PageVoice()
        self._root = js.document.getElementById("app")
        self._drawn = first_screen()
        if painted_language != language():
            # That language's catalogue did not arrive, so Python speaks English. Empty the page,
            # or the first drawing would leave parts of it in the other language.
            self._root.replaceChildren()
            self._drawn = self._drawn._replace(children=())
        self._title = ""
        self.focus = Focus()
        self._search_worker = SearchWorker(loader)
        self._wake_lock = WakeLock()
        self._picker = exchange.FilePicker()
        self._files: dict[str, bytes] = {}
        self._animations: list[Any] = []
        self._waiting: dict[int, Callable[[Any], None]] = {}
        self._tickets = count()
        self._on_timer = lasting(self._deliver)
        self._on_breath = lasting(self._breathe)
        self._breathed_at = 0.0
        self._held_files: list[HeldFile] = []
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")

    def draw(self, page: Element, title: str, unasked: bool) -> None:
        """Edit the document to match `page`.

        `unasked` means that no input from the player led to this drawing. A control that appears
        then takes no tap at first, since the finger was aiming at something else.
        """
        if page == self._drawn:
            return
        focused = js.document.activeElement
        self.loader.editPage(self._root, json.dumps([*edits(self._drawn, page)]), unasked)
        self._drawn = page
        if title != self._title:
            self._title = title
            js.document.title = title
        self.focus.restore(focused)
        self.focus.follow_list()

    def take_focus(self) -> None:
        """Scroll to a new screen and focus it, except for the start screen at launch.

        The player may have scrolled that one while Python was loading.
        """
        is_ready = js.document.documentElement.hasAttribute("data-ready")
        # The start screen's address is HOME, or a beginning of it such as "#" or "".
        is_start_screen = len(self.history.address) <= len(HOME)
        if is_ready or not is_start_screen:
            self.focus.start_afresh(self.history.depth)

    def has_focus(self) -> bool:
        return bool(js.document.hasFocus())

    def keep_lit(self, wanted: bool) -> None:
        if wanted:
            self._wake_lock.renew()
        else:
            self._wake_lock.release()

    def animate(self, animations: Sequence[Animation]) -> None:
        for animation in animations:
            keyframes = animation.keyframes
            if self._reduced_motion.matches:
                if not animation.telling:
                    continue
                keyframes = [keyframe | {"easing": "step-end"} for keyframe in keyframes]
            # The id tells these animations from the style sheet's own, for the browser tests.
            timing = {"duration": animation.duration, "id": "planned"}
            for node in self._root.querySelectorAll(f'{LIVE}[data-part="{animation.part}"]'):
                self._animations.append(node.animate(plain(keyframes), plain(timing)))

    def stop_motion(self) -> None:
        while self._animations:
            self._animations.pop().finish()
        self.speaker.hush()

    def sound(self, sounds: Sequence[Sound]) -> None:
        self.speaker.play(sounds)

    def vibrate(self, at: float) -> None:
        activation = getattr(js.navigator, "userActivation", None)
        has_been_touched = activation and activation.hasBeenActive  # Browsers refuse until then.
        if hasattr(js.navigator, "vibrate") and has_been_touched:
            # The pattern alternates buzzes and pauses, so an empty buzz comes before the wait.
            js.navigator.vibrate(plain([0, round(at), VIBRATION_MS]))

    def submit(self, request: Request[Any], answer: Callable[[Any], None]) -> Cancel:
        """Start on a request, and call `answer` later. Returns the means to cancel it."""
        if isinstance(request, Call):
            return self._search_worker.submit(request, answer)
        ticket = next(self._tickets)
        self._waiting[ticket] = answer

        def soon(result: str | None) -> None:
            js.setTimeout(self._on_timer, 0, ticket, result)

        if isinstance(request, Painted):
            self.loader.afterPaint(self._on_timer, ticket)
        elif isinstance(request, Pause):
            js.setTimeout(self._on_timer, request.ms, ticket)
        elif isinstance(request, DataFile):
            self._fetch(request.label, ticket)
        elif isinstance(request, PickFile):
            self._picker.pick(request.most_bytes, functools.partial(self._deliver, ticket))
        elif isinstance(request, Share):
            exchange.share(request.text, request.copy, soon)
        elif isinstance(request, Paste):
            exchange.paste(soon)
        elif isinstance(request, SaveFile):
            exchange.save_file(request.name, request.content, soon)

        def cancel() -> None:
            self._waiting.pop(ticket, None)

        return cancel

    def now(self) -> float:
        return float(js.performance.now())

    def today(self) -> date:
        now = js.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    @functools.cached_property
    def languages(self) -> dict[str, str]:
        return dict(self.loader.languages.to_py())

    def language_for(self, chosen: str) -> str:
        return str(self.loader.languageFor(chosen))

    def use_language(self, code: str, catalogue: bytes | None) -> None:
        use_language(code, catalogue, functools.partial(_numeral, code))
        self.loader.useLanguage(code)

    def use_theme(self, theme: str) -> None:
        self.loader.useTheme(theme)

    def date_words(self, day: date, style: DateStyle) -> str:
        return _date_words(day, style)

    @property
    def site(self) -> str:
        return str(js.location.origin + js.location.pathname)

    def keep_offline(self) -> None:
        self.loader.keepOffline()

    def ask_to_persist(self) -> None:
        self.loader.askToPersist()

    def install(self) -> None:
        self.loader.install()

    def apply_update(self) -> None:
        self.loader.applyUpdate()

    def _fetch(self, label: str, ticket: int) -> None:
        def arrived(file: Any) -> None:
            if label not in self._files:
                self._files[label] = file.to_bytes()
            if self.now() - self._breathed_at < BREATH_MS:
                self._deliver(ticket, self._files[label])
            else:
                # A file that is already fetched arrives with no turn for the browser in between.
                # A hundred look-ups in a row would freeze the page, so this one waits for a timer.
                self._held_files.append(HeldFile(ticket, self._files[label]))
                js.setTimeout(self._on_breath, 0)

        promised(
            self.loader,
            "data",
            label,
            then=arrived,
            failed=lambda _: self._deliver(ticket, Unavailable()),
        )

    def _breathe(self) -> None:
        """Deliver the first held file, now that the browser has had its turn."""
        self._breathed_at = self.now()
        held = self._held_files.pop(0)
        self._deliver(held.ticket, held.content)

    def _deliver(self, ticket: int, result: object = None) -> None:
        if answer := self._waiting.pop(ticket, None):
            answer(result)
