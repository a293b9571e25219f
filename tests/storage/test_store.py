"""Saves, statistics and backups: in several tabs, on bad storage, and damaged."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames.storage import backup
from tests.support.examples import FIXTURES, FOUR, ORBIT, STORED
from tests.support.fake_host import FakeStorage, Tab, text_of, walk

BACKUP = (FIXTURES / "backup_v1.json").read_text()
SAVE, STATISTICS = "pocketgames:four-in-a-row:save", "pocketgames:four-in-a-row:statistics"


def contents(tab):
    return values(backup.contents_of(tab.profile.store))


def values(contents):
    return {name: reading.value for name, reading in contents.readings.items()}


def offer(tab, file):
    tab.go("#/settings")
    tab.host.file = file
    return tab.click("import")


def test_version_1_opens_whole():
    tab = Tab("#/four-in-a-row/play", FakeStorage(STORED))
    profile = tab.app.profile
    assert tab.record == "4453" and "Practice" in tab.text and not profile.settings.sound
    assert profile.statistics(FOUR).tally("master") == (3, 1, 7)
    assert profile.saved(ORBIT).position.ply == 3 and profile.choices(ORBIT).opponent == "hard"
    assert profile.past_matches(FOUR)[0].match.result == "win"
    assert list(profile.puzzles(ORBIT).solved) == ["c3 c2 c2 b2 a3 a1"]
    assert contents(offer(Tab(), BACKUP.encode()).confirm()) == contents(tab)
    assert not tab.profile.store.troubles()


def test_a_result_counts_once_whenever_the_page_dies(game):
    tab = Tab().start_game(game, game.levels[0].key)
    while tab.board["data-status"] == "playing":
        if tab.your_turn:
            tab.app.press(tab.app.screen.board.position.legal_moves()[0])
        else:
            tab.wait(2100)
        tab.reload()
    for _ in range(3):
        tab.wait(700).reload()
    assert tab.wait().games_counted(game) == len(tab.app.profile.past_matches(game)) == 1


def test_a_result_that_missed_its_write_is_counted_at_the_next_start():
    tab = Tab()
    tab.storage.refuses = lambda key: key == STATISTICS
    tab.start_game(FOUR, "beginner").finish()
    tab.storage.refuses = lambda key: False
    tab.reload()
    assert tab.games_counted(FOUR) == 1


def test_two_tabs_add_up_and_never_count_one_game_twice():
    one = Tab(seed=1).start_game(FOUR, "beginner").play("4")
    two = Tab("#/four-in-a-row/play", one.storage, seed=2)
    one.finish()
    two.app.press("1")  # It has not heard of the ending yet.
    assert two.record == one.record
    two.wait().click("new").finish()
    one.start_game(FOUR, "beginner").finish()
    assert one.games_counted(FOUR) == two.games_counted(FOUR) == 3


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
    assert "could not be read" in tab.text and "A copy is kept" not in tab.text
    storage.refuses = lambda key: False
    for _ in range(3):
        tab.start_game(FOUR, "beginner").finish()
    assert "A copy is kept" in tab.text and STORED[STATISTICS][:30] in storage.texts.values()
    assert "not letting" not in tab.text and tab.reload().games_counted(FOUR) == 3


def test_the_warning_about_saving_comes_and_goes_with_the_fault(game):
    tab = Tab().start_game(game, "friend")
    for full in (True, False, True):
        tab.storage.refuses = lambda key, full=full: full
        assert ("not letting" in tab.play(tab.open_moves()[:1]).text) == full


def test_an_update_asks_before_it_loses_moves(game):
    tab = Tab().start_game(game, "friend")
    tab.storage.refuses = lambda key: True
    tab.play(tab.open_moves()[:1]).go("#/").app.report(update_ready=True)
    assert "would lose them" in tab.click("update").text and not tab.host.updated
    tab.storage.refuses = lambda key: False
    assert tab.click("answer", "no").click("update").host.updated
    assert tab.reload().profile.saved(game).position.ply == 1


def test_an_export_carries_what_it_cannot_read_and_says_so():
    unread = {SAVE: "{cut", STATISTICS: '{"version": 99}', "pocketgames:chess:save": "e4"}
    assert "is in your downloads" in Tab("#/settings").click("export").text
    tab = Tab("#/settings", FakeStorage(unread)).click("export")
    assert "could not be read is in it too" in tab.text
    other = offer(Tab(), tab.host.downloaded.encode())
    assert "cannot read" in other.text
    assert set(unread.values()) <= set(other.confirm().storage.texts.values())


def test_newer_data_is_never_overwritten():
    newer = dict.fromkeys([SAVE, STATISTICS], '{"version": 99, "what": "next"}')
    tab = Tab(storage=FakeStorage(newer)).start_game(FOUR, "beginner").finish()
    assert "newer Pocket Games" in tab.text
    assert "Not imported" in offer(tab, BACKUP.encode()).confirm().text
    assert tab.click("answer", "no").click("reset").confirm().storage.texts.items() >= newer.items()


def test_export_clear_import_brings_everything_back():
    old = Tab(storage=FakeStorage(STORED)).start_game(ORBIT, "easy").finish()
    old.go("#/settings")
    new = offer(Tab(), old.click("export").host.downloaded.encode())
    assert "Results011" in new.text and not new.storage.texts
    assert contents(new.confirm()) == contents(old)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_backup_that_an_editor_saved_again(encoding):
    text = json.dumps(json.loads(BACKUP), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert offer(Tab(), text.encode(encoding)).confirm().games_counted(FOUR) == 11


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "It is empty"),
        (b"\0\0\0\x18ftypheic", "not Pocket Games data"),
        (b"\x89PNG\r\n\x1a\n", "not Pocket Games data"),
        (b'{"name": "other"}', "not Pocket Games data"),
        (BACKUP.encode()[:700], "cut off"),
        (BACKUP.encode("utf-16")[:701], "cut off"),
        (b"[" * 100_000, "more than 16 levels"),
        (b" " * (backup.LARGEST_FILE + 1), "too large to be a backup"),
        (b"[" + b"[]," * 2_000_000 + b"0]", "too large to be a backup"),
        (b'{"a": ' + b"9" * 5000 + b"}", "too long"),
        (BACKUP.replace('"version": 1', '"version": 99', 1).encode(), "newer version"),
        (
            BACKUP.replace('"wins": 3', '"wins": -3').encode(),
            "“wins” is missing or has an impossible value",
        ),
        (BACKUP.replace("4453", "4458").encode(), "Move 4 is not possible"),
    ],
    ids=range(13),
)
def test_a_bad_backup_is_refused_with_its_cause(file, cause):
    tab = offer(Tab(storage=FakeStorage(STORED)), file)
    assert cause in tab.text and tab.storage.texts == STORED


def test_an_import_that_runs_out_of_room_changes_nothing():
    tab = Tab().start_game(FOUR, "beginner").finish()
    before = dict(tab.storage.texts)
    tab.storage.refuses = lambda key: key.endswith("orbit-four:history")
    assert "full or blocked" in offer(tab, BACKUP.encode()).confirm().text
    assert tab.storage.texts == before


JUNK = st.sampled_from(["", "null", "true", "-1", "1e9", '"x"', "[]", "{}", '"', ",", "\\ud800"])


@st.composite
def damaged(draw, text):
    """The text with a stretch, or one of its values, swapped for something else."""
    values = [n + 1 for n, character in enumerate(text) if character == ":"]
    start = draw(st.integers(0, len(text)) | st.sampled_from(values))
    value_end = min(n for n in (text.find(",", start), len(text)) if n >= 0)
    end = draw(st.integers(start, start + 12) | st.just(value_end))
    return text[:start] + draw(JUNK | st.text(max_size=3)) + text[end:]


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


@given(text=damaged(BACKUP))
def test_any_damaged_backup_is_imported_whole_or_not_at_all(text):
    tab = offer(Tab(), text.encode())
    if "Not imported" in tab.text:
        assert not tab.storage.texts
    else:
        tab.confirm().reload()
        assert contents(tab) == values(backup.read_backup(tab.profile.store, text.encode()))


def test_a_tab_that_could_not_save_gives_way_to_a_later_game(game):
    older = Tab().start_game(game, "friend")
    older.storage.refuses = lambda key: True
    older.play(older.open_moves()[:1])
    older.storage.refuses = lambda key: False
    newer = Tab(f"#/{game.key}/play", older.storage)
    record = newer.play(newer.open_moves()[-1:]).play(newer.open_moves()[:1]).record
    older.app.storage_changed()
    assert older.record == newer.reload().record == record


def test_the_preview_of_an_import_names_all_that_it_would_erase():
    storage = FakeStorage(json.loads((FIXTURES / "storage_v2.json").read_text()))
    storage.texts["pocketgames:four-in-a-row:puzzles"] = '{"version":2,"slips":["44","45"]}'
    tab = Tab(storage=storage)
    tab.profile.change_settings(language="")
    rows = [text_of(row) for row in walk(offer(tab, BACKUP.encode()).host.page) if row.tag == "tr"]
    assert {"Lessons done10", "My mistakes20", "Games by link10", "AppearanceDarkAutomatic"} <= {
        *rows
    }


def test_an_import_that_changes_the_language_is_confirmed_in_it():
    tab = offer(Tab(), (FIXTURES / "backup_v2.json").read_bytes()).confirm().wait(100)
    assert text_of(tab.find(class_="toast")[0]) == tab.announced == "Sicherung importiert"


def test_a_failed_one_file_download_is_said_in_its_own_row_alone():
    tab = Tab().go("#/settings")
    tab.host.online = False
    assert "The download failed" in tab.click("one_file").wait().label("one_file")
    assert "download" not in tab.click("up").text and not tab.find(role="alert")
    tab.host.online = True
    assert "failed" not in tab.go("#/settings").click("one_file").wait().text
    assert tab.host.saved_files == ["pocketgames.html"]


def test_the_one_file_download_outlasts_settings_and_can_be_started_again():
    tab = Tab().go("#/settings")
    tab.host.call_ms = 10**9
    assert "Downloading" in tab.click("one_file").wait().text
    tab.host.call_ms = 5000
    assert tab.click("one_file").click("up").wait().host.saved_files == ["pocketgames.html"]
