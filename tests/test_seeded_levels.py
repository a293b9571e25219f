"""With a seed, every named level plays the moves that it played in the first release."""

import json

import pytest

from pocketgames import Position
from tests.examples import FIXTURES

GAMES = list(map(json.loads, (FIXTURES / "seeded_games_v1.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("row", GAMES, ids=lambda row: f"{row['level']}-{row['seed']}")
def test_a_level_against_itself(row):
    position = Position(row["game"])
    while position.status == "playing":
        seed = row["seed"] + len(position.record)
        position = position.play(position.choose(row["level"], seed=seed, nodes=30_000))
    assert position.record == row["record"]
