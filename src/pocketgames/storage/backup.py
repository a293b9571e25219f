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


def contents_of(store: Store) -> Contents:
    readings = {name: store.reading(document) for name, document in store.documents.items()}
    return Contents(readings, store.unread())


def write_backup(store: Store) -> str:
    readings, unread = contents_of(store)
    documents = {
        name: data for name in readings if (data := store.documents[name].to_json(readings[name]))
    }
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
        if name not in store.documents:
            unread[name] = json.dumps(data)
            continue
        try:
            readings[name] = store.documents[name].from_json(data)
            if skipped := readings[name].fault:
                raise skipped
        except BadData as fault:
            raise BadData(fault.fault, fault.where, name) from None
    in_two_copies = [store.documents[name] for name in unread if name in store.documents]
    for document in sorted(in_two_copies, key=lambda each: len(each.merge_needs)):
        name = document.name
        needed = [readings[other].value for other in document.merge_needs]
        readings[name], to_keep = _with_unread(document, readings[name], unread.pop(name), needed)
        if to_keep:
            unread[name] = to_keep
    return Contents(readings, unread)


def _with_unread(
    document: Document[Any], played: Reading, text: str, needed: list[Any]
) -> tuple[Reading, str | None]:
    """Joins what an older release's tab held to the stored text that it could not read.

    Also gives any text that the result does not stand for, to be set aside.
    """
    stored = read_text(document, text)
    if stored.value == document.default:
        return played, text if stored.fault else None
    if played.value in (document.default, stored.value):
        return stored._replace(fault=None), text if stored.fault else None
    if document.merge is None:
        return (played, text) if stored.fault else (stored, json.dumps(document.to_json(played)))
    merged = Reading(document.merge(stored.value, played.value, *needed), played.data | stored.data)
    return merged, text if stored.fault else None


def _text_of(file: bytes) -> str:
    if len(file) > LARGEST_FILE:
        raise BadData("too_large")
    try:
        text = file.decode(json.detect_encoding(file)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        at_end = error.end >= len(file) and b"{" in file[:4]
        raise BadData("cut_off" if at_end else "not_ours") from None
    if not text.strip():
        raise BadData("empty")
    if sum(map(text.count, '[]{},"')) > MOST_STORED:  # Parsing would take long, and much memory.
        raise BadData("too_large")
    return text
