"""The puzzles that come with each game, checked against the solver."""

from collections import Counter
from datetime import date, timedelta

import pytest

from pocketgames.choosing.tactics import achieves
from pocketgames.coach.puzzles import KINDS, SURVIVE, daily_puzzle, exercise_of, load_puzzles
from pocketgames.games.orbit_four.slides.bots import scores_within
from pocketgames.notation.records import read_record
from tests.support.examples import FOUR, ORBIT, SLIDES

MONDAY, WEDNESDAY = date(2027, 3, 1), date(2027, 3, 3)


def test_the_right_first_moves_of_a_puzzle_with_slides_share_their_slide_or_their_square(run):
    puzzles = run(load_puzzles(SLIDES))
    assert Counter(puzzle.kind for puzzle in puzzles) == dict.fromkeys(KINDS, 52)
    for puzzle in puzzles:
        _game, start, goal = exercise_of(SLIDES, puzzle)[:3]
        scores = run(scores_within(start, 16))
        right = [move.split("/") for move in scores if scores[move] >= goal]
        assert any(all(part in each for each in right) for part in right[0])
        assert len(right) < len(scores)
        assert puzzle.kind == SURVIVE or max(scores.values()) < goal + 2


@pytest.mark.parametrize("game", [FOUR, ORBIT])
def test_every_puzzle_has_exactly_one_right_first_move(game, run):
    puzzles = run(load_puzzles(game))
    assert len({read_record(game, puzzle.record).board for puzzle in puzzles}) >= 700
    assert Counter(puzzle.kind for puzzle in puzzles) == dict.fromkeys(KINDS, 120)
    for puzzle in puzzles:
        asked = exercise_of(game, puzzle)

        def right(goal, start=asked.start):
            return sum(run(achieves(game.solver, start, m, goal)) for m in start.legal_moves())

        assert right(asked.goal) == 1
        assert puzzle.kind == SURVIVE or right(asked.goal + 2) == 0


def test_the_week_runs_from_easy_to_hardest_and_repeats_nothing_for_a_year(game, run):
    puzzles = run(load_puzzles(game))
    year = [daily_puzzle(puzzles, MONDAY + timedelta(days)) for days in range(364)]
    assert [puzzle.kind for puzzle in year] == [1, SURVIVE, 2, 3, 4, 5, 5] * 52
    assert len(set(year)) == min(364, len(puzzles))  # With slides, a weekend's comes round twice.
