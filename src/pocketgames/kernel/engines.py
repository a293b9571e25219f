"""Runs searches to their end outside the page's worker."""

import functools
import importlib
import sys
import weakref
from collections.abc import Awaitable
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from pocketgames.base.waiting import Answer, DataFile
from pocketgames.kernel import Call


class Instance(NamedTuple):
    """A compiled kernel, with tables of its own."""

    store: Any  # Wasmtime's, which holds the tables.
    exports: Any  # Its functions, by name.


class Compiled:
    """The engine that runs kernels as machine code. Tables last as long as it does."""

    def __init__(self) -> None:
        self._instances: dict[str, Instance] = {}

    def run(self, search: Awaitable[Answer]) -> Answer:
        """Answer each of the search's requests, and return its result."""
        steps = search.__await__()
        answer = None
        while True:
            try:
                request = steps.send(answer)
            except StopIteration as finished:
                result: Answer = finished.value
                return result
            answer = read_data(request) if isinstance(request, DataFile) else self.call(request)

    def load(self, kernel: str) -> Instance:
        """The kernel's instance, made if need be. Calling it early keeps compiling untimed."""
        if kernel not in self._instances:
            store, exports = _native().instantiate(kernel)
            self._instances[kernel] = Instance(store, exports)
            weakref.finalize(self, store.close)  # Left until shutdown, wasmtime would complain.
        return self._instances[kernel]

    def call(self, call: Call[Any]) -> Any:
        with _native().interruptible():
            store, exports = self.load(call.kernel)
            function = exports[call.function.__name__]
            result = function(store, *map(_native().word, call.arguments))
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
    """Run a search compiled, on empty tables."""
    with _native().interruptible():  # The engine is freed inside this too.
        return Compiled().run(search)


def _native() -> ModuleType:
    """The module that uses wasmtime. It is imported late, since a build does without it."""
    return importlib.import_module("pocketgames.kernel.native")
