"""One game between two seats: taking a move back, and what its ending says."""

import pytest

from pocketgames.choosing.tactics import PERFECT
from pocketgames.notation.records import read_record
from pocketgames.play.match import Match
from tests.support.examples import FOUR, LINE_EACH, ORBIT


def test_an_ending_that_is_taken_back_leaves_a_game_to_resume():
    match = Match(FOUR, "id", read_record(FOUR, "1212121"), "beginner").seen()
    assert not match.worth_resuming
    assert match.taken_back().worth_resuming


@pytest.mark.parametrize(
    ("game", "record", "expected"),
    [
        (ORBIT, LINE_EACH, True),
        (FOUR, "12121232", True),
        (FOUR, "1212121", False),
        (FOUR, "44", False),
    ],
    ids=["draw", "loss", "win", "unfinished"],
)
def test_whoever_started_and_drew_or_lost_could_have_beaten_perfect(game, record, expected):
    match = Match(game, "id", read_record(game, record), PERFECT)
    assert match.could_have_beaten_perfect == expected
