"""The hint from which the loader paints the start screen, before Python is ready.

It is a cache of what the documents say. Python never reads it as data, and no backup holds it.
"""

import json
from contextlib import suppress

from pocketgames.profile.profile import Profile
from pocketgames.storage.fields import Json
from pocketgames.storage.store import Storage, StorageError

# Outside the documents' prefix, where every release would take it for a player's data.
HINT_KEY = "pocketgames-first-paint"


def first_paint_hint(profile: Profile) -> Json:
    """What `web/loader/early-data.js` needs to know. Cards go by their game's key."""
    cards = [game for game in profile.documents if game.card is game]
    return {
        "chosen": [
            card.key for card in cards if profile.store.holds(profile.documents[card].choices)
        ],
        "resumable": [card.key for card in cards if profile.resumable(profile.on_card(card))],
        "friend_waits": bool(profile.waiting_series()),
        "has_played": profile.has_something_to_lose(),
    }


def keep_hint_current(profile: Profile, storage: Storage) -> None:
    """Store the hint now, and again whenever a document is written."""

    def store_hint() -> None:
        text = json.dumps(first_paint_hint(profile))
        with suppress(StorageError):  # The first paint can do without it.
            if storage.get(HINT_KEY) != text:
                storage.set(HINT_KEY, text)

    store_hint()
    profile.store.after_writing = store_hint
