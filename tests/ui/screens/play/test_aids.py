"""Hints and taking back, and how they make a game practice."""

import pytest

from tests.support.examples import FOUR, ORBIT
from tests.support.fake_host import Tab


@pytest.mark.parametrize(
    ("game", "record", "words"),
    [
        (FOUR, "272724", "This makes four"),
        (FOUR, "27272", "This blocks Red’s line"),
        (FOUR, "4455", "two ways to win. Yellow can"),
        (ORBIT, "d1 d3 c3 d1 c1 d4", "This makes four"),
        (ORBIT, "b2 a4 d4 b2 c1", "This blocks Orange’s line"),
    ],
)
def test_a_hint_gives_the_idea_and_then_a_best_move_with_its_reason(game, record, words):
    tab = Tab(f"#/{game.key}/play?moves={record}").click("hint").wait()
    assert tab.find(data_mark=True)
    assert "’s line: " in tab.announced
    assert words not in tab.status
    assert "Play here" not in tab.announced
    assert tab.label("hint") == "Show me"
    assert words in tab.click("hint").status
    assert tab.label("hint") == "Hint"
    assert "Play here: " in tab.announced


def test_a_rule_of_thumb_is_given_with_its_move_at_the_first_tap():
    assert "Play here / The centre" in Tab(f"#/{FOUR.key}/play?moves=").click("hint").wait().status


@pytest.mark.parametrize(("game", "help_"), [(FOUR, "hint"), (FOUR, "take_back"), (ORBIT, "hint")])
def test_help_makes_a_game_practice_after_one_warning(game, help_):
    tab = Tab().start_game(game, game.levels[0].key)
    tab.play(tab.open_moves()[:1]).click(help_)
    assert "will not count" in tab.text
    assert "Practice" not in tab.text
    tab.confirm().wait().reload()
    assert "Practice" in tab.text
    assert tab.wait().click("hint").shell.questions.open is None
    assert tab.finish().games_counted(game) == 0


def test_a_take_back_undoes_the_reply_too_even_one_still_coming():
    tab = Tab("#/four-in-a-row/play?moves=44&opponent=master")
    assert tab.play("3").click("take_back").record == "44"
    tab.app.press("5")
    assert tab.wait(600).click("take_back").wait().record == "44"


def test_a_hint_shows_a_plan_where_there_is_one():
    tab = Tab("#/four-in-a-row/play?moves=34446446346").click("hint").wait()
    assert "Aim for this line" in tab.status
    assert "Yellow wants column" in tab.announced
    assert "Play here: column 6" in tab.click("hint").announced
    assert "on top" in tab.status


def test_a_hint_promises_no_line_where_the_plan_is_not_sure_of_one():
    tab = Tab("#/four-in-a-row/play?moves=3454344").click("hint").wait()
    assert "Play here: column 4" in tab.click("hint").announced
    assert "has an answer to every move" in tab.status
    assert "on top" not in tab.status


def test_the_question_about_help_closes_once_another_tab_has_played_on():
    tab = Tab().start_game(FOUR, "beginner").click("hint")
    Tab(tab.address, tab.storage).wait().play("4")
    tab.app.storage_changed()
    assert not tab.shell.questions.open
    assert tab.profile.saved(FOUR).counts
