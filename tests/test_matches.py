"""Matches and tournaments between programmers' bots."""

import json
import math
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from pocketgames import Position
from pocketgames.cli import main, ratings
from pocketgames.cli.openings import TooFewOpenings, fair_openings
from tests.examples import FIXTURES, FOUR, ORBIT, SLIDES

SEEDED = json.loads((FIXTURES / "seeded_matches.json").read_text())
BOTS = """
import os, random, subprocess, sys
def left(p): return p.legal_moves()[0]
def right(p): return p.legal_moves()[-1]
def dice(p): return random.choice(p.legal_moves())
def broken(p): return 1 / 0
def cheat(p): return "z9"
def dies(p): os._exit(3)
def loops(p):
    while p.to_move == "first":
        pass
    return left(p)
def rude(p):
    print("chatter")
    os.write(1, b"chatter")
    subprocess.run([sys.executable, "-S", "-c", "print('chatter')"])
    os.chdir("/")
    return left(p)
class Player:
    def move(self, p): return right(p)
player = Player()
"""
AGENT = """
games_begun = []
def helper(): pass
def agent(observation, configuration):
    assert observation["board"] == observation.board and len(observation.board) == 42
    assert (configuration.rows, configuration["columns"], configuration.inarow) == (6, 7, 4)
    assert observation.mark == 1 + observation.step % 2
    assert observation.step == 42 - observation.board.count(0)
    return next(column for column in range(7) if not observation.board[column])
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and affinity")


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Gives a command's JSON lines, and what it said on standard error."""
    for name, source in {"bots.py": BOTS, "agent.py": AGENT, **SEEDED["files"]}.items():
        (tmp_path / name).write_text(source)
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main([*line.split(), "--json", "--records", "games.txt"]) == status
        out, err = capfd.readouterr()
        return list(map(json.loads, out.splitlines())), err

    return run


def records():
    return Path("games.txt").read_text().splitlines()


@pytest.mark.parametrize("match", SEEDED["matches"], ids=lambda match: match["line"])
def test_a_seeded_match_plays_the_games_that_it_always_did(run, match):
    (score,), _ = run(f"match {match['line']}")
    assert match["score"].items() <= score.items() and records() == match["records"]


def test_repeats_are_counted_and_openings_end_them(run):
    line = "match orbit-four bots:left bots:player.move --games 12 --seed 1"
    (score,), said = run(line)
    assert score["distinct"] == len(set(records())) == 2 and "most games repeat" in said
    (score,), said = run(f"{line} --openings 3")
    assert score["distinct"] == len(set(records())) == 12 and not said
    openings = [record[:8] for record in records()]
    assert openings[::2] == openings[1::2] and len(set(openings)) == 6
    assert {Position(ORBIT.key, opening).solve().result for opening in openings} == {"draw"}
    winners = [Position(ORBIT.key, record).status for record in records()]
    assert score["wins"] == winners[::2].count("first") + winners[1::2].count("second")


def test_where_no_opening_is_drawn_the_longest_wins_are_used(capsys):
    lengths = {move: Position(SLIDES.key, move).solve().distance for move in SLIDES.view.squares}
    found = fair_openings(SLIDES, 1, 4, Random(1))
    assert [lengths[move] for (move,) in found] == sorted(lengths.values(), reverse=True)[:4]
    assert "only 0 of the 4 openings are drawn" in capsys.readouterr().err
    with pytest.raises(TooFewOpenings, match="only 7 different openings"):
        fair_openings(FOUR, 1, 8, Random(1))


def test_a_rating_difference_and_its_margin():
    elo, margin = ratings.difference([1] * 75 + [0] * 25, paired=False)
    assert elo == pytest.approx(400 * math.log10(3), abs=0.1)
    assert margin == pytest.approx(78.6, abs=0.1)  # 1.96 * 173.7 / sqrt(100 * 0.75 * 0.25)
    assert ratings.difference([1, 1], False) == ratings.difference([0, 0], True) == (None, None)
    assert ratings.ratings([[0, 74.5], [24.5, 0]]) == [95.4, -95.4]


def test_a_bot_that_loops_loses_that_game_and_plays_the_next(run):
    (score,), _ = run("match four-in-a-row bots:loops bots:right --games 2 --move-time 1.5")
    assert (score["timeouts"], score["losses"], score["elo"]) == (1, 2, None)
    assert records() == ["-", "7171717"]


def test_a_bots_prints_and_change_of_folder_touch_nothing(run):
    (score,), said = run("match four-in-a-row bots:rude bots:right --games 1")
    assert score["wins"] == 1 and records() == ["1717171"] and said.count("chatter") == 12


@pytest.mark.parametrize("command", ["match", "tournament"])
def test_old_records_outlast_a_command_that_fails_to_start(run, command):
    Path("games.txt").write_text("4453\n")
    lines, said = run(f"{command} four-in-a-row bots:missing beginner --games 1", status=1)
    assert not lines and "has no function 'missing'" in said and records() == ["4453"]


def test_a_bot_in_a_file_elsewhere_imports_its_neighbours(run, tmp_path):
    (far := tmp_path / "far").mkdir()
    (far / "side.py").write_text("LAST = -1")
    (far / "random.py").write_text("import side\nbot = lambda p: p.legal_moves()[side.LAST]")
    run(f"match four-in-a-row {far / 'random.py'}:bot bots.py:left --games 1")
    assert records() == ["7171717"]


def test_a_connectx_agent_runs_unchanged(run):
    run("match four-in-a-row connectx:agent.py bots:right --games 2")
    assert records() == ["1717171", "7171717"]


def test_faulty_bots_lose_their_games_and_are_reported_once(run):
    bots = "connectx:agent.py bots:broken bots:cheat bots:dies"
    table, said = run(f"tournament four-in-a-row {bots} --games 2")
    assert (table[0]["bot"], table[0]["wins"]) == ("connectx:agent.py", 6)
    assert [(row["wins"], row["losses"]) for row in table[1:]] == [(2, 4)] * 3
    assert [said.count(it) for it in ("ZeroDivisionError", "returned 'z9'", "status 3")] == [1] * 3


@on_linux
def test_a_seed_gives_one_table_on_any_number_of_cores(run):
    line = "tournament orbit-four bots:dice counting:up medium --games 12 --openings 2 --seed 7"
    cores, (table, _) = os.sched_getaffinity(0), run(line)
    games = records()
    try:
        os.sched_setaffinity(0, [min(cores)])
        assert run(line)[0] == table and records() == games
    finally:
        os.sched_setaffinity(0, cores)
    assert len(games) == 36 and table[0]["bot"] == "medium"
    assert [row["wins"] + row["draws"] + row["losses"] for row in table] == [24] * 3


@on_linux
def test_ctrl_c_prints_the_score_of_the_games_that_it_keeps(run):
    line = "match orbit-four bots:dice easy --games 999999 --json --records games.txt"
    with subprocess.Popen(
        [sys.executable, "-m", "pocketgames", *line.split()],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (Path("games.txt").exists() and records()[2:]):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        score = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 130
    assert score["wins"] + score["draws"] + score["losses"] == len(records()) >= 3
