"""A record of several changes to a storage, which one write can store.

It is compressed, since it must fit beside all that it replaces.
"""

import binascii
import json
import zlib

Changes = dict[str, str | None]  # Texts by key. None removes the key.


def write_journal(changes: Changes) -> str:
    return binascii.b2a_base64(zlib.compress(json.dumps(changes).encode()), newline=False).decode()


def read_journal(text: str) -> Changes:
    """The changes in a journal. None are made of damaged text, which its checksum reveals."""
    try:
        changes: Changes = json.loads(zlib.decompress(binascii.a2b_base64(text)))
    except (ValueError, zlib.error):
        return {}
    return changes
