"""A review's story on the screen."""

import pytest

from pocketgames.games import GAMES
from tests.support.fake_host import Tab, text_of
from tests.support.games import LET_GO, LOSS, QUIET, REVIEW
from tests.support.playing import marks, records_shown, story_page, verdicts


def test_it_opens_on_the_ending_and_replays_the_last_moves():
    tab = Tab(LOSS)
    assert tab.status == "Yellow made four / Yellow had three, and you did not block it."
    assert not verdicts(tab)
    assert not tab.find(data_part="piece-12") + tab.find(class_="winners")
    assert [it.part for it in tab.wait().host.animations] == ["piece-12", "piece-13", "piece-14"]
    assert tab.find(class_="winners")
    assert sorted(marks(tab)) == ["cross g4", "lit b1", "lit b2", "lit b3", "lit b4"]


def test_a_page_that_is_turned_to_early_waits_and_outlasts_a_reload():
    tab = Tab(LOSS).click("page", "2")
    assert tab.status.startswith("Thinking")
    assert tab.wait().record == "471274117212"
    assert tab.reload().wait().record == "471274117212"
    assert tab.find(data_story=True)


@pytest.mark.parametrize(
    "record", ["563324645514421326", "211131416572345677654327654322345677654321"]
)
@pytest.mark.parametrize("side", ["first", "second"])
def test_every_page_is_short_and_has_something_to_look_at(record, side):
    tab = Tab(f"{REVIEW}{record}&side={side}").wait()
    for number in range(2, 5):
        (words,) = tab.find(data_story=True)
        assert len(text_of(words).split()) <= 20
        assert marks(tab) or tab.find(class_="winners") or tab.find(data_action="go_first")
        if not tab.find(data_action="page", data_value=str(number)):
            break
        tab.click("page", str(number)).wait()
    assert number > 2
    assert not tab.find(data_action="page", data_value="4")


def test_orbit_fours_shape_is_played_out_to_its_line():
    tab = story_page("#/orbit-four/review?moves=b3b4b3b4c3d2a4b3d3&side=second", 2)
    assert tab.status.startswith("Opposites in the centre")
    assert "6 turns later" in tab.status
    assert {*marks(tab)} == {"lit b2", "lit c3"}
    assert {"lit b2", "lit c3"} < {*marks(tab.click("ahead", "6"))}
    assert any(mark.startswith("outline") for mark in marks(tab))
    assert records_shown(tab.click("watch"))[-1] == "b3 b4 b3 b4 c3 d2 a4 b3 d3"


def test_watch_shows_a_plan_answering_and_then_the_four_that_was_drawn():
    tab = story_page(QUIET + "first", 2)
    assert tab.status.startswith("Yellow could wait for this line")
    (goal,) = (mark.split()[1:] for mark in marks(tab) if mark.startswith("outline"))
    said = {tab.click("watch").status} | {tab.wait(200).status for _ in range(200)}
    assert any("Yellow plays on top." in each for each in said)
    assert tab.status.startswith("Yellow made four")
    assert {tab.app.screen.board.position.owner(square) for square in goal} == {1}


def test_a_win_that_was_let_go_can_be_watched_and_tried_again(run):
    tab = story_page(LET_GO, 3)
    start = tab.record
    assert tab.status.startswith("You were winning here")
    assert not tab.your_turn
    assert records_shown(tab.click("watch"))[:2] == [start, "44446555455676"]
    assert tab.board["data-status"] == "first"
    assert tab.status == "With best play from there / Red wins"
    assert tab.find(data_status_words=True)[0].attributes["data-colour"] == "0"
    assert tab.click("ask", "14").wait().record == start
    assert tab.play([run(tab.app.screen.attempt.solution())]).find(data_mood="win")
    assert tab.click("leave").wait().status.startswith("You were winning here")


def without_a_chance(game, opponent):
    record = game.teacher.course.games[0].replace(" ", "")
    return f"#/{game.key}/review?moves={record}&side=second&opponent={opponent}&page=3"


@pytest.mark.parametrize("key", ["four-in-a-row", "orbit-four"])
@pytest.mark.parametrize("opponent", ["matched", "perfect"])
def test_who_never_had_a_chance_is_offered_the_first_move(key, opponent):
    game = GAMES[key]
    for seed in range(3):
        tab = Tab(without_a_chance(game, opponent), seed=seed).wait()
        tab.profile.choose(game, starts_next=False, starts_against_perfect=False)
        tab.click("go_first").wait()
        assert tab.profile.saved(game).opponent == opponent
        for status in tab.status, tab.reload().wait().status:
            assert status.endswith("You start.")
            assert "at random" not in status


def test_going_first_asks_before_it_ends_a_game():
    game = GAMES["four-in-a-row"]
    tab = Tab().start_game(game, "friend").play("44")
    tab.go(without_a_chance(game, "master")).wait().click("go_first")
    assert tab.profile.saved(game).position.ply == 2
    assert tab.confirm().wait().record == ""


def test_leaving_a_review_stops_its_work():
    tab = Tab(REVIEW + "4455663")
    review = tab.app.screen.reviewed.review
    assert not tab.go("#/").wait().host.pending
    assert review.score(review.line[0]) is None


def test_a_shared_game_calls_nobody_you():
    tab = Tab(LOSS).wait().click("share").wait()
    assert "you" not in Tab(tab.host.shared).wait().status.lower()
