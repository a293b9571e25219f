"""The lessons, checked against the solver and played through."""

import pytest

from pocketgames.choosing.tactics import score_moves
from pocketgames.coach.exercise import lesson_exercise
from pocketgames.coach.hints import find_hint
from pocketgames.coach.sentences import ADVICE
from pocketgames.core.marks import Outline
from pocketgames.core.patterns import Merit, Win
from pocketgames.games.four_in_a_row.endings import WINS
from pocketgames.games.orbit_four import shapes
from pocketgames.notation.records import read_record
from tests.support import claims
from tests.support.claims import winning_squares
from tests.support.examples import FOUR, ORBIT
from tests.support.fake_host import Tab
from tests.support.lesson_claims import CLAIMS, DRAWN, SHOWN
from tests.support.playing import solve

# The right first moves, and the merit that the hint speaks of.
ANSWERS = {
    FOUR: {
        "four": ("3 7", Merit.FOUR),
        "diagonal": ("4", Merit.FOUR),
        "block": ("2", Merit.BLOCK),
        "middle": ("4", None),
        "two-threats": ("3 6", Merit.DOUBLE),
        "stop-two": ("3 6", Merit.PREVENTS_DOUBLE),
        "underneath": ("3 4 5 6 7", Merit.KEEPS_SHUT),
        "rows": ("3", None),
    },
    ORBIT: {
        "turn": ("a1 a2 a4 b1 b2 b3 b4 c1 c2 c4 d1 d2 d3 d4", None),
        "landing": ("d3", Merit.FOUR),
        "centre": ("b2 b3 c2 c3", None),
        "chain": ("a3", Merit.WINS_SOON),
        "block": ("c1", Merit.BLOCK),
        "their-move": ("b3", Merit.OWN_GOAL),
        "early": ("b3", Merit.BLOCK),
        "spins": ("b2", Merit.WINS_SOON),
    },
}
LESSONS = [
    (game, lesson)
    for game in ANSWERS
    for lesson in game.teacher.chapters[0].lessons
    if not lesson.drill
]


@pytest.mark.parametrize(("game", "lesson"), LESSONS, ids=[lesson.key for _, lesson in LESSONS])
def test_every_right_answer_is_accepted_and_every_wrong_one_is_marked(run, game, lesson):
    exercise = lesson_exercise(game, lesson, lesson.record)
    answers, merit = ANSWERS[game][lesson.key]
    scores, start = run(score_moves(game.solver, exercise.start)), exercise.start
    assert [move for move in scores if scores[move] >= exercise.goal] == answers.split()
    if merit:
        tab = Tab(f"#/{game.key}/learn?lesson={lesson.key}").wait()
        hint = run(find_hint(tab.app.screen.attempt, tab.app.screen.board.seats))
        assert hint.idea.title == ADVICE[merit].title.format(name=game.view.colours[1])
    for move in scores:
        tab = Tab(f"#/{game.key}/learn?lesson={lesson.key}").wait().play([move])
        if move in answers.split():
            assert "Well done" in solve(run, tab).status
            assert tab.profile.lessons(game).done == (lesson.key,)
        else:
            claims.check(
                game, start, move, tab.app.screen.commentary.remark._replace(text=own_colours(tab))
            )
            assert tab.find(data_mark=True)
            assert not tab.profile.lessons(game).done
            invited = claims.invited(tab.click("retry").wait().app.screen.commentary.remark)
            assert {*invited} <= {*answers.split()}


def own_colours(tab):
    """What is said, with the other side in the colour that it has when nobody is given one."""
    screen = tab.app.screen
    colours, them = screen.game.view.colours, 1 - screen.attempt.exercise.start.mover
    return screen.commentary.remark.text.replace(colours[1], colours[them])


def test_the_odd_row_lesson_makes_a_threat_on_an_odd_row():
    (lesson,) = (lesson for lesson in FOUR.teacher.lessons if lesson.key == "rows")
    grid = read_record(FOUR, lesson.record)
    assert grid.mover == 0
    assert not winning_squares(grid, 0)
    assert winning_squares(grid.play("3"), 0) == {"d3"}


@pytest.mark.parametrize("game", [FOUR, ORBIT])
def test_whatever_a_review_can_end_on_has_a_lesson(game):
    topics = [Merit.FOUR, Merit.BLOCK, Merit.STOPS_LINE, Merit.WINS_SOON]
    if game is FOUR:
        topics += [Merit.DOUBLE, Merit.STACKED, Merit.PREVENTS_DOUBLE, Merit.KEEPS_SHUT, Merit.PLAN]
        topics += WINS.values()
        keys = ["two-threats", "counting", "on-top", "plan"]
    else:
        topics += [Merit.OWN_GOAL, Win.LINE, Win.OWN_GOAL, Win.SPINS]
        keys = [shapes.LESSONS.get(shape, shape) for shape in shapes.SHAPES]
    assert [topic for topic in topics if not game.teacher.lesson_about(topic)] == []
    assert [key for key in keys if not game.teacher.lesson(key)] == []


def test_progress_is_kept_and_the_address_opens_the_next_lesson(run, game):
    tab = Tab(f"#/{game.key}/learn").wait()
    assert "Lesson 2 of" in solve(run, tab).reload().text


def test_lessons_are_offered_once_and_do_not_block_the_board(game):
    tab = Tab().start_game(game, "friend")
    move = tab.open_moves()[0]
    assert tab.find(href=f"#/{game.key}/learn")
    assert tab.play([move]).record == move
    assert not tab.start_game(game, "friend").find(href=f"#/{game.key}/learn")


def test_a_chapters_end_says_what_is_left_or_that_it_is_finished(run, game):
    chapter = game.teacher.chapters[0]
    first, *middle, last = (lesson.key for lesson in chapter.lessons)
    tab = Tab(f"#/{game.key}/path")
    tab.profile.change_lessons(game, lambda old: old.with_done(*middle))
    solve(run, tab.go(f"#/{game.key}/learn?lesson={last}"))
    assert "Lessons left in this chapter: 1." in tab.status
    assert tab.click("lesson").address.endswith(first)
    assert solve(run, tab).status.startswith("Chapter finished!")
    assert f"{chapter.title}Finished!" in tab.click("learn").text
    assert tab.history.depth == 0
    assert tab.follow(chapter.lessons[1].title).wait().your_turn
    assert not tab.click("up").click("reset").confirm().find(data_done=True)


STRATEGY = [(game, lesson) for game in CLAIMS for lesson in game.teacher.chapters[1].lessons]


@pytest.mark.parametrize(("game", "lesson"), STRATEGY, ids=[lesson.key for _, lesson in STRATEGY])
def test_a_strategy_lessons_claim_holds_and_it_can_be_played_through(run, game, lesson):
    tab = Tab(f"#/{game.key}/learn?lesson={lesson.key}").wait()
    assert len(tab.find(data_mark=True)) > 1
    assert len(lesson.positions) == 3
    for page, record in enumerate((lesson.record, *lesson.positions)):
        exercise = lesson_exercise(game, lesson, record)
        scores = run(score_moves(game.solver, exercise.start))
        right = [move for move in scores if scores[move] >= exercise.goal]
        assert 0 < len(right) < len(scores)
        assert (max(scores.values()) == 0) == (exercise.goal == 0)
        assert CLAIMS[game][lesson.key](run, exercise.start, right), record
        if page:
            assert not tab.profile.lessons(game).done
            assert tab.click("page").wait().record == record
        assert {*claims.invited(tab.app.screen.commentary.remark)} <= {*right}
        if page:
            assert "Not there" in tab.play([min(scores, key=scores.get)]).status
            assert "Well done!" in solve(run, tab.click("retry")).status
    assert tab.profile.lessons(game).done == (lesson.key,)


@pytest.mark.parametrize(("game", "lesson"), STRATEGY, ids=[lesson.key for _, lesson in STRATEGY])
def test_a_lessons_hint_shows_that_lessons_idea(run, game, lesson):
    for page in range(1, len(lesson.positions) + 1):
        tab = Tab(f"#/{game.key}/learn?lesson={lesson.key}&page={page}").wait()
        screen = tab.app.screen
        attempt = screen.attempt
        if not lesson.pointed:
            tab.click("hint").wait()
        idea = screen.commentary.remark
        tab.click("hint").wait()
        answer = screen.commentary.remark
        (move,) = claims.invited(answer)
        assert run(attempt.accepts(move))
        assert claims.gives_nothing_away(idea)
        assert all(run(attempt.accepts(each)) for each in claims.invited(idea))
        assert idea.text == lesson.clue or idea.title == "Aim for this line"
        claims.check_marks(idea)
        claims.check_marks(answer)
        assert SHOWN[lesson.key](claims.Case(game, attempt.position, move, answer)), page
        assert claims.of_kind(idea, Outline) == claims.of_kind(answer, Outline)


@pytest.mark.parametrize("lesson", FOUR.teacher.chapters[1].lessons, ids=lambda lesson: lesson.key)
def test_each_idea_has_an_early_position_whose_hint_starts_a_plan_for_a_sure_four(run, lesson):
    (page,) = (n for n, record in enumerate(lesson.positions, 1) if 8 <= len(record) <= 18)
    screen = Tab(f"#/{FOUR.key}/learn?lesson={lesson.key}&page={page}").wait().app.screen
    grid, hint = screen.attempt.position, run(find_hint(screen.attempt, screen.board.seats))
    four = hint.plan.goal.squares
    after = grid.play(hint.move)
    gaps = {square for square in four if after.owner(square) != grid.mover}
    assert hint.plan.is_sure
    assert len(gaps) <= 2
    assert all(int(square[1]) % 2 != grid.mover for square in gaps)  # The player's own rows.
    assert DRAWN[lesson.key](grid, hint.move, four), four


def test_looking_at_the_idea_again_keeps_the_place():
    tab = Tab("#/four-in-a-row/learn?lesson=plan&page=3").wait()
    third = tab.record
    assert tab.click("page", "0").wait().record != third
    assert tab.click("page").wait().record == third
