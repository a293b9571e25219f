"""While a question is open the game holds, and the question's promise is kept."""

import pytest

from tests.support.examples import FOUR, ORBIT, SLIDES, saved_game
from tests.support.fake_host import Tab

# The player's move hands the bot a win.
BLUNDERS = {FOUR: ("141424", "master", "7"), ORBIT: ("d1 d3 c3 d1 c1", "hard", "d4")}
BLUNDERS[SLIDES] = BLUNDERS[ORBIT]


def after_blunder(game):
    record, level, move = BLUNDERS[game]
    tab = Tab(f"#/{game.key}/play", saved_game(game, record, level))
    tab.app.press(move)
    return tab


@pytest.mark.parametrize("delay", [0, 300, 700, 1000])
def test_a_slow_take_back_still_takes_the_move_back(delay):
    tab = after_blunder(FOUR).wait(delay).click("take_back")
    assert "will not count" in tab.wait().text
    assert tab.record == "1414247"
    assert tab.confirm().wait().record == "141424"
    assert tab.your_turn
    assert tab.games_counted(FOUR) == 0


def test_a_slow_new_game_counts_no_loss(game):
    tab = after_blunder(game).click("new")
    assert "not count as a loss" in tab.wait().text
    assert tab.confirm().wait().board["data-status"] == "playing"
    assert tab.games_counted(game) == 0
    assert not tab.profile.past_matches(game)
    assert tab.profile.saved(game).id != "saved"


def test_the_game_goes_on_once_the_question_is_cancelled(game):
    tab = after_blunder(game).click("new").wait().click("answer", "no").wait()
    assert tab.profile.statistics(game).tally(BLUNDERS[game][1]) == (0, 0, 1)


def test_a_tab_in_the_background_does_not_move_behind_another_tabs_question(game):
    tab = after_blunder(game).click("new")
    record, level, _ = BLUNDERS[game]
    other = Tab(f"#/{game.key}/play", saved_game(game, record, level))
    other.host.focused = False
    other.storage.texts = tab.storage.texts
    other.app.storage_changed()
    assert other.wait().record == tab.record
    other.host.focused = True
    assert other.wait().board["data-status"] == ("second" if game is FOUR else "first")
    tab.app.storage_changed()
    assert not tab.shell.questions.open
    assert "changed in another tab" in tab.text


def test_an_answer_that_another_tab_has_overtaken_does_nothing(game):
    tab = after_blunder(game).click("new")
    ending = Tab(f"#/{game.key}/play", tab.storage).wait().record
    assert "changed in another tab" in tab.confirm().text
    assert tab.wait().record == ending
    assert tab.profile.saved(game).result == "loss"


def test_no_input_reaches_the_board_behind_a_question(game):
    tab = Tab().start_game(game, game.levels[0].key).click("hint")
    record = tab.record
    tab.app.press(tab.open_moves()[0])
    assert not tab.app.key("Enter", True)
    assert tab.wait().record == record


def test_a_game_does_not_count_once_that_was_said_even_if_the_hint_never_arrives():
    tab = Tab().start_game(FOUR, "beginner")
    tab.host.online = False
    assert "will not count" in tab.click("hint").text
    assert "could not be downloaded" in tab.confirm().wait().text
    assert "Looking for" not in tab.text
    tab.host.online = True
    assert tab.finish().games_counted(FOUR) == 0
    assert "could not be downloaded" not in tab.text


def test_the_bot_does_not_move_behind_a_menu():
    tab = after_blunder(FOUR).click("opponents")
    assert tab.wait().record == "1414247"
    assert tab.click("answer", "no").wait().record == "14142474"
