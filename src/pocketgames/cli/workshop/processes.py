"""A child process that cannot write to our output, and that takes its own children with it."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any, Self

SECONDS_TO_EXIT = 3  # For a bot that saves something as it ends.
SECONDS_BETWEEN_LOOKS = 0.1
STDOUT_DESCRIPTOR = 1


class Child:
    """A process that runs `serve(connection, *arguments)`. Being spawned, it inherits no state."""

    def __init__(self, serve: Callable[..., None], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self._process = context.Process(target=_run, args=(serve, theirs, *arguments))
        with theirs, _starting_environment(), _ctrl_c_held():
            self._process.start()

    def ask(self, request: object, seconds: float) -> Any:
        """Send a request and return the reply. Raises TimeoutError, or EOFError if it has died."""
        deadline = time.monotonic() + seconds
        try:
            self.connection.send(request)
            while not self.connection.poll(SECONDS_BETWEEN_LOOKS):
                if not self._process.is_alive():  # Its children may be holding the pipe open.
                    raise EOFError
                if time.monotonic() > deadline:
                    raise TimeoutError
            return self.connection.recv()
        except ConnectionError:
            raise EOFError from None

    def stop(self, patience: float) -> int | None:
        """Give it `patience` seconds to end, kill what is left, and return its exit status."""
        try:
            self.connection.close()
            self._process.join(patience)
        finally:
            assert self._process.pid
            _kill_family(self._process.pid)
            self._process.kill()  # It may be too young to head a family.
            self._process.join()
        return self._process.exitcode

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        self.stop(0 if error else SECONDS_TO_EXIT)


@contextmanager
def _starting_environment() -> Iterator[None]:
    """Set the variables that a child starts with, unless the user has set them.

    With them, sets keep their order from run to run, and a bot's random.py hides nothing of ours.
    """
    wanted = {"PYTHONHASHSEED": "0", "PYTHONSAFEPATH": "1"}
    added = {name: value for name, value in wanted.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Hold back Ctrl-C, in a new child too. Interrupted as it starts, it prints a traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it lets Ctrl-C through again.
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _run(serve: Callable[..., None], connection: Connection, *arguments: object) -> None:
    """The child's main function: part from the parent's signals and output, and then serve."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    if sys.platform != "win32":
        os.setsid()
    _end_with_parent()
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115
    sys.stdout = sys.stderr
    os.dup2(sys.stderr.fileno(), STDOUT_DESCRIPTOR)
    # A bot's own children start as they would anywhere else.
    os.environ.pop("PYTHONSAFEPATH", None)
    multiprocessing.set_start_method(None, force=True)
    with suppress(EOFError, ConnectionError):  # The parent has no more to ask.
        serve(connection, *arguments)


def _end_with_parent() -> None:
    """Arrange for this process and its children to be killed when the parent ends."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        _kill_family(os.getpid())

    threading.Thread(target=watch, daemon=True).start()
    if sys.platform == "linux":  # A loop in C can keep that thread from running.
        import fcntl

        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)


def _kill_family(pid: int) -> None:
    """Kill a process, and all that it started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # All gone, as Linux or macOS says it.
            os.killpg(pid, signal.SIGKILL)
