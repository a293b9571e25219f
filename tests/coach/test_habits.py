"""The kinds of slip, and what their counts allow the coach to say."""

import pytest

from pocketgames.coach.habits import commonest, rarer
from pocketgames.coach.own_slips import slip_at
from pocketgames.notation.records import read_record
from tests.support.examples import FOUR


@pytest.mark.parametrize(
    ("record", "move", "kind"),
    [
        ("121212", "7", "missed"),
        ("141424", "7", "three"),
        ("7374", "1", "double"),
        ("3442243", "1", "under"),
        ("4", "4", None),
    ],
)
def test_the_kind_of_a_slip(run, record, move, kind):
    slip = run(slip_at(FOUR, read_record(FOUR, record), move))
    assert (slip and slip.kind) == kind


def test_nothing_is_said_that_the_counts_do_not_support():
    one, other = [{"three"}], [{"under"}]
    assert commonest(one * 10)[:3] == ("three", 10, 10)
    assert not (commonest(one * 9))
    assert not (commonest(one * 6 + other * 4))
    assert not (rarer(one * 40))
    assert not commonest([{"line"}] * 8 + [{"missed"}] * 3)
    assert commonest([{"missed"}] * 8 + [{"line"}] * 3).kind == "missed"
    assert rarer(other * 19 + one * 11 + [{}] * 10) == ("three", 1, 20, 10)
    assert not (rarer(other * 18 + one * 12 + [{}] * 10))
    assert not (rarer(other * 20 + one * 19))
