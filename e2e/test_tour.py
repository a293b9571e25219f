"""Every feature, screen and dialog, on the trimmed library, with axe-core looking on."""

import json

import pytest
from playwright.sync_api import expect

from e2e.accessibility import audit
from e2e.browsers import HURRY, PHONE
from e2e.screens import LOSSES, NEARLY_FULL, THREAT
from pocketgames.ui.app import App
from tests.support.examples import FOUR, ORBIT, SLIDES

NO_SHARE_SHEET = "delete Navigator.prototype.share"


@pytest.fixture(params=["light", "dark"])
def player(request, visit):
    options = {"color_scheme": request.param, "reduced_motion": "reduce"}
    player = visit(
        PHONE, HURRY + NO_SHARE_SHEET, permissions=["clipboard-read", "clipboard-write"], **options
    )
    player.open()
    return player


@pytest.mark.parametrize("game", [FOUR, ORBIT], ids=lambda game: game.key)
def test_playing_and_learning(player, game):
    page = player.page
    audit(player, "Pocket Games").page.click("[data-action=opponents]")
    audit(player, "Who do you play?").press("Close")
    player.start(game.key, "perfect").await_turn()
    audit(player, "Your turn" if game is FOUR else "Your move")
    audit(player.press("Hint"), "Play with help?")
    audit(player.press("Use help"), "Play here")
    player.play_any().await_turn()
    expect(page.locator("[data-announcer]")).to_contain_text("Perfect played")
    audit(player.press("New game"), "Start a new game?")
    page.keyboard.press("Escape")
    expect(page.locator("[data-action=new]")).to_be_focused()
    if game is FOUR:
        player.press("Take back")
    else:
        audit(player.press("In 2 turns"), "to see where to play").press("Now")
    audit(player.finish(), "Play again")
    audit(player.press("Share"), "Copied")
    link = page.evaluate("navigator.clipboard.readText()").removesuffix("&colours=swapped")
    assert link.endswith(f"/review?moves={player.record.replace(' ', '+')}")

    audit(player.open(f"#/{game.key}/games"), "Practice")
    player.open("#/paste").page.get_by_role("textbox").fill("x9")
    audit(player.press("Open"), "Move 1 is not possible")
    page.get_by_role("textbox").fill("4")
    expect(page.locator("#fault")).to_be_empty()
    audit(player.open(f"#/{game.key}/path"), "Up next")
    player.open(f"#/{game.key}/games").page.locator("a.tile").click()
    player.press("All moves")
    expect(page.locator('[data-ply="1"]')).to_be_attached()
    expect(page.locator("[data-ply]:not([data-verdict])")).to_have_count(0)
    with_a_question = f"#/{FOUR.key}/review?moves={LOSSES[FOUR]}"
    player.open(with_a_question if game is FOUR else THREAT.removesuffix("&page=2"))
    audit(player, "made four").press("Next")
    audit(player, "Where can you block it?").await_turn()
    player.press("Show me").play_marked()
    audit(player, "That holds for now" if game is FOUR else "Blocked!")
    audit(player.press("All moves"), "Play from here")
    expect(page.get_by_role("slider", name="Who stood to win")).to_be_visible()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(page.locator('[data-ply="2"]')).to_have_attribute("aria-current", "step")

    audit(player.open(f"#/{game.key}/help"), "Playing well")
    audit(player.press("Play this move", exact=False), "Put it back")
    audit(player.open(f"#/{game.key}/learn?lesson=block"), "Lesson")
    wrong = {"four-in-a-row": "7", "orbit-four": "a4"}[game.key]
    audit(player.play([wrong]), "Not there")
    audit(player.press("Try again").press("Show me").play_marked(), "Well done")
    audit(player.open(f"#/{game.key}/puzzle?date=2027-03-02"), "to defend")
    audit(player.press("More puzzles"), "Pick a kind").press("Win in 2")
    for left in ("2 moves", "1 move"):
        player.sees(f"to win in {left}").await_turn()
        if player.press("Hint").page.locator("dialog").count():
            audit(player, "Play with help?").press("Use help")
        player.press("Show me").play_marked()
    audit(player, "Solved")


def test_the_strip_and_the_drill(player):
    player.open(THREAT).await_turn()
    audit(player, "Earlier in the game").await_turn()
    audit(player.press("In 2 turns"), "In 2 turns").control("b1").click()
    audit(player, "This square gets there")
    player.page.set_viewport_size({"width": 320, "height": 568})
    audit(player.open(NEARLY_FULL).press("In 8 turns"), "Final spin 5 of 5")
    audit(player.open(f"#/{ORBIT.key}/learn?lesson=where"), "Where will this piece be")
    audit(player.play(["a1"]), "Not there").press("Try again")
    audit(player.play(["d1"]), "That is where it goes")


def test_set_up_beat_perfect_links_and_slides(player):
    page = player.page
    audit(player.open(f"#/{FOUR.key}/setup"), "Whose move is it?")
    page.get_by_role("button", name="column 4, row 1").click()
    audit(player, "Yellow’s turn").press("Explore")
    audit(player, "A best move")

    audit(player.open(f"#/{FOUR.key}/road?step=3"), "Aim for this line").sees("Step 3 of 10")
    shown = player.record
    audit(player.play_marked(), "Now try it from memory").press("Try it")
    expect(player.board).to_have_attribute("data-record", shown)
    audit(player.open(f"#/{ORBIT.key}/road?step=1"), "Step 1 of 6")
    audit(player.press("Hint").press("Show me").play_marked(), "win it with no hint")
    audit(player.open(f"#/{FOUR.key}/road?step=1&climb=1"), "Step 1 of 10")
    audit(player.press("Hint"), "Show me").page.click("[data-action=hint]")
    audit(player.play_marked(), "Beat Perfect")

    audit(player.open(f"#/{SLIDES.key}/invite").play(["b2"]), "Now send it")
    audit(player.press("Copy link"), "Copied")
    link = "#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    page.evaluate("localStorage.clear()")
    audit(player.open().reload().open(link), "Who made the last move?").press("My friend")
    audit(player.play(["c2"]), "Tap a free square beside it")
    audit(player.play(["c1"]), "Now place")
    audit(player.play(["a1"]), "Now send it")
    audit(player.open(f"#/{SLIDES.key}/review?moves=b2+c2-c1/a1&at=2"), "A best move")
    audit(player.open(f"#/{SLIDES.key}/learn"), "Break a line")
    audit(player.open(f"#/{SLIDES.key}/puzzle?date=2027-03-01"), "to win in 1 move")


def test_settings_backups_and_faults(player, tmp_path):
    page = player.page

    def import_file(content):
        (tmp_path / "backup.json").write_bytes(content)
        with page.expect_file_chooser() as chooser:
            page.get_by_text("Import a backup").click()
        chooser.value.set_files(tmp_path / "backup.json")
        return player

    player.start("four-in-a-row", "friend").play("44")
    audit(player.open("#/settings"), "Your data")
    page.get_by_text("Reset statistics").click()
    audit(player, "Reset statistics?")
    player.press("Reset")
    with page.expect_download() as download:
        page.get_by_text("Export a backup").click()
    text = download.value.path().read_text()
    page.get_by_text("Licences").click()
    audit(player, "Mozilla Public License").open("#/settings")

    page.evaluate("localStorage.clear(); localStorage['pocketgames:settings'] = '{'")
    audit(player.reload(), "could not be read")
    player.press("Dismiss")
    for content in (
        b"\xff\xd8",
        b"\0\0\0\x18ftyp",
        b"[" * 999,
        text.encode()[:50],
        b" " * 2_000_000,
        b'{"a" 1}',
    ):
        audit(import_file(content), "cannot be imported")
        player.press("Close")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        audit(import_file(json.dumps(json.loads(text)).encode(encoding)), "Replace your data?")
        player.press("Replace")
    assert player.open("#/four-in-a-row/play").record == "44"

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    audit(player.press("Share"), "Copy this message")
    audit(player.open("#/orbit-four/play?opponent=%3Cimg%20src=x%3E%ff"), "<img src=x>")
    assert page.locator("img").count() == 0

    player.open("#/four-in-a-row/play")
    player.python("import pocketgames.ui.board as t; t.Board.press = lambda s, *_: s.positon")
    audit(player.play("1"), "Something went wrong")
    report = player.errors.pop()
    assert "AttributeError" in report
    assert f'ui/app.py", line {App.press.__code__.co_firstlineno}, in press' in report
    assert player.press("Try again").await_turn()
    assert player.record == "44"


def test_a_screen_reader_can_read_any_square(visit):
    page = visit().open("#/four-in-a-row/play?moves=445&opponent=friend").page
    expect(
        page.get_by_role("button", name="Column 4, from the bottom red, yellow")
    ).to_be_attached()
    assert page.get_by_role("cell").all_text_contents()[-4:-1] == ["red", "red", "empty"]
    page = visit().open("#/orbit-four/play?moves=a1&opponent=friend").page
    expect(page.get_by_role("button", name="b1, orange, moves to c1")).to_be_attached()
