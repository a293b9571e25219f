"""All of a player's data as one file."""

import json
from typing import Any, NamedTuple

from pocketgames.storage.document import Document, Reading
from pocketgames.storage.fields import DEEPEST_NESTING, BadData, Fields, checked, parse_json
from pocketgames.storage.store import Store, read_text

FORMAT = "pocketgames-backup"
VERSION = 5
MOST_STORED = 5_500_000  # Characters. Browsers let a site store 5 × 2²⁰.
LARGEST_FILE = 6 * MOST_STORED  # Bytes. JSON takes up to six for a character.


class Contents(NamedTuple):
    """All that a store or a backup holds."""

    readings: dict[str, Reading]  # By the name of their document.
    unread: dict[str, str]  # Texts that this release cannot read, carried along as they are.


class JoinedCopies(NamedTuple):
    """What becomes of a document that a backup holds twice."""

    reading: Reading
    to_set_aside: str | None  # Any text that the reading does not stand for.


def contents_of(store: Store) -> Contents:
    readings = {name: store.reading(document) for name, document in store.documents.items()}
    return Contents(readings, store.unread())


def write_backup(store: Store) -> str:
    readings, unread = contents_of(store)
    documents = {}
    for name, reading in readings.items():
        data = store.documents[name].to_json(reading)
        if data:
            documents[name] = data
    whole = {"format": FORMAT, "version": VERSION, "documents": documents, "unread": unread}
    return json.dumps(whole, separators=(",", ":"))


def read_backup(store: Store, file: bytes) -> Contents:
    """Check all of a backup, changing nothing. Raises BadData."""
    fields = Fields.of(parse_json(_text_of(file), DEEPEST_NESTING + 2))  # Documents lie two down.
    if fields.data.get("format") != FORMAT:
        raise BadData("not_ours")
    fields.version(VERSION)
    found = fields.get("documents", dict)
    readings = {name: Reading(document.default, {}) for name, document in store.documents.items()}
    unread = fields.get("unread", dict, {})
    if fields.skipped:
        raise fields.skipped[0]
    for text in unread.values():
        checked(text, str, "unread")
    for name, data in found.items():
        if name in store.documents:
            readings[name] = _read_whole(store.documents[name], data)
        else:
            unread[name] = json.dumps(data)
    in_two_copies = [store.documents[name] for name in unread if name in store.documents]
    # A document whose merging needs other documents is joined after them.
    for document in sorted(in_two_copies, key=lambda document: len(document.merge_needs)):
        name = document.name
        needed = [readings[other].value for other in document.merge_needs]
        joined = _join(document, readings[name], unread.pop(name), needed)
        readings[name] = joined.reading
        if joined.to_set_aside:
            unread[name] = joined.to_set_aside
    return Contents(readings, unread)


def _read_whole(document: Document[Any], data: object) -> Reading:
    """Read a document that must have no damage at all. Raises BadData, which names it."""
    try:
        reading = document.from_json(data)
        if reading.fault:
            raise reading.fault
    except BadData as fault:
        raise BadData(fault.fault, fault.where, document.name) from None
    return reading


def _join(document: Document[Any], played: Reading, text: str, needed: list[Any]) -> JoinedCopies:
    """Join what an older release's tab held to the stored text that it could not read."""
    stored = read_text(document, text)
    damaged_text = text if stored.fault else None
    if stored.value == document.default:
        return JoinedCopies(played, damaged_text)
    if played.value in (document.default, stored.value):
        return JoinedCopies(stored._replace(fault=None), damaged_text)
    if document.merge:
        value = document.merge(stored.value, played.value, *needed)
        return JoinedCopies(Reading(value, played.data | stored.data), damaged_text)
    if stored.fault:
        return JoinedCopies(played, text)
    return JoinedCopies(stored, json.dumps(document.to_json(played)))


def _text_of(file: bytes) -> str:
    """A file's text, if it is small enough to parse. Raises BadData."""
    if len(file) > LARGEST_FILE:
        raise BadData("too_large")
    try:
        text = file.decode(json.detect_encoding(file)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        starts_as_json = b"{" in file[:4]  # A byte order mark may come first.
        is_cut_off = starts_as_json and error.end >= len(file)
        raise BadData("cut_off" if is_cut_off else "not_ours") from None
    if not text.strip():
        raise BadData("empty")
    if sum(map(text.count, '[]{},"')) > MOST_STORED:  # Parsing would take long, and much memory.
        raise BadData("too_large")
    return text
