"""Keeps documents in a storage that other tabs share, and that may fail or hold anything."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple, Protocol

from pocketgames.storage.document import Document, Reading
from pocketgames.storage.fields import BadData, T, parse_json

PREFIX = "pocketgames:"
SET_ASIDE = "damaged:"


class StorageError(Exception):
    """The storage is blocked or full."""


class WouldLoseData(Exception):
    """A document that could not be read, and of which there is no copy, is in the way."""


class Storage(Protocol):
    """Texts by key, as localStorage keeps them."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str | None) -> None:
        """None removes the key."""

    def keys(self) -> list[str]: ...


class NoStorage:
    """A storage that holds nothing, as for a player on their first visit."""

    def get(self, key: str) -> None:
        return None

    def set(self, key: str, text: str | None) -> None:
        raise StorageError

    def keys(self) -> list[str]:
        return []


class Trouble(NamedTuple):
    """A warning about the storage, to be shown for as long as it is true."""

    kind: Literal["cannot_save", "newer", "damaged", "set_aside"]
    fault: BadData | None = None


@dataclass
class Entry:
    """What this tab knows of one document. While its reading has a fault, it is not overwritten."""

    text: str | None
    reading: Reading
    # Changes not yet stored. They are made again on top of whatever another tab writes.
    unsaved: list[Callable[[Any], Any]] = field(default_factory=list)
    whole: bool = False  # They replace the value, and so give way to another tab's later write.

    def apply(self, change: Callable[[Any], Any]) -> None:
        self.reading = self.reading._replace(value=change(self.reading.value))


class Store:
    """The documents in a storage. Reading never writes, so a screen may read as it draws."""

    def __init__(self, storage: Storage, documents: Iterable[Document[Any]]) -> None:
        self._storage = storage
        self.documents = {document.name: document for document in documents}
        self._entries: dict[str, Entry] = {}
        self._copied: list[BadData] = []
        self.blocked = self._write_failed = False

    def get(self, document: Document[T]) -> T:
        """The value as it stands now, whichever tab wrote it."""
        value: T = self.reading(document).value
        return value

    def reading(self, document: Document[Any]) -> Reading:
        return self._entry(document).reading

    def update(self, document: Document[T], change: Callable[[T], T]) -> None:
        entry = self._entry(document)
        before = entry.reading.value
        entry.apply(change)
        if entry.reading.value != before:
            entry.unsaved.append(change)
        self.flush()

    def put(self, document: Document[T], value: T) -> None:
        entry = self._entry(document)
        entry.unsaved, entry.whole = [lambda _: value], not self.blocked
        entry.apply(entry.unsaved[0])
        self.flush()

    @property
    def has_unsaved(self) -> bool:
        return any(entry.unsaved for entry in self._entries.values())

    def troubles(self) -> list[Trouble]:
        faults = [entry.reading.fault for entry in self._entries.values() if entry.reading.fault]
        found = [Trouble("cannot_save")] if self.blocked or self._write_failed else []
        if any(fault.fault == "newer" for fault in faults):
            found.append(Trouble("newer"))
        found += (Trouble("damaged", fault) for fault in faults if fault.fault != "newer")
        return found + [Trouble("set_aside", fault) for fault in self._copied]

    def check(self) -> None:
        """Read every document, and set aside any that is damaged."""
        for document in self.documents.values():
            self._entry(document)
        self.flush()

    def flush(self) -> None:
        """Try again whatever could not be written."""
        self._write_failed = False
        for name in [
            n for n, entry in self._entries.items() if entry.unsaved or entry.reading.fault
        ]:
            try:
                self._write(self.documents[name])
            except StorageError:
                self._write_failed = True

    def unread(self) -> dict[str, str]:
        """The stored texts that no document's value stands for, set-aside copies included."""
        try:
            keys = self._storage.keys()
            names = [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
            return {
                name: self._storage.get(PREFIX + name) or ""
                for name in sorted(names)
                if name not in self.documents or self.reading(self.documents[name]).fault
            }
        except StorageError:
            return {}

    def replace_all(self, readings: Mapping[str, Reading], unread: Mapping[str, str]) -> None:
        """Store every document and a copy of each unread text or, on any error, nothing."""
        self.check()
        if any(entry.reading.fault for entry in self._entries.values()):
            raise WouldLoseData
        written: list[tuple[str, str | None]] = []

        def write(key: str, text: str | None) -> None:
            before = self._storage.get(key)
            self._storage.set(key, text)
            written.append((key, before))

        try:
            for name, text in unread.items():
                write(self._place_for_copy(name, text), text)
            for name, document in self.documents.items():
                write(PREFIX + name, _text(document, readings[name]))
        except StorageError:
            for key, before in reversed(written):  # Backwards, each step fits as it did before.
                self._storage.set(key, before)
            raise
        self._entries.clear()

    def _entry(self, document: Document[Any]) -> Entry:
        known = self._entries.get(document.name)
        try:
            text, self.blocked = self._storage.get(PREFIX + document.name), False
        except StorageError:
            text, self.blocked = known.text if known else None, True
        if known and known.text == text:
            return known
        unsaved = known.unsaved if known and not (known.whole and text) else []
        entry = Entry(text, read_text(document, text), unsaved)
        for change in entry.unsaved:
            entry.apply(change)
        self._entries[document.name] = entry
        return entry

    def _write(self, document: Document[Any]) -> None:
        entry = self._entry(document)
        reading, fault = entry.reading._replace(fault=None), entry.reading.fault
        if fault and fault.fault == "newer":
            return
        if fault:
            self._storage.set(self._place_for_copy(document.name, entry.text), entry.text)
        text = _text(document, reading) if entry.unsaved or reading.data else None
        self._storage.set(PREFIX + document.name, text)
        self._entries[document.name] = Entry(text, reading)
        if fault:
            self._copied.append(fault)

    def _place_for_copy(self, name: str, text: str | None) -> str:
        if name.startswith(SET_ASIDE):
            name = name.removeprefix(SET_ASIDE).rpartition(":")[0]
        keys = (f"{PREFIX}{SET_ASIDE}{name}:{number}" for number in count(1))
        return next(key for key in keys if self._storage.get(key) in (None, text))


def read_text(document: Document[Any], text: str | None) -> Reading:
    """As much of a stored text as can be read."""
    if text is None:
        return Reading(document.default, {})
    try:
        reading = document.from_json(parse_json(text))
    except BadData as fault:
        reading = Reading(document.default, {}, fault)
    if reading.fault:
        reading.fault.document = document.name
    return reading


def _text(document: Document[Any], reading: Reading) -> str | None:
    data = document.to_json(reading)
    return None if data is None else json.dumps(data, separators=(",", ":"))
