"""A stored value's name, default and form as JSON, with the upgrades from its older forms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from pocketgames.storage.fields import BadData, Fields, Json, T

Upgrade = Callable[[Json], Json]


def only_additions(data: Json) -> Json:
    """The upgrade to a version that adds fields with defaults, or allows more values.

    Such a version needs a number all the same, or an older release would misread it.
    """
    return data


class Reading(NamedTuple):
    """A document's value, with the JSON that it was read from."""

    value: Any
    data: Json  # As it was found, upgraded. Fields that this release does not know stay in it.
    fault: BadData | None = None  # Why some or all of the data is not in the value.


@dataclass(frozen=True)
class Document(Generic[T]):
    """One stored value, and how it is read, written and described."""

    name: str
    default: T
    read: Callable[[Fields], T]
    write: Callable[[T], Json]
    amounts: Callable[[T], Mapping[str, int | str]]  # What it holds, for an import's preview.
    unreadable: str  # What to tell the player if it is damaged.
    upgrades: tuple[Upgrade, ...] = ()  # From version 1 to 2, from 2 to 3, and so on.
    merge: Callable[..., T] | None = None  # Joins two copies of it that a backup holds.
    merge_needs: tuple[str, ...] = ()  # The documents whose values `merge` takes after those two.
    repair: Upgrade | None = None  # Follows the upgrades, for faults written under this version.

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def from_json(self, data: object) -> Reading:
        """Upgrade stored JSON and read it. Raises BadData if nothing can be read."""
        fields = Fields.of(data)
        stored_version = fields.version(self.version)
        for upgrade in self.upgrades[stored_version - 1 :]:
            fields = Fields(upgrade(fields.data), fields.skipped)
        if self.repair:
            fields = Fields(self.repair(fields.data), fields.skipped)
        value = self.read(fields)
        first_fault = fields.skipped[0] if fields.skipped else None
        return Reading(value, fields.data, first_fault)

    def to_json(self, reading: Reading) -> Json | None:
        if reading.value is None:
            return None
        return reading.data | {"version": self.version} | self.write(reading.value)
