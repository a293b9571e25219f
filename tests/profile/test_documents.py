"""The stored documents: their versions, and what a change to one spares."""

import json
from dataclasses import replace

import pytest

from pocketgames.storage import backup
from pocketgames.storage.document import Document
from pocketgames.storage.store import Store
from tests.support.backups import STORED_V4
from tests.support.examples import FOUR, ORBIT, STORED
from tests.support.fake_host import FakeStorage, Tab

KEY = "pocketgames:four-in-a-row:"
LIFE = Document(
    "life",
    (0, 3),
    lambda fields: (fields.count("cents"), fields.count("lives", 3)),
    lambda value: {"cents": value[0], "lives": value[1]},
    lambda value: {"Lives": value[1]},
    "Your life could not be read.",
    upgrades=(lambda old: {"euros": old["money"]}, lambda old: {"cents": old["euros"] * 100}),
)


def changed(kind, change):
    data = json.loads(STORED[KEY + kind])
    change(data)
    return FakeStorage(STORED | {KEY + kind: json.dumps(data)})


@pytest.mark.parametrize(
    "data", [{"version": 1, "money": 2}, {"version": 2, "euros": 2}, {"version": 3, "cents": 200}]
)
def test_each_version_climbs_the_rest_of_the_chain_and_a_new_field_has_its_default(data):
    storage = FakeStorage({"pocketgames:life": json.dumps(data)})
    store = Store(storage, [LIFE])
    assert store.get(LIFE) == (200, 3)
    store.put(LIFE, (5, 1))
    assert json.loads(storage.texts["pocketgames:life"]) == {"version": 3, "cents": 5, "lives": 1}


def test_an_unknown_level_and_field_are_carried_through_play_and_a_backup():
    def add(data):
        data["levels"]["wizard"], data["mood"] = {"wins": 2, "draws": 0, "losses": 1}, "fine"

    tab = Tab(storage=changed("statistics", add)).start_game(FOUR, "beginner").finish()
    assert tab.profile.statistics(FOUR).tally("master") == (3, 1, 7)
    assert not tab.profile.store.troubles()
    other = Tab()
    file = backup.write_backup(tab.profile.store).encode()
    other.profile.store.replace_all(*backup.read_backup(other.profile.store, file))
    stored = json.loads(other.storage.texts[KEY + "statistics"])
    assert (stored["levels"]["wizard"]["wins"], stored["mood"]) == (2, "fine")


def test_a_past_game_against_an_unknown_level_is_listed():
    tab = Tab(
        f"#/{FOUR.key}/games", changed("history", lambda d: d["games"][0].update(opponent="x"))
    )
    assert "You won Opponent" in tab.text
    assert tab.follow("You won").record == "7171717"


def test_an_unknown_choice_of_opponent_spares_the_other_choices():
    choices = Tab(storage=changed("choices", lambda d: d.update(opponent="x"))).profile.choices(
        FOUR
    )
    assert choices.opponent == Tab().profile.choices(FOUR).opponent
    assert not choices.starts_next


def test_one_damaged_entry_is_set_aside_and_the_rest_stay():
    storage = changed("history", lambda data: data["games"].append({"id": "x", "moves": "9"}))
    original, tab = storage.texts[KEY + "history"], Tab(storage=storage)
    assert storage.texts["pocketgames:damaged:four-in-a-row:history:1"] == original
    assert "A copy is kept" in tab.text
    assert len(tab.reload().profile.past_matches(FOUR)) == 1


def test_whatever_can_name_an_opponent_is_out_of_the_first_releases_reach():
    texts = Tab().start_game(FOUR, "beginner").finish().storage.texts
    for kind in ("choices", "save", "statistics", "history"):
        assert json.loads(texts[KEY + kind])["version"] > 1


def test_drawing_writes_nothing():
    tab = Tab()
    tab.storage.texts[KEY + "statistics"] = "{"
    tab.app.draw()
    assert tab.storage.texts == {KEY + "statistics": "{"}
    assert "A copy is kept" not in tab.text


def test_a_damaged_latest_result_spares_the_tallies():
    tab = Tab(
        storage=changed("statistics", lambda data: data.update(latest={"result": "resigned"}))
    )
    assert tab.profile.statistics(FOUR).tally("master") == (3, 1, 7)


def test_starting_the_lessons_again_spares_beat_perfect():
    tab = Tab(f"#/{ORBIT.key}/path", FakeStorage(STORED_V4))
    before = tab.profile.lessons(ORBIT)
    assert before.done
    assert before.bookmarks
    assert not tab.find(data_action="reset")
    tab.profile.change_lessons(ORBIT, lambda old: old.with_done(ORBIT.teacher.lessons[0].key))
    after = tab.reload().click("reset").confirm().profile.lessons(ORBIT)
    assert after == replace(before, latest="")  # Up next is the first lesson again.
