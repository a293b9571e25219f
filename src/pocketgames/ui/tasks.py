"""Runs a screen's coroutines on the host, and drops them when they are no longer wanted."""

from collections.abc import Callable, Coroutine
from typing import Any

from pocketgames.ui.host import Cancel, Host, Unavailable

Work = Coroutine[Any, Any, None]


class Task:
    """One piece of work at a time. A dropped one never hears its answer, so none comes late."""

    def __init__(self, host: Host, on_unavailable: Callable[[], None] = lambda: None) -> None:
        self._host = host
        self._on_unavailable = on_unavailable
        self._work: Work | None = None
        self._cancel: Cancel | None = None

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(self, work: Work) -> None:
        self.stop()
        self._work = work
        self._resume(None)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._work = self._cancel = None

    def _resume(self, answer: object) -> None:
        work, self._cancel = self._work, None
        assert work is not None
        if isinstance(answer, Unavailable):
            self.stop()
            self._on_unavailable()
            return
        try:
            request = work.send(answer)
        except StopIteration:
            if self._work is work:
                self._work = None
        else:
            if self._work is work:  # It may have replaced itself along the way.
                self._cancel = self._host.submit(request, self._resume)
