"""The steps of the course Beat Perfect, and the counted game that they lead to."""

import json
from random import Random

import pytest

from pocketgames.choosing.tactics import score_moves
from pocketgames.coach.course import MAIN_TRACK, steps_of
from pocketgames.coach.hints import approval
from pocketgames.coach.repertoire import load_repertoire
from pocketgames.core.marks import Outline
from pocketgames.core.teaching import Remark
from pocketgames.notation.records import positions_of, read_record, write_record
from pocketgames.profile.progress import Bookmark
from tests.support import claims, plan_check
from tests.support.examples import FOUR, ORBIT, saved_game
from tests.support.fake_host import Tab, text_of
from tests.support.learner import Learner


@pytest.fixture(params=[FOUR, ORBIT], ids=lambda game: game.key)
def game(request):
    return request.param


def step(game, number, tab=None, more=""):
    return (tab or Tab()).go(f"#/{game.key}/road?step={number}{more}").wait()


def win(run, tab):
    while tab.wait().your_turn:
        tab.play([run(tab.app.screen.attempt.solution())])
    return tab


def taught_all(run, game, tab=None):
    tab = tab or Tab()
    for name in run(load_repertoire(game)).names.values():
        tab.profile.change_lessons(game, lambda old, name=name: old.with_taught(name, True))
    return tab


def scores_on(run, tab):
    return run(score_moves(tab.app.screen.game.solver, tab.app.screen.board.position))


def test_whoever_finishes_the_course_has_met_every_defence_and_beats_perfect(run, game):
    learner = Learner(game)
    for each in steps_of(game, MAIN_TRACK):
        learner.take(each)
    tab = learner.tab
    assert tab.status.startswith("You beat Perfect!")
    assert not tab.profile.has_beaten_perfect(game)
    assert {*tab.profile.lessons(game).taught} == {*run(load_repertoire(game)).names.values()}
    assert "Other defence 6" in tab.click("learn").wait().text
    assert learner.wins(3) == 3


def test_each_step_opens_with_its_four_and_its_rule_and_starts_earlier_with_a_choice(game):
    starts = []
    for each in steps_of(game, MAIN_TRACK):
        screen = step(game, each.number).app.screen
        remark, attempt = screen.commentary.remark, screen.attempt
        assert remark.text.startswith(game.teacher.course.idea)
        assert claims.lines(remark, 0)
        assert attempt.is_clean
        assert len(attempt.position.legal_moves()) > 2
        starts.append(attempt.position)
    plies = [start.ply for start in starts]
    assert plies == sorted({*plies}, reverse=True)
    assert plies[-1] == 0
    assert game is ORBIT or len({start.moves[5] for start in starts[:6]}) > 1  # Both sides.


def test_no_step_starts_with_only_one_move_against_any_defence(run, game):
    for route in run(load_repertoire(game)).routes:
        line, _goal = run(route.played_out(game))
        assert all(len(line[it.start_ply].legal_moves()) > 1 for it in steps_of(game, MAIN_TRACK))


def test_the_line_of_each_plan_is_one_that_no_defence_can_take(run):
    for plan in run(load_repertoire(FOUR)).plans.values():
        facts = plan_check.careful_lines(plan.board)
        assert not facts.taken & {*plan.goal.squares}


def test_a_new_move_is_shown_free_and_then_asked_for(run, game):
    tab = step(game, game.teacher.course.steps - 1)
    start = tab.record
    assert any(it.attributes["data-mark"].count(" ") == 1 for it in tab.find(data_mark=True))
    assert "from memory" in win(run, tab).status
    assert not tab.profile.lessons(game).done
    assert tab.click("again").wait().record == start
    assert not tab.app.screen.assignment.round.new


def test_any_move_that_keeps_the_win_is_right_and_is_offered_back(run, game):
    number = game.teacher.course.steps - (game is FOUR) * 5
    start = step(game, number, taught_all(run, game))
    known, others = start.app.screen.attempt.scripted, 0
    for move, score in scores_on(run, start).items():
        tab = step(game, number, taught_all(run, game)).play([move])
        assert ("Not there" in tab.status) == (score <= 0)
        if score > 0 and move != known:
            others += 1
            assert f"The move to remember: {game.view.move_name(known)}." in tab.status
            assert tab.click("take_back").wait().record == start.record
    assert others or game is FOUR


def test_a_missed_move_is_shown_again_and_comes_back_as_a_puzzle(run, game):
    tab = step(game, game.teacher.course.steps, taught_all(run, game))
    scores = scores_on(run, tab)
    assert "To finish" in win(run, tab.play([min(scores, key=scores.get)]).click("retry")).status
    assert tab.click("again").wait().app.screen.assignment.round.new == [game.start]
    tab.go(f"#/{game.key}/puzzle").wait().click("more").click("answer", "slips").wait()
    assert tab.record == ""
    assert "to keep the win" in tab.status
    assert "Beat Perfect" in tab.text
    assert "Solved!" in tab.play([max(scores, key=scores.get)]).status


def test_a_reload_after_a_missed_move_keeps_the_place(run, game):
    tab = step(game, game.teacher.course.steps, taught_all(run, game))
    scores, known = scores_on(run, tab), tab.app.screen.attempt.scripted
    record = tab.play([min(scores, key=scores.get)]).click("retry").wait().play([known]).record
    assert tab.reload().wait().record == record
    assert "no wrong move" in win(run, tab).status


def test_a_step_left_midway_resumes_even_from_a_backup(run, game):
    tab = step(game, 5, taught_all(run, game)).click("hint").wait()
    record = tab.play([tab.app.screen.attempt.scripted]).record
    other = Tab("#/settings")
    other.host.file = tab.go("#/settings").click("export").host.downloaded.encode()
    assert step(game, 5, other.click("import").confirm()).record == record
    assert "To finish" in win(run, other).status


def test_old_ticks_and_a_step_left_midway_stay_with_their_game():
    record, tab = FOUR.teacher.course.games[0], Tab()
    midway = [
        {"key": "road-1-3", "line": [*record[28:30]]},
        {"key": "road-1-4", "line": ["9", "9"]},
    ]
    stored = {"version": 2, "done": ["road-1-1", "road-1-2"], "midway": midway}
    tab.storage.texts[f"pocketgames:{FOUR.key}:lessons"] = json.dumps(stored)
    ticked = tab.go(f"#/{FOUR.key}/path").find(data_done=True, href=True)
    assert [it.attributes["href"][-14:] for it in ticked] == ["step=1&climb=1", "step=2&climb=1"]
    assert step(FOUR, 3, tab, "&climb=1").record == record[:30]
    assert step(FOUR, 4, tab, "&climb=1").record == record[:24]


@pytest.mark.parametrize("taught", [True, False])
def test_the_review_of_a_lost_try_asks_for_the_move_that_was_taught(run, game, taught):
    tab = (taught_all(run, game) if taught else Tab()).start_game(game, "perfect")
    moves, rng = run(load_repertoire(game)).moves, Random(0)
    left = tab.play([moves[game.start.board]]).app.screen.board.position
    scores = scores_on(run, tab)
    tab.play([min(scores, key=scores.get)])
    while tab.your_turn:
        tab.play([rng.choice(tab.app.screen.board.position.legal_moves())])
    tab.follow("Review").wait().click("page", "2").wait()
    assert ("You have learned this one" in tab.status) == taught
    if taught:
        assert tab.record == write_record(game, left)
        tab.play([moves[left.board]]).follow("Practise step").wait()
        assert tab.app.screen.attempt.position.ply <= left.ply
        assert "Beat Perfect" in tab.text


@pytest.mark.parametrize("helped", [False, True])
def test_beating_perfect_in_a_counted_game_has_its_own_ending_and_a_lasting_mark(game, helped):
    script = positions_of(game, read_record(game, game.teacher.course.games[0]))
    last = script[-2 if game is FOUR else -3]
    tab = Tab(f"#/{game.key}/play", saved_game(game, write_record(game, last), "perfect"))
    if helped:
        tab.click("hint").confirm().wait()
    tab.play([script[last.ply + 1].moves[-1]])
    assert tab.status.startswith("You win, with help" if helped else "You beat Perfect!")
    tab.go("#/settings").click("reset").confirm().go("#/").click("opponents", game.card.key)
    assert ("You beat Perfect!" in tab.text) != helped


def test_a_taught_move_with_no_deeper_reason_gets_a_true_plain_one(run, game):
    said, number = set(), game.teacher.course.steps
    screen = step(game, number, taught_all(run, game)).app.screen
    attempt, aim = screen.attempt, screen.attempt.exercise.aim
    for move in screen.assignment.round.route.line[-1].moves:
        before, after = attempt.position, attempt.position.play(move)
        remark = Remark(after) if before.mover else run(approval(attempt, move, screen.board.seats))
        text = remark.text
        if text in claims.CLAIMS or "on top of Yellow’s last" in text:
            claims.check(game, before, move, remark._replace(title=""))
        if "for your four" in text:
            square, turns = after.pieces()[-1], aim.turn - after.turns
            assert (claims.turned(square, turns) if turns else square) in aim.squares
            assert Outline(aim.squares, aim.side, aim.turn - remark.position.turns) in remark.marks
        said.add(text)
        attempt = attempt.after(move)
    assert "This piece is for your four." in said
    assert "This one is hard to explain, but it works." not in said


def test_the_end_of_a_scripted_track_is_not_called_beating_perfect(run, game):
    tab = win(run, step(game, game.teacher.course.steps, more="&climb=1"))
    assert tab.status.startswith("You win! / That was the whole game.")
    assert tab.app.screen.assignment.mood == "win"


def test_a_new_move_is_taught_only_once_it_has_been_played(run, game):
    """At each new move of the first rounds, the player takes a hint and wins in another way."""
    names, departures = run(load_repertoire(game)).names, 0
    for each in steps_of(game, MAIN_TRACK)[:5]:
        for passed in range(len(step(game, each.number).app.screen.assignment.round.new)):
            tab = step(game, each.number)
            new = tab.app.screen.assignment.round.new[passed]
            while (attempt := tab.app.screen.attempt).position != new:
                tab.play([attempt.scripted])
            scores = scores_on(run, tab.click("hint").wait())
            others = [move for move in scores if scores[move] > 0 and move != attempt.scripted]
            if others:
                departures += 1
                assert "from memory" not in win(run, tab.play(others[:1])).status
                assert new in tab.click("again").wait().app.screen.assignment.round.new
            assert names[new.board] not in tab.profile.lessons(game).taught
    assert departures


def test_winning_by_other_moves_in_step_four_leaves_the_taught_one_to_learn(run):
    position, tab = read_record(FOUR, "444442222666626436"), taught_all(run, FOUR)
    repertoire = run(load_repertoire(FOUR))
    name = repertoire.names[position.board]
    tab.profile.change_lessons(FOUR, lambda old: old.with_taught(name, False))
    route = next(it for it in repertoire.routes if position in it.line)
    bookmark = Bookmark(steps_of(FOUR, MAIN_TRACK)[3].key_on(route))
    tab.profile.change_lessons(FOUR, lambda old: old.with_bookmark(bookmark))
    step(FOUR, 4, tab)
    while tab.app.screen.attempt.position != position:
        tab.play([tab.app.screen.attempt.scripted])
    assert "That wins too. The move to remember: Column 3." in tab.play("7").status
    assert name not in tab.profile.lessons(FOUR).taught


@pytest.mark.parametrize("number", range(1, ORBIT.teacher.course.steps + 1))
def test_orbit_fours_line_has_the_two_centre_squares_that_a_step_speaks_of(number):
    tab = step(ORBIT, number)
    assert "It needs two centre pieces, and two edge pieces" in tab.status
    (line,) = (mark for mark in tab.app.screen.board.marks if isinstance(mark, Outline))
    assert len({*line.squares} & {"b2", "b3", "c2", "c3"}) == 2


def with_steps_done(run, count):
    tab, keys = taught_all(run, FOUR), [it.key for it in steps_of(FOUR, MAIN_TRACK)[:count]]
    tab.profile.change_lessons(FOUR, lambda old: old.with_done(*keys))
    return tab


def play_until_offered(run, tab):
    """Gives the number of plan moves that were made by hand."""
    by_hand = 0
    while tab.your_turn and not tab.find(data_action="play_out"):
        attempt = tab.app.screen.attempt
        if attempt.plan_under_way:
            by_hand += 1
        tab.play([run(attempt.solution())])
    return by_hand


def test_an_ending_is_played_by_hand_until_two_steps_are_done(run):
    tab = step(FOUR, 4, with_steps_done(run, 1))
    play_until_offered(run, tab)
    assert tab.status.startswith("Step done!")


def test_a_tap_plays_the_rest_of_an_ending_as_a_clean_finish(run):
    tab = step(FOUR, 4, with_steps_done(run, 2))
    assert play_until_offered(run, tab) == 2
    start = tab.record
    midway = tab.click("play_out").wait(400).record
    assert "aria-disabled" in tab.find(data_action="play_out")[0].attributes
    assert len(start) < len(midway) < len(tab.wait().record)
    assert tab.status.startswith("Step done!")
    assert tab.app.screen.board.position.outcome.winner == 0


def test_leaving_an_ending_as_it_plays_out_loses_nothing(run):
    tab = step(FOUR, 4, with_steps_done(run, 2))
    play_until_offered(run, tab)
    assert tab.click("play_out").wait(400).board["data-status"] == "playing"
    assert steps_of(FOUR, MAIN_TRACK)[3].key in tab.go("#/").reload().profile.lessons(FOUR).done


def test_playing_out_does_not_wipe_away_a_hint(run):
    tab = step(FOUR, 4, with_steps_done(run, 2)).click("hint").wait()
    play_until_offered(run, tab)
    assert "To finish" in tab.click("play_out").wait().status


@pytest.mark.parametrize("number", [9, 10])
def test_the_last_steps_leave_a_spare_square_to_the_player(run, number):
    tab, spares = step(FOUR, number, with_steps_done(run, 8)), 0
    while tab.wait().your_turn:
        attempt = tab.app.screen.attempt
        if tab.find(data_action="play_out"):
            tab.click("play_out")
            continue
        if attempt.plan and attempt.plan.answers(attempt.position)[1] == "spare":
            spares += 1
        tab.play([run(attempt.solution())])
    assert spares


def test_playing_out_shortens_the_course_and_teaches_the_same_moves():
    quick, slow = Learner(FOUR), Learner(FOUR, plays_out=False)
    for each in steps_of(FOUR, MAIN_TRACK):
        quick.take(each)
        slow.take(each)
    assert quick.moves == slow.moves
    assert quick.taps < 0.85 * slow.taps


def test_perfect_thinks_while_it_replies_and_is_surprised_once_it_has_lost(run, game):
    def expression():
        (face,) = tab.find(data_face=True)
        return face.attributes["data-face"]

    tab, seen = step(game, 3, taught_all(run, game)), set()
    assert expression() == "rest"
    for control in game.view.taps(run(tab.app.screen.attempt.solution())):
        tab.app.press(control)
    while not tab.wait(100).your_turn:
        seen.add(expression())
    assert seen == {"rest", "thinking"}
    assert expression() == "rest"
    win(run, tab)
    assert expression() == "lost"


def test_learn_tells_the_other_tracks_apart_by_their_openings(game):
    tab, last = Tab(), steps_of(game, MAIN_TRACK)[-1]
    tab.profile.change_lessons(game, lambda old: old.with_done(last.key))
    blurbs = [
        text_of(it.children[1]) for it in tab.go(f"#/{game.key}/path").find(class_="panel chapter")
    ]
    games = [read_record(game, record).moves for record in game.teacher.course.games]
    for blurb, moves in zip(blurbs[-6:], games, strict=True):
        opening = tuple(blurb.removesuffix(".").split("It starts: ")[1].split())
        assert [it for it in games if it[: len(opening)] == opening] == [moves]
