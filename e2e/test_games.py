"""Whole games and their input, in Chromium."""

import json
import time

import pytest
from playwright.sync_api import expect

from e2e.browsers import HURRY, PHONE
from pocketgames.notation.records import read_record
from tests.support.examples import (
    DRAW_AFTER_FIVE,
    FIFTH_SPIN_WIN,
    LINE_EACH,
    STORED,
    WIN_ON_THEIR_MOVE,
)

FRIENDS = "#/four-in-a-row/play?moves=&opponent=friend"


def test_by_mouse_against_the_grandmaster(visit):
    player = (
        visit(script=HURRY, reduced_motion="reduce").start("four-in-a-row", "grandmaster").play("1")
    )
    player.await_turn()
    assert int(player.board.get_attribute("data-depth")) > 0
    player.finish().sees("Grandmaster wins")
    expect(player.page.locator(".board .winning-line").first).to_be_attached()
    expect(player.page.locator(".titles p")).to_have_text("1\xa0loss")
    player.reload().open().sees("1\xa0loss")


def test_by_touch_against_perfect(visit, game):
    player = visit(PHONE, HURRY, reduced_motion="reduce").start(game.key, "perfect").finish("tap")
    ending = read_record(game, player.record)
    assert player.board.get_attribute("data-status") == ending.status == "second"
    player.press("Play again").await_turn()
    assert player.record == ""


def test_by_keyboard_from_the_start_screen(visit):
    player = visit(script=HURRY, reduced_motion="reduce").open()
    keyboard = player.page.keyboard

    def tab_to(selector, key="Tab"):
        for _ in range(30):
            keyboard.press(key)
            if player.page.evaluate("s => document.activeElement.matches(s)", selector):
                return keyboard.press("Enter")
        pytest.fail(f"{selector} cannot be reached")

    tab_to("[data-action=opponents]")
    tab_to('[data-value="friend"]')
    tab_to("[data-action=play]")
    for keys in ["Enter", "ArrowLeft Enter", "4", "3", "ArrowRight Space", "3", "4"]:
        player.await_turn()
        for key in keys.split():
            keyboard.press(key)
        expect(player.page.locator("[data-move]:focus")).to_have_css("outline-style", "solid")
    assert player.sees("Red wins").record == "4343434"
    tab_to("[data-action=new]")
    expect(player.page.locator("[data-move]:focus")).to_be_attached()


@pytest.mark.parametrize(
    ("record", "status", "words"),
    [
        (WIN_ON_THEIR_MOVE, "first", "any move would finish it"),
        (LINE_EACH, "draw", "both sides got a line"),
        (FIFTH_SPIN_WIN, "second", "Final spin 5 decided it"),
        (DRAW_AFTER_FIVE, "draw", "even after five final spins"),
        ("d1 d3 c3 d1 c1 d4 c2", "first", "The line is a3–d3"),
    ],
)
def test_each_ending_of_orbit_four(visit, record, status, words):
    *opening, second_last, last = record.split()
    player = visit(PHONE, HURRY).open(f"#/orbit-four/play?opponent=friend&moves={''.join(opening)}")
    player.play([second_last, last], "tap")
    assert player.board.get_attribute("data-status") == status
    expect(player.status).to_contain_text(words)


def test_a_finger_slides_and_lets_go_or_cancels_far_away(visit):
    player = visit(PHONE).open(FRIENDS)
    touch = player.page.context.new_cdp_session(player.page)

    def send(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    top = player.control(1).bounding_box()["y"] + 20
    for end in (200, 820), (player.centre(6)[0], top):
        send("touchStart", (player.centre(1)[0], top))
        send("touchMove", (player.centre(3)[0], top))
        expect(player.page.locator(".waiting")).to_have_css(
            "transform", "matrix(1, 0, 0, 1, 280, 54)"
        )
        assert player.record == ""
        send("touchMove", end)
        send("touchEnd")
    expect(player.board).to_have_attribute("data-record", "6")


def frozen(player):
    """Stop the page's timers, so that no machine is too slow to tap twice within one move."""
    player.page.evaluate("""() => {
        const { setTimeout } = window, held = [];
        window.setTimeout = (...call) => held.push(call);
        window.thaw = () => {
            window.setTimeout = setTimeout;
            held.forEach(call => setTimeout(...call));
        };
    }""")
    return player


def test_a_double_tap_or_a_held_key_plays_once(visit):
    player = frozen(visit().open(FRIENDS))
    player.control(4).dblclick()
    player.page.mouse.down()
    player.page.evaluate("thaw()")
    player.await_turn()
    player.page.mouse.up()
    assert player.record == "4"
    player.page.keyboard.down("Enter")
    player.await_turn()
    player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    assert player.record == "44"


def test_a_full_column_refuses(visit):
    player = visit().open("#/four-in-a-row/play?moves=111111&opponent=friend").play("1")
    assert player.sees("Column 1 is full").record == "111111"


def test_the_picture_ends_equal_to_the_position_after_fast_play_and_a_resize(visit, game):
    player = visit().open(f"#/{game.key}/play?moves=&opponent=friend")
    for number, move in enumerate(read_record(game, game.view.sample).moves):
        player.play([move]).page.set_viewport_size({"width": 700 + number % 2 * 90, "height": 600})
    devtools = player.page.context.new_cdp_session(player.page)
    for state in ("frozen", "active"):  # As when a phone puts the app away in mid-move.
        devtools.send("Page.setWebLifecycleState", {"state": state})
    player.await_turn()
    pieces = """async () => {
        await Promise.all(document.getAnimations().map(a => a.finished));
        return [...document.querySelectorAll('.board [data-part^=piece] use')].map(piece => {
            const { x, y } = piece.getBoundingClientRect();
            return [Math.round(x), Math.round(y), piece.getAttribute('href')];
        });
    }"""
    played = player.page.evaluate(pieces)
    assert len(played) == read_record(game, game.view.sample).ply
    assert played == player.reload().page.evaluate(pieces)


def test_a_game_resumes_after_a_reload_on_the_bots_turn(visit, game):
    player = visit().start(game.key, game.levels[2].key)
    player.await_turn()
    before = frozen(player).play_any().record
    player.reload().await_turn()
    after = player.record
    assert read_record(game, after).moves[:-1] == read_record(game, before).moves
    assert player.open().press("Continue").record == after


def test_back_and_forward(visit):
    player = visit().start("four-in-a-row", "friend").play("4").press("New game")
    player.page.go_back()
    expect(player.sees("Continue").page.locator("dialog")).to_have_count(0)
    player.page.go_forward()
    expect(player.board).to_have_attribute("data-record", "4")


def test_back_finds_the_start_screen_scrolled_as_it_was(visit):
    player = visit(viewport={"width": 320, "height": 400}).open()
    player.page.click('a[href="#/orbit-four/path"]')
    player.sees("Up next").until("scrollY === 0")
    player.page.go_back()
    expect(player.page.locator('a[href="#/orbit-four/path"]')).to_be_in_viewport()


def test_the_arrow_adds_nothing_to_the_history_and_back_from_the_start_screen_leaves(visit):
    player = visit().open()
    for address in ("orbit-four/path", "settings", "four-in-a-row/games"):
        player.page.click(f'a[href="#/{address}"]')
        player.page.get_by_role("link", name="Back", exact=True).click()
        player.sees("Pocket Games")
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_the_arrow_leaves_a_review_for_the_list_as_it_was(visit):
    past = json.loads(STORED["pocketgames:four-in-a-row:history"])
    past["games"] *= 20
    script = f"localStorage['pocketgames:four-in-a-row:history'] = {json.dumps(past)!r}"
    player = visit(PHONE, script).open().open("#/four-in-a-row/games")
    player.page.locator("a.tile").last.tap()
    expect(player.board).to_be_visible()
    player.page.get_by_role("link", name="Back", exact=True).tap()
    expect(player.page.locator("a.tile").last).to_be_in_viewport()


def test_lifting_a_finger_after_a_look_plays_nothing(visit):
    player = visit(PHONE).open("#/orbit-four/play?opponent=friend")
    devtools, began = player.page.context.new_cdp_session(player.page), time.time()
    place = dict(zip("xy", player.centre("b2"), strict=True))

    def touch(kind, points, after):
        event = {"type": kind, "touchPoints": points, "timestamp": began + after}
        devtools.send("Input.dispatchTouchEvent", event)

    touch("touchStart", [place], 0)
    expect(player.page.locator(".strip .thumbnail .bright")).to_have_count(4)
    touch("touchEnd", [], 0.8)
    assert player.sees("Tap to play").record == ""
    touch("touchStart", [place], 3)
    touch("touchEnd", [], 3.1)
    expect(player.board).to_have_attribute("data-record", "b2")


def test_plain_events_under_any_name_do_no_harm(visit):
    player = visit().open(FRIENDS)
    player.page.evaluate(
        """names => {
            for (const target of [window, document, document.querySelector("[data-move]")])
                for (const name of names) target.dispatchEvent(new Event(name, { bubbles: true }));
        }""",
        [
            "keydown",
            "pointerdown",
            "pointerover",
            "pointerup",
            "pointercancel",
            "mousedown",
            "click",
            "contextmenu",
            "focusin",
            "submit",
            "cancel",
            "close",
            "storage",
            "online",
        ],
    )
    assert player.play("4").record == "4"


def test_two_tabs_follow_one_game_and_count_it_once(visit):
    one = visit(script=HURRY, reduced_motion="reduce").start("four-in-a-row", "master")
    two = visit(context=one.page.context).open("#/four-in-a-row/play")
    one.finish()
    expect(two.board).to_have_attribute("data-record", one.record)
    two.press("Play again").finish()
    one.open().sees("2\xa0losses")


def test_blocked_storage(visit):
    block = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    player = visit(script=block).start("four-in-a-row", "friend").play("44")
    assert player.sees("not letting Pocket Games save").record == "44"


def test_a_record_with_comment_lines_can_be_pasted(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"]).open("#/paste")
    field = player.page.get_by_role("textbox")
    field.fill("# my game 4453")
    player.press("Open").sees("is a comment")
    field.select_text()
    player.page.evaluate("navigator.clipboard.writeText('# game 1\\r\\n44\\n53\\n# the end')")
    field.press("ControlOrMeta+v")
    expect(player.press("Review").board).to_have_attribute("data-record", "4453")


def test_a_tap_meant_for_take_back_does_not_land_on_play_again(visit):
    player = visit(PHONE).open("#/four-in-a-row/play?moves=121212&opponent=friend")
    box = player.page.locator("[data-action=take_back]").bounding_box()
    # The hold is a timer of 700 ms. Stopping it makes the tap early on any machine.
    player.page.evaluate("""() => {
        const { setTimeout } = window;
        window.setTimeout = (...call) => {
            if (call[1] === 700) window.release = call[0];
            else return setTimeout(...call);
        };
    }""")
    player.play("1", "tap").sees("Red wins")
    place = box["x"] + box["width"] / 2 - 20, box["y"] + box["height"] / 2
    player.page.touchscreen.tap(*place)
    assert player.sees("Red wins").record == "1212121"
    assert "moves=" in player.page.url
    player.page.evaluate("release()")
    player.page.touchscreen.tap(*place)
    player.page.wait_for_url("**/play")


def test_the_board_keeps_its_size_when_a_game_ends(visit):
    player = visit(PHONE, reduced_motion="reduce", viewport={"width": 320, "height": 568})
    for move in "17":
        player.open(
            f"#/four-in-a-row/play?moves=12121{2 + (move == '1')}&opponent=master"
        ).await_turn()
        before = player.board.bounding_box()
        assert not player.play(move).await_turn()
        assert player.board.bounding_box() == before


def test_a_warning_stays_in_view_far_down_a_page(visit):
    player = visit(PHONE, viewport={"width": 320, "height": 568}).open("#/settings")
    player.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; 0")
    player.press("Dark").page.get_by_text("Licences").scroll_into_view_if_needed()
    assert player.page.evaluate("scrollY") > 0
    expect(player.page.locator(".banner")).to_be_in_viewport(ratio=1)


def test_a_slid_piece_glides(visit):
    player = visit(reduced_motion="no-preference")
    player.open("#/orbit-four-slide/play?moves=b2&opponent=friend").play(["c2"])
    player.page.evaluate("ontransitionend = ({ target }) => target.dataset.glided = ''; 0")
    glided = player.play(["c1"]).page.locator(".drawing [data-glided]")
    expect(glided).to_have_attribute("data-part", "piece-1")


def test_a_slide_by_taps_by_dragging_and_by_keyboard(visit):
    player = visit().open("#/orbit-four-slide/play?moves=b2&opponent=friend")
    assert player.play(["c2", "c1", "b3"]).record == "b2 c2-c1/b3"
    player.await_turn()
    player.control("b2").drag_to(player.control("a2"))
    player.sees("Now place").control("a2").drag_to(player.control("b2"))  # Back again.
    player.control("d1").drag_to(player.control("a1"))
    assert player.sees("only a look").record == "b2 c2-c1/b3"
    player.control("b2").click()
    player.control("a2").dblclick()
    assert player.sees("Now place").play(["d4"]).record.endswith(" b2-a2/d4")
    player.await_turn()
    for key in (
        "ArrowLeft",
        "Enter",
        "ArrowDown",
        "Enter",
        "Escape",
        "ArrowUp",
        "Enter",
        "ArrowLeft",
        "Enter",
        "ArrowRight",
        "Enter",
    ):
        player.page.keyboard.press(key)
    assert player.record.endswith(" c4-b4/c4")
