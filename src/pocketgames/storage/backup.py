"""All of a player's data as one file."""

import json
from typing import NamedTuple

from pocketgames.storage.document import Reading
from pocketgames.storage.fields import BadData, Fields, checked, parse_json
from pocketgames.storage.store import Store

FORMAT = "pocketgames-backup"
VERSION = 3
LARGEST_FILE = 1_000_000  # Bytes. A full backup is about a tenth of that.


class Contents(NamedTuple):
    readings: dict[str, Reading]  # By the name of their document.
    unread: dict[str, str]  # Texts that this release cannot read, carried along as they are.


class Export(NamedTuple):
    text: str
    carried: int  # Unread texts that are in it.
    left_out: int  # Unread texts that would have made it too large to import.


def contents_of(store: Store) -> Contents:
    readings = {name: store.reading(document) for name, document in store.documents.items()}
    return Contents(readings, store.unread())


def write_backup(store: Store) -> Export:
    readings, unread = contents_of(store)
    documents = {
        name: data for name in readings if (data := store.documents[name].to_json(readings[name]))
    }
    carried = dict(sorted(unread.items(), key=lambda item: len(item[1])))
    whole = {"format": FORMAT, "version": VERSION, "documents": documents, "unread": carried}
    while len(text := json.dumps(whole, indent=1)) > LARGEST_FILE and carried:
        carried.popitem()
    return Export(text, len(carried), len(unread) - len(carried))


def read_backup(store: Store, file: bytes) -> Contents:
    """Check all of a backup, changing nothing. Raises BadData."""
    fields = Fields(parse_json(_text_of(file)))
    if fields.data.get("format") != FORMAT:
        raise BadData("not_ours")
    fields.version(VERSION)
    found = fields.get("documents", dict)
    readings = {name: Reading(document.default, {}) for name, document in store.documents.items()}
    unread = fields.get("unread", dict, {})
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
    return Contents(readings, unread)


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
    return text
