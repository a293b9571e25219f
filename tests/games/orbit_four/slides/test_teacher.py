"""The lessons, puzzle and how-to-play of Orbit Four with slides."""

import pytest

from pocketgames import Position
from pocketgames.choosing.tactics import score_moves
from pocketgames.core.marks import Lit
from tests.support.examples import SLIDES
from tests.support.fake_host import Tab
from tests.support.playing import solve


@pytest.mark.parametrize("lesson", SLIDES.teacher.lessons, ids=lambda lesson: lesson.key)
def test_a_lesson_is_solved_only_by_its_kind_of_slide(run, lesson):
    tab = Tab(f"#/{SLIDES.key}/learn?lesson={lesson.key}").wait()
    _game, start, goal = tab.app.screen.attempt.exercise[:3]
    right = [m for m, score in run(score_moves(SLIDES.solver, start)).items() if score >= goal]
    lit = {it.square for it in tab.app.screen.board.marks if isinstance(it, Lit)}
    slid = {"break": lit, "free": {move[-2:] for move in right}, "spoil": start.pieces()[-1:]}
    assert right
    assert {move[:3] for move in right} <= {f"{it}-" for it in slid[lesson.key]}
    assert lesson.key != "free" or all(move[:2] == move[-2:] for move in right)
    assert "Well done" in solve(run, tab).status


def test_the_daily_puzzle_and_the_how_to_play(run):
    assert "Solved!" in solve(run, Tab(f"#/{SLIDES.key}/puzzle")).status
    tab = Tab(f"#/{SLIDES.key}/help").wait()
    assert tab.find(data_mark="slide b3 b2")
    assert tab.click("picture", "0").find(data_part="last-slide")
    assert "last-slide" in [animation.part for animation in tab.host.animations]
    (tip,) = SLIDES.teacher.tips
    assert tip.move in Position(SLIDES.key, tip.record).best_moves()
