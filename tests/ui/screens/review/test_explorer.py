"""Stepping through a game, and trying other moves."""

import pytest

from tests.support.examples import FOUR, SLIDES
from tests.support.fake_host import ENGINE, Tab, text_of
from tests.support.games import LOSS
from tests.support.playing import records_shown, verdicts


def test_a_slip_never_wears_a_tick_or_the_word_good():
    tab = Tab(LOSS + "&at=12").wait()
    (move,) = tab.find(data_ply="13", data_verdict="good", data_slip="allowed")
    assert text_of(move) == "Move 13, You, Column 7 mistake"
    assert "was a mistake" in tab.status


def test_no_move_in_a_lost_position_wears_a_star():
    tab = Tab("#/four-in-a-row/review?moves=4444&at=1").wait()
    (move,) = tab.find(data_ply="2", data_verdict="best", data_lost=True)
    assert text_of(move).endswith("already lost")
    assert tab.status.startswith("Move 2 held out longest")


def test_where_every_move_loses_at_once_none_is_said_to_hold_out():
    tab = Tab("#/four-in-a-row/review?moves=4455376&at=5").wait()
    position = tab.app.screen.board.position
    assert all(position.play(move).winning_moves() for move in position.legal_moves())
    assert tab.status == "Every move loses here / Column 7 lets the other side win at once."


def test_the_words_wear_the_movers_colour_and_a_tried_line_is_not_the_real_game():
    tab = Tab("#/four-in-a-row/review?moves=4455663&at=2").wait()
    for move, colour, is_real in ("5", "1", True), ("1", "0", False):
        assert tab.play(move).find(class_="status", data_colour=colour)
        assert ("Not the real game" not in tab.text) == is_real
    assert "Not the real game" not in tab.click("back").wait().text


def test_a_slower_win_is_good_but_not_best():
    assert verdicts(Tab("#/four-in-a-row/review?moves=44554&at=0").wait())[-1] == "good"


def test_stepping_and_trying_other_moves_leave_the_record_alone():
    tab = Tab("#/four-in-a-row/review?moves=4455663").wait()
    tab.app.key("Home", False)
    assert tab.wait().click("forward").wait().click("ply", "2").wait().record == "44"
    assert len(tab.find(data_result=True)) == 7
    assert tab.find(data_graph=True)
    assert tab.play("17").record == "4417"
    assert "Back to the game" in tab.text
    assert tab.click("back").record == "441"
    assert len(verdicts(tab)) == 7
    assert tab.click("ply", "2").reload().wait().record == "44"


@pytest.mark.parametrize("tried", ["", "17"])
def test_share_gives_the_position_on_screen(tried):
    tab = Tab("#/four-in-a-row/review?moves=4455663&at=2").wait().play(tried)
    assert Tab(tab.click("share").host.shared).wait().record == "44" + tried


def test_play_from_here_is_practice_against_the_same_bot():
    tab = Tab(LOSS + "&at=12").wait().click("play_on").wait()
    assert tab.record == "471274117212"
    assert tab.your_turn
    assert "Master" in tab.text
    assert "Practice" in tab.text
    assert tab.finish().games_counted(FOUR) == 0
    assert tab.click("up").wait().record == "471274117212"


def test_with_no_moves_it_is_an_empty_board_to_explore(game):
    tab = Tab(f"#/{game.key}/review").wait()
    moves = game.start.legal_moves()
    assert len(tab.find(data_result=True)) == len(tab.open_moves()) == len(moves)
    assert tab.play(moves[:1]).record == moves[0]
    assert tab.click("back").record == ""


@pytest.mark.parametrize(("query", "start"), [("", ""), ("?moves=4455663&at=2", "44")])
def test_tried_moves_outlast_a_reload_and_a_game_from_there(query, start):
    tab = Tab(f"#/four-in-a-row/review{query}").wait().play("171").click("back")
    assert tab.reload().wait().record == start + "17"
    assert tab.click("play_on").wait().click("up").wait().record == start + "17"
    assert tab.click("ply", str(len(start))).record == start


def test_a_tried_line_outlasts_the_story_the_games_own_moves_and_a_reload():
    tab = Tab(LOSS + "&at=4").wait().play("33")
    assert tab.find(data_action="tried", data_at="4", aria_current="step")
    assert tab.click("page", "2").wait().click("all_moves").wait().record == "471233"
    assert tab.click("page", "1").reload().wait().click("tried").wait().record == "471233"
    assert tab.click("ply", "9").reload().wait().record == "471274117"
    assert tab.click("page", "2").wait().click("tried").wait().record == "471233"


def test_every_mistake_can_be_tried_again_and_leads_back_to_its_move():
    address = "#/four-in-a-row/review?moves=4455663&at="
    for ply in "2", "3":
        tab = Tab(address + ply).wait()
        assert tab.find(data_ply=str(int(ply) + 1), data_verdict="mistake")
        start = tab.record
        assert tab.click("ask").wait().record == start
        tab.play([ENGINE.run(tab.app.screen.attempt.solution())]).click("leave").wait()
        assert tab.address == address + ply


def test_a_held_key_stays_within_safaris_limit_and_the_address_still_ends_right():
    tab = Tab("#/four-in-a-row/review?moves=44&at=0").wait()
    for step in range(299):  # Thirty seconds of it.
        tab.app.key("ArrowLeft" if step // 2 % 2 else "ArrowRight", False)
        tab.wait(100)
    assert tab.history.replaced < 100
    assert tab.wait().address.endswith("at=1")


def press(tab, key, on_board=False):
    assert tab.app.key(key, on_board)
    return tab


def test_a_line_is_kept_until_another_move_is_played():
    tab = Tab("#/four-in-a-row/review").wait().play("4453").click("back").click("back")
    assert press(tab, "ArrowRight").wait().record == "445"
    assert tab.click("back").reload().wait().click("forward").click("forward").record == "4453"
    assert press(tab, "Home").wait().play("4").record == "4"
    assert press(tab, "End").record == "4453"
    assert press(tab.click("back").click("back").play("1"), "End").record == "441"


def test_an_arrow_key_during_a_move_loses_nothing():
    tab = Tab("#/four-in-a-row/review").wait().play("445")
    tab.app.press("3")
    assert press(tab, "ArrowRight", on_board=True).record == "4453"
    assert press(press(tab, "ArrowLeft"), "ArrowRight").wait().record == "4453"


def test_show_why_plays_best_play_and_leaves_the_rest_to_step_through():
    tab = Tab("#/four-in-a-row/review?moves=1&at=0").wait().click("why")
    assert [*map(len, records_shown(tab))][-8:] == [*range(1, 9)]
    assert press(tab, "End").board["data-status"] == "second"
    assert tab.click("ply", "1").record == "1"
    assert "Back to the game" not in tab.text


def test_set_up_is_told_whose_turn_it_is():
    tab = Tab("#/four-in-a-row/review").wait().play("44").follow("Set up a board").wait()
    assert tab.status.startswith("Red’s turn")


def test_with_slides_a_tile_on_a_piece_is_in_its_corner():
    tab = Tab(f"#/{SLIDES.key}/review?moves=b2&at=1").wait()
    on = {node.attributes["data-move"]: node.children[0] for node in tab.find(data_move=True)}
    assert [it for it in on if "corner" in on[it].attributes["class"]] == ["c2"]


def test_the_plan_of_an_explored_board_leads_back_to_it():
    tab = Tab("#/four-in-a-row/review").wait().play("34543444").wait().click("plan").wait()
    assert tab.reload().wait().find(data_action="play_plan")
    assert tab.click("up").wait().record == "34543444"
