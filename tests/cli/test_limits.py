"""The commands at their limits: of memory, of nodes and of room for their output."""

import pytest

from tests.support.commands import on_linux


@on_linux
def test_it_runs_within_a_gigabyte(shell):
    done = shell(
        "ulimit -v 1000000; pocketgames match four-in-a-row perfect grandmaster --games 1 --nodes "
        "9999"
    )
    assert "perfect against grandmaster: wins 1," in done.stdout
    assert not done.stderr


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
    assert done.returncode == 1
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


def test_the_most_nodes_that_the_message_names_are_allowed(shell):
    line = "pocketgames move four-in-a-row 272724 --level grandmaster --nodes "
    assert "plays 2" in shell(line + str(10**15)).stdout
    assert "from 1 to 10^15" in shell(line + str(10**15 + 1)).stderr
