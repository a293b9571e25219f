"""Kernels as machine code, under wasmtime. The page and the site builder do without this."""

import atexit
import functools
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

import wasmtime

from pocketgames.kernel import clock
from pocketgames.kernel.compiler import compile_kernel

END_OF_TIME = 1 << 61


class _Interruption(threading.local):
    """The exception, if any, that has interrupted a kernel in this thread."""

    error: BaseException | None = None


_interruption = _Interruption()


def instantiate(kernel: str) -> tuple[wasmtime.Store, Any]:
    """A store with the kernel's tables in it, and the kernel's exports."""
    store = wasmtime.Store(_runtime())
    now = wasmtime.Func(store, wasmtime.FuncType([], [wasmtime.ValType.i64()]), _clock)
    return store, wasmtime.Instance(store, _module(kernel), [now]).exports(store)


@functools.lru_cache(maxsize=256)
def word(number: int) -> wasmtime.Val:
    """An argument for a kernel. Given a bare int, wasmtime tries one type after another."""
    return wasmtime.Val.i64(int(number))


@contextmanager
def interruptible() -> Iterator[None]:
    """Ctrl-C ends a search at its next look at the clock, and is raised once wasmtime is left.

    Raised inside one of wasmtime's callbacks or finalisers, it would be garbled or lost.
    """
    usual = signal.getsignal(signal.SIGINT)
    if not callable(usual) or threading.current_thread() is not threading.main_thread():
        yield
        return

    def defer(number: int, frame: FrameType | None) -> None:
        try:
            usual(number, frame)
        except BaseException as error:
            _interruption.error = error

    signal.signal(signal.SIGINT, defer)
    try:
        yield
    finally:
        try:
            signal.signal(signal.SIGINT, usual)
        finally:
            error = _interruption.error
            _interruption.error = None
        if error:
            raise error


def _clock() -> int:
    """The kernels' clock. After Ctrl-C it is past every deadline, so that the search stops."""
    return END_OF_TIME if _interruption.error else clock()


@functools.cache
def _runtime() -> wasmtime.Engine:
    config = wasmtime.Config()
    # Neither the compiler's threads nor macOS's Mach ports survive a fork.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    if _address_space_is_limited():
        # Reserving 4 GB for each memory is what spares a check of every index.
        config.memory_reservation = 0
        config.memory_reservation_for_growth = 0
        config.memory_guard_size = 1 << 25
    runtime = wasmtime.Engine(config)
    atexit.register(runtime.close)
    return runtime


@functools.cache
def _module(kernel: str) -> wasmtime.Module:
    module = wasmtime.Module(_runtime(), compile_kernel(sys.modules[kernel]))
    atexit.register(module.close)
    return module


def _address_space_is_limited() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    soft_limit, _hard_limit = resource.getrlimit(resource.RLIMIT_AS)
    return soft_limit != resource.RLIM_INFINITY
