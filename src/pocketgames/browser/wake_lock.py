"""Keeps the screen lit while a player thinks."""

from typing import Any

import js

from pocketgames.browser.bridge import lasting, promised

LIT_MS = 5 * 60_000


class WakeLock:
    """The browser's screen wake lock. Where there is none, or it is refused, the screen sleeps."""

    def __init__(self) -> None:
        self._lock: Any = None
        self._timer = 0  # It runs for as long as the lock is wanted.
        self._on_timer = lasting(self.release)

    def renew(self) -> None:
        """Keep the screen lit for some minutes from now. Hiding the page ends that."""
        js.clearTimeout(self._timer)
        self._timer = js.setTimeout(self._on_timer, LIT_MS)
        if hasattr(js.navigator, "wakeLock") and not self._is_held:
            promised(js.navigator.wakeLock, "request", "screen", then=self._granted)

    def release(self) -> None:
        js.clearTimeout(self._timer)
        self._timer = 0
        if self._is_held:
            promised(self._lock, "release")
        self._lock = None

    @property
    def _is_held(self) -> bool:
        return self._lock is not None and not self._lock.released

    def _granted(self, lock: Any) -> None:
        if self._timer and not self._is_held:
            self._lock = lock
        else:  # It came too late, or another request was granted first.
            promised(lock, "release")
