"""The drill that asks where a piece will be after some turns."""

import json

from tests.support import picture
from tests.support.claims import turned
from tests.support.examples import ORBIT
from tests.support.fake_host import FakeStorage, Tab
from tests.support.picture import bright_controls, on_board, time_shown

DRILL = "#/orbit-four/learn?lesson=where"


def tap(tab, *controls):
    for control in controls:
        tab.app.press(control)
    return tab


def drill_answer(tab):
    """The square that the words and the lit piece ask for, and after how many turns."""
    (piece,) = on_board(tab).squares("lit")
    turns = int(tab.status.split("after ")[1][0])
    return turned(piece, turns), turns


def test_the_drill_asks_for_one_two_and_three_turns_and_keeps_its_place():
    tab, asked = Tab(DRILL).wait(), []
    assert "Lesson 2 of" in tab.text
    while not tab.profile.lessons(ORBIT).done:
        square, turns = drill_answer(tab)
        asked.append(turns)
        assert f"{len(asked)} of 6" in tab.text
        assert not bright_controls(tab)
        assert tap(tab, square).wait().status.startswith("Well done!")
        assert on_board(tab).squares("lit") == {square}
        picture.check(on_board(tab), tab.app.screen.board.position, turns)
        tab.reload().wait()
    assert asked == [1, 1, 2, 2, 3, 3]
    assert tab.profile.lessons(ORBIT).done == ("where",)
    assert not tab.profile.lessons(ORBIT).bookmarks


def test_a_wrong_answer_in_the_drill_is_shown_and_asked_again():
    tab = Tab(DRILL).wait()
    question, (square, _turns) = tab.status, drill_answer(tab)
    assert tap(tab, turned(square, 1)).wait().status.startswith("Not there")
    assert on_board(tab).squares("lit") == {square}
    assert tap(tab, square).wait().status == question
    assert time_shown(tab) == 0
    assert "1 of 6" in tab.reload().wait().text


def test_in_the_drill_a_tap_on_the_piece_in_the_future_is_no_wrong_answer():
    tab = Tab(DRILL).wait()
    square, turns = drill_answer(tab)
    assert "Not there" not in tap(tab.click("ahead", str(turns)), square).wait().status
    assert tap(tab, square).wait().status.startswith("Well done!")


def test_ticks_from_before_the_drill_stay_with_their_lessons():
    done = {"version": 1, "done": ["turn", "landing", "chain"], "offered": True}
    storage = FakeStorage({f"pocketgames:{ORBIT.key}:lessons": json.dumps(done)})
    tab = Tab(f"#/{ORBIT.key}/path", storage).wait()
    ticked = [
        it.attributes["href"].rpartition("=")[2] for it in tab.find(data_done=True, href=True)
    ]
    assert ticked == done["done"]
    assert "Where will it be?" in tab.go(f"#/{ORBIT.key}/learn").wait().text
