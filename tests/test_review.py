"""The review screen."""

import re
from random import Random

import pytest

from tests.examples import FOUR
from tests.fake_host import Tab, text_of

LOSS = "#/four-in-a-row/review?moves=47127411721272&side=first&opponent=master"


def verdicts(tab):
    return [move.attributes.get("data-verdict") for move in tab.find(data_ply=True)]


def marks(tab):
    return [node.attributes["data-mark"] for node in tab.find(data_mark=True)]


def records_shown(tab):
    seen = [tab.record]
    for _ in range(600):
        seen.append(tab.wait(100).record)
    return list(dict.fromkeys(seen))


def page(address, number):
    tab = Tab(address).wait()
    for following in range(2, number + 1):
        tab.click("page", str(following)).wait()
    return tab


def where(tab):
    return text_of(tab.find(class_="where")[0])


def test_it_opens_on_what_happened_and_claims_nothing_early():
    tab = Tab("#/four-in-a-row/review?moves=4455663")
    assert verdicts(tab) == [None] * 7 and where(tab) == "What happened"
    assert (
        tab.status
        == "Red wins / More than one winning square was open, and one disc can block only one."
    )
    assert verdicts(tab.wait()) == ["best", "best", "mistake", "mistake", "best", "best", "best"]
    assert not tab.find(data_result=True) and marks(tab) == ["line danger", "piece f2 danger"]


def test_a_page_that_is_turned_to_early_waits_and_outlasts_a_reload():
    tab = Tab(LOSS).click("page", "2")
    assert tab.status.startswith("Thinking") and tab.wait().record == "471274117212"
    assert tab.reload().wait().record == "471274117212" and "could have happened" in where(tab)


def test_two_taps_show_why():
    tab = page(LOSS, 2)
    assert tab.click("why").wait(1500).record == "4712741172127"
    assert marks(tab) == ["line danger", "square b4 danger"]
    assert "danger: column 2, row 4" in tab.announced
    assert tab.wait().board["data-status"] == "second" and "Three not blocked" in tab.status


def test_a_slip_never_wears_a_tick_or_the_word_good():
    tab = Tab(LOSS + "&at=12").wait()
    (move,) = tab.find(data_ply="13", data_verdict="good", data_slip="allowed")
    assert text_of(move) == "Move 13, You, Column 7 slip" and "was a slip" in tab.status


def test_a_page_asks_first_and_answers_a_wrong_try_on_the_board():
    tab = page(LOSS, 2)
    assert tab.status.endswith("your move 13 lost sooner. Can you find a better one?")
    assert not tab.find(data_result=True) and marks(tab) == ["square g4 danger"]
    assert "Not that one / Three discs" in tab.play("3").status and "line danger" in marks(tab)
    assert tab.click("retry").play("2").status.startswith("That lasts longer / Column 2 loses in")
    assert not tab.find(data_mood="win")


def test_a_wrong_try_does_not_give_a_missed_win_away():
    tab = page("#/four-in-a-row/review?moves=44551&side=first", 2)
    assert "Not that one" in tab.play("7").status and not marks(tab)
    assert tab.click("retry").play("3").status.startswith("That keeps the win!")


def test_a_long_punishment_skips_to_where_it_bites():
    tab = Tab("#/four-in-a-row/review?moves=1&at=0").wait().click("why", "1")
    shown = records_shown(tab)
    assert shown[:2] == ["", "1"] and len(shown[2]) > 30 and len(shown) == 7
    assert tab.board["data-status"] == "second" and "line danger" in marks(tab)


def test_a_winner_is_shown_their_best_moment():
    tab = page("#/four-in-a-row/review?moves=4455326&side=first", 2)
    assert tab.status == "Your best moment / Column 3 wins in 2 moves, with best play."
    assert "Two threats" in tab.click("why", "5").wait().status


def test_orbit_fours_line_is_followed_back_to_the_last_turn_that_could_block_it():
    tab = page("#/orbit-four/review?moves=b3b4b3b4c3d2a4b3d3&side=second", 2)
    assert tab.status.startswith("Opposites in the centre") and tab.status.endswith("up: 6.")
    assert where(tab) == "2 of 4 · What happened · after move 3"
    assert sorted(mark for mark in marks(tab) if "piece" in mark) == [
        "piece b2 danger",
        "piece c3 danger",
    ]
    assert records_shown(tab.click("watch"))[-1] == "b3 b4 b3 b4 c3 d2 a4 b3 d3"
    assert tab.click("page", "3").wait().status.startswith("The last chance to block")
    assert tab.click("reveal").wait().status.endswith("block the marked line: d2.")
    assert tab.click("page", "4").wait().status.startswith("A draw was never possible")


QUIET = "#/four-in-a-row/review?moves=6442343433644332777667667117111122&opponent=master&side="


@pytest.mark.parametrize("seed", range(3))
def test_a_plan_shows_what_matters_first_and_cannot_be_escaped(seed):
    tab = page(QUIET + "first", 2)
    assert tab.status.startswith("Master had a plan that wins") and marks(tab)[0].startswith("goal")
    outline, rng = len(marks(tab)), Random(seed)
    assert len(marks(tab.click("whole"))) > outline and "Dashed: column" in tab.announced
    tab.click("spar", "loser").wait()
    while tab.your_turn:
        assert re.search(r"Rule \d", tab.play([rng.choice(tab.open_moves())]).status)
        assert tab.announced.startswith("Yellow")
    assert tab.board["data-status"] == "second" and tab.status.startswith("No escape")


def test_a_winner_is_shown_their_own_plan_and_beats_perfect_with_it():
    tab = page(QUIET + "second", 2)
    assert tab.status.startswith("You had a plan that wins")
    tab.click("spar", "winner").wait()
    allowed, record = (
        tab.app.screen.activity.plan.answers(tab.app.screen.board.position)[0],
        tab.record,
    )
    wrong = next(move for move in tab.open_moves() if move not in allowed)
    assert "That leaves the plan" in tab.play([wrong]).status and tab.record == record
    while tab.your_turn:
        tab.play(tab.app.screen.activity.plan.answers(tab.app.screen.board.position)[0][-1:])
    assert tab.board["data-status"] == "second" and tab.status.startswith("You win!")


def test_the_move_that_kept_the_win_comes_with_its_own_plan():
    tab = (
        Tab("#/four-in-a-row/review?moves=34543441&at=7").wait().click("why").wait().click("drill")
    )
    assert tab.wait().play("4").status.startswith("That keeps the win!") and marks(tab)
    assert tab.click("spar", "winner").wait().your_turn


def test_no_move_in_a_lost_position_wears_a_star():
    tab = Tab("#/four-in-a-row/review?moves=4444&at=1").wait()
    (move,) = tab.find(data_ply="2", data_verdict="best", data_lost=True)
    assert text_of(move).endswith("already lost") and tab.status.startswith(
        "Move 2 held out longest"
    )


def test_a_switch_marks_waiting_threats_and_counts_safe_moves():
    tab = Tab("#/four-in-a-row/review?moves=65656655333&at=11").wait().click("survey")
    assert marks(tab) == ["waiting d3 0"]
    assert tab.status.endswith(
        "Red: Threat in row 3. Safe moves left: 31.\n"
        "Yellow: No waiting threat. Safe moves left: 26."
    )


def test_a_slower_win_is_good_but_not_best():
    assert verdicts(Tab("#/four-in-a-row/review?moves=44554").wait())[-1] == "good"


def test_stepping_and_trying_other_moves_leave_the_record_alone():
    tab = Tab("#/four-in-a-row/review?moves=4455663").wait()
    tab.app.key("Home", False)
    assert tab.click("forward").wait().click("step", "2").wait().record == "44"
    assert len(tab.find(data_result=True)) == 7 and "Who stood to win" in tab.text
    assert tab.play("17").record == "4417" and "Back to the game" in tab.text
    assert tab.click("back").record == "441" and len(verdicts(tab)) == 7
    assert tab.click("step", "2").reload().wait().record == "44"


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


@pytest.mark.parametrize(
    ("move", "headline"), [("d4", "That lasts longer"), ("b4", "That holds the")]
)
def test_a_better_move_that_still_loses_is_shown_the_one_that_does_not(move, headline):
    tab = Tab("#/orbit-four/review?moves=c3d3c3d3b3a3a1c4a2d3a4&side=second&at=5").wait()
    assert (
        tab.click("why").wait().click("drill", "6").wait().play([move]).status.startswith(headline)
    )
    assert tab.status.endswith("b4 leads to a draw, with best play.")


@pytest.mark.parametrize(("query", "start"), [("", ""), ("?moves=4455663&at=2", "44")])
def test_tried_moves_outlast_a_reload_and_a_game_from_there(query, start):
    tab = Tab(f"#/four-in-a-row/review{query}").wait().play("171").click("back")
    assert tab.reload().wait().record == start + "17"
    assert tab.click("play_on").wait().click("up").wait().record == start + "17"
    assert tab.click("step", str(len(start))).record == start


def test_a_held_key_stays_within_safaris_limit_and_the_address_still_ends_right():
    tab = Tab("#/four-in-a-row/review?moves=44&at=0").wait()
    for step in range(299):  # Thirty seconds of it.
        tab.app.key("ArrowLeft" if step // 2 % 2 else "ArrowRight", False)
        tab.wait(100)
    assert tab.history.replaced < 100 and tab.wait().address.endswith("at=1")


def test_safe_moves_are_not_counted_while_a_threat_is_open():
    tab = Tab("#/four-in-a-row/review?moves=44553&at=5").wait().click("survey")
    assert "Red: Threat in row 1.\nYellow: No waiting threat." in tab.status
    assert "Safe moves" not in tab.status


def test_every_block_that_is_marked_is_accepted():
    address = "#/orbit-four/review?moves=a3+c4+d1+b4+a2+a4+d1+b2+c4+b2+c3+c1&side=first&page=3"
    shown = marks(Tab(address).wait().click("reveal").wait())
    squares = [mark.split()[1] for mark in shown if re.match("placing|square .. chance", mark)]
    assert squares
    for square in squares:
        assert not Tab(address).wait().play([square]).wait().find(data_action="retry")


@pytest.mark.parametrize(
    ("moves", "question"),
    [("4455663&side=second", "better one?"), ("12121252&side=first", "find the win?")],
)
def test_a_page_asks_for_what_it_will_accept(moves, question):
    assert page(f"#/four-in-a-row/review?moves={moves}", 2).status.endswith(question)


def test_an_explored_board_outlasts_a_reload_on_its_plan():
    tab = Tab("#/four-in-a-row/review").wait().play("34543444").wait().click("plan").wait()
    assert tab.find(data_action="spar") and tab.reload().wait().record == "34543444"


def test_a_shared_game_calls_nobody_you():
    tab = Tab(LOSS).wait().click("share").wait()
    assert Tab(tab.host.shared).wait().status.startswith("Yellow wins")
