"""Progress, warnings and text that any terminal can show."""

import sys
import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
ASCII = str.maketrans({"’": "'", "–": "-", "…": "..."})
BAR_WIDTH = 20


def printable(text: str) -> str:
    return text.translate(ASCII).encode("ascii", "backslashreplace").decode()


def warn(words: str) -> None:
    clear_progress()
    print(f"pocketgames: {words}", file=sys.stderr)


def with_progress(
    label: str,
    work: Callable[Arguments, Result],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    """On a terminal, show the label and the seconds that pass until the work is done."""
    if not sys.stderr.isatty():
        return work(*args, **kwargs)
    done = threading.Event()

    def count_seconds() -> None:
        seconds = 0
        while not done.wait(1):
            seconds += 1
            _show(f"{label}: {seconds} s")

    _show(label)
    counter = threading.Thread(target=count_seconds, daemon=True)
    counter.start()
    try:
        return work(*args, **kwargs)
    finally:
        done.set()
        counter.join()
        _show("")


def show_bar(done: int, total: int) -> None:
    if sys.stderr.isatty():
        _show(f"[{'#' * (BAR_WIDTH * done // total):.<{BAR_WIDTH}}] {done} of {total}")


def clear_progress() -> None:
    if sys.stderr.isatty():
        _show("")


def _show(text: str) -> None:
    print(f"\r{text:<40}\r", end="", file=sys.stderr, flush=True)
