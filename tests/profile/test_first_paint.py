"""The loader's hint follows the player's data, and is no part of it."""

import json

from pocketgames.profile.first_paint import HINT_KEY, keep_hint_current
from pocketgames.storage import backup
from tests.support.examples import FIXTURES, FOUR, ORBIT
from tests.support.fake_host import Tab


def hinted(tab):
    keep_hint_current(tab.profile, tab.storage)
    return tab


def hint(tab):
    return json.loads(tab.storage.texts[HINT_KEY])


def test_a_new_player_has_nothing_to_go_on_with():
    nothing = {"chosen": [], "resumable": [], "friend_waits": False, "has_played": False}
    assert hint(hinted(Tab())) == nothing


def test_a_game_is_resumable_from_its_first_move_to_its_end():
    tab = hinted(Tab()).start_game(FOUR, "friend")
    assert hint(tab)["chosen"] == [FOUR.key]
    assert hint(tab)["resumable"] == []
    assert hint(tab.play("1"))["resumable"] == [FOUR.key]
    assert hint(tab.play("212121").wait())["resumable"] == []
    assert hint(tab)["has_played"]


def test_a_friend_waits_for_a_move_that_is_not_sent():
    tab = hinted(Tab(f"#/{ORBIT.key}/invite"))
    assert hint(tab.play(["b2"]))["friend_waits"]


def test_it_follows_an_import_and_stays_out_of_backups():
    tab = hinted(Tab("#/settings"))
    tab.host.file = (FIXTURES / "backup_v1.json").read_bytes()
    assert hint(tab.click("import").confirm())["has_played"]
    assert "friend_waits" not in backup.write_backup(tab.profile.store)


def test_no_room_for_it_is_no_trouble():
    tab = Tab()
    tab.storage.refuses = lambda key: key == HINT_KEY
    hinted(tab).start_game(FOUR, "friend").play("1")
    assert tab.profile.store.troubles() == []
