"""Older forms of a document become today's before they are read."""

import pytest

from pocketgames.core.game import FIRST_STRENGTH
from pocketgames.profile.documents import GameDocuments
from tests.support.examples import FOUR

DOCUMENTS = GameDocuments(FOUR)


@pytest.mark.parametrize(
    ("stored", "latest"),
    [
        ({"version": 2, "done": ["four", "block"]}, "block"),
        ({"version": 2, "done": ["four", 7]}, "four"),
        ({"version": 2, "done": 7}, None),
        ({"version": 3, "done": ["four"], "latest": None}, "four"),
        ({"version": 3, "done": ["four"], "latest": "as-winner"}, "four"),
        ({"version": 3, "done": ["four"], "latest": "block"}, "block"),
        ({"version": 3, "done": ["road-0-1"], "latest": ""}, ""),
    ],
)
def test_the_lessons_say_what_was_last_worked_on(stored, latest):
    assert DOCUMENTS.lessons.from_json(stored).value.latest == latest


@pytest.mark.parametrize(("strength", "standing"), [(29, 29), ("damaged", FIRST_STRENGTH)])
def test_standings_start_from_matcheds_strength(strength, standing):
    reading = DOCUMENTS.statistics.from_json({"version": 2, "strength": strength})
    assert reading.data["standings"] == [standing]
