"""Keeps documents in a storage that other tabs share, and that may fail or hold anything."""

import json
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple, Protocol

from pocketgames.storage.document import Document, Reading
from pocketgames.storage.fields import BadData, T, parse_json
from pocketgames.storage.journal import Changes, read_journal, write_journal

PREFIX = "pocketgames:"
SET_ASIDE = "damaged:"
JOURNAL = PREFIX + "import"  # It is there only while an import is being written.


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
class CachedDocument:
    """What this tab knows of one document. While its reading has a fault, it is not overwritten."""

    text: str | None
    reading: Reading
    # Changes not yet stored. They are made again on top of whatever another tab writes.
    unsaved: list[Callable[[Any], Any]] = field(default_factory=list)
    # True if `unsaved` replaces the whole value. Then it is dropped if another tab writes later.
    yields_to_other_tabs: bool = False

    def apply(self, change: Callable[[Any], Any]) -> None:
        self.reading = self.reading._replace(value=change(self.reading.value))


class Store:
    """The documents in a storage. Reading never writes, so a screen may read as it draws."""

    def __init__(self, storage: Storage, documents: Iterable[Document[Any]]) -> None:
        self._storage = storage
        self.documents = {document.name: document for document in documents}
        self._entries: dict[str, CachedDocument] = {}
        self._copied: list[BadData] = []  # The faults of the texts that this tab has set aside.
        self._importing: Changes = {}  # What the journal holds. It is read as if it were stored.
        self._write_failed = False
        self.blocked = False
        self.after_writing: Callable[[], None] = lambda: None

    def get(self, document: Document[T]) -> T:
        """The value as it stands now, whichever tab wrote it."""
        value: T = self.reading(document).value
        return value

    def reading(self, document: Document[Any]) -> Reading:
        return self._entry(document).reading

    def holds(self, document: Document[Any]) -> bool:
        """Whether the storage has any text for the document."""
        return self._entry(document).text is not None

    def update(self, document: Document[T], change: Callable[[T], T]) -> None:
        """Change a document, and store it if that made a difference."""
        entry = self._entry(document)
        before = entry.reading.value
        entry.apply(change)
        if entry.reading.value != before:
            entry.unsaved.append(change)
        self.flush()

    def put(self, document: Document[T], value: T) -> None:
        """Replace a document's value, and store it."""
        entry = self._entry(document)
        entry.unsaved = [lambda _old: value]
        # While the storage is blocked its text is unknown. A text that turns up afterwards may be
        # an old one, so it must not pass for another tab's later write.
        entry.yields_to_other_tabs = not self.blocked
        entry.apply(entry.unsaved[0])
        self.flush()

    @property
    def has_unsaved(self) -> bool:
        return any(entry.unsaved for entry in self._entries.values())

    def troubles(self) -> list[Trouble]:
        """The warnings that are true now. Documents of a newer release share a single one."""
        errors = [entry.reading.fault for entry in self._entries.values() if entry.reading.fault]
        from_newer_release = [error for error in errors if error.fault == "newer"]
        damaged = [error for error in errors if error.fault != "newer"]
        found = []
        if self.blocked or self._write_failed:
            found.append(Trouble("cannot_save"))
        if from_newer_release:
            found.append(Trouble("newer"))
        found += [Trouble("damaged", error) for error in damaged]
        found += [Trouble("set_aside", error) for error in self._copied]
        return found

    def check(self) -> None:
        """Finish any import, read every document, and set aside any that is damaged."""
        self._finish_import()
        for document in self.documents.values():
            self._entry(document)
        self.flush()

    def flush(self) -> None:
        """Try again whatever could not be written."""
        self._finish_import()
        self._write_failed = bool(self._importing)
        if self._write_failed:  # The rest of the import would overwrite anything written now.
            return
        due = [
            name for name, entry in self._entries.items() if entry.unsaved or entry.reading.fault
        ]
        for name in due:
            try:
                self._write(self.documents[name])
            except StorageError:
                self._write_failed = True
        if due:
            self.after_writing()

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
        """Store every document and a copy of each unread text or, on any error, nothing.

        All the changes are first written as one journal. If the page dies after that, the next tab
        to use the storage finishes the import from the journal.
        """
        self.check()
        if any(entry.reading.fault for entry in self._entries.values()):
            raise WouldLoseData
        if self._importing:
            raise StorageError
        texts: Changes = {}
        for name, text in unread.items():
            texts[self._place_for_copy(name, text, planned=texts)] = text
        for name, document in self.documents.items():
            texts[PREFIX + name] = _text(document, readings[name])
        before = {key: self._storage.get(key) for key in texts}
        changes = {key: text for key, text in texts.items() if text != before[key]}
        if changes:
            growth = sum(max(_size(key, changes) - _size(key, before), 0) for key in changes)
            # Padding the journal by as much as the texts will grow proves that they will fit.
            self._storage.set(JOURNAL, write_journal(changes) + " " * growth)
            self._finish_import()
        if self._importing:  # The storage refused a write, so the import is only half made.
            was_taken_back = self._take_back_import(before)
            if was_taken_back:
                raise StorageError
        self._entries.clear()
        self.after_writing()

    def _finish_import(self) -> None:
        """Make the changes in the journal, if there is one. Doing so twice does no harm."""
        with suppress(StorageError):
            journal = self._storage.get(JOURNAL)
            self._importing = read_journal(journal) if journal else {}
            if journal and self._importing:
                # Dropping the journal's padding frees the room that it reserved for the changes.
                self._storage.set(JOURNAL, journal.rstrip())
                self._end_import(self._importing)

    def _take_back_import(self, before: Changes) -> bool:
        """Undo a half-made import, and say whether that worked.

        If the storage refuses even that, the journal stays, and the import counts as made.
        """
        with suppress(StorageError):
            self._end_import(before)
        return not self._importing

    def _end_import(self, texts: Changes) -> None:
        """Store these texts, and remove the journal."""
        for key, text in texts.items():
            if self._storage.get(key) != text:
                self._storage.set(key, text)
        self._storage.set(JOURNAL, None)
        self._importing = {}

    def _entry(self, document: Document[Any]) -> CachedDocument:
        """What is known of a document, read afresh if its stored text has changed."""
        known = self._entries.get(document.name)
        key = PREFIX + document.name
        try:
            text = self._importing.get(key, self._storage.get(key))
            self.blocked = False
        except StorageError:
            text = known.text if known else None
            self.blocked = True
        if known and known.text == text:
            return known
        unsaved = []
        if known:
            # Another tab has changed the text. Only one that it wrote, not removed, can prevail.
            is_overtaken = known.yields_to_other_tabs and bool(text)
            if not is_overtaken:
                unsaved = known.unsaved
        entry = CachedDocument(text, read_text(document, text), unsaved)
        for change in entry.unsaved:
            entry.apply(change)
        self._entries[document.name] = entry
        return entry

    def _write(self, document: Document[Any]) -> None:
        """Store a document, after copying any damaged text. A newer version is left alone."""
        entry = self._entry(document)
        fault = entry.reading.fault
        reading = entry.reading._replace(fault=None)
        if fault and fault.fault == "newer":
            return
        if fault:
            self._storage.set(self._place_for_copy(document.name, entry.text), entry.text)
        # If nothing could be read and nothing has changed since, the key is simply removed.
        has_content = bool(entry.unsaved or reading.data)
        text = _text(document, reading) if has_content else None
        self._storage.set(PREFIX + document.name, text)
        self._entries[document.name] = CachedDocument(text, reading)
        if fault:
            self._copied.append(fault)

    def _place_for_copy(self, name: str, text: str | None, planned: Container[str] = ()) -> str:
        """The first key for a set-aside copy that is free, or already holds this text."""
        if name.startswith(SET_ASIDE):  # It is a copy already, such as "damaged:settings:2".
            name = name.removeprefix(SET_ASIDE).rpartition(":")[0]
        keys = (f"{PREFIX}{SET_ASIDE}{name}:{number}" for number in count(1))
        free = (key for key in keys if key not in planned)
        return next(key for key in free if self._storage.get(key) in (None, text))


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


def _size(key: str, texts: Changes) -> int:
    """The room that a key takes, with its text, in UTF-16 units of two bytes each."""
    text = texts[key]
    return 0 if text is None else len((key + text).encode("utf-16-le", "surrogatepass")) // 2


def _text(document: Document[Any], reading: Reading) -> str | None:
    data = document.to_json(reading)
    return None if data is None else json.dumps(data, separators=(",", ":"))
