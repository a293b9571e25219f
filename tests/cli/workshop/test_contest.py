"""Matches and tournaments between programmers' bots."""

import json
import math
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from pocketgames import Position
from pocketgames.cli import main
from pocketgames.cli.workshop import bots, ratings
from pocketgames.cli.workshop.openings import fair_openings
from pocketgames.cli.workshop.pairing import Played, play_games
from tests.support.examples import FIXTURES, FOUR, ORBIT, SLIDES

SEEDED = json.loads((FIXTURES / "seeded_matches.json").read_text())
COMMAND = [sys.executable, "-m", "pocketgames"]
FROM_EMPTY = "match four-in-a-row --openings 0"
BOTS = """
import os, random, subprocess, sys
def left(p): return p.legal_moves()[0]
def right(p): return p.legal_moves()[-1]
def dice(p): return random.choice(p.legal_moves())
def steady(p): return random.Random(p.record).choice(p.legal_moves())
def reseeds(p):
    random.seed(0)
    return steady(p)
def forks(p):
    if p.to_move == "first":
        os.fork()
    return left(p)
def delegates(p):
    if not os.fork():
        sys.exit()
    return left(p)
def asks(p): return input()
def numeric(p):
    import numpy.random
    return numpy.random.choice(p.legal_moves())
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
# It moves its process's clock on, in the place of waiting: 10 s to load, and 20 s a move.
SLOW_AGENT = """
import time
time.now = time.perf_counter() + 10
time.perf_counter = lambda: time.now
def agent(obs, config):
    print("left", round(obs.remainingOverageTime), repr(config.actTimeout))
    time.now += 20
    return 0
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


@pytest.mark.parametrize(
    "match",
    [match for match in SEEDED["matches"] if match["line"].count(":") < 2],
    ids=lambda match: match["line"],
)
def test_a_seeded_match_with_a_level_plays_the_games_that_it_always_did(run, match):
    (score,), _ = run(f"match {match['line']}" + " --openings 0" * (":" in match["line"]))
    assert match["score"].items() <= score.items()
    assert records() == match["records"]


def test_a_bot_that_seeds_random_leaves_its_opponents_dice_alone(run):
    run("match four-in-a-row bots:steady bots:dice --games 6 --seed 1")
    games = records()
    run("match four-in-a-row bots:reseeds bots:dice --games 6 --seed 1")
    assert records() == games


def test_numpy_is_seeded_even_if_a_move_imports_it(run):
    Path("numpy").mkdir()  # It stands in for NumPy, whose `random` has a stream of its own.
    Path("numpy/__init__.py").touch()
    Path("numpy/random.py").write_text(
        "import random\nstream = random.Random()\nseed, choice = stream.seed, stream.choice"
    )
    games = []
    for seed in 1, 1, 2:
        run(f"match four-in-a-row bots:numeric bots:left --games 4 --openings 0 --seed {seed}")
        games.append(records())
    assert games[0] == games[1] != games[2]


def test_repeats_are_counted_and_the_usual_openings_end_them(run):
    line = "match orbit-four bots:left bots:player.move --games 12 --seed 1"
    (score,), said = run(f"{line} --openings 0")
    assert score["distinct"] == len(set(records())) == 2
    assert "most games repeat" in said
    (score,), said = run(line)
    assert score["distinct"] == len(set(records())) == 12
    assert not said
    openings = [record[:11] for record in records()]
    assert openings[::2] == openings[1::2]
    assert len(set(openings)) == 6
    assert {Position(ORBIT.key, opening).solve().result for opening in openings} == {"draw"}
    winners = [Position(ORBIT.key, record).status for record in records()]
    assert score["wins"] == winners[::2].count("first") + winners[1::2].count("second")


def test_where_no_opening_is_drawn_the_longest_wins_are_used(capsys):
    lengths = {move: Position(SLIDES.key, move).solve().distance for move in SLIDES.view.squares}
    found = fair_openings(SLIDES, 1, 4, Random(1))
    assert [lengths[move] for (move,) in found] == sorted(lengths.values(), reverse=True)[:4]
    assert "only 0 of the 4 openings are drawn" in capsys.readouterr().err


def test_too_few_openings_are_refused_unless_they_are_the_usual_ones(run, monkeypatch):
    line = "match four-in-a-row bots:left bots:right --games 16"
    assert "only 7 different openings" in run(f"{line} --openings 1", status=1)[1]
    monkeypatch.setattr("pocketgames.cli.workshop.openings.USUAL_LENGTH", 1)
    (score,), _ = run(line)
    assert score["distinct"] == 14
    assert records()[14:] == records()[:2]


def series(results):
    """Different games, of which each two share a first move."""
    return [Played((str(n // 2), str(n)), (result, None)) for n, result in enumerate(results)]


def test_a_margin_comes_from_both_ends_of_the_interval():
    elo, margin = ratings.difference(series(["win"] * 15 + ["loss"] * 5), 0)
    assert elo == pytest.approx(400 * math.log10(3), abs=0.1)
    assert round(margin) == 218  # As fastchess has it.
    assert ratings.difference(series(["win", "win"]), 0) == (None, None)
    assert ratings.ratings([[0, 74.5], [24.5, 0]]) == [95.4, -95.4]


def test_neither_a_repeat_nor_an_openings_second_game_narrows_the_margin():
    two = series(["win", "loss"])
    # Wilson's interval for 1 in 2 reaches 0.9055, which is 393 Elo.
    assert ratings.difference(two * 200, 0) == ratings.difference(two, 0) == (0, 392.5)
    once, twice = ["win"] * 15 + ["loss"] * 5, ["win"] * 30 + ["loss"] * 10
    assert ratings.difference(series(twice), 1) == ratings.difference(series(once), 0)


def test_a_bot_that_loops_loses_that_game_and_plays_the_next(run):
    (score,), said = run(f"{FROM_EMPTY} bots:loops bots:right --games 2 --move-time 1.5")
    assert (score["timeouts"], score["losses"], score["elo"]) == (1, 2, None)
    assert records() == ["-", "7171717"]
    assert "bots:loops ran out of time" in said


def test_a_bot_has_a_clock_without_being_given_one(run, monkeypatch):
    monkeypatch.setattr(bots, "SECONDS_A_MOVE", 0.1)
    with bots.Bot(FOUR, "bots:loops", 1, None) as bot:
        (played,) = play_games(FOUR, [bot.level, FOUR.levels[0]], Random(1), None, [()])
    assert played.results == ("loss", "win")
    assert "bots:loops ran out of time" in str(played.fault)


@on_linux
@pytest.mark.parametrize("command", ["match", "tournament"])
def test_a_bot_whose_fork_answers_too_loses_that_game_alone(run, command):
    _, said = run(f"{command} four-in-a-row bots:forks bots:right --games 4 --openings 0")
    assert records() == ["-", "7171717"] * 2
    assert said.count("bots:forks answered twice") == 1
    _, said = run(f"{command} four-in-a-row bots:delegates bots:right --games 1 --openings 0")
    assert records() == ["1717171"]
    assert not said


def test_a_bot_in_a_match_can_read_the_terminal(run):
    line = "match four-in-a-row bots:asks bots:right --games 1 --openings 0 --records games.txt"
    subprocess.run([*COMMAND, *line.split()], input=b"4\n" * 4, check=True)
    assert records() == ["4747474"]


def test_a_bots_prints_and_change_of_folder_touch_nothing(run):
    (score,), said = run(f"{FROM_EMPTY} bots:rude bots:right --games 1")
    assert score["wins"] == 1
    assert records() == ["1717171"]
    assert said.count("chatter") == 12


@pytest.mark.parametrize("command", ["match", "tournament"])
def test_old_records_outlast_a_command_that_fails_to_start(run, command):
    Path("games.txt").write_text("4453\n")
    lines, said = run(f"{command} four-in-a-row bots:missing beginner --games 1", status=1)
    assert not lines
    assert "has no function 'missing'" in said
    assert records() == ["4453"]


def test_a_bot_in_a_file_elsewhere_imports_its_neighbours(run, tmp_path):
    (far := tmp_path / "far").mkdir()
    (far / "side.py").write_text("LAST = -1")
    (far / "random.py").write_text("import side\nbot = lambda p: p.legal_moves()[side.LAST]")
    run(f"{FROM_EMPTY} {far / 'random.py'}:bot bots.py:left --games 1")
    assert records() == ["7171717"]


def test_a_connectx_agent_runs_unchanged(run):
    run(f"{FROM_EMPTY} connectx:agent.py bots:right --games 2")
    assert records() == ["1717171", "7171717"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def agent(obs): return 3.0", "return int(...)"),
        ("def agent(obs): return True", "return int(...)"),
        ("def agent(obs): return 7", "one of the integers [0, 1, 2, 3, 4, 5, 6]."),
        ("print(__file__)", 'Use configuration["__raw_path__"]'),
        ("def agent(obs): import beside", "Import beside at the top"),
        (
            "def agent(obs): return 3\ndef drop(a, b, c): pass",
            "which is 'drop'. If that is a helper",
        ),
        ("def agent(obs): return 3\ndef free(obs): return [3]", "which is 'free'"),
    ],
)
def test_what_kaggle_refuses_is_refused_with_what_to_change(run, source, words):
    Path("far").mkdir()
    Path("far/beside.py").touch()
    Path("far/mine.py").write_text(source)
    assert words in run(f"{FROM_EMPTY} connectx:far/mine.py beginner --games 1", status=1)[1]


def test_a_connectx_agent_can_be_named(run):
    Path("mine.py").write_text(
        "def mine(obs):\n    obs.mark = 3\n    return obs['mark']\ndef helper(): pass"
    )
    _, said = run(f"{FROM_EMPTY} connectx:mine.py:mine bots:right --games 1")
    assert records() == ["4747474"]
    assert not said


def test_kaggles_clock_counts_loading_and_is_wound_for_each_game(run):
    Path("slow.py").write_text(SLOW_AGENT)
    (score,), said = run(f"{FROM_EMPTY} connectx:slow.py bots:right --games 2")
    assert score["timeouts"] == 2
    assert records() == ["1717", "71717"]
    assert re.findall(r"left (.*)", said) == ["60 2", "32 2", "14 2"] * 2
    (score,), _ = run(f"{FROM_EMPTY} connectx:slow.py bots:right --games 1 --move-time 25")
    assert (score["timeouts"], score["wins"]) == (0, 1)


def test_faulty_bots_lose_their_games_and_are_reported_once(run):
    names = "connectx:agent.py bots:broken bots:cheat bots:dies"
    table, said = run(f"tournament four-in-a-row {names} --games 2 --openings 0")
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
        assert run(line)[0] == table
        assert records() == games
    finally:
        os.sched_setaffinity(0, cores)
    assert len(games) == 36
    assert table[0]["bot"] == "medium"
    assert [row["wins"] + row["draws"] + row["losses"] for row in table] == [24] * 3


@on_linux
@pytest.mark.parametrize("command", ["match", "tournament"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_contest_prints_the_score_of_the_games_that_it_keeps(run, command, ending):
    line = f"{command} orbit-four bots:dice easy --games 999999 --openings 0 --records games.txt"
    with subprocess.Popen([*COMMAND, *line.split(), "--json"], stdout=subprocess.PIPE) as process:
        while process.poll() is None and not (Path("games.txt").exists() and records()[2:]):
            time.sleep(0.05)
        process.send_signal(ending)
        score = json.loads(process.communicate(timeout=60)[0].splitlines()[0])
    assert process.returncode == 128 + ending
    assert score["wins"] + score["draws"] + score["losses"] == len(records()) >= 3
