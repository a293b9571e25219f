"""Plans, checked by code that shares nothing with the search."""

import json
from statistics import mean

import pytest

from pocketgames.games.four_in_a_row.rules import square_names
from pocketgames.notation.records import positions_of, read_record
from tests.support import plan_check
from tests.support.examples import FIXTURES, FOUR

ROWS = [json.loads(line) for line in (FIXTURES / "plans.jsonl").read_text().splitlines()]
QUICK_TO_CHECK = 18  # Discs. bench/quality/plans.py checks the earlier plans too.


def plan_of(run, row):
    line = positions_of(FOUR, read_record(FOUR, row["record"]))
    lost = [p for p in line[row["settled"] : -1] if p.mover != line[-1].outcome.winner]
    return run(FOUR.teacher.find_plan(lost))


@pytest.fixture(scope="module")
def plans(run):
    return [plan_of(run, row) for row in ROWS]


def test_plans_come_no_later_than_the_plain_search_and_well_before_the_end(plans):
    plies = [plan.position.ply for plan in plans]
    assert all(ply <= row["plan"]["ply"] for ply, row in zip(plies, ROWS, strict=True))
    assert mean(len(row["record"]) for row in ROWS) - mean(plies) >= 15


def test_plans_hold_and_lead_where_they_say(plans):
    late = [plan for plan in plans if plan.position.ply >= QUICK_TO_CHECK]
    for plan in late:
        assert plan_check.holds(plan.board)
        facts = plan_check.careful_lines(plan.board)
        assert facts.taken == {*square_names(plan.taken)} and {*plan.goal.squares} in facts.some
    assert len(late) >= 15 and {plan.is_sure for plan in late} == {True, False}


def test_the_check_refuses_a_plan_that_is_spoilt():
    board = ROWS[0]["plan"]["board"]
    assert plan_check.holds(board)
    assert not plan_check.holds(board.replace(".", "c"))
    assert not plan_check.holds(board.replace("c", "."))


def test_a_plan_is_found_after_eight_moves(run):
    assert run(FOUR.teacher.find_plan([read_record(FOUR, "34543444")])).position.ply == 8
