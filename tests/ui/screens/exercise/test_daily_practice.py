"""The day's practice: today's puzzle, the player's own slips, and one at their level."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from pocketgames.coach.puzzles import KINDS
from pocketgames.profile.progress import KeptAttempt
from tests.support.examples import FOUR, ORBIT
from tests.support.fake_host import Tab
from tests.support.games import UNBLOCKED
from tests.support.playing import solve, with_past

MONDAY, SATURDAY = date(2027, 3, 1), date(2027, 3, 6)


def dots(tab):
    (bar,) = tab.find(class_="steps few")
    return ["data-done" in dot.attributes for dot in bar.children]


@pytest.mark.parametrize("game", [FOUR, ORBIT], ids=lambda game: game.key)
def test_practice_is_todays_puzzle_then_two_slips_then_one_at_the_players_level(run, game):
    tab = Tab(today=MONDAY)
    while len(tab.profile.puzzles(game).slips) < 3:
        tab.start_game(game, game.levels[1].key).finish()
    slips, seen = tab.profile.puzzles(game).slips, []
    tab.go(f"#/{game.key}/puzzle").wait()
    for place in range(4):
        assert dots(tab) == [n < place for n in range(4)]
        assert "all for today" not in tab.text
        seen.append((tab.record, tab.app.screen.assignment.kind))
        solve(run, tab)
        if place < 3:  # Leaving between two loses nothing.
            tab = tab.go("#/").reload().go(f"#/{game.key}/puzzle").wait().click("next").wait()
    assert [record for record, _kind in seen[1:3]] == [slips[-1], slips[-2]]
    assert (seen[0][1], seen[3][1]) == KINDS[:2]
    assert "That’s all for today" in tab.text
    assert "Pick a kind" in tab.click("more").text
    tomorrow = Tab(f"#/{game.key}/puzzle", tab.storage, today=MONDAY + timedelta(1)).wait()
    assert not any(dots(tomorrow))


def test_the_difficulty_rises_with_a_clean_solution_and_falls_with_help(run):
    tab = solve(run, Tab("#/four-in-a-row/puzzle", today=MONDAY + timedelta(3)))
    assert tab.reload().wait().profile.puzzles(FOUR).difficulty == KINDS.index(3)
    assert tab.click("next").wait().app.screen.assignment.kind == 3
    assert dots(tab) == [True, False]
    assert solve(run, tab.click("hint").confirm()).profile.puzzles(FOUR).difficulty == KINDS.index(
        2
    )


def test_only_a_newcomer_on_a_hard_day_is_offered_an_easy_one(run):
    assert not Tab("#/four-in-a-row/puzzle", today=MONDAY).wait().find(data_action="easy")
    tab = Tab("#/four-in-a-row/puzzle", today=SATURDAY).wait()
    assert "in 5 moves" in tab.status
    assert "in 1 move" in tab.click("easy").wait().status
    assert not solve(run, tab).go("#/four-in-a-row/puzzle").wait().find(data_action="easy")


@pytest.mark.parametrize("record", ["4x!", "44"], ids=["damaged", "no longer a puzzle"])
def test_a_planned_puzzle_that_cannot_be_posed_is_passed_over(run, record):
    tab = solve(run, Tab("#/four-in-a-row/puzzle", today=MONDAY)).click("next").wait()
    planned = tab.record
    tab.profile.change_puzzles(FOUR, lambda old: replace(old, practice=(record, planned)))
    assert tab.go("#/four-in-a-row/puzzle").wait().click("next").wait().record == planned
    assert dots(tab) == [True, False]
    assert "all for today" in solve(run, tab).text


@pytest.mark.parametrize("done", [False, True])
def test_a_kept_line_that_does_not_fit_its_puzzle_is_not_followed(run, done):
    """A position may be a puzzle and also a slip, which one safe move solves."""
    tab = Tab("#/four-in-a-row/puzzle", today=SATURDAY).wait()
    record, move = tab.record, run(tab.app.screen.attempt.solution())
    kept = KeptAttempt(record, line=(move,), done=done)
    tab.profile.change_puzzles(FOUR, lambda old: replace(old, attempts=(kept,)))
    tab.go(f"#/four-in-a-row/puzzle?moves={record}").wait()
    if done:
        assert "Solved!" in tab.status
    else:
        assert tab.record == record


def test_a_plan_that_could_not_be_stored_does_not_undo_what_another_tab_solved(run):
    tab = solve(run, Tab("#/four-in-a-row/puzzle", today=MONDAY))
    tab.storage.refuses = lambda key: True
    tab.click("next").wait()
    tab.storage.refuses = lambda key: False
    other = solve(run, Tab("#/four-in-a-row/puzzle?date=2027-02-22", tab.storage, today=MONDAY))
    assert tab.profile.puzzles(FOUR).solved == other.profile.puzzles(FOUR).solved
    assert len(tab.profile.puzzles(FOUR).solved) == 2


def test_a_slip_solved_with_help_keeps_its_dot_when_it_is_tried_again(run):
    tab = with_past(Tab(today=MONDAY), [UNBLOCKED]).go("#/four-in-a-row/puzzle").wait()
    slip = solve(run, tab.go("#/").go("#/four-in-a-row/puzzle")).click("next").wait().record
    assert dots(solve(run, tab.click("hint").confirm()))[:2] == [True, True]
    assert any(tab.click("more").click("answer", "slips").wait().record == slip for _ in range(3))
    assert tab.your_turn
    assert dots(tab)[:2] == [True, True]
    tomorrow = Tab("#/four-in-a-row/puzzle", tab.storage, today=MONDAY + timedelta(1)).wait()
    assert slip in tomorrow.app.screen.assignment.as_planned.practice
    assert not any(dots(tomorrow))


def practise(run, tab):
    """The rest of the day's practice. Returns the boards that it posed."""
    boards = [tab.go("#/four-in-a-row/puzzle").wait().app.screen.attempt.exercise.start.board]
    while "all for today" not in solve(run, tab).text:
        boards.append(tab.click("next").wait().app.screen.attempt.exercise.start.board)
    return boards


def is_ticked(tab):
    return "Puzzle, done" in tab.go("#/").text


def with_slips(tab, *records):
    tab.profile.change_puzzles(FOUR, lambda old: replace(old, slips=records))
    return tab


@pytest.mark.parametrize("deed", ["start over", "wrong move", "hint"])
def test_a_second_tab_cannot_undo_a_solved_slip(run, deed):
    tab = with_slips(Tab(today=MONDAY), "4455")  # A win in two.
    solve(run, tab.go("#/four-in-a-row/puzzle")).click("next").wait()
    other = Tab(tab.address, tab.storage, today=MONDAY).wait().play("3")
    solved = solve(run, tab.reload()).profile.puzzles(FOUR)
    if deed == "start over":
        other.click("restart")
    elif deed == "wrong move":
        other.play("1")
    else:
        other.click("hint").confirm().wait()
    assert tab.reload().wait().status.startswith("Solved!")
    assert dots(tab) == [True, True, False]
    assert tab.profile.puzzles(FOUR) == solved


def test_a_solved_slip_that_a_release_left_half_undone_keeps_its_dot_and_its_link(run):
    tab = with_slips(Tab(today=MONDAY), "4455")
    solve(run, solve(run, tab.go("#/four-in-a-row/puzzle")).click("next"))
    tab.profile.change_puzzles(FOUR, lambda old: replace(old, attempts=(KeptAttempt("4455"),)))
    assert dots(tab.reload().wait()) == [True, True, False]


def test_practice_poses_no_board_twice_whatever_moves_led_to_it(run):
    daily = Tab("#/four-in-a-row/puzzle", today=MONDAY).wait().record
    boards = practise(run, with_slips(Tab(today=MONDAY), "141424", "4455", "5544", daily))
    assert len(set(boards)) == len(boards) == 4


def test_the_puzzle_at_the_players_level_is_not_the_days_own(run):
    tab = Tab("#/four-in-a-row/puzzle", today=MONDAY).wait()
    begun = KeptAttempt(tab.record, misses=1)  # It was also met among the wins in one.
    tab.profile.change_puzzles(FOUR, lambda old: old.with_attempt(begun, own_slip=False))
    boards = practise(run, solve(run, tab.click("hint").confirm()))
    assert tab.profile.puzzles(FOUR).practice != (begun.record,)
    assert len(boards) == 2


def test_the_start_screen_ticks_the_practice_after_its_last_puzzle(run):
    tab, ticks = with_slips(Tab(today=MONDAY), "4455"), []
    for _ in range(3):
        if not tab.go("#/four-in-a-row/puzzle").wait().your_turn:
            tab.click("next")
        ticks.append(is_ticked(solve(run, tab)))
    assert ticks == [False, False, True]


def test_a_journey_west_undoes_neither_day(run):
    tab, tuesday = with_slips(Tab(today=MONDAY), "141424", "4455", "121212"), MONDAY + timedelta(1)
    for tab.host.date in MONDAY, tuesday:
        practise(run, tab)
    for tab.host.date in MONDAY, tuesday:
        assert is_ticked(tab)
        assert "all for today" in tab.go("#/four-in-a-row/puzzle").wait().text
        assert all(dots(tab))


def test_a_clock_that_was_a_year_ahead_does_not_shorten_the_practice(run):
    tab = Tab(today=MONDAY + timedelta(364))
    practise(run, tab)
    tab.host.date = MONDAY
    assert len(practise(run, tab)) == 2
