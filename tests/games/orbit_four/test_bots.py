"""What each level of Orbit Four plays."""

from random import Random

import pytest

from pocketgames.choosing.tactics import score_moves
from pocketgames.core.scores import result_of
from pocketgames.core.state import Outcome
from pocketgames.games.orbit_four.engine.rings import CENTRE
from tests.support.examples import (
    ORBIT,
    random_positions,
)


def choose(run, level, position, seed=0):
    return run(ORBIT.level(level).choose(position, Random(seed), None)).move


def test_easy_takes_a_four_and_otherwise_goes_anywhere(run):
    winnable = [o for o in random_positions(ORBIT, 200, range(6, 15)) if o.winning_moves()]
    assert len(winnable) > 10
    for orbit in winnable:
        assert choose(run, "easy", orbit) in orbit.winning_moves()
    assert len({choose(run, "easy", ORBIT.start, seed) for seed in range(200)}) == 16


def test_medium_wins_if_it_can_and_hands_over_nothing(run):
    def hands_over(after):
        return after.outcome == Outcome(after.mover) or after.winning_moves()

    for orbit in random_positions(ORBIT, 200, range(5, 15)):
        safe = [move for move in orbit.legal_moves() if not hands_over(orbit.play(move))]
        assert choose(run, "medium", orbit) in (
            orbit.winning_moves() or safe or orbit.legal_moves()
        )


def test_hard_opens_anywhere_in_the_centre(run):
    assert {choose(run, "hard", ORBIT.start, seed) for seed in range(30)} == set(CENTRE)


@pytest.mark.parametrize(("level", "plies"), [("hard", range(7, 16)), ("perfect", range(16))])
def test_it_never_makes_its_result_worse_nor_hastens_a_loss(run, level, plies):
    results = set()
    for orbit in random_positions(ORBIT, 120, plies):
        scores = run(score_moves(ORBIT.solver, orbit))
        assert scores[choose(run, level, orbit)] == max(scores.values())
        results.add(result_of(max(scores.values())))
    assert results == {"win", "draw", "loss"}


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "perfect"])
def test_a_memorised_line_meets_different_replies(run, level):
    assert len({choose(run, level, ORBIT.start, seed) for seed in range(24)}) >= 4
