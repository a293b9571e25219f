"""Runs compiled kernels in the search worker or, where none will start, in the page."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException

from pocketgames.base.tasks import Cancel, Unavailable
from pocketgames.browser.bridge import lasting, plain, promised
from pocketgames.kernel import Call

DEATHS_BEFORE_GIVING_UP = 2
# A worker that the system ends sends no error, only silence. That is counted in checks and not
# in time, since a page that was put away hears nothing either.
CHECK_MS = 1000
SILENT_CHECKS = 5


class Job(NamedTuple):
    """A call to a kernel, and the function that takes its answer."""

    call: Call[Any]
    answer: Callable[[Any], None]


class SearchWorker:
    """The worker's queue. It sends one call at a time, so a dead worker loses only that one."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader
        self._jobs: deque[Job] = deque()
        self._running: Job | None = None
        self._worker: Any = None
        self._deaths = 0
        self._silent_checks = 0
        self._watch = 0  # The interval that checks for silence.
        self._on_message = lasting(self._heard)
        self._on_error = lasting(self._failed)
        self._on_check = lasting(self._check)

    def submit(self, call: Call[Any], answer: Callable[[Any], None]) -> Cancel:
        job = Job(call, answer)
        self._jobs.append(job)
        self._start_next()
        return lambda: self._cancel(job)

    def _cancel(self, job: Job) -> None:
        if job in self._jobs:
            self._jobs.remove(job)
        elif job is self._running:
            self._stop_worker()  # Nothing else can interrupt WebAssembly.
            self._start_next()

    def _start_next(self) -> None:
        if self._running or not self._jobs:
            return
        job = self._jobs.popleft()
        self._running = job
        if self._worker:
            self._post(_message(job.call))
        else:
            self._ask_loader(job, lambda kernels: self._send(job, kernels), "kernels")

    def _ask_loader(
        self, job: Job, then: Callable[[Any], None], service: str, *arguments: Any
    ) -> None:
        """Call a service of the loader, and go on with its answer unless the job was dropped."""

        def answered(result: Any) -> None:
            if job is self._running:
                then(result)

        def failed(_error: str) -> None:
            if job is self._running:
                self._give_up()

        promised(self._loader, service, *arguments, then=answered, failed=failed)

    def _give_up(self) -> None:
        self._deaths = 0  # A file is missing, so on a retry the worker deserves another chance.
        self._answer(Unavailable())

    def _send(self, job: Job, kernels: Any) -> None:
        """Run a job in a new worker or, if none will start, in the page."""
        message = _message(job.call)
        if self._deaths < DEATHS_BEFORE_GIVING_UP:
            self._start_worker(kernels)
        if self._worker:
            self._post(message)
        else:
            self._ask_loader(job, self._finish, "runInPage", message)

    def _start_worker(self, kernels: Any) -> None:
        try:
            self._worker = self._loader.newWorker()
        except JsException:
            self._deaths = DEATHS_BEFORE_GIVING_UP
            return
        self._worker.onmessage = self._on_message
        self._worker.onerror = self._on_error
        self._worker.postMessage(plain({"kernels": kernels}))

    def _post(self, message: str) -> None:
        self._worker.postMessage(message)
        self._silent_checks = 0
        if not self._watch:
            self._watch = js.setInterval(self._on_check, CHECK_MS)

    def _heard(self, event: Any) -> None:
        self._silent_checks = 0
        reply = event.data
        if reply != "alive":
            self._finish(reply)

    def _check(self) -> None:
        self._silent_checks += 1
        if not (self._running and self._worker):
            js.clearInterval(self._watch)
            self._watch = 0
        elif self._silent_checks >= SILENT_CHECKS:
            self._replace_worker()

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.onmessage = None
            self._worker.onerror = None
            self._worker.terminate()
        self._worker = None
        self._running = None

    def _failed(self, event: Any) -> None:
        event.preventDefault()
        self._replace_worker()

    def _replace_worker(self) -> None:
        self._deaths += 1
        if self._running:
            self._jobs.appendleft(self._running)
        self._stop_worker()
        self._start_next()

    def _finish(self, reply: str) -> None:
        if self._worker:
            self._deaths = 0
        self._answer(_result(reply))

    def _answer(self, result: object) -> None:
        job = self._running
        self._running = None
        if job:
            job.answer(result)
        self._start_next()


def _message(call: Call[Any]) -> str:
    """A call as text, since a JavaScript number is too small for a board."""
    arguments = [str(int(argument)) for argument in call.arguments]
    return " ".join((call.kernel, call.function.__name__, *arguments))


def _result(reply: str) -> int | tuple[int, ...] | None:
    """What a kernel returned, from the numbers in the worker's reply."""
    numbers = tuple(map(int, reply.split()))
    if not numbers:
        return None
    return numbers[0] if len(numbers) == 1 else numbers
