"""The store on storage that is blocked, full, damaged or written by a newer release."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.backups import BACKUP, contents, damaged, offer
from tests.support.examples import FOUR, SAVE, STATISTICS, STORED
from tests.support.fake_host import FakeStorage, Tab


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_storage_it_plays_and_says_so_once(game, fault):
    storage = FakeStorage()
    storage.blocked, storage.refuses = fault == "blocked", lambda key: True
    tab = Tab(storage=storage).start_game(game, game.levels[0].key)
    assert tab.text.count("not letting Pocket Games save") == 1
    assert "not letting" not in tab.click("dismiss").finish().text
    assert tab.games_counted(game) == 1
    storage.blocked, storage.refuses = False, lambda key: False
    tab.click("sound").reload()
    assert tab.games_counted(game) == 1


@pytest.mark.parametrize("text", ["{", "[]", "null", STORED[SAVE].replace("4453", "1111111")])
def test_a_bad_save_is_set_aside_and_takes_nothing_with_it(text):
    tab = Tab(storage=FakeStorage(STORED | {SAVE: text}))
    assert "saved Four in a Row game could not be read" in tab.text
    tab.start_game(FOUR, "friend").play("4")
    assert tab.storage.texts["pocketgames:damaged:four-in-a-row:save:1"] == text
    assert tab.storage.texts[STATISTICS] == STORED[STATISTICS]


def test_damage_that_cannot_be_set_aside_is_left_in_place():
    storage = FakeStorage({SAVE: "{"})
    storage.refuses = lambda key: "damaged" in key
    assert Tab(storage=storage).start_game(FOUR, "friend").play("44").record == "44"
    assert storage.texts[SAVE] == "{"


def test_results_are_kept_once_there_is_room_to_set_the_damage_aside():
    storage = FakeStorage({STATISTICS: STORED[STATISTICS][:30]})
    storage.refuses = lambda key: True
    tab = Tab(storage=storage)
    assert "could not be read" in tab.text
    assert "A copy is kept" not in tab.text
    storage.refuses = lambda key: False
    for _ in range(3):
        tab.start_game(FOUR, "beginner").finish()
    assert "A copy is kept" in tab.text
    assert STORED[STATISTICS][:30] in storage.texts.values()
    assert "not letting" not in tab.text
    assert tab.reload().games_counted(FOUR) == 3


def test_the_warning_about_saving_comes_and_goes_with_the_fault(game):
    tab = Tab().start_game(game, "friend")
    for full in (True, False, True):
        tab.storage.refuses = lambda key, full=full: full
        assert ("not letting" in tab.play(tab.open_moves()[:1]).text) == full


def test_an_update_asks_before_it_loses_moves(game):
    tab = Tab().start_game(game, "friend")
    tab.storage.refuses = lambda key: True
    tab.play(tab.open_moves()[:1]).go("#/").app.report(update_ready=True)
    assert "would lose them" in tab.click("update").text
    assert not tab.host.updated
    tab.storage.refuses = lambda key: False
    assert tab.click("answer", "no").click("update").host.updated
    assert tab.reload().profile.saved(game).position.ply == 1


def test_newer_data_is_never_overwritten():
    newer = dict.fromkeys([SAVE, STATISTICS], '{"version": 99, "what": "next"}')
    tab = Tab(storage=FakeStorage(newer)).start_game(FOUR, "beginner").finish()
    assert "newer Pocket Games" in tab.text
    assert "Not imported" in offer(tab, BACKUP.encode()).confirm().text
    assert tab.click("answer", "no").click("reset").confirm().storage.texts.items() >= newer.items()


@given(data=st.data(), key=st.sampled_from(sorted(STORED)))
def test_any_damage_in_storage_is_read_or_named_and_kept(data, key):
    text = data.draw(damaged(STORED[key]))
    tab = Tab(storage=FakeStorage(STORED | {key: text}))
    whole, found = contents(Tab(storage=FakeStorage(STORED))), contents(tab)
    assert {name for name in whole if found[name] != whole[name]} <= {key.partition(":")[2]}
    assert tab.storage.texts.get(key) == text or (
        text in tab.storage.texts.values() and tab.profile.store.troubles()
    )
    for page in ("play", "games", "puzzle"):
        tab.go(f"#/four-in-a-row/{page}")
        tab.wait(0)


def test_a_tab_that_could_not_save_gives_way_to_a_later_game(game):
    older = Tab().start_game(game, "friend")
    older.storage.refuses = lambda key: True
    older.play(older.open_moves()[:1])
    older.storage.refuses = lambda key: False
    newer = Tab(f"#/{game.key}/play", older.storage)
    record = newer.play(newer.open_moves()[-1:]).play(newer.open_moves()[:1]).record
    older.app.storage_changed()
    assert older.record == newer.reload().record == record
