"""Runs coroutines on a scheduler, holds them, and drops them when they are no longer wanted."""

from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from pocketgames.base.waiting import Pause, Request

Cancel = Callable[[], None]
Work = Coroutine[Any, Any, None]


class Unavailable:
    """The answer to a request that needs a file which could not be fetched."""


class Scheduler(Protocol):
    """Whatever carries out the requests that coroutines wait for."""

    def submit(self, request: Request[Any], answer: Callable[[Any], None]) -> Cancel:
        """Start on a request. `answer` is called later, never at once, and not after a cancel."""


class Gate:
    """A scheduler that can keep answers back, so that every task on it stands still."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._held = False
        self._deliveries: deque[Callable[[], None]] = deque()  # Of the answers kept back.

    def submit(self, request: Request[Any], answer: Callable[[Any], None]) -> Cancel:
        wanted = True

        def deliver(result: Any) -> None:
            if self._held:
                self._deliveries.append(lambda: deliver(result))
            elif wanted:
                answer(result)

        def cancel() -> None:
            nonlocal wanted
            wanted = False
            withdraw()

        withdraw = self._scheduler.submit(request, deliver)
        return cancel

    def hold(self) -> None:
        self._held = True

    def release(self) -> None:
        self._held = False
        while self._deliveries and not self._held:
            deliver = self._deliveries.popleft()
            deliver()


class Task:
    """A slot that runs one coroutine at a time. One that is dropped never gets its answer.

    Work whose request is Unavailable stalls there, until it is retried or dropped.
    `after_step` follows every step that an answer sets off. It is told whether the step merely
    led from one part of a computation to the next.
    """

    def __init__(
        self, scheduler: Scheduler, after_step: Callable[[bool], None] = lambda computing: None
    ) -> None:
        self._scheduler = scheduler
        self._after_step = after_step
        self._work: Work | None = None
        self._request: Request[Any] = Request()
        self._cancel: Cancel | None = None
        self.stalled = False

    @property
    def running(self) -> bool:
        return self._work is not None and not self.stalled

    def start(self, work: Work) -> None:
        self.stop()
        self._work = work
        self._resume(None)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._work = None
        self._cancel = None
        self.stalled = False

    def retry(self) -> None:
        if self.stalled:
            self.stalled = False
            self._cancel = self._scheduler.submit(self._request, self._answered)

    def _answered(self, answer: object) -> None:
        was_paused = isinstance(self._request, Pause)
        self._resume(answer)
        is_paused = isinstance(self._request, Pause)
        computing = self.running and not was_paused and not is_paused
        self._after_step(computing)

    def _resume(self, answer: object) -> None:
        """Give the coroutine its answer, and submit the next request that it makes."""
        work = self._work
        self._cancel = None
        assert work is not None
        if isinstance(answer, Unavailable):
            self.stalled = True
            return
        try:
            request = work.send(answer)
        except StopIteration:
            if self._work is work:
                self._work = None
        else:
            if self._work is work:  # It may have replaced itself along the way.
                self._request = request
                self._cancel = self._scheduler.submit(request, self._answered)
