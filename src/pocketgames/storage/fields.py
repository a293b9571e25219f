"""Takes JSON that may be damaged, and either gives checked values or names the fault."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, Literal, TypeVar, cast

T = TypeVar("T")
Json = dict[str, Any]
DEEPEST_NESTING = 16
LARGEST_COUNT = 10**9

Fault = Literal[
    "empty",
    "too_large",
    "not_ours",
    "cut_off",
    "too_deep",
    "long_number",
    "bad_line",
    "bad_field",
    "bad_move",
    "newer",
]

# A string, closed or not, so that the pattern never has to back up; or a bracket.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


class BadData(ValueError):
    """Stored or imported data cannot be used. `where` is the line, field or move at fault."""

    def __init__(self, fault: Fault, where: str | int = "", document: str = "") -> None:
        super().__init__(fault, where)
        self.fault = fault
        self.where = where
        self.document = document


def parse_json(text: str) -> object:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):  # The parser itself would overflow the stack.
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_NESTING:
            raise BadData("too_deep")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise BadData("not_ours") from None
        raise BadData("cut_off" if depth > 0 else "bad_line", error.lineno) from None
    except ValueError:
        raise BadData("long_number") from None


def checked(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        raise BadData("bad_field", name)
    if isinstance(value, str):  # JSON can hold half of a surrogate pair, which is no text.
        return cast(T, value.encode(errors="ignore").decode())
    return value


class Fields:
    """A JSON object. A field that is missing takes its default, if it is given one."""

    def __init__(self, data: object, name: str = "") -> None:
        if not isinstance(data, dict):
            raise BadData("bad_field", name) if name else BadData("not_ours")
        self.data: Json = data
        self.skipped: list[BadData] = []  # The faults of the entries that were left out.

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        return checked(self.data.get(name, default), kind, name)

    def one_of(
        self, name: str, kind: type[T], allowed: Collection[T], default: T | None = None
    ) -> T:
        value = self.get(name, kind, default)
        if value not in allowed:
            raise BadData("bad_field", name)
        return value

    def count(self, name: str, default: int | None = None) -> int:
        return self.one_of(name, int, range(LARGEST_COUNT), default)

    def optional(self, name: str, read: "Callable[[Fields], T]") -> T | None:
        """An object that may be missing or null."""
        return None if self.data.get(name) is None else read(Fields(self.data[name], name))

    def texts(self, name: str) -> tuple[str, ...]:
        return self.each(self.get(name, list, []), lambda item: checked(item, str, name))

    def objects(self, name: str, read: "Callable[[Fields], T]") -> tuple[T, ...]:
        return self.each(self.get(name, list, []), lambda item: read(Fields(item, name)))

    def each(self, entries: Iterable[Any], read: Callable[[Any], T]) -> tuple[T, ...]:
        """The entries that can be read. One that cannot is skipped, and spares the rest."""
        found = []
        for entry in entries:
            try:
                found.append(read(entry))
            except BadData as fault:
                self.skipped.append(fault)
        return tuple(found)

    def version(self, newest: int) -> int:
        version = self.one_of("version", int, range(1, 1 << 62))
        if version > newest:
            raise BadData("newer")
        return version
