"""Takes JSON that may be damaged, and either gives checked values or names the fault."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, cast

T = TypeVar("T")
Json = dict[str, Any]
DEEPEST_NESTING = 16
LARGEST_COUNT = 10**9
LARGEST_VERSION = 2**62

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
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[\]{}])', re.DOTALL)
# How each match changes the depth. A string captures no bracket, and so is None.
_STEPS_DOWN = {"[": 1, "{": 1, None: 0, "]": -1, "}": -1}


class BadData(ValueError):
    """Stored or imported data cannot be used. `where` is the line, field or move at fault."""

    def __init__(self, fault: Fault, where: str | int = "", document: str = "") -> None:
        super().__init__(fault, where)
        self.fault = fault
        self.where = where
        self.document = document


def parse_json(text: str, deepest: int = DEEPEST_NESTING) -> object:
    """The value of a JSON text. Raises BadData, which says what is wrong with it."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):  # The parser itself would overflow the stack.
        depth += _STEPS_DOWN[token[1]]
        if depth > deepest:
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
    """The value, if it is of exactly that type. Raises BadData."""
    if type(value) is not kind:
        raise BadData("bad_field", name)
    if isinstance(value, str):  # JSON can hold half of a surrogate pair, which is no text.
        return cast(T, value.encode(errors="ignore").decode())
    return value


@dataclass
class Fields:
    """A JSON object, read so that damage costs as little as it can.

    A field that is given a default takes it if it is missing or damaged. One without a default
    raises BadData, which costs the entry that it belongs to. `skipped` has the faults of all that
    was left out, here and in the objects inside.
    """

    data: Json
    skipped: list[BadData] = field(default_factory=list, compare=False)

    @classmethod
    def of(cls, data: object) -> "Fields":
        """A whole document or file."""
        if not isinstance(data, dict):
            raise BadData("not_ours")
        return cls(data)

    def inner(self, data: object, name: str) -> "Fields":
        """An object inside this one, whose faults are listed with this one's."""
        return Fields(checked(data, dict, name), self.skipped)

    def get(
        self,
        name: str,
        kind: type[T],
        default: T | None = None,
        allowed: Collection[T] | None = None,
    ) -> T:
        value = self.data.get(name, default)
        if type(value) is kind and (allowed is None or value in allowed):
            return checked(value, kind, name)
        if default is None:
            raise BadData("bad_field", name)
        self._leave_out(name, BadData("bad_field", name))
        return default

    def count(self, name: str, default: int | None = None) -> int:
        return self.get(name, int, default, range(LARGEST_COUNT))

    def optional(self, name: str, read: "Callable[[Fields], T]") -> T | None:
        """An object that may be missing or null. A damaged one is left out."""
        if self.data.get(name) is None:
            return None
        try:
            return read(self.inner(self.data[name], name))
        except BadData as fault:
            self._leave_out(name, fault)
            return None

    def texts(self, name: str) -> tuple[str, ...]:
        return self.each(self.get(name, list, []), lambda item: checked(item, str, name))

    def objects(self, name: str, read: "Callable[[Fields], T]") -> tuple[T, ...]:
        return self.each(self.get(name, list, []), lambda item: read(self.inner(item, name)))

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
        """The object's version, or the newest if that is damaged. Raises BadData if it is newer."""
        self.data.setdefault("version", None)  # So that a missing version counts as damaged.
        version = self.get("version", int, newest, range(1, LARGEST_VERSION))
        if version > newest:
            raise BadData("newer")
        return version

    def _leave_out(self, name: str, fault: BadData) -> None:
        self.skipped.append(fault)
        del self.data[name]  # Or it would be stored again, and found again at every launch.
