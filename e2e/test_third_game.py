"""Follows "Adding a game" in docs/architecture.md with noughts and crosses, and plays it."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.browsers import PHONE
from e2e.project import ROOT, copy_project


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The site of a copy of the project that has one more folder, and one more game in its list."""
    copy_project(project := tmp_path_factory.mktemp("project"))
    (folder := project / "src/pocketgames/games/noughts").mkdir()
    shutil.copy(ROOT / "tests/support/noughts.py", folder / "game.py")
    shutil.copy(ROOT / "tests/support/noughts.css", folder / "style.css")
    (folder / "__init__.py").write_text("from .game import NOUGHTS as GAME\n")
    listing = folder.parent / "__init__.py"
    added = listing.read_text().replace("games import ", "games import noughts, ")
    listing.write_text(added.replace("WITH_SLIDES", "WITH_SLIDES, noughts.GAME"))
    subprocess.run([sys.executable, project / "build.py"], check=True)
    return project / "dist"


def test_it_has_a_card_and_is_in_the_description(visit):
    page = visit(PHONE).open().page
    expect(page.locator(".card h2")).to_have_text(
        ["Four in a Row", "Orbit Four", "Noughts and Crosses"]
    )
    description = page.get_attribute("meta[name=description]", "content")
    assert description.startswith("Four in a Row, Orbit Four and Noughts and Crosses. ")


def test_a_piece_lands_where_it_is_tapped_and_the_game_is_saved(visit):
    player = visit(PHONE, reduced_motion="reduce").start("noughts", "friend").play("1529", "tap")
    expect(player.reload().board).to_have_attribute("data-record", "1529")
    for number, square in enumerate("1529", 1):
        box = player.board.locator(f'[data-part="piece-{number}"]').bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert middle == pytest.approx(player.centre(square), abs=3)
    player.play("3", "tap").sees("Three in a row.")
    expect(player.board).to_have_attribute("data-status", "first")


def test_perfect_punishes_a_slip_and_the_game_is_counted_and_reviewed(visit):
    player = visit(PHONE, reduced_motion="reduce").start("noughts", "perfect").finish("tap")
    expect(player.board).to_have_attribute("data-status", "second")
    player.page.get_by_role("link", name="Review").click()
    player.page.wait_for_url("**/review*")
    expect(player.sees("Three in a row.").status).not_to_contain_text("four")
    slip = player.press("All moves").page.locator('[data-ply="5"]')  # Only 7 would have held.
    expect(slip).to_have_attribute("data-verdict", "mistake")
    expect(slip).to_have_attribute("data-slip", "allowed")
    expect(player.open().page.locator('.card[data-game="noughts"]')).to_contain_text(
        "1\N{NO-BREAK SPACE}loss"
    )
