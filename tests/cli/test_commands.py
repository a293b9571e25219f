"""The commands: what they read, print and refuse."""

import errno
import json
import os
import signal
import subprocess
import sys

import pytest

from pocketgames import Position, cli
from pocketgames.cli import main
from tests.support.commands import printed
from tests.support.examples import (
    FOUR,
)
from tests.support.fake_host import Tab

COMMAND = [sys.executable, "-m", "pocketgames"]


def command(line, *records, given=b""):
    done = subprocess.run([*COMMAND, *line.split(), *records], input=given, capture_output=True)
    assert b"Traceback" not in done.stderr
    return done


def objects(line, *records, given=b""):
    return list(
        map(json.loads, command(f"{line} --json", *records, given=given).stdout.splitlines())
    )


def test_a_bad_record_gets_its_line_and_the_rest_go_on():
    lines = objects("show four-in-a-row", "4453", "1111111", "-")
    assert [line["status"] for line in lines] == ["playing", "illegal", "playing"]
    assert (lines[1]["at"], lines[1]["reason"], lines[2]["record"]) == (7, "column_full", "")
    done = command("show four-in-a-row 1111111 4")
    assert done.returncode == 1
    assert b"Move 7 is not possible: column 1 is full" in done.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_standard_input_as_editors_save_it(encoding):
    given = "B2, a4\r\n\r\n-\rb2a4d4".encode(encoding)
    assert [line["ply"] for line in objects("show orbit-four", given=given)] == [2, 0, 3]


def test_a_score_is_refused_or_dropped_and_comments_are_skipped():
    given = b"# scores 1 and -12\n44536 1\n4453 -12\n"
    assert objects("show four-in-a-row", given=given) == [
        {"record": record, "status": "illegal", "reason": "ambiguous"}
        for record in ("44536 1", "4453 -12")
    ]
    assert command("show four-in-a-row", given=given).stdout.count(b"--scored") == 2
    lines = objects("show four-in-a-row --scored", given=given)
    assert [line["record"] for line in lines] == ["44536", "4453"]
    assert command("show four-in-a-row", "4 4 5 3").stderr == b""


def test_an_unquoted_record_gets_a_hint():
    done = command("show orbit-four b2 a4 d4 --json")
    assert len(done.stdout.splitlines()) == 3
    assert b'quotes: "b2 a4 d4"' in done.stderr


@pytest.mark.parametrize("flags", ["", "--json"])
def test_an_error_quotes_little(flags):
    done = command(f"show orbit-four {flags}", given=b"a" + b"1" * 10**7)
    assert done.returncode == 1
    assert b"a11111111111" in done.stdout
    assert len(done.stdout) < 1200


def test_levels_take_any_case():
    assert objects("move four-in-a-row --level MASTER", "272724")[0]["move"] == "2"


def test_solve_and_analyse():
    empty, over = objects("solve four-in-a-row", "-", "7171717")
    assert (empty["value"], empty["distance"]) == ("win", 41)
    assert (over["value"], over["distance"]) == (None, None)
    (facts,) = objects("analyse four-in-a-row --no-book", "44453533425224")
    at_once = {"value": "loss", "distance": 2}  # Unless b4 is blocked.
    assert facts["moves"] == dict.fromkeys("134567", at_once) | {
        "2": {"value": "win", "distance": 23}
    }
    assert b"a win in 12 plies" in command("analyse orbit-four -").stdout


def test_a_node_budget_and_a_seed_repeat_exactly():
    line = "move four-in-a-row --level grandmaster --seed 5 --nodes 50000"
    first, second, over = objects(line, "44", "44", "7171717")
    assert first | {"ms": 0} == second | {"ms": 0}
    assert first["depth"] > 5
    assert abs(first["nodes"] - 50000) < 10
    assert (over["move"], over["status"]) == (None, "first")


def test_match():
    (tally,) = objects("match orbit-four hard easy --games 10 --seed 1")
    assert tally["wins"] + tally["draws"] + tally["losses"] == 10
    assert tally["wins"] >= 8


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("move orbit-four --level master b2", b"Its levels are easy, medium, hard, perfect"),
        ("show chess", b"invalid choice"),
        ("match orbit-four easy easy --games 0", b"not a whole number"),
        ("serve --port 70000", b"not a port"),
    ],
)
def test_bad_arguments_are_named(line, words):
    done = command(line)
    assert done.returncode == 2
    assert words in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="signals and pipes differ on Windows")
@pytest.mark.parametrize("ending", ["interrupt", "closed pipe"])
def test_a_long_command_ends_quietly(ending):
    records = ["4455", "-"] if ending == "interrupt" else ["4455"] * 5000
    line = [*COMMAND, "solve", "four-in-a-row", "--no-book", "--json", *records]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
        assert process.wait(60) == (130 if ending == "interrupt" else 141)
        assert process.stderr.read() == b""


@pytest.mark.skipif(os.name == "nt", reason="needs a shell that can close standard input")
def test_a_closed_input_holds_no_records():
    line = ["sh", "-c", '"$@" <&-', "sh", *COMMAND, "show", "orbit-four"]
    done = subprocess.run(line, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_records_are_not_called_required():
    assert command("show").stderr.strip().endswith(b"required: GAME")


def test_a_link_that_opens_midway_is_read_whole_and_says_so():
    done = command("show four-in-a-row --json", "See #/four-in-a-row/review?moves=4453&at=2.")
    assert b'"4453"' in done.stdout
    assert b"after move 2" in done.stderr


def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, capsys):
    def write_to_closed_pipe(options):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(cli, "run", write_to_closed_pipe)
    monkeypatch.setattr(sys, "platform", "win32")
    assert cli.main(["show", "orbit-four"]) == 141
    assert not capsys.readouterr().err


def test_a_review_counts_the_plies_that_the_solver_does():
    allowed, missed = Position("four-in-a-row", "44557").review()["explanations"][-2:]
    plies = Position("four-in-a-row", "4455").solve().distance
    assert allowed == f"It lets x win within {plies} plies, with two threats at once."
    assert missed == f"x could have won within {plies} plies, with two threats at once."


def test_columns_from_zero_are_read_only_when_asked_for(capsys):
    lines = printed(
        capsys,
        "show",
        FOUR.key,
        "--from-zero",
        "[3, 3, 0, 6]",
        "7",
        "#/four-in-a-row/play?moves=44",
    )
    assert [(it["record"], it["status"]) for it in lines] == [
        ("4417", "playing"),
        ("7", "illegal"),
        ("44", "playing"),
    ]
    main(["show", FOUR.key, "[3,3,3,3,3,3,3,0]", "3333333"])
    assert ["--from-zero" in line for line in capsys.readouterr().out.splitlines()] == [True, False]
    assert "add 1 to each" in Tab(f"#/{FOUR.key}/play?moves=33333330").text
