"""A programmer's own bot: the manual's examples, its grade and its faults."""

import doctest
import json
import re
from random import Random

import pytest

from pocketgames import Position
from tests.support.examples import ROOT

PAGE = ROOT / "docs" / "bots.md"


def block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]


def test_the_manuals_examples(shell, tmp_path):
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.failed == 0
    assert results.attempted > 5
    (tmp_path / "mybot.py").write_text(block("python"))
    match, review, grade, table = (shell(line).stdout for line in block("sh").splitlines())
    records = (tmp_path / "games.txt").read_text().split()
    wins = [
        Position("four-in-a-row", r).status == ("first", "second")[n % 2]
        for n, r in enumerate(records)
    ]
    assert len(records) == 4
    assert f"mybot:choose against amateur: wins {sum(wins)}," in match
    assert all(record in review for record in records)
    rows = [line.split() for line in table.splitlines()[1:]]
    assert {row[1]: sum(map(int, row[3:6])) for row in rows} == dict.fromkeys(
        ["hard", "mybot:choose", "easy"], 20
    )
    assert re.search(r"perfect( +100%){4}", grade)
    assert re.search(r"mybot:choose( +\d\d%){4}", grade)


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
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert len(facts["slips"]) == 5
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
    assert done.returncode == 1
    assert all(each in done.stderr for each in words)
    assert all(file.endswith("mine.py") for file in re.findall('File "(.*?)"', done.stderr))


def test_matched_adapts_between_the_games_of_a_match(shell):
    tally = json.loads(
        shell("pocketgames match orbit-four medium matched --games 100 --seed 1 --json").stdout
    )
    assert 0.4 <= (tally["wins"] + tally["draws"] / 2) / 100 <= 0.6
