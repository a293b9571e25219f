"""Exporting a backup, and importing one that is whole, re-saved or damaged."""

import json
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given

from pocketgames.notation.records import write_record
from pocketgames.profile.past import PAST_MATCHES_KEPT, RECENT, past_match
from pocketgames.profile.progress import FINISHED_KEPT, SLIPS_KEPT, Puzzles
from pocketgames.storage import backup
from tests.support.backups import (
    BACKUP,
    STORED_V4,
    contents,
    damaged,
    finished_match,
    offer,
    values,
)
from tests.support.examples import FOUR, ORBIT, SAVE, STATISTICS, STORED, random_positions
from tests.support.fake_host import FakeStorage, Tab


def test_an_export_carries_what_it_cannot_read_and_says_so():
    unread = {SAVE: "{cut", STATISTICS: '{"version": 99}', "pocketgames:chess:save": "e4"}
    assert "is in your downloads" in Tab("#/settings").click("export").text
    tab = Tab("#/settings", FakeStorage(unread)).click("export")
    assert "could not be read is in it too" in tab.text
    other = offer(Tab(), tab.host.downloaded.encode())
    assert "cannot read" in other.text
    assert set(unread.values()) <= set(other.confirm().storage.texts.values())


def test_export_clear_import_brings_everything_back():
    old = Tab(storage=FakeStorage(STORED)).start_game(ORBIT, "easy").finish()
    old.go("#/settings")
    new = offer(Tab(), old.click("export").host.downloaded.encode())
    assert "Results011" in new.text
    assert not new.storage.texts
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
    assert cause in tab.text
    assert tab.storage.texts == STORED


def test_an_import_that_runs_out_of_room_changes_nothing():
    tab = Tab().start_game(FOUR, "beginner").finish()
    before = dict(tab.storage.texts)
    tab.storage.refuses = lambda key: key.endswith("orbit-four:history")
    assert "full or blocked" in offer(tab, BACKUP.encode()).confirm().text
    assert tab.storage.texts == before


@given(text=damaged(BACKUP))
def test_any_damaged_backup_is_imported_whole_or_not_at_all(text):
    tab = offer(Tab(), text.encode())
    if "Not imported" in tab.text:
        assert not tab.storage.texts
    else:
        tab.confirm().reload()
        assert contents(tab) == values(backup.read_backup(tab.profile.store, text.encode()))


BROWSERS_ROOM = 5 * 2**20


def round_trip(old):
    file = old.go("#/settings").click("export").host.downloaded.encode()
    new = offer(Tab(), file).confirm()
    assert contents(new) == contents(old)
    return new, file


def test_ten_heavy_years_come_back():
    """Thirty games and five puzzles a day fill every list, and solve 18,250 puzzles of a game."""
    tab, rng = Tab(), Random(0)
    days = [str(date(2027, 1, 1) + timedelta(n)) for n in range(3650)]
    for game, documents in tab.profile.documents.items():
        matches = [finished_match(game, rng) for _ in range(PAST_MATCHES_KEPT)]
        tab.profile.store.put(documents.history, tuple(map(past_match, matches, days)))
        lines = [each.position.moves for each in matches]
        solved = [
            game.notation.separator.join(rng.sample(it, len(it)))
            for it in rng.choices(lines, k=18_250)
        ]
        slips = [write_record(game, it) for it in random_positions(game, SLIPS_KEPT, range(3, 6))]
        finished = dict.fromkeys(days[-FINISHED_KEPT:], 1)
        puzzles = Puzzles(tuple(solved), (), tuple(slips), (), tuple(slips), finished)
        tab.profile.store.put(documents.puzzles, puzzles)
    assert sum(map(len, tab.storage.texts.values())) < BROWSERS_ROOM
    assert len(round_trip(tab)[1]) > 2_000_000


@pytest.mark.parametrize("character", ["\x01", '"', "é", "[", "\ud800"], ids=ascii)
def test_a_storage_that_is_full_of_anything_comes_back(character):
    text = character * BROWSERS_ROOM
    new, _ = round_trip(Tab(storage=FakeStorage(STORED_V4 | {"pocketgames:damaged:x:1": text})))
    assert new.storage.texts["pocketgames:damaged:x:1"] == text


def test_the_deepest_document_that_opens_comes_back():
    text = '{"version":2,"more":' + "[" * 15 + "]" * 15 + "}"
    new, _ = round_trip(Tab(storage=FakeStorage({"pocketgames:settings": text})))
    assert "[" * 15 in new.storage.texts["pocketgames:settings"]


def test_damage_that_moves_up_the_past_games_does_not_spoil_a_backup():
    rng, key = Random(0), f"pocketgames:{FOUR.key}:history"
    games = [past_match(finished_match(FOUR, rng), "").fields.data for _ in range(RECENT + 2)]
    games[0]["moves"] = games[RECENT]["moves"] = "9"
    new, _ = round_trip(Tab(storage=FakeStorage({key: json.dumps({"version": 3, "games": games})})))
    assert len(new.profile.past_matches(FOUR)) == RECENT


def test_an_unread_entry_that_is_no_text_is_refused():
    file = json.dumps(json.loads(BACKUP) | {"unread": {"chess:save": 5}})
    tab = offer(Tab(), file.encode())
    assert "Not imported" in tab.text
    assert not tab.storage.texts


def test_a_document_of_an_unknown_game_is_kept_through_an_import():
    whole = json.loads(BACKUP)
    whole["documents"]["chess:save"] = {"moves": "e4"}
    tab = offer(Tab(), json.dumps(whole).encode()).confirm()
    assert '{"moves": "e4"}' in tab.storage.texts.values()
