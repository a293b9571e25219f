"""Damage costs only what is damaged, and whatever was stored comes back from a backup."""

import json
from copy import deepcopy
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from pocketgames.games import GAMES
from pocketgames.notation.records import write_record
from pocketgames.play.match import Match, new_id
from pocketgames.play.series import invitation
from pocketgames.profile.merging import merge_series, merge_statistics
from pocketgames.profile.past import PAST_MATCHES_KEPT, RECENT, past_match
from pocketgames.profile.progress import FINISHED_KEPT, SLIPS_KEPT, Puzzles
from pocketgames.profile.statistics import Statistics
from pocketgames.storage import backup
from pocketgames.ui.routes import GAME_PAGES
from tests.storage.test_store import contents, offer
from tests.support.examples import FIXTURES, FOUR, ORBIT, SLIDES, random_positions
from tests.support.fake_host import FakeStorage, Tab

STORED = json.loads((FIXTURES / "storage_v4.json").read_text())
del STORED["pocketgames:damaged:settings:1"]
STORED["pocketgames:settings"] = '{"version":2,"sound":false,"landing":false,"theme":"dark"}'
JUNK = (None, True, -1, 1.5, "?", [], [None], {}, {"?": []})
# An entry is nothing without these fields. Nor is it without a move of its "line".
ESSENTIAL = {"match", "id", "moves", "opponent", "side", "record", "key", "result"}
BROWSERS_ROOM = 5 * 2**20


def places(data, path=()):
    """The path of every field and entry, with its value."""
    inside = data.items() if type(data) is dict else enumerate(data) if type(data) is list else ()
    for step, value in inside:
        yield (*path, step), value
        yield from places(value, (*path, step))


def with_value(data, path, value):
    inside = data = deepcopy(data)
    for step in path[:-1]:
        inside = inside[step]
    inside[path[-1]] = value
    return data


def cost_of(path):
    """The path of the most that damage here may cost."""
    if "line" in path:
        return path[: path.index("line")]
    while len(path) > 1 and path[-1] in ESSENTIAL:
        path = path[:-1]
    return path


def spares(before, after, path):
    """Whether all that lies outside the path is the same."""
    if not path:
        return True
    step, *rest = path
    if type(before) is list and len(after) < len(before):
        return not rest and after == before[:step] + before[step + 1 :]
    others = before.keys() if type(before) is dict else range(len(before))
    same = all(before[each] == after[each] for each in others if each != step)
    return same and (not rest or spares(before[step], after[step], rest))


def written(tab, key):
    document = tab.profile.store.documents[key.removeprefix("pocketgames:")]
    return json.loads(json.dumps(document.write(tab.profile.store.get(document))))


def damages(key):
    data = json.loads(STORED[key])
    for path, value in places(data):
        for junk in JUNK:
            if junk != value:
                yield path, junk, value, json.dumps(with_value(data, path, junk))


@pytest.mark.parametrize("key", STORED)
def test_damage_to_any_field_or_entry_costs_only_that(key):
    whole = written(Tab(storage=FakeStorage({key: STORED[key]})), key)
    for path, junk, value, text in damages(key):
        tab = Tab(storage=FakeStorage({key: text}))
        found, cost = written(tab, key), cost_of(path)
        if path == ("version",):
            assert found == whole
        elif cost[-1] == "before":  # With no earlier game, nothing is "behind" either.
            assert found["games"][0]["match"] == whole["games"][0]["match"]
        else:
            assert spares(whole, found, cost), (path, junk)
        assert text in tab.storage.texts.values()
        if value is not None and junk is not None and type(junk) is not type(value):
            assert "A copy is kept" in tab.text, (path, junk)
        assert not tab.reload().profile.store.troubles(), (path, junk)


@pytest.mark.parametrize("key", STORED)
def test_every_screen_opens_whichever_field_is_damaged(key):
    game, rng = GAMES.get(key.split(":")[1], FOUR), Random(key)
    data = json.loads(STORED[key])
    for path, value in places(data):
        junk = "?" if type(value) is str else rng.choice(JUNK)  # It passes for the right kind.
        tab = Tab(storage=FakeStorage(STORED | {key: json.dumps(with_value(data, path, junk))}))
        for page in ("settings", *(f"{game.key}/{page}" for page in GAME_PAGES)):
            assert tab.go(f"#/{page}").text
        if key.endswith("puzzles"):
            tab.go(f"#/{game.key}/puzzle").wait(50).click("more").click("answer", "slips").wait(50)
            assert "do not lead" not in tab.text


@pytest.mark.parametrize("bad", ["1111111", "1212121", "4 4", "?"])
def test_a_slip_that_cannot_be_played_is_passed_over(bad):
    text = json.dumps({"version": 3, "slips": ["121212", bad]})
    tab = Tab(f"#/{FOUR.key}/puzzle", FakeStorage({f"pocketgames:{FOUR.key}:puzzles": text}))
    assert "My mistakes 1" in tab.wait().click("more").text
    assert tab.click("answer", "slips").wait().record == "121212"


def finished_match(game, rng):
    position = game.start
    while not position.outcome:
        position = position.play(rng.choice(position.legal_moves()))
    return Match(game, new_id(rng), position, "matched")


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
    new, _ = round_trip(Tab(storage=FakeStorage(STORED | {"pocketgames:damaged:x:1": text})))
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


def test_a_backup_by_an_older_releases_tab_gives_what_was_stored_and_what_it_played():
    """The second release made it from storage_v4.json, after two games against the beginner."""
    tab = offer(Tab(), (FIXTURES / "backup_v2_of_newer_data.json").read_bytes()).confirm()
    profile, stored = tab.profile, Tab(storage=FakeStorage(STORED)).profile
    opponents = [each.match.opponent for each in profile.past_matches(FOUR)]
    assert opponents == ["beginner", "beginner", "matched"] and tab.games_counted(FOUR) == 3
    assert profile.statistics(FOUR).standings == (15, 29)
    assert profile.choices(FOUR).opponent == "beginner" and profile.on_card(ORBIT) is SLIDES
    for part in ("saved", "past_matches", "puzzles", "lessons", "series"):
        for game in (ORBIT, SLIDES):
            assert getattr(profile, part)(game) == getattr(stored, part)(game)
    assert profile.series(FOUR) == stored.series(FOUR)
    assert [*profile.store.unread()] == ["damaged:settings:1"]


def with_both(name, played, stored):
    file = {"format": backup.FORMAT, "version": 2, "documents": {name: played}}
    return offer(Tab(), json.dumps(file | {"unread": {name: stored}}).encode()).confirm()


@pytest.mark.parametrize("key", STORED)
def test_two_equal_copies_are_one(key):
    tab = with_both(key.removeprefix("pocketgames:"), json.loads(STORED[key]), STORED[key])
    assert contents(tab) == contents(Tab(storage=FakeStorage({key: STORED[key]})))


def test_lessons_from_both_copies_are_done_though_one_is_damaged():
    stored = '{"version":2,"done":["a"],"midway":null,"beat_perfect":true}'
    tab = with_both(f"{FOUR.key}:lessons", {"version": 1, "done": ["b"]}, stored)
    assert tab.profile.lessons(FOUR).done == ("a", "b") and tab.profile.has_beaten_perfect(FOUR)
    assert stored in tab.storage.texts.values()


def test_puzzles_from_both_copies_are_solved():
    played = {"version": 2, "solved": ["b2"], "slips": ["a1"]}
    name = f"{ORBIT.key}:puzzles"
    puzzles = with_both(name, played, STORED[f"pocketgames:{name}"]).profile.puzzles(ORBIT)
    assert (len(puzzles.solved), puzzles.slips) == (2, ("b2 b1", "a1"))
    assert puzzles.is_done("2027-03-01")


def test_of_two_saved_games_one_is_set_aside():
    name, match = f"{FOUR.key}:save", {"id": "x", "moves": "777", "opponent": "friend"}
    played = {"version": 1, "match": match | {"side": "first"}}
    tab = with_both(name, played, STORED[f"pocketgames:{name}"])
    assert tab.profile.saved(FOUR).position.moves == ("4", "3")
    assert '"777"' in tab.storage.texts[f"pocketgames:damaged:{name}:1"]


def test_a_game_that_both_copies_counted_counts_once():
    rng = Random(0)
    first, second, third, fourth = (finished_match(FOUR, rng) for _ in range(4))
    stored = Statistics().counting(first).counting(second)
    assert merge_statistics(stored, Statistics().counting(second).counting(third)).games == 3
    assert merge_statistics(stored, stored.counting(third).counting(fourth)).games == 4


def test_a_game_by_link_in_both_copies_is_as_far_as_either_got():
    early, other = (invitation(FOUR, Random(seed)).play("4") for seed in range(2))
    late = early.play("5")
    assert merge_series((early, other), (late,)) == merge_series((late, other), (early,))
    assert merge_series((early,), (other, late)) == (other, late)


def test_starting_the_lessons_again_spares_beat_perfect():
    tab = Tab(f"#/{ORBIT.key}/path", FakeStorage(STORED))
    before = tab.profile.lessons(ORBIT)
    assert before.done and before.bookmarks and not tab.find(data_action="reset")
    tab.profile.change_lessons(ORBIT, lambda old: old.with_done(ORBIT.teacher.lessons[0].key))
    after = tab.reload().click("reset").confirm().profile.lessons(ORBIT)
    assert after == replace(before, latest="")  # Up next is the first lesson again.


def test_clearing_a_board_that_was_set_up_can_be_undone(game):
    tab = Tab(f"#/{game.key}/setup")
    assert not tab.click("clear").find(data_action="restore")
    board = tab.click("square", str(len(game.start.board) - 1)).wait().address
    assert tab.click("clear").wait().address != board
    assert tab.click("restore").wait().address == board and tab.find(data_action="clear")
