"""Motion, sound and layout."""

from math import hypot, sqrt

import pytest
from playwright.sync_api import expect

from e2e.browsers import PHONE
from pocketgames.games.four_in_a_row.view.falling import GRAVITY, REBOUND
from pocketgames.games.four_in_a_row.view.geometry import WIDTH
from pocketgames.ui.board import LOOK_MS
from tests.support.examples import STORED

# Plays a move, stops its animation at each moment, and reads the piece's centre in SVG units.
SEEK = """([move, part, times]) => {
    document.querySelector(`[data-move="${move}"]`).click();
    const piece = document.querySelector(`.board [data-part="${part}"]`);
    const [animation] = piece.getAnimations();
    return times.map(time => {
        animation.pause();
        animation.currentTime = time;
        const toUnits = piece.ownerSVGElement.getScreenCTM().inverse();
        const { e, f } = toUnits.multiply(piece.getScreenCTM());
        return [e, f];
    });
}"""
SPY_ON_SOUND = """
    window.starts = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (at) {
        starts.push(at);
        window.context = this.context;
        start.call(this, at);
    };
    navigator.audioSession = {};
"""


def height_at(time, drop):
    first = sqrt(2 * drop / GRAVITY)
    if time < first:
        return drop - GRAVITY * time**2 / 2
    time, speed = time - first, GRAVITY * first
    for _ in range(2):
        speed *= REBOUND
        if time < 2 * speed / GRAVITY:
            return speed * time - GRAVITY * time**2 / 2
        time -= 2 * speed / GRAVITY
    return 0


@pytest.mark.parametrize(("record", "drop"), [("", 624), ("44444", 124)])
def test_a_disc_is_within_a_pixel_of_the_formula_and_clicks_on_each_impact(visit, record, drop):
    player = visit(script=SPY_ON_SOUND).open(f"#/four-in-a-row/play?moves={record}&opponent=friend")
    times = list(range(0, 480, 7))
    places = player.page.evaluate(SEEK, ["4", f"piece-{len(record) + 1}", times])
    pixels_per_unit = player.board.bounding_box()["width"] / WIDTH
    for time, (_, y) in zip(times, places, strict=True):
        assert abs(54 + drop - y - height_at(time, drop)) * pixels_per_unit < 1

    first, second, third = player.page.evaluate("starts")
    fall = sqrt(2 * drop / GRAVITY) / 1000
    assert second - first == pytest.approx(2 * REBOUND * fall, abs=1e-4)
    assert third - second == pytest.approx(2 * REBOUND**2 * fall, abs=1e-4)


def test_orbit_pieces_stay_on_their_tracks(visit):
    player = visit().open("#/orbit-four/play?moves=&opponent=friend")
    times = list(range(0, 800, 20))
    places = player.page.evaluate(SEEK, ["b2", "piece-1", times])
    assert all(hypot(x - 230, y - 230) == pytest.approx(70.7, abs=0.5) for x, y in places)
    assert [round(n) for n in (*places[0], *places[-1])] == [180, 280, 280, 280]
    player.await_turn()
    places = player.page.evaluate(SEEK, ["d1", "piece-2", times])
    assert {round(x) for x, _ in places} == {380}
    assert len({round(y) for _, y in places}) > 10


def test_sound_resumes_at_the_next_tap_in_the_ambient_session(visit):
    player = (
        visit(PHONE, SPY_ON_SOUND).open("#/four-in-a-row/play?opponent=friend").play("4", "tap")
    )
    player.page.evaluate("context.suspend()")
    player.play("4", "tap").until("context.state === 'running'")
    assert player.page.evaluate("navigator.audioSession.type") == "ambient"


def test_the_landing_preview_follows_its_setting(visit):
    player = visit().open("#/orbit-four/play?opponent=friend")
    player.control("a1").hover()
    expect(player.page.locator(".strip .thumbnail .bright")).to_have_count(4)
    player.open("#/settings").page.get_by_role("switch", name="lands").click()
    player.open("#/orbit-four/play?opponent=friend").control("a2").hover()
    expect(player.control("a2")).to_have_attribute("tabindex", "0")
    player.page.wait_for_timeout(2 * LOOK_MS)
    expect(player.page.locator(".strip .thumbnail")).to_have_count(0)


def test_reduced_motion_moves_nothing(visit):
    player = visit(reduced_motion="reduce").open("#/four-in-a-row/play?opponent=friend")
    moving = """() => {
        document.querySelector('[data-move="4"]').click();
        return document.getAnimations().length;
    }"""
    assert player.page.evaluate(moving) == 0
    assert player.record == "4"


def test_board_status_and_controls_fit_every_size(visit, game):
    player = visit(PHONE, reduced_motion="reduce").start(game.key, game.levels[3].key)
    for page in ("play", "puzzle", "learn", f"review?moves={game.view.sample}&at=3"):
        player.open(f"#/{game.key}/{page}").await_turn()
        for width, height in (320, 568), (390, 844), (568, 320), (844, 390), (1280, 800):
            player.page.set_viewport_size({"width": width, "height": height})
            used = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
            assert player.page.evaluate(used) == [width, height], page
            box = player.page.locator("[data-move]").first.bounding_box()
            assert min(box["width"], box["height"]) >= 30


def test_many_warnings_leave_the_tools_on_a_small_screen(visit):
    damaged = dict.fromkeys(STORED, "{") | {"pocketgames:settings": '{"version": 99}'}
    player = visit(
        PHONE, f"Object.assign(localStorage, {damaged})", viewport={"width": 320, "height": 568}
    )
    player.open("#/four-in-a-row/play").sees("A copy is kept")
    expect(player.page.locator(".tools")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("device", "chosen"), [("light", "Dark"), ("dark", "Light")])
def test_a_chosen_theme_holds_from_the_first_paint(visit, device, chosen):
    page_colour = "getComputedStyle(document.documentElement).backgroundColor"
    expected = visit(color_scheme=chosen.lower()).open().page.evaluate(page_colour)
    player = visit(color_scheme=device).open("#/settings")
    assert (
        player.page.evaluate(page_colour)
        != expected
        == player.press(chosen).page.evaluate(page_colour)
    )
    player.page.route("**/pyodide.*.wasm", lambda route: None)
    player.page.reload()
    assert player.page.evaluate(page_colour) == expected


def test_the_automatic_theme_and_the_toolbar_follow_the_device(visit):
    player = visit(color_scheme="light").open("#/settings")
    page, toolbar = player.page, player.page.locator("meta[name=theme-color]")
    for scheme, colour in ("dark", (0x12, 0x14, 0x1F)), ("light", (0xF6, 0xF2, 0xEA)):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_css("background-color", f"rgb{colour}")
        expect(toolbar).to_have_attribute("content", f"#{bytes(colour).hex()}")


def test_a_long_level_name_stays_whole_beside_its_disc(visit):
    page = visit(PHONE).start("four-in-a-row", "grandmaster").sees("Your turn").page
    for size in ("100%", "200%"):
        page.evaluate("size => document.documentElement.style.setProperty('font-size', size)", size)
        disc, name = (
            page.locator(".seat").last.locator(part).bounding_box() for part in (".piece", "b")
        )
        assert name["y"] < disc["y"] + disc["height"] / 2 < name["y"] + name["height"]
        assert name["width"] > 3 * name["height"]


def test_double_size_text_needs_no_sideways_scrolling(visit):
    player = visit(PHONE).open()
    player.page.evaluate("document.documentElement.style.setProperty('font-size', '200%')")
    for address in ("", "settings", "orbit-four/play", "orbit-four/help", "four-in-a-row/puzzle"):
        player.open(f"#/{address}")
        assert player.page.evaluate("document.documentElement.scrollWidth") == 390, address


def test_forced_colours_leave_every_button_readable(visit):
    page = visit(forced_colors="active").open().page
    inks = page.eval_on_selector_all(
        "#app button", "all => all.map(b => getComputedStyle(b).color)"
    )
    assert set(inks) == {"rgb(0, 0, 0)"}
