"""Takes JSON that may be damaged, and either gives checked values or names the fault."""

import json
import re
from collections.abc import Collection
from typing import Any, TypeVar

T = TypeVar("T")
DEEPEST_NESTING = 16
LARGEST_COUNT = 10**9
KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}

# A string, closed or not, so that the pattern never has to back up; or a bracket.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


class BadData(ValueError):
    """Stored or imported data cannot be used. The message finishes a sentence."""


class NewerData(BadData):
    def __init__(self) -> None:
        super().__init__("it comes from a newer version of Pocket Games")


def parse_json(text: str) -> object:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):  # The parser itself would overflow the stack.
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_NESTING:
            raise BadData(f"it is nested more than {DEEPEST_NESTING} levels deep")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise BadData("it is not a Pocket Games file") from None
        raise BadData(
            "the data is cut off" if depth > 0 else f"line {error.lineno} is damaged"
        ) from None
    except ValueError:
        raise BadData("it holds a number that is too long") from None


def checked(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        raise BadData(f"{name} should be {KINDS[kind]}")
    return value


class Fields:
    def __init__(self, data: object, name: str = "the data") -> None:
        self.data: dict[str, Any] = checked(data, dict, name)

    def get(self, name: str, kind: type[T]) -> T:
        return checked(self.data.get(name), kind, f"“{name}”")

    def one_of(self, name: str, kind: type[T], allowed: Collection[T]) -> T:
        value = self.get(name, kind)
        if value not in allowed:
            raise BadData(f"“{name}” cannot be {str(value)[:24]!r}")
        return value

    def count(self, name: str) -> int:
        return self.one_of(name, int, range(LARGEST_COUNT))

    def texts(self, name: str) -> tuple[str, ...]:
        return tuple(checked(item, str, f"each of “{name}”") for item in self.get(name, list))

    def check_version(self, newest: int) -> None:
        if self.one_of("version", int, range(1, 1 << 62)) > newest:
            raise NewerData
