"""Orbit Four's rules, against reference positions and known counts."""

import json

import pytest

from pocketgames.cli import main
from pocketgames.games.orbit_four.engine.rings import square_after
from pocketgames.notation.records import read_record
from pocketgames.play.seats import seats_for
from tests.support.examples import (
    DRAW_AFTER_FIVE,
    FIFTH_SPIN_WIN,
    FIXTURES,
    LINE_EACH,
    ORBIT,
    WIN_ON_THEIR_MOVE,
)


def test_every_reference_position_has_the_same_state_values_and_distances(capsys):
    rows = list(map(json.loads, (FIXTURES / "orbit_positions.jsonl").read_text().splitlines()))
    main(["analyse", "orbit-four", "--json", *(row["record"] or "-" for row in rows)])
    answers = map(json.loads, capsys.readouterr().out.splitlines())
    for row, answer in zip(rows, answers, strict=True):
        assert answer | {"kind": row["kind"]} == row


def test_position_counts():
    layer, counts = [ORBIT.start], [1]
    for _ in range(5):
        children = (position.play(move) for position in layer for move in position.legal_moves())
        layer = {(child.mine, child.theirs): child for child in children}.values()
        counts.append(len(layer))
    assert counts == [1, 16, 240, 1680, 10920, 43680]


@pytest.mark.parametrize(
    ("record", "status", "spins", "words"),
    [
        (
            WIN_ON_THEIR_MOVE,
            "first",
            0,
            "Orange’s line was one turn away, and any move would finish it. The line is a3–d3",
        ),
        (LINE_EACH, "draw", 0, "both sides got a line"),
        (FIFTH_SPIN_WIN, "second", 5, "Final spin 5 decided it"),
        (DRAW_AFTER_FIVE, "draw", 5, "No line"),
    ],
)
def test_endings(record, status, spins, words):
    orbit = read_record(ORBIT, record)
    assert (orbit.status, orbit.spins) == (status, spins)
    assert words in ORBIT.view.ending(orbit, seats_for(ORBIT)).summary


def test_the_rings_run_anticlockwise():
    assert [square_after(s, 1) for s in ("a1", "d1", "d4", "a2", "b2", "b3")] == [
        *("b1", "d2", "c4", "a1", "c2", "b2")
    ]
