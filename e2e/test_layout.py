"""Screens under a player's own settings: large text, half a screen, forced or darkened colours."""

from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from e2e.browsers import HURRY, PHONE
from e2e.screens import RETURNING_PLAYER, every_screen


class Display(NamedTuple):
    width: int
    height: int
    text_size: int


LARGE_TEXT = Display(360, 740, text_size=32)
HALF_A_SCREEN = Display(390, 380, text_size=16)
ORDINARY = Display(390, 844, text_size=16)
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")
ADD_GRAPH = """() => {
    const graph = document.createElement("div");
    Object.assign(graph.style, { flex: "none", height: "6rem" });
    document.querySelector(".stage").before(graph);
}"""
SET_PROGRESS = """(part, names) => {
    for (const name of ["data-done", "data-current", "aria-current"]) part.removeAttribute(name);
    for (const name of names) part.setAttribute(name, "step");
}"""


def displays_of(page):
    """A function that changes the page's display. Text is sized as the browser's setting does."""
    devtools = page.context.new_cdp_session(page)

    def use(display):
        page.set_viewport_size({"width": display.width, "height": display.height})
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": display.text_size}})
        size = page.evaluate("getComputedStyle(document.documentElement).fontSize")
        assert size == f"{display.text_size}px"

    return use


def test_large_text_and_half_a_screen_spoil_no_screen(visit):
    """In Russian, whose long words are the hardest to fit."""
    player = visit(PHONE, HURRY + RETURNING_PLAYER, reduced_motion="reduce", locale="ru")
    use, faults = displays_of(player.page), {}
    for name in every_screen(player):
        for display in LARGE_TEXT, HALF_A_SCREEN:
            use(display)
            faults[name, display] = player.page.evaluate(LAYOUT_FAULTS)
        use(ORDINARY)
    assert len(faults) > 60
    assert {where: found for where, found in faults.items() if found} == {}


def test_the_board_keeps_its_size_between_a_graph_and_a_strip(visit):
    page = visit(PHONE, reduced_motion="reduce").open("#/orbit-four/play?opponent=friend").page
    use, strip = displays_of(page), page.locator("[data-ahead]").first
    page.evaluate(ADD_GRAPH)
    for display in LARGE_TEXT, HALF_A_SCREEN, ORDINARY, Display(844, 390, text_size=16):
        use(display)
        assert page.evaluate(LAYOUT_FAULTS) == [], display
        assert strip.bounding_box()["height"] >= 44, display


@pytest.mark.parametrize("game", ["four-in-a-row", "orbit-four"])
@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 667), (390, 844)])
def test_the_board_stays_still_when_the_offer_of_lessons_leaves(visit, game, width, height):
    player = visit(viewport={"width": width, "height": height}, reduced_motion="reduce").open()
    player.page.click(f'[data-action=play][data-value="{game}"]')
    player.await_turn()
    place = player.board.bounding_box()
    player.press("No thanks").page.wait_for_selector(".offer", state="detached")
    assert player.board.bounding_box() == pytest.approx(place, abs=0.5)


def test_the_check_finds_each_kind_of_fault(visit):
    page = visit(PHONE, reduced_motion="reduce").open("#/orbit-four/play?opponent=friend").page
    for selector, style, fault in (
        (".tools", {"marginTop": "-300px"}, "overlaps"),
        (".board", {"width": "190px"}, "the board has 190 px"),
        (".status", {"marginLeft": "400px"}, "leaves the screen"),
    ):
        page.eval_on_selector(selector, "(it, style) => { Object.assign(it.style, style) }", style)
        assert fault in "\n".join(page.evaluate(LAYOUT_FAULTS))


def test_progress_shows_in_forced_colours(visit):
    player = visit(PHONE, RETURNING_PLAYER, forced_colors="active", reduced_motion="reduce")
    for address, selector, current in (
        ("learn?lesson=block", ".steps.long i", "data-current"),
        ("puzzle", ".steps.few i", "data-current"),
        ("path", ".tiles:not(.titled) a", "aria-current"),
    ):
        parts = player.open(f"#/four-in-a-row/{address}").page.locator(selector)
        parts.first.wait_for()
        pictures = set()
        for names in [], ["data-done"], [current], ["data-done", current]:
            parts.first.evaluate(SET_PROGRESS, names)
            pictures.add(parts.first.locator("..").screenshot())
        assert len(pictures) == 4, selector


def test_the_loading_bar_shows_in_forced_colours(visit):
    player = visit(PHONE, forced_colors="active", reduced_motion="reduce")
    player.page.route("**/pyodide.*.wasm", lambda route: None)
    player.page.goto(player.site + "#/settings")
    bar = player.page.locator("#progress")
    assert "gradient" in bar.evaluate("bar => getComputedStyle(bar).backgroundImage")


def test_without_scripts_the_notice_is_the_whole_screen(visit):
    player = visit(PHONE, java_script_enabled=False)
    player.page.goto(player.site)
    box = player.page.locator("noscript .notice").bounding_box()
    assert box == {"x": 0, "y": 0} | PHONE["viewport"]


def test_naming_a_friend_does_not_zoom_an_iphone(visit):
    player = visit(PHONE, reduced_motion="reduce").open("#/orbit-four/invite").play(["b2"])
    player.page.click("[data-action=naming]:not([aria-disabled])")
    expect(player.page.get_by_role("textbox")).to_have_css("font-size", "16px")


def test_automatic_dark_mode_leaves_the_light_theme_alone(visit):
    player = visit(PHONE, color_scheme="dark", reduced_motion="reduce").open("#/settings")
    page = player.press("Light").page
    heading = page.locator(".bar")
    light = heading.screenshot()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert heading.screenshot() == light


def test_a_drawn_board_lines_up_in_the_paste_form(visit):
    page = visit(PHONE).open("#/paste").page
    widths = page.get_by_role("textbox").evaluate(
        """(field, rows) => {
            const pen = document.createElement("canvas").getContext("2d");
            pen.font = `16px ${getComputedStyle(field).fontFamily}`;
            return rows.map(row => pen.measureText(row).width);
        }""",
        [". . . . . . .", "X O X O X O X", "|_|_|o|x|_|_|"],
    )
    assert len(set(widths)) == 1
