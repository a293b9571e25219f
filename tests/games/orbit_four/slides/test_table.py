"""The table of exact scores for slides, against the rules and a separate solver."""

import json

from pocketgames.choosing.tactics import score_moves, score_position
from pocketgames.cli import main
from pocketgames.core.scores import WIN
from tests.support.examples import FIXTURES, SLIDES, minimax, random_positions

ROWS = [*map(json.loads, (FIXTURES / "slides.jsonl").read_text().splitlines())]


def test_every_row_of_a_separate_solver(capsys):
    main(["analyse", SLIDES.key, "--json", *(row["record"] or "-" for row in ROWS)])
    found = map(json.loads, capsys.readouterr().out.splitlines())
    for ours, row in zip(found, ROWS, strict=True):
        assert {name: ours.get(name) for name in row if name != "kind"} == {
            name: value for name, value in row.items() if name != "kind"
        }


def test_the_table_agrees_with_the_rules_alone_and_with_itself(run):
    for position in random_positions(SLIDES, 12, [13, 14]):
        assert run(score_position(SLIDES.solver, position)) == minimax(position, {})
    for position in random_positions(SLIDES, 60, range(13)):
        scores = run(score_moves(SLIDES.solver, position))
        assert run(score_position(SLIDES.solver, position)) == max(scores.values())
        assert position.winning_moves() == [
            m for m in scores if scores[m] == WIN - position.ply - 1
        ]
        assert {square: n % 2 for n, square in enumerate(position.pieces())} == {
            square: position.owner(square) for square in position.pieces()
        }
