"""The list of past games in My games."""

import json

from pocketgames.profile import past
from tests.support.examples import FOUR
from tests.support.fake_host import Tab, text_of
from tests.support.playing import after_games

HISTORY = f"pocketgames:{FOUR.key}:history"


def test_the_last_200_are_kept_and_every_one_can_be_reached():
    tab, _ = after_games("L" * 5 + "W" * 200)
    tiles = tab.find(class_="tile")
    while "Older games" in tab.text:
        tab.app.act("page", tab.find(data_action="page")[-1].attributes["data-value"])
        tiles += tab.wait().find(class_="tile")
    assert [text_of(tile) for tile in tiles] == ["You won Matched 14.03.2027"] * 200


def test_a_launch_replays_only_the_recent_ones(monkeypatch):
    tab, _ = after_games("W" * 60)
    replayed, read_match = [], past.read_match
    monkeypatch.setattr(past, "read_match", lambda *given: replayed.append(1) or read_match(*given))
    Tab(storage=tab.storage)
    assert len(replayed) == past.RECENT


def test_an_old_game_that_is_damaged_is_passed_over_and_kept():
    tab, _ = after_games("W" * 30)
    history = json.loads(tab.storage.texts[HISTORY])
    history["games"][25]["moves"] = "1111111"
    tab.storage.texts[HISTORY] = json.dumps(history)
    assert len(tab.reload().go(f"#/{FOUR.key}/games?page=2").find(class_="tile")) == 11
    assert "1111111" in tab.go("#/settings").click("export").host.downloaded
