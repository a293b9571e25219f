"""The manual's examples run."""

import doctest
import importlib
import re
from pathlib import Path
from xml.etree import ElementTree

import pocketgames
from pocketgames.kernel.engines import Compiled

DOCS = Path(__file__).parent.parent / "docs"


def test_the_python_interface():
    results = doctest.testfile(str(DOCS / "commands.md"), module_relative=False, encoding="utf-8")
    assert results.failed == 0
    assert results.attempted > 5
    assert pocketgames.__all__ == ["IllegalMove", "Position", "Value"]


def test_a_picture_refers_to_nothing_outside_itself(game):
    svg = pocketgames.Position(game.key, game.view.sample).svg()
    defined = {node.get("id") for node in ElementTree.fromstring(svg).iter()}
    used = set(re.findall(r'(?:href="|url\()#([\w-]+)', svg))
    assert used
    assert used <= defined


def test_the_example_kernel(tmp_path, monkeypatch):
    source = re.search("```python\n(.*?)```", (DOCS / "kernels.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "example_kernel.py").write_text(source[1])
    monkeypatch.syspath_prepend(tmp_path)
    pair = importlib.import_module("example_kernel").pair
    assert Compiled().run(pair(50)) == (12_586_269_025, 20_365_011_074)
