"""Runs searches to their end outside the page's worker: compiled, or as they stand."""

import atexit
import functools
import sys
import weakref
from collections.abc import Awaitable
from pathlib import Path
from typing import Any

from pocketgames.base.waiting import Answer, DataFile
from pocketgames.kernel import Call, Table, clock
from pocketgames.kernel.effort import effort


class Engine:
    """Answers a coroutine's requests at once. Tables last as long as the engine does."""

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

    def call(self, call: Call[Any]) -> Any:
        raise NotImplementedError

    @property
    def nodes(self) -> int:
        """Positions visited so far."""
        raise NotImplementedError


class Compiled(Engine):
    def __init__(self) -> None:
        self._instances: dict[str, tuple[Any, Any]] = {}

    def load(self, kernel: str) -> tuple[Any, Any]:
        """The kernel's store and exports. Calling it early keeps compiling out of a timing."""
        if kernel not in self._instances:
            import wasmtime  # Not at the top: the page and the site builder do without it.

            runtime, module = _native_code(kernel)
            store = wasmtime.Store(runtime)
            weakref.finalize(self, store.close)  # Left until shutdown, wasmtime would complain.
            now = wasmtime.Func(store, wasmtime.FuncType([], [wasmtime.ValType.i64()]), clock)
            self._instances[kernel] = store, wasmtime.Instance(store, module, [now]).exports(store)
        return self._instances[kernel]

    def call(self, call: Call[Any]) -> Any:
        store, exports = self.load(call.kernel)
        result = exports[call.function.__name__](store, *map(int, call.arguments))
        return tuple(result) if isinstance(result, list) else result

    @property
    def nodes(self) -> int:
        return sum(exports["nodes_visited"](store) for store, exports in self._instances.values())


class Interpreted(Engine):
    """Tables belong to the kernel's module here, so use one such engine at a time."""

    def __init__(self) -> None:
        self._started: set[str] = set()
        self._first_node = effort.nodes

    def call(self, call: Call[Any]) -> Any:
        if call.kernel not in self._started:
            self._started.add(call.kernel)
            for table in vars(sys.modules[call.kernel]).values():
                if isinstance(table, Table):
                    table.clear()
        return call.function(*call.arguments)

    @property
    def nodes(self) -> int:
        return effort.nodes - self._first_node


def path_of(file: DataFile) -> Path:
    return Path(sys.modules[file.package].__path__[0], file.name)


def read_data(file: DataFile) -> bytes:
    return path_of(file).read_bytes()


@functools.cache
def _native_code(kernel: str) -> tuple[Any, Any]:
    import wasmtime

    from pocketgames.kernel.compiler import compile_kernel

    runtime = wasmtime.Engine()
    module = wasmtime.Module(runtime, compile_kernel(sys.modules[kernel]))
    atexit.register(runtime.close)
    atexit.register(module.close)
    return runtime, module
