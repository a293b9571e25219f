"""Damage to a stored document costs only what is damaged."""

import json
from copy import deepcopy
from random import Random

import pytest

from pocketgames.games import GAMES
from pocketgames.ui.routes import GAME_PAGES
from tests.support.backups import STORED_V4
from tests.support.examples import FOUR
from tests.support.fake_host import FakeStorage, Tab

JUNK = (None, True, -1, 1.5, "?", [], [None], {}, {"?": []})
# An entry is nothing without these fields. Nor is it without a move of its "line".
ESSENTIAL = {"match", "id", "moves", "opponent", "side", "record", "key", "result"}


def places(data, path=()):
    """The path of every field and entry, with its value."""
    inside = data.items() if type(data) is dict else enumerate(data) if type(data) is list else ()
    for step, value in inside:
        yield (*path, step), value
        yield from places(value, (*path, step))


def with_value(data, path, value):
    inside = data = deepcopy(data)
    for step in path[:-1]:
        inside = inside[step]
    inside[path[-1]] = value
    return data


def cost_of(path):
    """The path of the most that damage here may cost."""
    if "line" in path:
        return path[: path.index("line")]
    while len(path) > 1 and path[-1] in ESSENTIAL:
        path = path[:-1]
    return path


def spares(before, after, path):
    """Whether all that lies outside the path is the same."""
    if not path:
        return True
    step, *rest = path
    if type(before) is list and len(after) < len(before):
        return not rest and after == before[:step] + before[step + 1 :]
    others = before.keys() if type(before) is dict else range(len(before))
    same = all(before[each] == after[each] for each in others if each != step)
    return same and (not rest or spares(before[step], after[step], rest))


def written(tab, key):
    document = tab.profile.store.documents[key.removeprefix("pocketgames:")]
    return json.loads(json.dumps(document.write(tab.profile.store.get(document))))


def damages(key):
    data = json.loads(STORED_V4[key])
    for path, value in places(data):
        for junk in JUNK:
            if junk != value:
                yield path, junk, value, json.dumps(with_value(data, path, junk))


@pytest.mark.parametrize("key", STORED_V4)
def test_damage_to_any_field_or_entry_costs_only_that(key):
    whole = written(Tab(storage=FakeStorage({key: STORED_V4[key]})), key)
    for path, junk, value, text in damages(key):
        tab = Tab(storage=FakeStorage({key: text}))
        found, cost = written(tab, key), cost_of(path)
        if path == ("version",):
            assert found == whole
        elif cost[-1] == "before":  # With no earlier game, nothing is "behind" either.
            assert found["games"][0]["match"] == whole["games"][0]["match"]
        elif cost[0] == "done":  # These lessons store no "latest", so it is the last one done.
            latest = found["done"][-1] if found["done"] else None
            assert spares(whole | {"latest": latest}, found, cost), (path, junk)
        else:
            assert spares(whole, found, cost), (path, junk)
        assert text in tab.storage.texts.values()
        if value is not None and junk is not None and type(junk) is not type(value):
            assert "A copy is kept" in tab.text, (path, junk)
        assert not tab.reload().profile.store.troubles(), (path, junk)


@pytest.mark.parametrize("key", STORED_V4)
def test_every_screen_opens_whichever_field_is_damaged(key):
    game, rng = GAMES.get(key.split(":")[1], FOUR), Random(key)
    data = json.loads(STORED_V4[key])
    for path, value in places(data):
        junk = "?" if type(value) is str else rng.choice(JUNK)  # It passes for the right kind.
        tab = Tab(storage=FakeStorage(STORED_V4 | {key: json.dumps(with_value(data, path, junk))}))
        for page in ("settings", *(f"{game.key}/{page}" for page in GAME_PAGES)):
            assert tab.go(f"#/{page}").text
        if key.endswith("puzzles"):
            tab.go(f"#/{game.key}/puzzle").wait(50).click("more").click("answer", "slips").wait(50)
            assert "do not lead" not in tab.text


@pytest.mark.parametrize("bad", ["1111111", "1212121", "4 4", "?"])
def test_a_slip_that_cannot_be_played_is_passed_over(bad):
    text = json.dumps({"version": 3, "slips": ["121212", bad]})
    tab = Tab(f"#/{FOUR.key}/puzzle", FakeStorage({f"pocketgames:{FOUR.key}:puzzles": text}))
    assert "My mistakes 1" in tab.wait().click("more").text
    assert tab.click("answer", "slips").wait().record == "121212"
