"""The release has one number, wherever it is shown."""

import re

from pocketgames import __version__
from tests.support.examples import ROOT
from tests.support.fake_host import Tab


def test_it_heads_the_changelog():
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert re.findall(r"^## (.*)", changelog, re.MULTILINE)[0] == __version__


def test_settings_shows_it():
    assert f"Pocket Games {__version__}" in Tab("#/settings").text
