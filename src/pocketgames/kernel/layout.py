"""Gives every function, array and word of state its place in one WebAssembly module."""

import math
import struct
from collections.abc import Callable
from typing import Any

from pocketgames.kernel import State, Table, wasm
from pocketgames.kernel.source import ParsedFunction

WORD_SIZE = 8
CACHE_LINE = 64
# Constant arrays lie below this address and tables above it, so the file holds no zeros.
TABLES_START = wasm.PAGE_SIZE


class Layout:
    """The numbers and addresses that have been given out in one module."""

    def __init__(self) -> None:
        self.sources: list[ParsedFunction] = []
        self.words: list[int] = []
        self.data = b""
        self.memory_size = TABLES_START
        self._word_numbers: dict[tuple[int, str], int] = {}
        self._addresses: dict[int, int] = {}

    def function(self, function: Callable[..., Any]) -> int:
        """The function's number. One not seen before joins `sources`, to be compiled."""
        known = [source.function for source in self.sources]
        if function not in known:
            known.append(function)
            self.sources.append(ParsedFunction(function))
        return wasm.FIRST_FUNCTION + known.index(function)

    def word(self, state: State, name: str) -> int:
        """The number of the global that holds `state.name`."""
        key = (id(state), name)
        if key not in self._word_numbers:
            self._word_numbers[key] = len(self.words)
            self.words.append(getattr(type(state), name))
        return self._word_numbers[key]

    def address(self, array: Table | tuple[int, ...]) -> int:
        """Where the array starts. Raises ValueError for a tuple that cannot be stored."""
        if id(array) not in self._addresses:
            place = self._reserve(array) if isinstance(array, Table) else self._store(array)
            self._addresses[id(array)] = place
        return self._addresses[id(array)]

    def _reserve(self, table: Table) -> int:
        address = self.memory_size
        cache_lines = math.ceil(table.size * WORD_SIZE / CACHE_LINE)
        self.memory_size += cache_lines * CACHE_LINE
        return address

    def _store(self, numbers: tuple[int, ...]) -> int:
        address = len(self.data)
        try:
            self.data += struct.pack(f"<{len(numbers)}q", *numbers)
        except struct.error:
            raise ValueError("a constant array must hold 64-bit integers") from None
        if len(self.data) > TABLES_START:
            raise ValueError(f"constant arrays may take {TABLES_START} bytes in all")
        return address
