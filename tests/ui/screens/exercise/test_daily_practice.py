"""The day's practice, the progress in My games, and Learn's way back in."""

import json
import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from pocketgames.coach.habits import SLIP_NAMES, commonest, named_kinds, rarer
from pocketgames.coach.own_slips import slip_at
from pocketgames.coach.puzzles import KINDS
from pocketgames.notation.records import read_record
from pocketgames.play.match import Match
from pocketgames.profile.progress import KeptAttempt
from pocketgames.profile.results import list_as_past
from pocketgames.ui.addresses import step_link
from tests.support.examples import FOUR, ORBIT, saved_game
from tests.support.fake_host import FakeStorage, Tab, text_of
from tests.support.playing import solve

MONDAY, SATURDAY = date(2027, 3, 1), date(2027, 3, 6)
UNBLOCKED, CLEAN_WIN = "14142474", "1212121"  # The first player's.


def dots(tab):
    (bar,) = tab.find(class_="steps few")
    return ["data-done" in dot.attributes for dot in bar.children]


def with_past(tab, records, opponent="master"):
    """The records are oldest first."""
    for record in records:
        name = str(len(tab.profile.past_matches(FOUR)))
        list_as_past(tab.profile, Match(FOUR, name, read_record(FOUR, record), opponent))
    return tab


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


@pytest.mark.parametrize(
    ("record", "move", "kind"),
    [
        ("121212", "7", "missed"),
        ("141424", "7", "three"),
        ("7374", "1", "double"),
        ("3442243", "1", "under"),
        ("4", "4", None),
    ],
)
def test_the_kind_of_a_slip(run, record, move, kind):
    slip = run(slip_at(FOUR, read_record(FOUR, record), move))
    assert (slip and slip.kind) == kind


def test_stored_kinds_that_orbit_four_cannot_tell_apart_count_as_one():
    stored = {"three": 8, "own_goal": 10, "missed": 6, "line": 4}
    assert named_kinds(ORBIT, stored) == {"line": 10, "missed": 6}
    assert named_kinds(FOUR, {"three": 8, "line": 6, "under": 4}) == {"three": 8, "under": 4}
    tab, end = Tab(), read_record(ORBIT, "b3 b1 d2 d4 b1 b1 b2 b1")
    kinds = {str(n): {kind: 7} for n, kind in enumerate(["three", "own_goal", "line"] * 4)}
    for name in kinds:
        list_as_past(tab.profile, Match(ORBIT, name, end, "hard", side=1))
    tab.profile.change_puzzles(ORBIT, lambda old: replace(old, kinds=kinds))
    text = tab.reload().go("#/orbit-four/games").wait().text
    assert f"commonest mistake: {SLIP_NAMES['line']}. It was in 12 of your last 12" in text


def test_nothing_is_said_that_the_counts_do_not_support():
    one, other = [{"three"}], [{"under"}]
    assert commonest(one * 10)[:3] == ("three", 10, 10)
    assert not (commonest(one * 9))
    assert not (commonest(one * 6 + other * 4))
    assert not (rarer(one * 40))
    assert not commonest([{"line"}] * 8 + [{"missed"}] * 3)
    assert commonest([{"missed"}] * 8 + [{"line"}] * 3).kind == "missed"
    assert rarer(other * 19 + one * 11 + [{}] * 10) == ("three", 1, 20, 10)
    assert not (rarer(other * 18 + one * 12 + [{}] * 10))
    assert not (rarer(other * 20 + one * 19))


def test_my_games_names_the_commonest_slip_with_true_counts_and_practises_it(run):
    tab = with_past(Tab(), [UNBLOCKED] * 7 + [CLEAN_WIN] * 5)
    with_past(tab, [UNBLOCKED] * 3, "friend").go("#/four-in-a-row/games").wait()
    assert f"{SLIP_NAMES['three']}. It was in 7 of your last 12 games." in tab.text
    assert tab.find(data_mark=True)
    assert "7 of your last 12" in tab.reload().text
    tab.profile.change_puzzles(FOUR, lambda old: replace(old, slips=()))
    assert tab.wait().click("practise").wait().record == UNBLOCKED[:-2]
    assert "Solved!" in tab.play("4").status


def test_a_slip_that_has_become_rarer_is_told_with_its_counts():
    tab = with_past(Tab(), [UNBLOCKED] * 22 + [CLEAN_WIN] * 18).go("#/four-in-a-row/games").wait()
    assert "in 2 of your last 20 games, and in 20 of the 20 before" in tab.text
    with_past(tab, [CLEAN_WIN] * 2).reload().wait()
    assert "in none of your last 20 games, and in 20 of the 20 before" in tab.text


def test_slips_that_were_solved_before_kinds_were_kept_stay_solved():
    tab = with_past(Tab(), [UNBLOCKED])
    tab.profile.change_puzzles(FOUR, lambda old: replace(old, examined=("0",)))
    progress = tab.go("#/four-in-a-row/games").wait().profile.puzzles(FOUR)
    assert "three" in progress.kinds["0"]
    assert not progress.slips


def test_my_games_guesses_the_level_after_one_game_and_lists_the_results():
    tab = Tab("#/four-in-a-row/play", saved_game(FOUR, CLEAN_WIN[:-1], "matched")).play("1")
    guess = "A first guess at your level: between Beginner and Amateur."
    assert guess in tab.go("#/four-in-a-row/games").text
    assert re.fullmatch(r"Matched\s*1\s*win", text_of(tab.find(class_="panel results")[0]).strip())


def test_up_next_is_where_the_player_last_was(run):
    def up_next():
        return tab.go("#/orbit-four/path").find(aria_current="step")[0].attributes["href"]

    tab = Tab("#/orbit-four/road?step=3").wait()
    tab.play([run(tab.app.screen.attempt.solution())])
    assert up_next().endswith("road?step=3")
    assert "Beat Perfect" in tab.text
    third, fourth = ORBIT.teacher.lessons[2:4]
    solve(run, tab.go(f"#/orbit-four/learn?lesson={third.key}"))
    assert up_next().endswith(fourth.key)
    assert all(it.title in tab.text for it in (third, fourth))


def test_up_next_is_the_first_lesson_once_the_lessons_are_started_again():
    tab, first = Tab(), ORBIT.teacher.lessons[0].key
    tab.profile.change_lessons(ORBIT, lambda old: old.with_done(first, "road-0-1"))
    tab.go("#/orbit-four/path").click("reset").confirm()
    assert tab.reload().find(aria_current="step")[0].attributes["href"].endswith(first)


def test_up_next_follows_the_last_tick_of_a_release_that_kept_no_place():
    stored = json.dumps({"version": 2, "done": ["road-1-1"]})
    tab = Tab("#/orbit-four/path", FakeStorage({"pocketgames:orbit-four:lessons": stored}))
    assert tab.find(aria_current="step")[0].attributes["href"] == step_link(ORBIT, 1, 2)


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
    assert "Solved!" in tab.status if done else tab.record == record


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


def test_a_move_in_a_reviews_plan_leaves_up_next_alone(run):
    tab = Tab("#/four-in-a-row/road?step=3").wait()
    tab.play([run(tab.app.screen.attempt.solution())])
    tab.go(f"#/four-in-a-row/review?moves={FOUR.teacher.course.games[0]}&page=2").wait()
    tab.click("play_plan", "winner").wait().play([run(tab.app.screen.attempt.solution())])
    assert len(tab.profile.lessons(FOUR).bookmarks) == 2
    (up_next,) = tab.go("#/four-in-a-row/path").find(aria_current="step")
    assert up_next.attributes["href"] == step_link(FOUR, 0, 3)


def test_up_next_follows_the_last_tick_where_a_release_stored_a_plan_as_the_place():
    stored = json.dumps({"version": 3, "done": ["road-0-1"], "latest": "as-winner"})
    tab = Tab("#/four-in-a-row/path", FakeStorage({"pocketgames:four-in-a-row:lessons": stored}))
    assert tab.find(aria_current="step")[0].attributes["href"] == step_link(FOUR, 0, 2)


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
