"""What was stored with any release opens whole, and what was written against one still works."""

import doctest
import json
from datetime import date

import pytest

from pocketgames.cli import main
from pocketgames.storage import backup
from tests.support.backups import BACKUP, contents, offer
from tests.support.examples import FIXTURES, FOUR, ORBIT, STORED
from tests.support.fake_host import FakeStorage, Tab

SURFACE = json.loads((FIXTURES / "surface_v1.json").read_text())  # As the first release answered.
VERSIONS = range(1, backup.VERSION + 1)
FOURTH_RELEASE = "530ceb4"  # Its samples are what its page wrote, with exercises under way.
SAMPLES = [*(f"v{version}" for version in VERSIONS), FOURTH_RELEASE]


def stored(version):
    return storage_sample(f"v{version}")


def storage_sample(sample):
    return json.loads((FIXTURES / f"storage_{sample}.json").read_text())


def holds(new, old):
    """Whether everything in `old`, but for its version, is in `new`."""
    if isinstance(old, dict):
        return all(key == "version" or holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def exported(tab):
    return json.loads(backup.write_backup(tab.profile.store))["documents"]


@pytest.mark.parametrize("command", SURFACE["commands"], ids=lambda command: command["line"])
def test_the_first_releases_commands(command, capsys):
    assert main([*command["line"].split(), "--json"]) == command["status"]
    assert holds([*map(json.loads, capsys.readouterr().out.splitlines())], command["output"])


@pytest.mark.parametrize("page", SURFACE["addresses"], ids=lambda page: page["address"])
def test_the_first_releases_addresses(page):
    tab = Tab(page["address"]).wait()
    assert {name: tab.board.get(name) for name in page["board"]} == page["board"]
    assert [move.attributes["data-verdict"] for move in tab.find(data_ply=True)] == page["verdicts"]


def test_the_first_releases_python():
    examples = doctest.DocTestParser().get_doctest(SURFACE["python"], {}, "first release", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.failed == 0
    assert results.attempted > 5


@pytest.mark.parametrize("sample", SAMPLES)
def test_storage_opens_whole_and_unchanged(sample):
    tab = Tab(storage=FakeStorage(storage_sample(sample)))
    assert tab.storage.texts == storage_sample(sample)
    assert not tab.profile.store.troubles()
    for key, text in storage_sample(sample).items():
        name = key.removeprefix("pocketgames:")
        if not name.startswith("damaged:"):
            document = tab.profile.store.documents[name]
            written = json.loads(json.dumps(document.write(tab.profile.store.get(document))))
            assert holds(written, json.loads(text)), name


@pytest.mark.parametrize("version", VERSIONS)
def test_a_backup_opens_whole(version):
    tab = Tab("#/settings")
    tab.host.file = (FIXTURES / f"backup_v{version}.json").read_bytes()
    tab.click("import").confirm()
    assert exported(tab) == exported(Tab(storage=FakeStorage(stored(version))))
    assert exported(tab).keys() >= json.loads(tab.host.file)["documents"].keys() > {"settings"}


def test_the_fourth_releases_backup_opens_whole():
    tab = Tab("#/settings")
    tab.host.file = (FIXTURES / f"backup_{FOURTH_RELEASE}.json").read_bytes()
    tab.click("import").confirm()
    assert exported(tab) == exported(Tab(storage=FakeStorage(storage_sample(FOURTH_RELEASE))))
    assert holds(exported(tab), json.loads(tab.host.file)["documents"])


@pytest.mark.parametrize(
    ("address", "record"),
    [
        ("#/four-in-a-row/play", "514"),
        ("#/four-in-a-row/road?step=2", "44444222266662643733726717"),
        ("#/orbit-four/learn?lesson=chain", "d3 b3 b4 a2 c4 b2 a3 a4"),
        ("#/orbit-four/puzzle?moves=c2+a2+b4+b3+b3+a3+b2+b4", "c2 a2 b4 b3 b3 a3 b2 b4 a2 d3"),
    ],
)
def test_what_was_under_way_in_the_fourth_release_goes_on(address, record):
    storage = FakeStorage(storage_sample(FOURTH_RELEASE))
    assert Tab(address, storage, today=date(2027, 3, 3)).wait().record == record


def test_version_2_holds_what_is_new_in_it():
    profile = Tab(storage=FakeStorage(stored(2))).profile
    assert (profile.settings.language, profile.settings.theme) == ("de", "dark")
    assert profile.statistics(FOUR).strength == profile.saved(FOUR).strength == 29
    assert profile.lessons(FOUR).done == ("four",)
    assert profile.puzzles(ORBIT).is_done("2027-03-01")
    assert profile.series(ORBIT)[0].latest.name == "Ada"
    assert sum(profile.saved(ORBIT).score) == 1


def test_version_4_holds_a_standing_apart_from_matcheds_strength():
    old, new = (Tab(storage=FakeStorage(stored(n))).profile.statistics(FOUR) for n in (3, 4))
    assert (old.strength, old.standings, new.strength, new.standings) == (29, (29,), 16, (15, 29))


def test_reading_aloud_is_off_for_whoever_has_not_chosen_it():
    profiles = (Tab(storage=FakeStorage(stored(n))).profile for n in range(1, 6))
    assert [each.settings.read_aloud for each in profiles] == [False] * 4 + [True]


def test_every_version_of_every_document_has_a_fixture():
    found = {
        (key.rpartition(":")[2], json.loads(text)["version"])
        for version in VERSIONS
        for key, text in stored(version).items()
        if "damaged" not in key
    }
    for name, document in Tab().profile.store.documents.items():
        assert {(name.rpartition(":")[2], n + 1) for n in range(document.version)} <= found


def test_version_1_opens_whole():
    tab = Tab("#/four-in-a-row/play", FakeStorage(STORED))
    profile = tab.app.profile
    assert tab.record == "4453"
    assert "Practice" in tab.text
    assert not profile.settings.sound
    assert profile.statistics(FOUR).tally("master") == (3, 1, 7)
    assert profile.saved(ORBIT).position.ply == 3
    assert profile.choices(ORBIT).opponent == "hard"
    assert profile.past_matches(FOUR)[0].match.result == "win"
    assert list(profile.puzzles(ORBIT).solved) == ["c3 c2 c2 b2 a3 a1"]
    assert contents(offer(Tab(), BACKUP.encode()).confirm()) == contents(tab)
    assert not tab.profile.store.troubles()
