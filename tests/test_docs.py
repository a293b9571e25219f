"""The manual's examples run, and what it cites exists."""

import doctest
import importlib
import re
import tomllib
from xml.etree import ElementTree

import pytest

import pocketgames
from pocketgames.kernel.engines import Compiled
from tests.support.examples import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
SOURCE_FOLDERS = (".ci", "bench", "docs", "e2e", "scripts", "src", "tests", "web")
# A file or folder, whole or by its last parts: "ui/app.py", "puzzles.txt", "tests/support/".
PATH = re.compile(r"[\w./-]*\w(/|\.(py|m?js|css|html|md|toml|jsonl?|txt|bin|po))|\.ci/\w+")
# The build writes these, or the reader does.
NOT_IN_A_CLONE = {
    ".pocketgames-files.json",
    "GAME/",
    "assets/",
    "dist/",
    "dist/pocketgames.html",
    "it.po",
    "licences.txt",
    "mybot.py",
    "pocketgames.html",
}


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


def cited(pattern):
    """Each page with each of the pattern's matches in it."""
    found = [
        (page, match) for page in PAGES for match in re.findall(pattern, page.read_text("utf-8"))
    ]
    assert found
    return found


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_cited_path_exists():
    entries = [*ROOT.iterdir()]
    for folder in SOURCE_FOLDERS:
        entries += (ROOT / folder).rglob("*")
    names = [f"/{entry.relative_to(ROOT).as_posix()}" for entry in entries]
    words = {word for _page, code in cited(r"`([^`\n]+)`") for word in code.split()}
    paths = set(filter(PATH.fullmatch, words)) - NOT_IN_A_CLONE
    assert paths

    def exists(path):
        return any(name.endswith(f"/{path.rstrip('/')}") for name in names)

    assert {path for path in paths if not exists(path)} == set()


def test_every_cited_module_can_be_run():
    modules = {module for _page, module in cited(r"python3? -m\s+([\w.]+)")} - {"pip"}
    for module in modules:
        source = ROOT.joinpath(*module.split(".")).with_suffix(".py").read_text("utf-8")
        assert 'if __name__ == "__main__":' in source, module


@pytest.mark.parametrize(
    "link", [r"\]\((?!https:)(.*?)\)", r'src="(.*?)"'], ids=["text", "picture"]
)
def test_every_link_leads_somewhere(link):
    for page, target in cited(link):
        path, _hash, anchor = target.partition("#")
        file = page.parent / path if path else page
        assert file.exists(), f"{page.name} links to {target}"
        if anchor:
            assert anchor in anchors(file), f"{page.name} links to {target}"


def test_the_map_of_the_package_has_the_enforced_layers():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    text = (DOCS / "architecture.md").read_text("utf-8")
    rows = re.search("```text\n(.*?)```", text, re.DOTALL)[1].splitlines()
    parts = [row.split("   ")[0] for row in rows]  # A wide gap comes before the description.
    drawn = [re.findall(r"(\w+)(?:/|\.py)", row) for row in parts]
    assert drawn == [layer.split(" | ") for layer in layers]
