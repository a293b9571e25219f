"""Settings: importing, resetting the statistics, and the one-file download."""

import json

from tests.support.backups import BACKUP, offer
from tests.support.examples import FIXTURES
from tests.support.fake_host import FakeStorage, Tab, text_of, walk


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
    assert "download" not in tab.click("up").text
    assert not tab.find(role="alert")
    tab.host.online = True
    assert "failed" not in tab.go("#/settings").click("one_file").wait().text
    assert tab.host.saved_files == ["pocketgames.html"]


def test_the_one_file_download_outlasts_settings_and_can_be_started_again():
    tab = Tab().go("#/settings")
    tab.host.call_ms = 10**9
    assert "Downloading" in tab.click("one_file").wait().text
    tab.host.call_ms = 5000
    assert tab.click("one_file").click("up").wait().host.saved_files == ["pocketgames.html"]


def test_statistics_reset_after_a_question_and_stay_reset(game):
    tab = Tab().start_game(game, game.levels[0].key).finish()
    tab.go("#/settings")
    assert tab.click("reset").games_counted(game) == 1
    tab.confirm().reload()
    assert tab.games_counted(game) == 0
