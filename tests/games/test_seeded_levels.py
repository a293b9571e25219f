"""With a seed, every named level plays the moves that it played in the first release."""

import pytest

from pocketgames import Position
from tests.support.examples import SEEDED_GAMES


@pytest.mark.parametrize("row", SEEDED_GAMES, ids=lambda row: f"{row['level']}-{row['seed']}")
def test_a_level_against_itself(row):
    position = Position(row["game"])
    while position.status == "playing":
        seed = row["seed"] + len(position.record)
        position = position.play(position.choose(row["level"], seed=seed, nodes=30_000))
    assert position.record == row["record"]
