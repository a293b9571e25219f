"""The puzzles, the daily one, and a player's own slips."""

import hashlib
import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from pocketgames.choosing.tactics import achieves
from pocketgames.coach.best_play import SIGHT, near_score
from pocketgames.coach.own_slips import last_chance, slips_in
from pocketgames.coach.puzzles import KINDS
from pocketgames.coach.review import Review
from pocketgames.coach.slips import loses_visibly, plies_to_end
from pocketgames.drawing.pictures import in_emoji
from pocketgames.kernel.engines import read_data
from pocketgames.notation.records import read_record, write_record
from pocketgames.play.match import Match
from pocketgames.profile.progress import KeptAttempt, Puzzles
from pocketgames.profile.results import list_as_past
from tests.support.examples import FOUR, ORBIT, STORED, saved_game
from tests.support.fake_host import FakeStorage, Tab
from tests.support.playing import solve

MONDAY, WEDNESDAY = date(2027, 3, 1), date(2027, 3, 3)
FIRST_RELEASE = {FOUR: "eb5955265393", ORBIT: "00dd6fafb0df"}  # Of its 480 lines.


def attempt(tab):
    return tab.app.screen.attempt


def wrong_moves(run, tab):
    asked = attempt(tab)
    solver, moves = asked.exercise.game.solver, asked.position.legal_moves()[:16]
    return [
        move
        for move in moves
        if not run(achieves(solver, asked.position, move, asked.exercise.goal))
    ]


def daily(game, today=WEDNESDAY):
    return Tab(f"#/{game.key}/puzzle", today=today).wait()


@pytest.mark.parametrize("game", [FOUR, ORBIT])
def test_the_first_releases_puzzles_and_solutions_stay_good(game):
    lines = read_data(game.puzzles).splitlines()[:480]
    assert hashlib.sha256(b"\n".join(lines) + b"\n").hexdigest()[:12] == FIRST_RELEASE[game]
    tab = Tab("#/orbit-four/puzzle?moves=c3+c2+c2+b2+a3+a1", FakeStorage(STORED)).wait()
    assert "1 solved" in tab.text
    assert tab.status.startswith("Solved!")


def test_a_screen_reader_hears_the_reply_to_a_wrong_move(game, run):
    tab = daily(game)
    board, lengths = tab.app.screen.board, []
    for move in wrong_moves(run, tab):
        assert tab.play([move]).announced.count(f"{board.played_words()} Not there") == 1
        lengths.append(board.position.ply - attempt(tab).position.ply)
        tab.click("retry")
    assert max(lengths) > 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_refutes_a_wrong_move_and_names_and_remembers_a_solution(game, run, kind):
    tab = daily(game).click("more").click("answer", str(kind)).wait()
    setting = tab.record
    assert (f"win in {kind} move" if kind else "to defend") in tab.status
    assert "Not there" in tab.play(wrong_moves(run, tab)[:1]).status
    assert tab.click("retry").record == setting
    assert "Solved!" in solve(run, tab).status
    assert ("The pattern: " in tab.status) == bool(kind)
    assert tab.status.split(" / ")[1]
    ending = tab.record
    assert "1 solved" in tab.reload().wait().text
    assert tab.record == ending
    assert tab.click("replay").wait().host.animations
    assert tab.record == ending


def test_a_slower_win_is_not_called_a_loss():
    tab, said = Tab("#/four-in-a-row/puzzle?moves=4744352135216").wait(), {}
    for move in "123467":  # Column 5 wins in 4, and column 6 only draws.
        said[move] = "That wins too" in tab.play(move).status
        tab.click("retry")
    assert [move for move in said if not said[move]] == ["6"]


def test_a_day_has_an_address_and_the_last_seven_can_be_opened(game):
    tab = daily(game)
    assert "Today’s puzzle" in tab.text
    assert "03.03.2027" in tab.text
    assert len(daily(game).click("more").find(class_="week")[0].children) == 7
    assert (
        tab.click("more").click("answer", "2027-03-01").wait().record == daily(game, MONDAY).record
    )
    assert tab.address.endswith("?date=2027-03-01")
    assert "Today’s puzzle" not in tab.text
    assert "should be written" in tab.go(f"#/{game.key}/puzzle?date=soon").text


def test_the_start_screen_shows_it_done_and_the_result_gives_nothing_away(game, run):
    tab = daily(game)
    solve(run, tab.play(wrong_moves(run, tab)[:1]).click("retry")).click("share")
    assert tab.host.message == (
        f"The {game.name} puzzle for 03.03.2027. I solved it after 1 wrong move.\n"
        f"{in_emoji(game.view, tab.app.screen.attempt.exercise.start.board, 0)}\n"
        f"{tab.host.site}#/{game.key}/puzzle?date=2027-03-03"
    )
    tab.profile.choose(game.card, variant=game.key if game.variant else "")
    solve(run, tab.click("next"))
    assert "Puzzle, done" in tab.go("#/").text
    tab.host.date += timedelta(1)
    tab.app.shown_again()
    assert "Puzzle" in tab.text
    assert "Puzzle, done" not in tab.text


@pytest.mark.parametrize("half_solved", [False, True])
def test_it_turns_over_after_midnight_unless_it_is_half_solved(game, run, half_solved):
    tab, tomorrow = daily(game), daily(game, WEDNESDAY + timedelta(1)).record
    kept = tab.play([run(attempt(tab).solution())] * half_solved).record
    tab.host.date += timedelta(1)
    tab.app.shown_again()
    assert tab.wait().record == tab.reload().wait().record == (kept if half_solved else tomorrow)
    assert ("Today’s puzzle" in tab.text) != half_solved
    assert tab.click("more").click("answer", str(tab.host.date)).wait().record == tomorrow


def test_a_solution_is_kept_before_its_last_animation(game, run):
    tab = daily(game, MONDAY)
    for control in game.view.taps(run(attempt(tab).solution())):
        tab.app.press(control)
    setting = write_record(game, attempt(tab).exercise.start)
    assert list(tab.go("#/").profile.puzzles(game).solved) == [setting]


def test_show_me_warns_and_a_reload_forgets_neither_that_nor_the_moves(game, run):
    tab = daily(game).click("hint")
    assert "solved with help" in tab.text
    assert not tab.click("answer", "no").find(data_mark=True)
    tab.click("hint").confirm().wait().click("hint").wait()
    record = tab.play([tab.app.screen.board.cursor]).record
    assert tab.reload().wait().record == record
    assert "Solved, with help" in solve(run, tab).status
    assert not tab.profile.puzzles(game).solved


def test_own_slips_are_those_of_the_review_and_last_chances_in_sight(game, run):
    tab = Tab()
    for _ in range(6):
        tab.start_game(game, game.levels[1].key).finish()
    expected = set()
    for match in tab.profile.recent_matches(game):
        run((review := Review(game, match.position)).prove_game())
        slips = (
            n
            for n in review.numbers(match.side)
            if review.slip(n) and not loses_visibly(review.scores(n)[0], review.line[n - 1])
        )
        expected |= {write_record(game, review.line[number - 1]) for number in slips}
        if match.result == "loss" and (number := review.last_chance(match.side)):
            before = review.line[number - 1]
            if plies_to_end(review.scores(number)[1], before) <= SIGHT:
                expected.add(write_record(game, before))
    assert set(tab.profile.puzzles(game).slips) == expected
    assert len(expected) > 5
    assert run(near_score(game, game.start)) == 0


@pytest.mark.parametrize("is_game_kept", [True, False])
@pytest.mark.parametrize(
    ("game", "record", "ply"),
    [(ORBIT, "b2 b2 d1 c2 b4 c3 b1 a3 d4 d3 c4", 4), (FOUR, "24673442255736365", 11)],
    ids=["orbit", "four"],
)
def test_a_last_chance_is_practised_and_only_a_move_that_saves_the_game_solves_it(
    run, game, record, ply, is_game_kept
):
    end, tab = read_record(game, record), Tab()
    start = game.start.after(end.moves[:ply])
    assert not run(slips_in(game, end, start.mover))
    assert run(last_chance(replace(game, solver=None), end, start.mover)) == start
    assert not run(last_chance(game, end, 1 - start.mover))
    if is_game_kept:
        list_as_past(tab.profile, Match(game, "lost", end, game.levels[1].key, side=start.mover))
    else:
        tab.profile.change_puzzles(game, lambda it: it.with_slips_first(write_record(game, start)))
    tab.go(f"#/{game.key}/puzzle").wait().click("more").click("answer", "slips").wait()
    assert attempt(tab).position == start
    assert tab.status.endswith("to defend / Find a move that saves the game.")
    saving = [move for move in start.legal_moves() if run(achieves(game.solver, start, move, 0))]
    assert [move for move in start.legal_moves() if run(attempt(tab).accepts(move))] == saving
    assert end.moves[ply] not in saving
    assert tab.play(saving[:1]).status.startswith("Solved!")


def test_a_slip_comes_back_until_it_is_solved_without_help(run):
    tab = Tab("#/four-in-a-row/play", saved_game(FOUR, "141424", "master")).play("7")
    slips = tab.profile.puzzles(FOUR).slips
    assert (
        slips[-1]
        == tab.go("#/four-in-a-row/puzzle")
        .wait()
        .click("more")
        .click("answer", "slips")
        .wait()
        .record
        == "141424"
    )
    assert "with help" in tab.click("hint").confirm().wait().click("hint").wait().play("4").status
    assert (
        tab.go("#/four-in-a-row/puzzle").wait().click("more").click("answer", "slips").wait().record
        == "141424"
    )
    assert "Solved!" in tab.play("4").status
    assert tab.profile.puzzles(FOUR).slips == slips[:-1]
    assert "Solved!" in tab.reload().wait().status


def test_another_tab_cannot_undo_a_solved_day(game, run):
    one = daily(game, MONDAY)
    two = Tab(one.address, one.storage, today=MONDAY).wait()
    solve(run, one)
    assert two.play(wrong_moves(run, two)[:1]).profile.puzzles(game).is_done(str(MONDAY))


def test_a_stored_slip_that_is_none_can_still_be_cleared():
    storage = FakeStorage({"pocketgames:four-in-a-row:puzzles": '{"version":2,"slips":["44"]}'})
    tab = (
        Tab("#/four-in-a-row/puzzle", storage)
        .wait()
        .click("more")
        .click("answer", "slips")
        .wait()
        .play("4")
    )
    assert "Solved!" in tab.status
    assert not tab.profile.puzzles(FOUR).slips


def test_a_defence_that_draws_says_so_and_claims_to_have_stopped_nothing():
    tab = Tab("#/orbit-four/puzzle?date=2027-03-02").wait().play(["d3"])
    assert tab.board["data-status"] == "draw"
    assert "stopped" not in tab.status
    assert tab.status == "Solved! / This ends the game in a draw."


@pytest.mark.parametrize("record", ["141424", "7141424"])
def test_a_slip_is_in_the_players_colour_and_names_its_game(record):
    storage = saved_game(FOUR, record, "master")
    save = json.loads(storage.texts[key := "pocketgames:four-in-a-row:save"])
    save["match"]["first_colour"] = len(record) % 2
    storage.texts[key] = json.dumps(save)
    tab = Tab("#/four-in-a-row/play", storage).play("7").go("#/four-in-a-row/puzzle").wait()
    assert tab.click("more").click("answer", "slips").wait().record == record
    assert tab.status.startswith("Red to defend")
    assert "Against Master, 14.03.2027" in tab.text


def test_a_solved_puzzle_stays_solved_at_its_address(run, game):
    tab, addresses = Tab(f"#/{game.key}/puzzle").wait(), []
    for _ in range(13):
        addresses.append(tab.click("more").click("answer", "1").wait().address)
        if len(addresses) == 2:
            tab.click("hint").confirm().wait().click("hint").wait()
        tab.play([run(tab.app.screen.attempt.solution())])
    headlines = [tab.go(address).wait().status.split(" / ")[0] for address in addresses[:3]]
    assert headlines == ["Solved!", "Solved, with help", "Solved!"]


def test_a_slip_whose_answer_was_shown_waits_behind_the_unseen_ones_and_a_solved_one_counts():
    progress = Puzzles(slips=("a", "b", "c")).with_attempt(KeptAttempt("c", helped=True), True)
    assert [progress.slip_after(record) for record in ("", "c", "b", "a")] == [*"bbac"]
    progress = progress.with_attempt(KeptAttempt("b", done=True), True)
    assert (progress.slips, progress.solved) == (("c", "a"), ("b",))
