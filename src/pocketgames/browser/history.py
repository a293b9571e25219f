"""The session history. web/loader/history.js numbers each new entry with its depth."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException


class PageHistory:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    @property
    def address(self) -> str:
        return str(js.location.hash)

    @property
    def depth(self) -> int:
        return int(self._loader.depth())

    def push(self, address: str) -> None:
        with suppress(JsException):  # Safari refuses more than 100 changes in ten seconds.
            self._loader.push(address)

    def replace(self, address: str) -> None:
        with suppress(JsException):
            js.history.replaceState(js.history.state, "", address)

    def back(self, steps: int) -> None:
        js.history.go(-steps)
