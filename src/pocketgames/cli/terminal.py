"""Warnings and progress bars, in text that any terminal can show.

Rich is imported only where it is used, since building the site needs nothing installed.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Returned = TypeVar("Returned")
ASCII = str.maketrans({"’": "'", "–": "-", "…": "..."})


def printable(text: str) -> str:
    """The text in ASCII, with an escape for any character that has no plain form."""
    return text.translate(ASCII).encode("ascii", "backslashreplace").decode()


def warn(words: str) -> None:
    print(f"pocketgames: {words}", file=sys.stderr)


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Shows a bar on a terminal, and gives the function that counts one more step."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress as rich
    from rich.console import Console

    with rich.Progress(
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(),
        rich.TaskProgressColumn("{task.completed} of {task.total}"),
        rich.TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=2,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)


def with_progress(label: str, work: Callable[..., Returned], *arguments: object) -> Returned:
    """Return `work(*arguments)`, and show a bar while it runs."""
    with progress(label):
        return work(*arguments)
