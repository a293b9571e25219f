"""The few parts of WebAssembly's binary format that kernels need."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

PAGE_SIZE = 65536
MOST_RESULTS = 8
CLOCK_FUNCTION = 0  # Imported functions are numbered before a module's own.
FIRST_FUNCTION = 1

# Types.
I32 = b"\x7f"
I64 = b"\x7e"
EMPTY = b"\x40"

# Control.
UNREACHABLE = b"\x00"
BLOCK = b"\x02"
LOOP = b"\x03"
IF = b"\x04"
ELSE = b"\x05"
END = b"\x0b"
BR = b"\x0c"
BR_IF = b"\x0d"
CALL = b"\x10"
DROP = b"\x1a"
SELECT = b"\x1b"

# Variables.
LOCAL_GET = b"\x20"
LOCAL_SET = b"\x21"
GLOBAL_GET = b"\x23"
GLOBAL_SET = b"\x24"

# Memory, with the alignment of a 64-bit word.
LOAD = b"\x29\x03"
STORE = b"\x37\x03"

# Flags, which have 32 bits.
I32_ZERO = b"\x41\x00"
I32_ONE = b"\x41\x01"
I32_NOT = b"\x45"
I32_AND = b"\x71"

# Comparisons of signed words.
IS_ZERO = b"\x50"
EQ = b"\x51"
NE = b"\x52"
LT = b"\x53"
GT = b"\x55"
LE = b"\x57"
GE = b"\x59"

# Arithmetic on words.
LEADING_ZEROS = b"\x79"
POPCOUNT = b"\x7b"
ADD = b"\x7c"
SUB = b"\x7d"
MUL = b"\x7e"
DIV = b"\x7f"
REM = b"\x81"
AND = b"\x83"
OR = b"\x84"
XOR = b"\x85"
SHL = b"\x86"
SHR = b"\x87"
TO_I32 = b"\xa7"
TO_I64 = b"\xad"
I64_CONST = b"\x42"

# The parts of a module.
HEADER = b"\x00asm\x01\x00\x00\x00"
FUNCTION_TYPE = b"\x60"
FUNCTION_KIND = b"\x00"  # Of an import or export.
NO_MAXIMUM = b"\x00"  # Of a memory's size.
MUTABLE = b"\x01"
COPIED_AT_START = b"\x00"  # Of a segment of data.


class Section(IntEnum):
    """The number that opens each section of a module."""

    TYPE = 1
    IMPORT = 2
    FUNCTION = 3
    MEMORY = 5
    GLOBAL = 6
    EXPORT = 7
    CODE = 10
    DATA = 11


def unsigned(number: int) -> bytes:
    """LEB128: seven bits a byte, lowest first."""
    if number < 128:
        return bytes([number])
    return bytes([number & 127 | 128]) + unsigned(number >> 7)


def signed(number: int) -> bytes:
    """LEB128 in two's complement."""
    if -64 <= number < 64:
        return bytes([number & 127])
    return bytes([number & 127 | 128]) + signed(number >> 7)


def const(number: int) -> bytes:
    return I64_CONST + signed(number)


def result_type(count: int) -> bytes:
    """The type of a block that leaves `count` words: a module's first types are these."""
    return signed(count)


class Signature(NamedTuple):
    """How many words a function or block takes, and how many it leaves."""

    parameters: int
    results: int


@dataclass
class Function:
    """A function of a WebAssembly module."""

    parameters: int
    results: int
    export: str | None = None
    variables: int = 0
    code: bytes = b""


def module(functions: Sequence[Function], words: Sequence[int], data: bytes, size: int) -> bytes:
    """Assemble a module with global `words` and a memory of `size` bytes that starts as `data`."""
    block_types = [Signature(0, count) for count in range(MOST_RESULTS + 1)]
    signatures = [Signature(function.parameters, function.results) for function in functions]
    types = block_types + signatures
    clock_type = unsigned(types.index(Signature(parameters=0, results=1)))
    sections = {
        Section.TYPE: [_function_type(signature) for signature in types],
        Section.IMPORT: [_sized(b"host") + _sized(b"clock") + FUNCTION_KIND + clock_type],
        Section.FUNCTION: [unsigned(types.index(signature)) for signature in signatures],
        Section.MEMORY: [NO_MAXIMUM + unsigned(math.ceil(size / PAGE_SIZE))],
        Section.GLOBAL: [I64 + MUTABLE + const(word) + END for word in words],
        Section.EXPORT: [
            _sized(function.export.encode()) + FUNCTION_KIND + unsigned(number)
            for number, function in enumerate(functions, start=FIRST_FUNCTION)
            if function.export
        ],
        Section.CODE: [_function_body(function) for function in functions],
        Section.DATA: [COPIED_AT_START + I32_ZERO + END + _sized(data)],
    }
    body = b"".join(bytes([kind]) + _sized(_vector(items)) for kind, items in sections.items())
    return HEADER + body


def _function_type(signature: Signature) -> bytes:
    parameters = _vector([I64] * signature.parameters)
    results = _vector([I64] * signature.results)
    return FUNCTION_TYPE + parameters + results


def _function_body(function: Function) -> bytes:
    variables = _vector([unsigned(function.variables) + I64])
    return _sized(variables + function.code + END)


def _vector(items: Iterable[bytes]) -> bytes:
    """The items, after their count."""
    listed = list(items)
    return unsigned(len(listed)) + b"".join(listed)


def _sized(content: bytes) -> bytes:
    """The content, after its length in bytes."""
    return unsigned(len(content)) + content
