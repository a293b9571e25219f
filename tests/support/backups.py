"""Stored data, whole and damaged, and how to import it into a tab and compare two tabs."""

import json

from hypothesis import strategies as st

from pocketgames.play.match import Match, new_id
from pocketgames.storage import backup
from tests.support.examples import FIXTURES

STORED_V4 = json.loads((FIXTURES / "storage_v4.json").read_text())
del STORED_V4["pocketgames:damaged:settings:1"]
STORED_V4["pocketgames:settings"] = '{"version":2,"sound":false,"landing":false,"theme":"dark"}'
BACKUP = (FIXTURES / "backup_v1.json").read_text()


def contents(tab):
    """The value of each of a tab's documents, by name."""
    return values(backup.contents_of(tab.profile.store))


def values(contents):
    return {name: reading.value for name, reading in contents.readings.items()}


def offer(tab, file):
    """Choose a file to import in Settings, and leave it unconfirmed."""
    tab.go("#/settings")
    tab.host.file = file
    return tab.click("import")


JUNK = st.sampled_from(["", "null", "true", "-1", "1e9", '"x"', "[]", "{}", '"', ",", "\\ud800"])


@st.composite
def damaged(draw, text):
    """The text with a stretch, or one of its values, swapped for something else."""
    values = [n + 1 for n, character in enumerate(text) if character == ":"]
    start = draw(st.integers(0, len(text)) | st.sampled_from(values))
    value_end = min(n for n in (text.find(",", start), len(text)) if n >= 0)
    end = draw(st.integers(start, start + 12) | st.just(value_end))
    return text[:start] + draw(JUNK | st.text(max_size=3)) + text[end:]


def finished_match(game, rng):
    position = game.start
    while not position.outcome:
        position = position.play(rng.choice(position.legal_moves()))
    return Match(game, new_id(rng), position, "matched")
