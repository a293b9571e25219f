"""What every kind of exercise has in common."""

import pytest

from tests.support.examples import FOUR
from tests.support.fake_host import Tab
from tests.support.games import QUIET

SITE = f"#/{FOUR.key}"
BEGUN_AT = {
    "lesson": f"{SITE}/learn?lesson=odd-even&page=2",
    "step": f"{SITE}/road?step=4",
    "puzzle": f"{SITE}/puzzle?date=2027-03-05",
    "win it yourself": f"{QUIET}first&page=2&role=winner",
}


def right_move(run, tab):
    return tab.play([run(tab.app.screen.attempt.solution())])


@pytest.mark.parametrize("address", BEGUN_AT.values(), ids=BEGUN_AT)
def test_it_resumes_where_it_was_left(run, address):
    tab = Tab(address).wait()
    start, record = tab.record, right_move(run, tab).record
    assert len(record) == len(start) + 2
    for key in "ArrowLeft", "Home", "ArrowRight":
        tab.app.key(key, False)
    assert tab.wait().record == record == tab.go("#/").reload().go(address).wait().record


@pytest.mark.parametrize("kind", ["lesson", "step", "puzzle"])
def test_a_hint_says_that_it_is_coming_and_a_move_meanwhile_calls_it_off(run, kind):
    def asked_for_a_hint():
        tab = Tab(BEGUN_AT[kind]).wait()
        tab.app.act("hint")
        tab.app.act("answer", "yes")
        assert "Looking for a hint…" in tab.status
        return tab

    waited, moved = asked_for_a_hint().wait(), right_move(run, asked_for_a_hint())
    assert "Looking for" not in waited.status
    assert waited.app.screen.attempt.helped
    assert moved.status == right_move(run, Tab(BEGUN_AT[kind]).wait()).status
    assert not moved.app.screen.attempt.helped


def test_a_lesson_opens_at_the_position_reached_and_its_idea_discards_nothing(run):
    tab = Tab(f"{SITE}/learn?lesson=odd-even").wait().click("page", "1").wait()
    while tab.your_turn:
        right_move(run, tab)
    second = FOUR.teacher.lessons[9].positions[1]
    assert tab.go("#/").go(f"{SITE}/learn?lesson=odd-even").wait().record == second
    record = right_move(run, tab).record
    assert tab.click("page", "0").wait().record != record
    assert tab.click("page").wait().record == record


def test_picking_a_kind_again_finds_the_half_solved_puzzle(run):
    def pick(kind):
        return tab.click("more").click("answer", kind).wait()

    tab = Tab(f"{SITE}/puzzle").wait()
    record = right_move(run, pick("3")).record
    for _ in range(12):
        right_move(run, pick("1"))
    assert pick("3").record == record == pick("3").record
