"""How Orbit Four's board shows its final spins."""

from pocketgames.notation.records import read_record
from tests.support.examples import FIFTH_SPIN_WIN, ORBIT


def test_the_final_spins_are_counted_one_at_a_time():
    scene = ORBIT.view.move_scene(read_record(ORBIT, FIFTH_SPIN_WIN), False)
    assert [text for _, text in scene.captions] == [f"Final spin {n} of 5" for n in range(1, 6)]
