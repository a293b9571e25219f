"""Slips, and the truth of every explanation."""

import json
import re
from collections import Counter
from random import Random

import pytest

from pocketgames import Position
from pocketgames.cli import main
from pocketgames.coach.hints import approval, game_hint
from pocketgames.coach.questions import Question, best_question, is_futile, question_at, second_try
from pocketgames.coach.review import Review
from pocketgames.coach.slips import least_without_slip, loses_visibly, slip_of
from pocketgames.coach.story import LostWin, NoChance, question_remark
from pocketgames.core.patterns import Merit
from pocketgames.core.scores import WIN, result_of
from pocketgames.core.tactics import PERFECT, score_move, score_position
from pocketgames.notation.records import positions_of, read_record
from pocketgames.play.seats import seats_for
from tests.support import claims
from tests.support.examples import FIXTURES, FOUR, ORBIT, SLIDES, ending_code
from tests.support.fake_host import ENGINE
from tests.support.stand_ins import play_game, stand_ins
from tests.support.story_claims import GOALS, blocks_of_threes, check_question, checked_story

ROWS = list(map(json.loads, (FIXTURES / "slips.jsonl").read_text().splitlines()))


def games_of_people(game, count):
    players = stand_ins(game)
    pairs = [("child", "casual"), ("attentive", game.levels[1].key), (game.levels[2].key,) * 2]
    if game is ORBIT:  # Its last move passes over a line of its own, which few games do.
        yield read_record(game, "d4 a3 c2 d1 c4 c3 b1 b4 d2 b3 a1 d1 a2")
    for seed in range(count):
        pair = [players[name] for name in pairs[seed % 3]]
        yield play_game(game, pair[:: 1 - seed % 2 * 2], Random(seed))


def upsets(game, count):
    """A strong player who blunders once, so that the weak one often wins."""
    players = stand_ins(game)
    for seed in range(count):
        rng, position = Random(seed), game.start
        while not position.outcome:
            name = "child" if position.ply in range(6 + seed % 9, 99, 5) else "keen"
            player = players[name if position.mover == seed % 2 else "casual"]
            position = position.play(ENGINE.run(player.choose(position, rng, None)).move)
        yield position


@pytest.mark.parametrize("game", [FOUR, ORBIT])
def test_every_reference_game_has_the_same_verdicts_and_slips(game, capsys):
    rows = [row for row in ROWS if row["game"] == game.key]
    main(["review", game.key, "--json", *(row["record"] for row in rows)])
    answers = list(map(json.loads, capsys.readouterr().out.splitlines()))
    for row, answer in zip(rows, answers, strict=True):
        assert (answer["verdicts"], answer["slips"]) == (row["verdicts"], row["slips"])
    assert Position(game.key, rows[0]["record"]).review() == answers[0]


def test_the_command_never_calls_a_slip_good(capsys):
    main(["review", "four-in-a-row", "47127411721272"])
    assert " 13. x 7   slip (allowed): It lets o win at once" in capsys.readouterr().out


def test_the_least_score_without_a_slip_parts_slips_from_the_rest():
    scores = [*range(1 - WIN, 14 - WIN), 0, *range(WIN - 13, WIN)]
    for best in scores:
        least = least_without_slip(best, FOUR.start)
        for played in (score for score in scores if score <= best):
            assert (played >= least) == (slip_of(best, played, FOUR.start) is None)


def test_every_claim_of_a_review_is_true(game):
    seen, kinds, endings = Counter(), Counter(), set()
    count = {FOUR: 45, ORBIT: 90, SLIDES: 24}[game]
    for number, end in enumerate([*games_of_people(game, count), *upsets(game, count // 3)]):
        pages = checked_story(game, end, (0, 1, 1, 0, None)[number % 5], seen)
        kinds.update(type(page).__name__ for page in pages)
        if game is not FOUR and end.outcome.winner is not None:
            assert len(pages) > 1, end.moves
        endings.add(ending_code(game, end))
    assert len(endings - {None}) >= {FOUR: 5, ORBIT: 3, SLIDES: 2}[game]
    assert kinds["Question"] > count / 3
    assert kinds["GridPlan" if game is FOUR else "Origin"] > 3
    assert kinds["LostWin"] > 0
    assert len(seen) >= {FOUR: 22, ORBIT: 17, SLIDES: 9}[game]


@pytest.mark.parametrize(
    ("game", "record", "ending"),
    [
        (FOUR, "75417465627766534", "unblocked"),
        (FOUR, "4156445523764616", "unblocked"),
        (FOUR, "12121653217324661435", "unblocked"),
        (FOUR, "43413214152", "unblocked"),
        (FOUR, "4455663", "two_threats"),
        (FOUR, "37314221564544337462", "unblocked"),
        (FOUR, "434434572263157546", "two_threats"),
        (ORBIT, "b2 a3 b2 c3 c2 d4 d2 b1 a1 a1 d4", "placed"),
        (ORBIT, "b3 b4 b3 b4 c3 d2 a4 b3 d3", "placed"),
        (ORBIT, "c1 a4 b4 b1 a4 b2 a3 a3 b4 d2 b3 b3 a4", "own_goal"),
        (ORBIT, "b3 d4 c1 b2 c3 a1 d2 b1 a4 b1 c3", "own_goal"),
        (ORBIT, "a2 b3 a1 b3 b1 d4 b1 a2 d2 c1", "own_goal"),
    ],
)
def test_games_that_were_once_told_wrongly(run, game, record, ending):
    assert Position(game.key, record).review()["ending"] == ending
    for you in 0, 1, None:
        checked_story(game, read_record(game, record), you, Counter())


def test_a_draw_or_an_unfinished_game_has_no_ending_and_no_plan():
    for game, record in (ORBIT, "b3 b3 a4 c4 d3 c2 b3 d3"), (FOUR, "34543444"):
        found = Position(game.key, record).review()
        assert (found["ending"], found["plan"]) == (None, None)


def test_every_claim_of_a_hint_is_true_and_it_invites_no_wrong_move(game, run):
    seen, seats = Counter(), seats_for(game)
    for end in games_of_people(game, {FOUR: 24, ORBIT: 45, SLIDES: 9}[game]):
        for position in positions_of(game, end)[3:-1]:
            hint = run(game_hint(game, position, seats))
            best = run(score_position(game.solver, position))
            for remark in filter(None, (hint.idea, hint.answer)):
                seen.update(claims.check(game, position, hint.move, remark))
                invited = claims.invited(remark)
                if remark.text == "Find a move that does not open it.":
                    cases = (
                        claims.Case(game, position, it, remark) for it in position.legal_moves()
                    )
                    invited += [case.move for case in cases if GOALS[remark.text](case)]
                for move in hint.move, *invited:
                    worth = run(score_move(game.solver, position, move))
                    assert result_of(worth) == result_of(best), (position.moves, move)
                    assert loses_visibly(worth, position) <= (worth == best)
    assert len(seen) >= {FOUR: 22, ORBIT: 15, SLIDES: 9}[game]


def test_a_plans_marks_are_not_shown_a_move_early(run):
    position = read_record(FOUR, "355151552323367222342444311564")
    hint = run(game_hint(FOUR, position, seats_for(FOUR)))
    assert hint.plan and hint.idea.title == "Aim for this line"
    assert {*claims.invited(hint.idea)} <= {
        *Position(FOUR.key, "".join(position.moves)).best_moves()
    }


@pytest.mark.parametrize(("game", "record"), [(FOUR, "4"), (FOUR, "44444"), (ORBIT, "b2")])
def test_a_hint_does_not_speak_of_a_distant_loss(run, game, record):
    hint = run(game_hint(game, read_record(game, record), seats_for(game)))
    assert hint.idea is None
    assert not re.search("win|lose|stop|hold", hint.answer.text)


@pytest.mark.parametrize(
    ("game", "record"),
    [(FOUR, "44553"), (FOUR, "24271653334"), (ORBIT, "b1 d3 b3 d3 a2 b4 c2")],
)
def test_a_hint_promises_no_delay_when_every_move_loses_at_once(run, game, record):
    hint = run(game_hint(game, read_record(game, record), seats_for(game)))
    assert hint.idea.text == hint.answer.text and hint.idea.text.startswith("No move can stop")


def proved(game, end):
    review = Review(game, end)
    ENGINE.run(review.prove_game())
    return review


def page_of(kind, game, record, you):
    pages = checked_story(game, read_record(game, record), you, Counter())
    (page,) = (page for page in pages if isinstance(page, kind))
    return page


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
    ("record", "you", "number", "block"),
    [("41446514565445522252763", 0, 23, "7"), ("57365447326", 1, 10, "6")],
)
def test_an_unblocked_three_is_asked_about_and_shown(run, record, you, number, block):
    question = page_of(Question, FOUR, record, you)
    asked = run(question_remark(question, seats_for(FOUR)))
    assert question.number == number
    assert asked.text == "Where can you block it?"
    assert blocks_of_threes(asked) == accepted(question) == [block]


def test_a_win_that_was_held_against_the_grandmaster_is_shown():
    page = page_of(LostWin, FOUR, "44446555455676664512111116222223333", 1)
    assert page.position.ply + 1 == 14


def test_a_win_that_came_and_went_in_the_opening_is_not_shown():
    end = read_record(FOUR, "1122334")
    assert proved(FOUR, end).scores(2)[0] > 0
    pages = checked_story(FOUR, end, 1, Counter())
    assert not any(isinstance(page, LostWin) for page in pages)


@pytest.mark.parametrize("game", [FOUR, ORBIT])
def test_a_loss_to_a_faultless_first_player_was_no_fault(game):
    end = play_game(game, [game.level(PERFECT), game.levels[1]], Random(0))
    assert isinstance(checked_story(game, end, 1, Counter())[-1], NoChance)


def test_a_hint_promises_no_safety_where_every_move_loses_soon(game, run):
    checked = 0
    for end in games_of_people(game, 9):
        for position in positions_of(game, end)[-7:-1]:
            if loses_visibly(run(score_position(game.solver, position)), position):
                hint = run(game_hint(game, position, seats_for(game)))
                said = " ".join(remark.text for remark in (hint.idea, hint.answer) if remark)
                assert not re.search("safe|[Aa]nywhere|works", said), position.moves
                checked += 1
    assert checked > 3
