"""What Perfect plays in Orbit Four with slides."""

from random import Random

from pocketgames.choosing.tactics import score_moves, score_position
from tests.support.examples import SLIDES, random_positions
from tests.support.stand_ins import play_game


def test_perfect_wins_going_first_and_going_second_sets_the_trap_with_most_ways_to_fail(run):
    perfect = SLIDES.level("perfect")
    assert play_game(SLIDES, [perfect, perfect], Random(1)).status == "first"
    lost = [
        p
        for p in random_positions(SLIDES, 150, [12, 13])
        if run(score_position(SLIDES.solver, p)) < 0
    ]
    tested = 0
    for position in lost:
        scores = run(score_moves(SLIDES.solver, position))
        shares = {}
        for move in (m for m in scores if scores[m] == max(scores.values())):
            replies = run(score_moves(SLIDES.solver, position.play(move))).values()
            shares[move] = sum(score <= 0 for score in replies) / max(len(replies), 1)
        if len(shares) <= 12 and len(set(shares.values())) > 1:
            assert shares[run(perfect.choose(position, Random(0), None)).move] == max(
                shares.values()
            )
            tested += 1
    assert tested > 2
