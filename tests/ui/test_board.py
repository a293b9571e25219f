"""Taps and keys on a board, and the moves that it refuses."""

import pytest

from tests.support.examples import FOUR, ORBIT
from tests.support.fake_host import Tab


@pytest.mark.parametrize(
    ("address", "action", "words"),
    [
        ("four-in-a-row/play?moves=111111&opponent=friend", "hint", "Play here"),
        ("orbit-four/play?moves=a1&opponent=friend", "ahead", "In 1 turn"),
        ("orbit-four/puzzle?moves=b4+d4+d4+c1", "hint", "You can win soon"),
    ],
)
def test_a_refusal_hides_no_later_words(address, action, words):
    tab = Tab(f"#/{address}").wait()
    taken = {node.attributes["data-move"] for node in tab.find(data_move=True)}
    assert tab.play([min(taken - set(tab.open_moves()))]).find(class_="refusal")
    if tab.click(action, "1" if action == "ahead" else None).shell.questions.open:
        tab.confirm()
    assert words in tab.wait().status
    assert not tab.find(class_="refusal")


@pytest.mark.parametrize(("game", "move", "plays"), [(ORBIT, "b2", False), (FOUR, "4", True)])
def test_lifting_after_a_long_hold_plays_only_where_holding_is_not_looking(game, move, plays):
    tab = Tab(f"#/{game.key}/play?opponent=friend")
    tab.app.press(move, held_ms=900)
    assert tab.wait().record == move * plays
    tab.app.press(move, held_ms=150)
    assert tab.record == move * (1 + plays)


def test_the_arrows_enter_space_and_the_digits_play():
    tab = Tab().start_game(FOUR, "friend")
    for key in ("ArrowLeft", "Enter", "7", "ArrowRight", " ", "8"):
        tab.app.key(key, True)
        tab.wait()
    assert tab.record == "377"
    tab.start_game(ORBIT, "friend")
    for key in ("ArrowUp", "ArrowUp", "ArrowRight", "Enter"):
        tab.app.key(key, True)
    assert tab.record == "c4"
    assert "played c4, and it landed on b4" in tab.wait().announced


def test_a_full_column_refuses_to_the_eye_and_the_ear():
    tab = Tab().start_game(FOUR, "friend").play("1111111")
    assert tab.record == "111111"
    assert "Column 1 is full" in tab.status
    assert "Column 1 is full" in tab.announced
    assert tab.host.animations[-1].part == "move-1"
