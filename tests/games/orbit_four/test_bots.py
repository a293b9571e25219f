import json
from random import Random

import pytest

from pocketgames.cli import main
from pocketgames.core.scores import result_of
from pocketgames.core.state import Outcome
from pocketgames.core.tactics import score_moves
from pocketgames.games.orbit_four.engine.rings import CENTRE, square_after
from pocketgames.notation.records import read_record
from pocketgames.play.seats import seats_for
from tests.support.examples import (
    DRAW_AFTER_FIVE,
    FIFTH_SPIN_WIN,
    FIXTURES,
    LINE_EACH,
    ORBIT,
    WIN_ON_THEIR_MOVE,
    random_positions,
)


def choose(run, level, position, seed=0):
    return run(ORBIT.level(level).choose(position, Random(seed), None)).move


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
        (LINE_EACH, "draw", 0, "a line each"),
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


def test_easy_takes_a_four_and_otherwise_goes_anywhere(run):
    winnable = [o for o in random_positions(ORBIT, 200, range(6, 15)) if o.winning_moves()]
    assert len(winnable) > 10
    for orbit in winnable:
        assert choose(run, "easy", orbit) in orbit.winning_moves()
    assert len({choose(run, "easy", ORBIT.start, seed) for seed in range(200)}) == 16


def test_medium_wins_if_it_can_and_hands_over_nothing(run):
    def hands_over(after):
        return after.outcome == Outcome(after.mover) or after.winning_moves()

    for orbit in random_positions(ORBIT, 200, range(5, 15)):
        safe = [move for move in orbit.legal_moves() if not hands_over(orbit.play(move))]
        assert choose(run, "medium", orbit) in (
            orbit.winning_moves() or safe or orbit.legal_moves()
        )


def test_hard_opens_anywhere_in_the_centre(run):
    assert {choose(run, "hard", ORBIT.start, seed) for seed in range(30)} == set(CENTRE)


@pytest.mark.parametrize(("level", "plies"), [("hard", range(7, 16)), ("perfect", range(16))])
def test_it_never_makes_its_result_worse_nor_hastens_a_loss(run, level, plies):
    results = set()
    for orbit in random_positions(ORBIT, 120, plies):
        scores = run(score_moves(ORBIT.solver, orbit))
        assert scores[choose(run, level, orbit)] == max(scores.values())
        results.add(result_of(max(scores.values())))
    assert results == {"win", "draw", "loss"}


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "perfect"])
def test_a_memorised_line_meets_different_replies(run, level):
    assert len({choose(run, level, ORBIT.start, seed) for seed in range(24)}) >= 4
