"""A result counts once, whenever the page dies and in however many tabs."""

from tests.support.examples import FOUR, STATISTICS
from tests.support.fake_host import Tab


def test_a_result_counts_once_whenever_the_page_dies(game):
    tab = Tab().start_game(game, game.levels[0].key)
    while tab.board["data-status"] == "playing":
        if tab.your_turn:
            tab.app.press(tab.app.screen.board.position.legal_moves()[0])
        else:
            tab.wait(2100)
        tab.reload()
    for _ in range(3):
        tab.wait(700).reload()
    assert tab.wait().games_counted(game) == len(tab.app.profile.past_matches(game)) == 1


def test_a_result_that_missed_its_write_is_counted_at_the_next_start():
    tab = Tab()
    tab.storage.refuses = lambda key: key == STATISTICS
    tab.start_game(FOUR, "beginner").finish()
    tab.storage.refuses = lambda key: False
    tab.reload()
    assert tab.games_counted(FOUR) == 1


def test_two_tabs_add_up_and_never_count_one_game_twice():
    one = Tab(seed=1).start_game(FOUR, "beginner").play("4")
    two = Tab("#/four-in-a-row/play", one.storage, seed=2)
    one.finish()
    two.app.press("1")  # It has not heard of the ending yet.
    assert two.record == one.record
    two.wait().click("new").finish()
    one.start_game(FOUR, "beginner").finish()
    assert one.games_counted(FOUR) == two.games_counted(FOUR) == 3


def test_a_finished_game_that_is_still_saved_does_not_count_again_after_a_reset():
    tab = Tab().start_game(FOUR, "beginner").finish()
    assert tab.games_counted(FOUR) == 1
    tab.go("#/settings").click("reset").confirm()
    assert tab.reload().wait().games_counted(FOUR) == 0
