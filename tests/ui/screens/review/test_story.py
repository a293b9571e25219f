"""A review's story on the screen."""

import re
from random import Random

import pytest

from pocketgames.games import GAMES
from pocketgames.profile.progress import Bookmark
from tests.support.fake_host import Tab, text_of
from tests.support.games import LOSS, QUIET, REVIEW
from tests.support.playing import records_shown, verdicts

LET_GO = REVIEW + "44446555455676664512111116222223333&side=second"


def marks(tab):
    return [node.attributes["data-mark"] for node in tab.find(data_mark=True)]


def page(address, number):
    tab = Tab(address).wait()
    for following in range(2, number + 1):
        tab.click("page", str(following)).wait()
    return tab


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


def test_a_question_shows_the_reason_for_every_answer_on_the_same_board():
    tab, line = page(LOSS, 2), "b1 b2 b3 b4"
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
    tab = page(REVIEW + "4147755335655644&side=first", 2)
    assert tab.record == "414775533565"
    assert tab.status.endswith("Where can you make four?")
    assert tab.play("2").status.endswith("That does not make four.")


def test_a_losing_move_does_not_pass_for_the_answer():
    for address in "&page=2", "&ask=14":
        tab = Tab(REVIEW + "73546671233457525&side=second" + address).wait()
        assert not tab.find(data_board=True) or tab.play("1").find(data_action="retry")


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
    tab = page("#/orbit-four/review?moves=b3b4b3b4c3d2a4b3d3&side=second", 2)
    assert tab.status.startswith("Opposites in the centre")
    assert "6 turns later" in tab.status
    assert {*marks(tab)} == {"lit b2", "lit c3"}
    assert {"lit b2", "lit c3"} < {*marks(tab.click("ahead", "6"))}
    assert any(mark.startswith("outline") for mark in marks(tab))
    assert records_shown(tab.click("watch"))[-1] == "b3 b4 b3 b4 c3 d2 a4 b3 d3"


def test_watch_shows_a_plan_answering_and_then_the_four_that_was_drawn():
    tab = page(QUIET + "first", 2)
    assert tab.status.startswith("Yellow could wait for this line")
    (goal,) = (mark.split()[1:] for mark in marks(tab) if mark.startswith("outline"))
    said = {tab.click("watch").status} | {tab.wait(200).status for _ in range(200)}
    assert any("Yellow plays on top." in each for each in said)
    assert tab.status.startswith("Yellow made four")
    assert {tab.app.screen.board.position.owner(square) for square in goal} == {1}


def test_a_bookmark_of_playing_against_a_plan_still_loads():
    tab, bookmark = Tab(), Bookmark("as-loser/64423434336443", ("1", "1"))
    tab.profile.change_lessons(GAMES["four-in-a-row"], lambda old: old.with_bookmark(bookmark))
    tab = tab.reload().go(QUIET + "first&page=2&role=winner").wait()
    assert tab.your_turn
    assert tab.profile.lessons(GAMES["four-in-a-row"]).bookmarks == (bookmark,)


@pytest.mark.parametrize("seed", range(3))
def test_tapping_whatever_is_marked_within_reach_wins_with_a_plan(seed):
    tab, rng = page(QUIET + "second", 2), Random(seed)
    assert tab.status.startswith("You could wait for this line")
    assert tab.click("play_plan", "winner").wait().status.startswith("You are Yellow")
    while tab.your_turn:
        board, marked = tab.app.screen.board.position, " ".join(marks(tab))
        inviting = re.findall(r"(?:bright|spare) (\w\d)", marked)
        tab.play(
            [rng.choice([it for it in board.legal_moves() if board.square_of(it) in inviting])]
        )
    assert tab.board["data-status"] == "second"
    assert tab.status.startswith("You win!")


@pytest.mark.parametrize("place", ["", "&page=2", "&page=3", "&ask=14", "&at=5"])
def test_every_screen_has_the_same_graph_and_the_same_top_bar(place):
    tab = Tab(LET_GO + place).wait()
    (graph,) = tab.find(data_graph=True)
    assert [point.attributes["data-at"] for point in tab.find(class_="point")] == ["13", "17", "35"]
    assert "After move 14 Red is winning." in text_of(graph)
    (bar,) = tab.find(class_="bar")
    actions = [child.attributes.get("data-action") for child in bar.children]
    assert actions == ["up", None, "share", "sound"]
    current = tab.find(class_="point", aria_current="step") + tab.find(class_="here")
    assert len(current) == 1


def test_the_bands_show_who_could_win_after_each_move():
    tab = Tab(LET_GO).wait()
    review = tab.app.screen.reviewed.review
    (picture,) = tab.find(class_="bands")
    shown = []
    for band in (child.attributes for child in picture.children if child.tag == "rect"):
        shown += [band.get("data-colour")] * round(float(band["width"][:-1]) * 35 / 100)
    for position, colour in zip(review.line[1:], shown, strict=True):
        score = review.score(position)
        winner = position.mover if score > 0 else 1 - position.mover
        assert colour == (str(winner) if score else None)


def test_a_win_that_was_let_go_can_be_watched_and_tried_again(run):
    tab = page(LET_GO, 3)
    start = tab.record
    assert tab.status.startswith("You were winning here")
    assert not tab.your_turn
    assert records_shown(tab.click("watch"))[:2] == [start, "44446555455676"]
    assert tab.board["data-status"] == "first"
    assert tab.status == "With best play from there / Red wins"
    assert tab.click("ask", "14").wait().record == start
    assert tab.play([run(tab.app.screen.attempt.solution())]).find(data_mood="win")
    assert tab.click("leave").wait().status.startswith("You were winning here")


def test_an_answer_that_only_delays_the_loss_is_not_cheered():
    tab = page(LOSS, 2).play("2")
    assert tab.status.startswith("That holds for now")
    assert not tab.find(data_mood=True)
    assert "board" not in [animation.part for animation in tab.host.animations]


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


SET_UP = (
    "#/four-in-a-row/play?board=0000000/0000000/0000000/0000000/xx00000/ooo000x&opponent=master"
)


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
