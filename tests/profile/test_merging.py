"""Two copies of a document are joined with nothing lost or counted twice."""

import json
from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from pocketgames.play.match import Choices
from pocketgames.play.series import invitation
from pocketgames.profile.merging import (
    merge_lessons,
    merge_preferences,
    merge_puzzles,
    merge_series,
    merge_statistics,
)
from pocketgames.profile.past import past_match
from pocketgames.profile.progress import Lessons, Puzzles
from pocketgames.profile.statistics import Statistics
from pocketgames.storage import backup
from tests.support.backups import STORED_V4, contents, finished_match, offer
from tests.support.examples import FIXTURES, FOUR, ORBIT, SLIDES
from tests.support.fake_host import FakeStorage, Tab


def test_a_backup_by_an_older_releases_tab_gives_what_was_stored_and_what_it_played():
    """The second release made it from storage_v4.json, after two games against the beginner."""
    tab = offer(Tab(), (FIXTURES / "backup_v2_of_newer_data.json").read_bytes()).confirm()
    profile, stored = tab.profile, Tab(storage=FakeStorage(STORED_V4)).profile
    opponents = [each.match.opponent for each in profile.past_matches(FOUR)]
    assert opponents == ["beginner", "beginner", "matched"]
    assert tab.games_counted(FOUR) == 3
    assert profile.statistics(FOUR).standings == (15, 29)
    assert profile.choices(FOUR).opponent == "beginner"
    assert profile.on_card(ORBIT) is SLIDES
    for part in ("saved", "past_matches", "puzzles", "lessons", "series"):
        for game in (ORBIT, SLIDES):
            assert getattr(profile, part)(game) == getattr(stored, part)(game)
    assert profile.series(FOUR) == stored.series(FOUR)
    assert [*profile.store.unread()] == ["damaged:settings:1"]


def with_both(name, played, stored):
    file = {"format": backup.FORMAT, "version": 2, "documents": {name: played}}
    return offer(Tab(), json.dumps(file | {"unread": {name: stored}}).encode()).confirm()


@pytest.mark.parametrize("key", STORED_V4)
def test_two_equal_copies_are_one(key):
    tab = with_both(key.removeprefix("pocketgames:"), json.loads(STORED_V4[key]), STORED_V4[key])
    assert contents(tab) == contents(Tab(storage=FakeStorage({key: STORED_V4[key]})))


def test_lessons_from_both_copies_are_done_though_one_is_damaged():
    stored = '{"version":2,"done":["a"],"midway":null,"beat_perfect":true}'
    tab = with_both(f"{FOUR.key}:lessons", {"version": 1, "done": ["b"]}, stored)
    assert tab.profile.lessons(FOUR).done == ("a", "b")
    assert tab.profile.has_beaten_perfect(FOUR)
    assert stored in tab.storage.texts.values()


def test_puzzles_from_both_copies_are_solved():
    played = {"version": 2, "solved": ["b2"], "slips": ["a1"]}
    name = f"{ORBIT.key}:puzzles"
    puzzles = with_both(name, played, STORED_V4[f"pocketgames:{name}"]).profile.puzzles(ORBIT)
    assert (len(puzzles.solved), puzzles.slips) == (2, ("b2 b1", "a1"))
    assert puzzles.is_done("2027-03-01")


def test_of_two_saved_games_one_is_set_aside():
    name, match = f"{FOUR.key}:save", {"id": "x", "moves": "777", "opponent": "friend"}
    played = {"version": 1, "match": match | {"side": "first"}}
    tab = with_both(name, played, STORED_V4[f"pocketgames:{name}"])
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


def counted(matches):
    return reduce(Statistics.counting, matches, Statistics())


def test_eight_games_in_two_releases_are_eight_results_and_all_move_the_level():
    """Three games, five in a tab of the third release, a visit, and then that tab's backup."""
    tab = offer(Tab(), (FIXTURES / "backup_v3_of_newer_data.json").read_bytes())
    profile = tab.confirm().reload().profile
    expected = counted(each.match for each in reversed(profile.past_matches(FOUR)))
    assert profile.statistics(FOUR).games == 8
    assert profile.statistics(FOUR).tallies == expected.tallies
    assert profile.statistics(FOUR).standings == expected.standings


def random_match(rng):
    match = finished_match(FOUR, rng)
    return replace(match, opponent=rng.choice(["matched", "matched", "beginner"]))


@pytest.mark.parametrize("seed", range(30))
def test_however_two_tabs_shared_the_games_each_counts_once_and_in_order(seed):
    rng = Random(seed)
    matches = [random_match(rng) for _ in range(rng.choice([3, 8, 40, 120]))]
    tabs = {match.id: rng.choice(["stored", "played", "stored played"]) for match in matches}
    stored = counted(match for match in matches if "stored" in tabs[match.id])
    played = counted(match for match in matches if "played" in tabs[match.id])
    past = tuple(past_match(match, "") for match in reversed(matches))
    merged, expected = merge_statistics(stored, played, past), counted(matches)
    assert merged.tallies == expected.tallies
    assert merged.counted == expected.counted
    if len(matches) <= 40:
        assert replace(merged, latest=None) == replace(expected, latest=None)


def test_the_higher_difficulty_of_two_copies_stands():
    easy, hard = Puzzles(difficulty=1), Puzzles(difficulty=3)
    assert merge_puzzles(easy, hard).difficulty == 3
    assert merge_puzzles(hard, easy).difficulty == 3


def test_lessons_that_either_copy_offered_are_not_offered_again():
    assert merge_lessons(Lessons(offered=True), Lessons()).offered
    assert merge_lessons(Lessons(), Lessons(offered=True)).offered


def test_a_stored_choice_gives_way_only_to_one_that_the_tab_changed():
    default = Choices("matched")
    stored = Choices("master", help_offered=True)
    merged = merge_preferences(default, stored, Choices("beginner"))
    assert merged == Choices("beginner", help_offered=True)
