"""An import is all or nothing, whenever the page dies."""

import json
from contextlib import suppress
from itertools import count

import pytest

from pocketgames.games import GAMES
from pocketgames.profile.profile import Profile
from pocketgames.storage import backup
from pocketgames.storage.store import JOURNAL, StorageError
from tests.support.examples import FIXTURES, FOUR
from tests.support.fake_host import FakeStorage, Tab

OLD = json.loads((FIXTURES / "storage_v2.json").read_text())
COPIES = {"damaged:x:1": "one", "damaged:x:2": "two 🙂"}
FILE = json.dumps(json.loads((FIXTURES / "backup_v5.json").read_text()) | {"unread": COPIES})


class Killed(BaseException):
    """The page has died."""


def size(texts):
    return sum(len((key + text).encode("utf-16-le")) // 2 for key, text in texts.items())


class Mortal(FakeStorage):
    """It has so much room to spare, and its page dies after so many writes."""

    def __init__(self, texts, spare=10**6, writes=10**6):
        super().__init__(texts)
        self.room, self.writes = size(texts) + spare, writes

    def set(self, key, text):
        if self.writes == 0:
            raise Killed
        self.writes -= 1
        if text is not None and size(self.texts | {key: text}) > self.room:
            raise StorageError
        super().set(key, text)


def store_on(storage):
    return Profile(storage, GAMES.values(), lambda: None).store


def import_into(storage):
    store = store_on(storage)
    try:
        store.replace_all(*backup.read_backup(store, FILE.encode()))
    except Killed:
        return "killed"
    except StorageError:
        return "refused"
    return "imported"


def imported(texts):
    storage = FakeStorage(texts)
    import_into(storage)
    return storage.texts


def launch_until_one_survives(storage):
    for writes in count():
        storage.writes = writes
        with suppress(Killed):
            store_on(storage).check()
            return


@pytest.mark.parametrize("old", [OLD, {}], ids=["in use", "empty"])
def test_a_kill_at_any_write_leaves_all_or_nothing_however_little_room_there_is(old):
    new, endings = imported(old), set()
    assert {"one", "two 🙂"} <= {*new.values()}
    for spare in range(0, 2 * size(new), size(new) // 8):
        for writes in count():
            storage = Mortal(old, spare, writes)
            endings.add(ending := import_into(storage))
            if ending != "killed":
                assert storage.texts == (new if ending == "imported" else old)
                break
            launch_until_one_survives(storage)
            assert storage.texts in (old, new), (spare, writes)
    assert endings == {"killed", "refused", "imported"}


def test_an_import_that_cannot_be_finished_yet_is_read_whole_and_play_since_is_kept():
    storage = Mortal(OLD, writes=3)
    assert import_into(storage) == "killed"
    storage.writes, storage.refuses = -1, lambda key: True
    tab, whole = Tab(storage=storage), Tab(storage=FakeStorage(imported(OLD)))
    assert tab.profile.statistics(FOUR) == whole.profile.statistics(FOUR)
    assert tab.profile.past_matches(FOUR) == whole.profile.past_matches(FOUR)
    tab.start_game(FOUR, "beginner").finish()
    storage.refuses = lambda key: False
    tab.app.storage_changed()
    assert tab.reload().games_counted(FOUR) == whole.games_counted(FOUR) + 1
    assert JOURNAL not in storage.texts


@pytest.mark.parametrize("text", ["?", "é", "AAAA", "{}"])
def test_a_damaged_journal_changes_nothing(text):
    storage = FakeStorage(OLD | {JOURNAL: text})
    store_on(storage).check()
    assert storage.texts == OLD | {JOURNAL: text}
    assert import_into(storage) == "imported"
