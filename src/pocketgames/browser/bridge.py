"""Calls between Python and JavaScript."""

import traceback
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, jsnull, to_js

_error_handlers: list[Callable[[str], None]] = []


def report_errors_to(handler: Callable[[str], None]) -> None:
    _error_handlers.append(handler)


def guarded(function: Callable[..., object]) -> Callable[..., None]:
    """Every way into Python passes through this, so that no error is left as a dead page."""

    def call(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception:
            for handler in _error_handlers:
                handler(traceback.format_exc())

    return call


def lasting(function: Callable[..., object]) -> Any:
    """A callback that is never freed, so make each one once, at start-up."""
    return create_proxy(guarded(function))


def when_settled(
    promise: Any, succeeded: Callable[[Any], object], failed: Callable[[Any], object]
) -> None:
    """`promise` is the future that Pyodide makes of a JavaScript promise."""

    def settle(done: Any) -> None:
        if error := done.exception():
            failed(error)
        else:
            succeeded(done.result())

    promise.add_done_callback(guarded(settle))


def plain(value: object) -> Any:
    """Dicts and lists as JavaScript objects and arrays."""
    return to_js(value, dict_converter=js.Object.fromEntries, create_pyproxies=False)


def optional(value: Any) -> Any:
    """JavaScript's null as None."""
    return None if value is jsnull else value
