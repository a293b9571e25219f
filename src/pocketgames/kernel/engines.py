"""Runs searches to their end outside the page's worker."""

import functools
import importlib
import sys
import weakref
from collections.abc import Awaitable
from pathlib import Path
from types import ModuleType
from typing import Any

from pocketgames.base.waiting import Answer, DataFile
from pocketgames.kernel import Call


class Compiled:
    """The engine that runs kernels as machine code. Tables last as long as it does."""

    def __init__(self) -> None:
        self._instances: dict[str, tuple[Any, Any]] = {}

    def run(self, search: Awaitable[Answer]) -> Answer:
        steps = search.__await__()
        answer = None
        while True:
            try:
                request = steps.send(answer)
            except StopIteration as finished:
                result: Answer = finished.value
                return result
            answer = read_data(request) if isinstance(request, DataFile) else self.call(request)

    def load(self, kernel: str) -> tuple[Any, Any]:
        """The kernel's store and exports. Calling it early keeps compiling out of a timing."""
        if kernel not in self._instances:
            self._instances[kernel] = store, _exports = _native().instantiate(kernel)
            weakref.finalize(self, store.close)  # Left until shutdown, wasmtime would complain.
        return self._instances[kernel]

    def call(self, call: Call[Any]) -> Any:
        with _native().interruptible():
            store, exports = self.load(call.kernel)
            result = exports[call.function.__name__](store, *map(_native().word, call.arguments))
        return tuple(result) if isinstance(result, list) else result

    @property
    def nodes(self) -> int:
        """Positions visited so far."""
        return sum(exports["nodes_visited"](store) for store, exports in self._instances.values())


def path_of(file: DataFile) -> Path:
    return Path(sys.modules[file.package].__path__[0], file.name)


@functools.cache  # A search asks for its file at every look-up.
def read_data(file: DataFile) -> bytes:
    return path_of(file).read_bytes()


def run_once(search: Awaitable[Answer]) -> Answer:
    """Compiled, on empty tables."""
    with _native().interruptible():  # The engine is freed inside this too.
        return Compiled().run(search)


def _native() -> ModuleType:
    return importlib.import_module("pocketgames.kernel.native")
