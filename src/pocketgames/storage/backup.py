"""All of a player's data as one file."""

import json
from typing import Any

from pocketgames.core.records import text_encoding
from pocketgames.play.documents import VERSION
from pocketgames.play.profile import Profile
from pocketgames.storage.fields import BadData, Fields, parse_json

FORMAT = "pocketgames-backup"
LARGEST_FILE = 1_000_000  # Bytes. A full backup is about a twentieth of that.

Contents = dict[str, Any]  # Values by the name of their document.


def contents_of(profile: Profile) -> Contents:
    return {document.name: profile.store.get(document) for document in profile.documents}


def write_backup(profile: Profile) -> str:
    documents = {
        document.name: document.to_json(value)
        for document in profile.documents
        if (value := profile.store.get(document)) is not None
    }
    return json.dumps({"format": FORMAT, "version": VERSION, "documents": documents}, indent=1)


def read_backup(profile: Profile, file: bytes) -> Contents:
    """Check all of a backup, changing nothing. Raises BadData."""
    if len(file) > LARGEST_FILE:
        raise BadData("it is larger than 1 MB, and no backup is")
    try:
        text = file.decode(text_encoding(file)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        at_end = error.end >= len(file) and b"{" in file[:4]
        raise BadData("it is cut off" if at_end else "it is not a Pocket Games file") from None
    if not text.strip():
        raise BadData("it is empty")
    data = parse_json(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadData("it is not a Pocket Games file")
    fields = Fields(data)
    fields.check_version(VERSION)
    found = fields.get("documents", dict)

    contents = {}
    for document in profile.documents:
        try:
            stored = document.name in found
            contents[document.name] = (
                document.from_json(found[document.name]) if stored else document.default
            )
        except BadData as fault:
            raise BadData(f"in its {document.title}, {fault}") from None
    for name in found.keys() - contents.keys():
        raise BadData(f"it holds {name[:40]!r}, which this version does not know")
    return contents


def restore(profile: Profile, contents: Contents) -> None:
    """All or nothing. Raises StorageError or BadData."""
    profile.store.replace_all(contents, profile.documents)
