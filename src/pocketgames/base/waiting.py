"""What a coroutine can wait for.

Awaiting a request hands it to whoever drives the coroutine, which sends the answer back. So
one opponent runs unchanged in the page, at the command line and under a test's manual clock.
"""

from collections.abc import Generator
from typing import Any, Generic, TypeVar

Answer = TypeVar("Answer")


class Request(Generic[Answer]):
    """Something that a coroutine awaits and a scheduler answers."""

    def __await__(self) -> Generator[Any, Answer, Answer]:
        return (yield self)


class Pause(Request[None]):
    """A request to wait for some milliseconds."""

    def __init__(self, ms: float) -> None:
        self.ms = ms


class Painted(Pause):
    """A request to wait until the latest drawing is on screen. A hidden page does not answer."""

    def __init__(self) -> None:
        super().__init__(0)


class DataFile(Request[bytes]):
    """A file in a package's folder. The page downloads these apart from the code."""

    def __init__(self, package: str, name: str) -> None:
        self.package = package
        self.name = name

    @property
    def label(self) -> str:
        return f"{self.package}.{self.name}"
