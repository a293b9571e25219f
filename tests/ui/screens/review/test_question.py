"""A review's questions, in which a move is tried again."""

import pytest

from tests.support.fake_host import Tab
from tests.support.games import LOSS, REVIEW
from tests.support.playing import marks, story_page

SET_UP = (
    "#/four-in-a-row/play?board=0000000/0000000/0000000/0000000/xx00000/ooo000x&opponent=master"
)


def test_a_question_shows_the_reason_for_every_answer_on_the_same_board():
    tab, line = story_page(LOSS, 2), "b1 b2 b3 b4"
    assert tab.status == "Yellow has three / Where can you block it?"
    three = ["lit b1", "lit b2", "lit b3"]
    assert marks(tab) == [*three, f"outline {line}"]
    assert tab.play("3").status == "Not there / Yellow still has three, and can make four."
    assert marks(tab) == [*three, f"outline {line}", "bright b4", "cross c1"]
    tab.click("retry").wait().click("hint").wait()
    assert marks(tab) == [*three, f"outline {line}", "bright b4", "arrow b4"]
    assert tab.play("2").status.startswith("That holds for now")
    assert marks(tab) == [*three, "lit b4", f"outline {line}"]
    assert "Next" not in tab.text
    assert tab.follow("Block a three").wait().your_turn


def test_a_missed_win_in_one_is_the_question_and_a_slower_win_is_not_called_wrong():
    tab = story_page(REVIEW + "4147755335655644&side=first", 2)
    assert tab.record == "414775533565"
    assert tab.status.endswith("Where can you make four?")
    assert tab.play("2").status.endswith("That does not make four.")


def test_a_losing_move_does_not_pass_for_the_answer():
    for address in "&page=2", "&ask=14":
        tab = Tab(REVIEW + "73546671233457525&side=second" + address).wait()
        assert tab.record == "7354667123345"
        assert tab.play("1").status.startswith("Not there")
        assert tab.find(data_action="retry")


def test_an_answer_that_only_delays_the_loss_is_not_cheered():
    tab = story_page(LOSS, 2).play("2")
    assert tab.status.startswith("That holds for now")
    assert not tab.find(data_mood=True)
    assert "board" not in [animation.part for animation in tab.host.animations]


def test_a_move_that_lost_from_a_set_up_board_can_be_tried_again():
    tab = Tab(SET_UP).wait()
    start = tab.record
    assert tab.play("7").follow("Try that move again").wait().record == start
    assert not tab.play("4").find(data_action="retry")
    assert tab.click("all_moves").wait().record == start + "74"


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("ask=1", "It asks about a move, but none has been played."),
        ("moves=4453&from=4&ask=1", "It asks about a move, but none has been played."),
        ("moves=4453&from=2&ask=1", "It must be one of: 3, 4."),
    ],
)
def test_a_question_about_a_move_that_was_not_played_is_refused_with_its_cause(query, words):
    assert words in Tab(f"#/four-in-a-row/review?{query}").wait().text


def test_try_that_move_again_judges_the_same_move():
    tab = Tab("#/four-in-a-row/play?moves=41414&opponent=grandmaster").play("7")
    assert tab.follow("Try that move again").wait().record == "41414"
    assert tab.play("7").find(data_action="retry")
    tab.app.press("1")  # A tap on the board is as good as the button.
    assert tab.wait().play("4").status.startswith("That holds for now")
