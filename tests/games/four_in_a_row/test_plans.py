"""Plans, checked by code that shares nothing with the search."""

from statistics import mean

import pytest

from pocketgames.games.four_in_a_row.rules import square_names
from pocketgames.notation.records import read_record
from tests.support import plan_check
from tests.support.examples import FOUR
from tests.support.strong_games import STRONG_GAMES, plan_of

QUICK_TO_CHECK = 18  # Discs. bench/quality/plans.py checks the earlier plans too.


@pytest.fixture(scope="module")
def plans(run):
    return [plan_of(run, row) for row in STRONG_GAMES]


def test_plans_come_no_later_than_the_plain_search_and_well_before_the_end(plans):
    plies = [plan.position.ply for plan in plans]
    assert all(ply <= row["plan"]["ply"] for ply, row in zip(plies, STRONG_GAMES, strict=True))
    assert mean(len(row["record"]) for row in STRONG_GAMES) - mean(plies) >= 15


def test_plans_hold_and_lead_where_they_say(plans):
    late = [plan for plan in plans if plan.position.ply >= QUICK_TO_CHECK]
    for plan in late:
        assert plan_check.holds(plan.board)
        facts = plan_check.careful_lines(plan.board)
        assert facts.taken == {*square_names(plan.taken)}
        assert {*plan.goal.squares} in facts.some
    assert len(late) >= 15
    assert {plan.is_sure for plan in late} == {True, False}


def test_the_check_refuses_a_plan_that_is_spoilt():
    board = STRONG_GAMES[0]["plan"]["board"]
    assert plan_check.holds(board)
    assert not plan_check.holds(board.replace(".", "c"))
    assert not plan_check.holds(board.replace("c", "."))


def test_a_plan_is_found_after_eight_moves(run):
    assert run(FOUR.teacher.find_plan([read_record(FOUR, "34543444")])).position.ply == 8
