"""Long work that shows progress and yields to Ctrl-C."""

import itertools
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
TICK = 0.25


def with_progress(
    label: str,
    work: Callable[Arguments, Result],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    """Run `work` in a thread: a signal cannot reach Python while WebAssembly is running."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        for ticks in itertools.count():
            _show(f"{label}: {ticks * TICK:.0f} s" if ticks >= 4 else label)
            if wait([future], TICK).done:
                break
    finally:
        _show("")
    return future.result()


def _show(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<40}\r", end="", file=sys.stderr, flush=True)
