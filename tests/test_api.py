"""`Position` in ordinary Python: copies, pictures, other processes and Ctrl-C."""

import copy
import pickle
import re

import pytest

from pocketgames import IllegalMove, Position
from tests.support.commands import on_linux


def test_a_position_can_be_copied_and_pickled(game):
    position = Position(game.key, game.view.sample)
    assert (
        copy.copy(position)
        == copy.deepcopy(position)
        == pickle.loads(pickle.dumps(position))
        == position
    )
    with pytest.raises(IllegalMove) as caught:
        Position(game.key, "z9")
    assert pickle.loads(pickle.dumps(caught.value)).at == 1


def test_a_finished_game_has_no_side_to_move_and_no_best_moves():
    position = Position("four-in-a-row", "121212").play(1)
    assert (position.to_move, position.best_moves()) == (None, [])
    assert Position("four-in-a-row").key != Position("orbit-four").key


@pytest.mark.parametrize("record", [4453, None, b"44", ["4"]])
def test_a_record_must_be_a_string(record):
    with pytest.raises(TypeError, match="must be a string"):
        Position("four-in-a-row", record)


def test_pictures_in_a_notebook_share_no_ids(game):
    pictures = [Position(game.key, game.view.sample)._repr_svg_() for _ in range(2)]
    ids = [set(re.findall(r' id="([^"]+)', picture)) for picture in pictures]
    assert ids[0]
    assert not ids[0] & ids[1]
    assert set() < set(re.findall(r'(?:href="|url\()#([\w-]+)', pictures[0])) <= ids[0]


POOL = """
import multiprocessing, sys
from pocketgames import Position
if __name__ == "__main__":
    Position("four-in-a-row", "44453533425224").solve()
    with multiprocessing.get_context(sys.argv[1]).Pool(2) as pool:
        print(pool.map_async(Position.solve, [Position("orbit-four")] * 2).get(120)[1].distance)
"""
INTERRUPTS = """
import os, signal, threading
from pocketgames import Position
position, caught = Position("four-in-a-row"), 0
position.choose("master")
for attempt in range(60):
    try:
        threading.Timer(0.05 + 0.002 * attempt, os.kill, [os.getpid(), signal.SIGINT]).start()
        position.choose("grandmaster", nodes=10**15)
    except KeyboardInterrupt:
        caught += 1
print(caught)
"""


@on_linux
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pool_may_need_a_kernel_that_its_parent_has_not_compiled(shell, tmp_path, method):
    (tmp_path / "pool.py").write_text(POOL)
    assert shell(f"python pool.py {method}").stdout == "12\n"


@on_linux
def test_ctrl_c_is_always_a_keyboard_interrupt(shell, tmp_path):
    (tmp_path / "stop.py").write_text(INTERRUPTS)
    done = shell("python stop.py")
    assert (done.stdout, done.stderr) == ("60\n", "")
