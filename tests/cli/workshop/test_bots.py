"""A programmer's own bot, and Position in ordinary Python."""

import copy
import doctest
import json
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from pocketgames import IllegalMove, Position

PAGE = Path(__file__).parents[3] / "docs" / "bots.md"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and devices")


def block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]


@pytest.fixture
def shell(tmp_path):
    def shell(line):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "timeout": 300}
        return subprocess.run(line, shell=True, capture_output=True, text=True, **options)

    return shell


def test_the_manuals_examples(shell, tmp_path):
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.failed == 0 and results.attempted > 5
    (tmp_path / "mybot.py").write_text(block("python"))
    match, review, grade, table = (shell(line).stdout for line in block("sh").splitlines())
    records = (tmp_path / "games.txt").read_text().split()
    wins = [
        Position("four-in-a-row", r).status == ("first", "second")[n % 2]
        for n, r in enumerate(records)
    ]
    assert len(records) == 4 and f"mybot:choose against amateur: wins {sum(wins)}," in match
    assert all(record in review for record in records)
    rows = [line.split() for line in table.splitlines()[1:]]
    assert {row[1]: sum(map(int, row[3:6])) for row in rows} == dict.fromkeys(
        ["hard", "mybot:choose", "easy"], 20
    )
    assert re.search(r"perfect( +100%){4}", grade) and re.search(r"mybot:choose( +\d\d%){4}", grade)


def test_the_manuals_bot_does_not_finish_the_other_sides_line():
    exec(block("python"), bot := {})
    position = Position("orbit-four", "d3 a3 c1 b1 b2 a1 b2 a3 a3 d3")
    bot["random"] = Random(1)
    assert "second" in {position.play(move).status for move in position.legal_moves()}
    assert {bot["choose"](position) for _ in range(20)} == {"b3"}


def test_a_grade_lists_true_slips_and_puts_the_levels_in_order(shell, tmp_path):
    (tmp_path / "left.py").write_text(
        "def bot(p):\n    print('thinking')\n    return p.legal_moves()[0]"
    )
    facts = json.loads(shell("pocketgames grade four-in-a-row left:bot --json").stdout)
    shares = [kept["all"] for kept in (facts["kept"], *facts["levels"].values())]
    assert shares == sorted(shares) and shares[-1] == 1 and len(facts["slips"]) == 5
    for slip in facts["slips"]:
        found = Position("four-in-a-row", slip["record"]).review()
        assert (found["slips"][-1], found["explanations"][-1]) == (
            slip["slip"],
            slip["explanation"],
        )


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "def bot(p):\n    return 1 / 0",
            ["Position('orbit-four', '')", 'mine.py", line 2', "ZeroDivisionError"],
        ),
        ("def bot(p):\n    return p.play('z9')", ['mine.py", line 2', "IllegalMove"]),
        ("def bot(p):\n    raise SystemExit(0)", ["raised an error", "SystemExit"]),
        ("def bot(p):\n    return 4", ["returned 4 in Position(", "4 | . . . .", "one of ['a1', "]),
        ("def bot(p:", ["could not be imported", "SyntaxError"]),
        ("import nowhere", ['mine.py", line 1', "No module named 'nowhere'"]),
        ("bot = 3", ["has no function 'bot'"]),
    ],
)
def test_a_faulty_bot_is_reported_with_its_own_traceback(shell, tmp_path, source, words):
    (tmp_path / "mine.py").write_text(source)
    done = shell("pocketgames match orbit-four mine:bot easy --games 1 --openings 0")
    assert done.returncode == 1 and all(each in done.stderr for each in words)
    assert all(file.endswith("mine.py") for file in re.findall('File "(.*?)"', done.stderr))


def test_matched_adapts_between_the_games_of_a_match(shell):
    tally = json.loads(
        shell("pocketgames match orbit-four medium matched --games 100 --seed 1 --json").stdout
    )
    assert 0.4 <= (tally["wins"] + tally["draws"] / 2) / 100 <= 0.6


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
    assert ids[0] and not ids[0] & ids[1]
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


@on_linux
def test_it_runs_within_a_gigabyte(shell):
    done = shell(
        "ulimit -v 1000000; pocketgames match four-in-a-row perfect grandmaster --games 1 --nodes "
        "9999"
    )
    assert "perfect against grandmaster: wins 1," in done.stdout and not done.stderr


@on_linux
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("show orbit-four - > /dev/full", "No space left"),
        ("--help > /dev/full", "No space left"),
        ("show orbit-four - >&-", "standard output is closed"),
        ("match orbit-four easy easy --games 1 --records /dev/full", "No space left"),
        ("match orbit-four easy easy --games 1 --records no/where", "no/where: No such file"),
    ],
)
def test_output_that_cannot_be_written_ends_in_one_line(shell, monkeypatch, line, cause):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # With it, argparse hides the error.
    done = shell(f"pocketgames {line}")
    assert done.returncode == 1 and cause in done.stderr and done.stderr.count("\n") == 1


def test_the_most_nodes_that_the_message_names_are_allowed(shell):
    line = "pocketgames move four-in-a-row 272724 --level grandmaster --nodes "
    assert "plays 2" in shell(line + str(10**15)).stdout
    assert "from 1 to 10^15" in shell(line + str(10**15 + 1)).stderr
