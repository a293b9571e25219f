"""Keeps documents in a storage that other tabs share, and that may fail or hold anything."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Protocol

from pocketgames.play.documents import Document
from pocketgames.storage.fields import BadData, NewerData, T, parse_json

PREFIX = "pocketgames:"
CANNOT_SAVE = "This browser is not letting Pocket Games save. You can still play."


class StorageError(Exception):
    """The storage is blocked or full."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str | None) -> None:
        """None removes the key."""


@dataclass
class Entry:
    """What this tab knows of one document."""

    text: str | None
    value: Any
    protected: bool = False  # The stored text must not be overwritten.
    # Changes not yet stored. They are made again on top of whatever another tab writes.
    unsaved: list[Callable[[Any], Any]] = field(default_factory=list)


class Store:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._warned: set[str] = set()
        self._entries: dict[str, Entry] = {}
        self._documents: dict[str, Document[Any]] = {}

    def get(self, document: Document[T]) -> T:
        """The value as it stands now, whichever tab wrote it."""
        value: T = self._entry(document).value
        return value

    def update(self, document: Document[T], change: Callable[[T], T]) -> None:
        entry = self._entry(document)
        changed = change(entry.value)
        if changed != entry.value:
            entry.value = changed
            entry.unsaved.append(change)
        self._flush()

    def put(self, document: Document[T], value: T) -> None:
        entry = self._entry(document)
        entry.value, entry.unsaved = value, [lambda _: value]
        self._flush()

    def replace_all(self, values: Mapping[str, Any], documents: list[Document[Any]]) -> None:
        """Store every value or, raising StorageError or BadData, none."""
        entries = [self._entry(document) for document in documents]
        for document, entry in zip(documents, entries, strict=True):
            if entry.protected:
                raise BadData(f"the {document.title} here could not be read, and would be lost")
        written: list[tuple[str, str | None]] = []
        try:
            for document, entry in zip(documents, entries, strict=True):
                self._storage.set(PREFIX + document.name, _text(document, values[document.name]))
                written.append((PREFIX + document.name, entry.text))
        except StorageError:
            for key, text in reversed(written):  # Backwards, each step fits as it did before.
                self._storage.set(key, text)
            raise
        self._entries.clear()

    def _entry(self, document: Document[Any]) -> Entry:
        known = self._entries.get(document.name)
        try:
            text = self._storage.get(PREFIX + document.name)
        except StorageError:
            self._say_once(CANNOT_SAVE)
            entry = known or Entry(None, document.default)
        else:
            entry = known if known and known.text == text else self._load(document, text)
        if known and entry is not known:
            entry.unsaved = known.unsaved
            for change in entry.unsaved:
                entry.value = change(entry.value)
        self._entries[document.name], self._documents[document.name] = entry, document
        return entry

    def _load(self, document: Document[Any], text: str | None) -> Entry:
        if text is None:
            return Entry(None, document.default)
        try:
            return Entry(text, document.from_json(parse_json(text)))
        except NewerData:
            self._say_once(
                "Some of your data comes from a newer Pocket Games. It is kept as it is, "
                "and this version cannot save over it."
            )
        except BadData as fault:
            self._say_once(f"Your {document.title} could not be read: {fault}. A copy is kept.")
            with suppress(StorageError):
                self._set_aside(document, text)
                return Entry(None, document.default)
        return Entry(text, document.default, protected=True)

    def _set_aside(self, document: Document[Any], text: str) -> None:
        keys = (f"{PREFIX}damaged:{document.name}:{number}" for number in count(1))
        self._storage.set(next(key for key in keys if self._storage.get(key) in (None, text)), text)
        self._storage.set(PREFIX + document.name, None)

    def _flush(self) -> None:
        for name in [name for name, entry in self._entries.items() if entry.unsaved]:
            entry = self._entry(self._documents[name])
            if entry.protected:
                continue
            text = _text(self._documents[name], entry.value)
            try:
                self._storage.set(PREFIX + name, text)
            except StorageError:
                self._say_once(CANNOT_SAVE)
            else:
                entry.text, entry.unsaved = text, []

    def _say_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self._warn(warning)


def _text(document: Document[T], value: T) -> str | None:
    return None if value is None else json.dumps(document.to_json(value), separators=(",", ":"))
