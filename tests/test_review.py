"""The review screen."""

import pytest

from tests.examples import FOUR, SEEDED_GAMES
from tests.fake_host import Tab, text_of

LOSS = "#/four-in-a-row/review?moves=47127411721272&side=first&opponent=master"
PERFECT_ORBIT = next(row["record"] for row in SEEDED_GAMES[::-1] if row["level"] == "perfect")


def verdicts(tab):
    return [move.attributes.get("data-verdict") for move in tab.find(data_ply=True)]


def marks(tab):
    return [node.attributes["data-mark"] for node in tab.find(data_mark=True)]


def records_shown(tab):
    seen = [tab.record]
    for _ in range(600):
        seen.append(tab.wait(100).record)
    return list(dict.fromkeys(seen))


def test_it_opens_on_a_summary_and_claims_nothing_early():
    tab = Tab("#/four-in-a-row/review?moves=4455663")
    assert verdicts(tab) == [None] * 7 and "decided" not in tab.text
    assert verdicts(tab.wait()) == ["best", "best", "mistake", "mistake", "best", "best", "best"]
    assert tab.status.startswith(
        "Red wins / Yellow’s move 4 decided it. It let the other side make two"
    )
    assert not tab.find(data_result=True) and not marks(tab)


def test_two_taps_show_why():
    tab = Tab(LOSS).wait()
    assert tab.status.startswith(
        "Master wins / Your move 13 decided it. Three discs were in a line"
    )
    assert tab.click("decision").wait(1500).record == "4712741172127"
    assert marks(tab) == ["line danger", "square b4 danger"]
    assert "danger: column 2, row 4" in tab.announced
    assert tab.wait().board["data-status"] == "second" and "Three not blocked" in tab.status


def test_a_slip_never_wears_a_tick_or_the_word_good():
    tab = Tab(LOSS + "&at=12").wait()
    (move,) = tab.find(data_ply="13", data_verdict="good", data_slip="allowed")
    assert text_of(move) == "Move 13, You, Column 7 slip" and "was a slip" in tab.status


def test_a_moment_asks_first_and_answers_a_wrong_try_on_the_board():
    tab = Tab(LOSS).wait().click("drill", "13").wait()
    assert tab.status == "Find a better move / Column 7 was your move 13."
    assert tab.record == "471274117212"
    assert not tab.find(data_result=True) and not marks(tab)
    assert "Not that one / Three discs" in tab.play("3").status and "line danger" in marks(tab)
    assert "That works" in tab.click("retry").play("2").status


def test_a_wrong_try_does_not_give_a_missed_win_away():
    tab = Tab("#/four-in-a-row/review?moves=44551&side=first").wait().click("drill", "5")
    assert "Not that one" in tab.play("7").status and not marks(tab)


def test_a_long_punishment_skips_to_where_it_bites():
    tab = Tab("#/four-in-a-row/review?moves=1&at=0").wait().click("why", "1")
    shown = records_shown(tab)
    assert shown[:2] == ["", "1"] and len(shown[2]) > 30 and len(shown) == 7
    assert tab.board["data-status"] == "second" and "line danger" in marks(tab)


def test_after_a_win_the_first_moment_is_the_players_best():
    tab = Tab("#/four-in-a-row/review?moves=4455326&side=first").wait()
    assert text_of(tab.find(class_="moment")[0]) == "You, Move 5 Your best moment"
    assert "Two threats" in tab.click("why", "5").wait().status


def test_a_loss_with_no_slip_has_its_story():
    tab = Tab("#/orbit-four/review?moves=b3b1d2d4b1b1b2b1&at=6").wait()
    assert "b2 wins after any reply" in tab.status
    tab = Tab(f"#/orbit-four/review?moves={PERFECT_ORBIT}&side=second").wait()
    assert not tab.find(data_slip=True) and "decided in the opening" in tab.status
    assert "To make it harder next time, block a line" in tab.status
    assert records_shown(tab.click("decision"))[-1] == PERFECT_ORBIT


def test_a_slower_win_is_good_but_not_best():
    assert verdicts(Tab("#/four-in-a-row/review?moves=44554").wait())[-1] == "good"


def test_stepping_and_trying_other_moves_leave_the_record_alone():
    tab = Tab("#/four-in-a-row/review?moves=4455663").wait()
    tab.app.key("Home", False)
    assert tab.click("forward").wait().click("step", "2").wait().record == "44"
    assert len(tab.find(data_result=True)) == 7 and "Who is winning" in tab.text
    assert tab.play("17").record == "4417" and "Back to the game" in tab.text
    assert tab.click("back").record == "441" and len(verdicts(tab)) == 7
    assert tab.click("browse").reload().wait().record == "44"


@pytest.mark.parametrize("tried", ["", "17"])
def test_share_gives_the_position_on_screen(tried):
    tab = Tab("#/four-in-a-row/review?moves=4455663&at=2").wait().play(tried)
    assert Tab(tab.click("share").host.shared).wait().record == "44" + tried


def test_play_from_here_is_practice_against_the_same_bot():
    tab = Tab(LOSS + "&at=12").wait().click("play_on").wait()
    assert tab.record == "471274117212" and tab.your_turn and "Master" in tab.text
    assert "Practice" in tab.text and tab.finish().games_counted(FOUR) == 0
    assert tab.click("up").wait().record == "471274117212"


def test_with_no_moves_it_is_an_empty_board_to_explore(game):
    tab = Tab(f"#/{game.key}/review").wait()
    moves = game.start.legal_moves()
    assert len(tab.find(data_result=True)) == len(tab.open_moves()) == len(moves)
    assert tab.play(moves[:1]).record == moves[0] and tab.click("back").record == ""


def test_leaving_a_review_stops_its_work():
    tab = Tab("#/four-in-a-row/review?moves=4455663")
    review = tab.app.screen.review
    assert not tab.go("#/").wait().host.pending and next(review.unproved())


def test_a_slip_in_a_game_that_was_about_to_be_lost_did_not_decide_it():
    tab = Tab("#/four-in-a-row/review?moves=62556222646&side=second").wait()
    assert tab.find(data_ply="10", data_slip="allowed") and tab.status.startswith(
        "Red wins / Your move 8 decided it. It let the other side make two threats"
    )


def test_a_slip_that_missed_a_win_is_summed_up_by_the_loss_that_it_allowed():
    tab = Tab("#/four-in-a-row/review?moves=51264347334452&side=first&opponent=amateur").wait()
    assert "move 13 decided it. Three discs were in a line" in tab.status
    assert text_of(tab.find(class_="moment")[0]).endswith("Move 13 A win missed")
    assert tab.click("decision").wait().record == "51264347334452"


@pytest.mark.parametrize(("move", "headline"), [("d4", "Better, but not"), ("b4", "That works")])
def test_a_better_move_that_still_loses_is_shown_the_one_that_does_not(move, headline):
    tab = Tab("#/orbit-four/review?moves=c3d3c3d3b3a3a1c4a2d3a4&side=second").wait()
    assert tab.click("drill", "6").wait().play([move]).status.startswith(headline)
    assert ("b4 leads to a draw" in tab.status) == (move == "d4")


@pytest.mark.parametrize(
    ("record", "advice"),
    [("b3c3b2b3a2d3a3d4b1d1b4c4", "block a line"), ("b3b1d2d4b1b1b2b1", "take centre squares")],
)
def test_only_a_loser_who_left_the_centre_is_told_to_take_it(record, advice):
    tab = Tab(f"#/orbit-four/review?moves={record}&side=second").wait()
    assert f"To make it harder next time, {advice}" in tab.status


@pytest.mark.parametrize(("query", "start"), [("", ""), ("?moves=4455663&at=2", "44")])
def test_tried_moves_outlast_a_reload_and_a_game_from_there(query, start):
    tab = Tab(f"#/four-in-a-row/review{query}").wait().play("171").click("back")
    assert tab.reload().wait().record == start + "17"
    assert tab.click("play_on").wait().click("up").wait().record == start + "17"
    assert tab.click("browse").record == start


def test_a_held_key_stays_within_safaris_limit_and_the_address_still_ends_right():
    tab = Tab("#/four-in-a-row/review?moves=44&at=0").wait()
    for step in range(299):  # Thirty seconds of it.
        tab.app.key("ArrowLeft" if step // 2 % 2 else "ArrowRight", False)
        tab.wait(100)
    assert tab.history.replaced < 100 and tab.wait().address.endswith("at=1")
