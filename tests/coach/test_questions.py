"""Where a review asks for a better move, and which answers it accepts."""

from collections import Counter

import pytest

from pocketgames.coach.hints import approval
from pocketgames.coach.questions import Question, best_question, is_futile, question_at, second_try
from pocketgames.coach.story import question_remark
from pocketgames.core.patterns import Merit
from pocketgames.notation.records import read_record
from pocketgames.play.seats import seats_for
from tests.support import claims
from tests.support.coached_games import games_of_people, page_of, proved
from tests.support.examples import FOUR, ORBIT, SLIDES
from tests.support.fake_host import ENGINE
from tests.support.story_claims import blocks_of_threes, check_question


def accepted(question):
    attempt = question.exercise.begun()
    return [move for move in attempt.position.legal_moves() if ENGINE.run(attempt.accepts(move))]


def test_any_mistake_can_be_tried_again_and_accepts_what_it_asks_for(game, run):
    seen, seats = Counter(), seats_for(game)
    for end in games_of_people(game, {FOUR: 6, ORBIT: 5, SLIDES: 12}[game]):
        review = proved(game, end)
        for number in filter(review.is_mistake, review.numbers()):
            check_question(review, run(second_try(review, number)), seats, seen, is_fair=False)
    assert {"Keep the win", "Hold the draw", "Find a move that saves the game."} <= {*seen}


def test_a_loser_is_asked_at_the_last_chance_where_that_is_fair_and_seldom_in_vain(game, run):
    asked, at_last_chance, in_vain = 0, 0, 0
    for end in games_of_people(game, 24):
        if end.outcome.winner is None:
            continue
        review, loser = proved(game, end), 1 - end.outcome.winner
        if not (question := run(best_question(review, [loser]))):
            continue
        asked += 1
        if is_futile(review, question.number):
            in_vain += 1
        last = review.last_chance(loser)
        if last and run(question_at(review, last)) and question.cue.merit is not Merit.FOUR:
            assert question.number == last
            at_last_chance += 1
    assert at_last_chance > 3
    assert in_vain <= asked / 6


def test_where_most_moves_answer_a_question_the_reason_names_the_other(run):
    question = page_of(Question, FOUR, "5424653342", 0)
    assert accepted(question) == [*"124567"]
    attempt, seats = question.exercise.begun(), seats_for(FOUR)
    assert {run(approval(attempt, move, seats)).text for move in accepted(question)} == {
        "This gets in the way of Yellow’s line.",
        "Anywhere but column 3 will do.",
    }


@pytest.mark.parametrize(
    ("game", "record", "answer", "words"),
    [
        # The squares to avoid have turned with the board, so they are not named.
        (SLIDES, "d2 d3-d2/a1 b1-a1/a3 d1 c1-d1/a3 c3", "c2", "Most squares would do"),
        (FOUR, "3213517365167442155", "1", "After this, Yellow has no quick win."),
    ],
)
def test_praise_is_true_of_the_board_after_the_move(run, game, record, answer, words):
    end = read_record(game, record)
    attempt = run(second_try(proved(game, end), end.ply)).exercise.begun()
    praise = run(approval(attempt, answer, seats_for(game)))
    assert praise.text.startswith(words)
    assert praise.text.replace("Yellow", "X") in claims.check(
        game, attempt.position, answer, praise
    )


@pytest.mark.parametrize(
    ("record", "you", "number", "block"),
    [("41446514565445522252763", 0, 23, "7"), ("57365447326", 1, 10, "6")],
)
def test_an_unblocked_three_is_asked_about_and_shown(run, record, you, number, block):
    question = page_of(Question, FOUR, record, you)
    asked = run(question_remark(question, seats_for(FOUR)))
    assert question.number == number
    assert asked.text == "Where can you block it?"
    assert blocks_of_threes(asked) == accepted(question) == [block]
