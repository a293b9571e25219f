"""How the difficulty of a day's practice follows the player's solutions."""

import pytest

from pocketgames.coach.exercise import Attempt, lesson_exercise
from pocketgames.coach.practice import with_result
from pocketgames.coach.puzzles import KINDS
from pocketgames.profile.progress import Puzzles
from tests.support.examples import FOUR


@pytest.mark.parametrize(("misses", "difficulty"), [(0, 2), (1, 1), (2, 0)])
def test_it_rises_with_no_miss_stays_with_one_and_falls_with_two(misses, difficulty):
    lesson = FOUR.teacher.lesson("four")
    solved = Attempt(lesson_exercise(FOUR, lesson, lesson.record), ("3",), misses)
    assert with_result(Puzzles(difficulty=1), KINDS[1], solved).difficulty == difficulty
