"""The truth of every hint in a game."""

import re
from collections import Counter

import pytest

from pocketgames import Position
from pocketgames.choosing.tactics import score_move, score_position
from pocketgames.coach.hints import game_hint
from pocketgames.coach.slips import loses_visibly
from pocketgames.core.scores import result_of
from pocketgames.notation.records import positions_of, read_record
from pocketgames.play.seats import seats_for
from tests.support import claims
from tests.support.coached_games import games_of_people
from tests.support.examples import FOUR, ORBIT, SLIDES
from tests.support.story_claims import GOALS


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
    assert hint.plan
    assert hint.idea.title == "Aim for this line"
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
    assert hint.idea.text == hint.answer.text
    assert hint.idea.text.startswith("No move can stop")


def test_a_hint_promises_no_safety_where_every_move_loses_soon(game, run):
    checked = 0
    for end in games_of_people(game, 9):
        for position in positions_of(game, end)[-7:-1]:
            if loses_visibly(run(score_position(game.solver, position)), position):
                hint = run(game_hint(game, position, seats_for(game)))
                said = " ".join(remark.text for remark in (hint.idea, hint.answer) if remark)
                assert not re.search("safe|[Aa]nywhere|will do|works", said), position.moves
                checked += 1
    assert checked > 3


def test_a_hint_with_a_slide_says_that_the_placed_piece_makes_the_line(run):
    texts = []
    for end in games_of_people(SLIDES, 9):
        for position in positions_of(SLIDES, end)[3:-1]:
            hint = run(game_hint(SLIDES, position, seats_for(SLIDES)))
            if position.slides_of(hint.move) and "This makes" in hint.answer.text:
                texts.append(hint.answer.text)
    assert texts
    assert all(text.startswith("Then place your piece. This makes") for text in texts)


def test_the_only_move_is_not_called_any_move(run):
    position = read_record(FOUR, "15156562564614443672316227311332545324")
    hint = run(game_hint(FOUR, position, seats_for(FOUR)))
    assert "There is no other move left." in claims.check(FOUR, position, hint.move, hint.answer)
