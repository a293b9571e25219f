"""Learn's way back in: which lesson or step is up next."""

import json

from pocketgames.ui.addresses import step_link
from tests.support.examples import FOUR, ORBIT
from tests.support.fake_host import FakeStorage, Tab
from tests.support.playing import solve


def test_up_next_is_where_the_player_last_was(run):
    def up_next():
        return tab.go("#/orbit-four/path").find(aria_current="step")[0].attributes["href"]

    tab = Tab("#/orbit-four/road?step=3").wait()
    tab.play([run(tab.app.screen.attempt.solution())])
    assert up_next().endswith("road?step=3")
    assert "Beat Perfect" in tab.text
    third, fourth = ORBIT.teacher.lessons[2:4]
    solve(run, tab.go(f"#/orbit-four/learn?lesson={third.key}"))
    assert up_next().endswith(fourth.key)
    assert all(it.title in tab.text for it in (third, fourth))


def test_up_next_is_the_first_lesson_once_the_lessons_are_started_again():
    tab, first = Tab(), ORBIT.teacher.lessons[0].key
    tab.profile.change_lessons(ORBIT, lambda old: old.with_done(first, "road-0-1"))
    tab.go("#/orbit-four/path").click("reset").confirm()
    assert tab.reload().find(aria_current="step")[0].attributes["href"].endswith(first)


def test_up_next_follows_the_last_tick_of_a_release_that_kept_no_place():
    stored = json.dumps({"version": 2, "done": ["road-1-1"]})
    tab = Tab("#/orbit-four/path", FakeStorage({"pocketgames:orbit-four:lessons": stored}))
    assert tab.find(aria_current="step")[0].attributes["href"] == step_link(ORBIT, 1, 2)


def test_a_move_in_a_reviews_plan_leaves_up_next_alone(run):
    tab = Tab("#/four-in-a-row/road?step=3").wait()
    tab.play([run(tab.app.screen.attempt.solution())])
    tab.go(f"#/four-in-a-row/review?moves={FOUR.teacher.course.games[0]}&page=2").wait()
    tab.click("play_plan", "winner").wait().play([run(tab.app.screen.attempt.solution())])
    assert len(tab.profile.lessons(FOUR).bookmarks) == 2
    (up_next,) = tab.go("#/four-in-a-row/path").find(aria_current="step")
    assert up_next.attributes["href"] == step_link(FOUR, 0, 3)


def test_up_next_follows_the_last_tick_where_a_release_stored_a_plan_as_the_place():
    stored = json.dumps({"version": 3, "done": ["road-0-1"], "latest": "as-winner"})
    tab = Tab("#/four-in-a-row/path", FakeStorage({"pocketgames:four-in-a-row:lessons": stored}))
    assert tab.find(aria_current="step")[0].attributes["href"] == step_link(FOUR, 0, 2)
