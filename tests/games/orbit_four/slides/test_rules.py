"""Which slides the rules refuse, and why."""

import pytest

from pocketgames.core.state import IllegalMove
from pocketgames.notation.records import read_record
from tests.support.examples import SLIDES


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("c2-a2/a1", "one square up, down, left or right"),
        ("c3-b3/a1", "the other side has no piece on c3"),
        ("c2-c3/a1", "c3 is taken"),
    ],
)
def test_a_refused_slide_names_its_cause(move, cause):
    position = read_record(SLIDES, "b2 b2")  # The mover's piece is on c3, and the other on c2.
    with pytest.raises(IllegalMove, match=cause):
        position.play(move)
