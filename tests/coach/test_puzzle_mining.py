"""The script that finds puzzles would find those that the games have."""

from random import Random

import pytest

from pocketgames.coach.puzzles import KINDS, SURVIVE, load_puzzles
from pocketgames.notation.records import read_record
from scripts.mine_puzzles import kind_of


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != SURVIVE])
def test_a_stored_win_of_each_length_is_found_to_be_one(run, game, kind):
    records = [puzzle.record for puzzle in run(load_puzzles(game)) if puzzle.kind == kind]
    found = [run(kind_of(game, read_record(game, record), Random(1))) for record in records[:3]]
    assert found == [kind] * 3
