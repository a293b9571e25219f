"""Calls between Python and JavaScript."""

import traceback
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

import js
from pyodide.ffi import create_proxy, jsnull, to_js


class Callbacks(NamedTuple):
    """What to call when a promise is kept, and when it is broken."""

    then: Callable[[Any], object]
    failed: Callable[[Any], object]


loader: Any = None  # The services of web/loader/main.js.
_tickets = count()
_pending: dict[int, Callbacks] = {}


def connect(services: Any) -> None:
    global loader
    loader = services


def guarded(function: Callable[..., object]) -> Callable[..., None]:
    """Wrap a function so that an error in it shows the crash page, and not a dead one.

    Every way into Python passes through this.
    """

    def call(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception:
            loader.crash(traceback.format_exc())

    return call


def lasting(function: Callable[..., object]) -> Any:
    """A callback that is never freed, so make each one once, at start-up."""
    return create_proxy(guarded(function))


def promised(
    owner: Any,
    method: str,
    *arguments: object,
    then: Callable[[Any], object] = lambda _: None,
    failed: Callable[[Any], object] = lambda _: None,
) -> None:
    """Call a method that returns a promise. `failed` gets the error's name.

    Called directly, its result would be lost: Pyodide hands it to asyncio, which is not shipped.
    """
    ticket = next(_tickets)
    _pending[ticket] = Callbacks(then, failed)
    loader.whenDone(owner, method, plain(list(arguments)), ticket, _on_done)


def plain(value: object) -> Any:
    """Dicts and lists as JavaScript objects and arrays."""
    return to_js(value, dict_converter=js.Object.fromEntries, create_pyproxies=False)


def optional(value: Any) -> Any:
    """JavaScript's null as None."""
    return None if value is jsnull else value


def _done(ticket: int, kept: bool, result: Any) -> None:
    callbacks = _pending.pop(ticket)
    if kept:
        callbacks.then(result)
    else:
        callbacks.failed(result)


_on_done = lasting(_done)
