"""What phones do differently, on stand-ins for the browser's objects."""

import json

from playwright.sync_api import expect

from e2e.browsers import PHONE

SHARE_SHEET = "navigator.share = async data => { window.sent = data; };"
COUNT_CONTEXTS = """window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
    };"""
ALWAYS_SCROLLS = """const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () { focus.call(this); };"""


def test_installed_on_ios_a_backup_goes_to_the_share_sheet(visit):
    player = visit(PHONE, SHARE_SHEET + "navigator.standalone = true").open("#/settings")
    player.press("Dark").page.get_by_text("Export a backup").tap()
    text = player.sees("where you sent it").page.evaluate("sent.files[0].text()")
    assert json.loads(text)["documents"]["settings"]["theme"] == "dark"


def test_in_a_macs_dock_a_backup_is_downloaded(visit):
    player = visit({}, SHARE_SHEET + "navigator.standalone = true").open("#/settings")
    with player.page.expect_download() as download:
        player.page.get_by_text("Export a backup").click()
    assert json.loads(download.value.path().read_text())["format"] == "pocketgames-backup"


def test_a_shared_link_passes_on_no_trackers(visit):
    player = visit(PHONE, SHARE_SHEET)
    player.open("?fbclid=1#/four-in-a-row/play?moves=44&opponent=friend&utm_source=x").press(
        "Share"
    )
    link = f"{player.site}#/four-in-a-row/play?moves=44&opponent=friend"
    assert player.page.evaluate("sent")["text"].splitlines()[-1] == link


def test_sound_has_a_new_context_after_the_page_was_hidden(visit):
    player = (
        visit(PHONE, COUNT_CONTEXTS).open("#/four-in-a-row/play?opponent=friend").play("4", "tap")
    )
    player.page.evaluate("""() => {
        for (const value of [true, false]) {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }
    }""")
    player.play("4", "tap").until("contexts.map(each => each.state).join() === 'closed,running'")


def test_back_restores_the_scroll_position_where_focusing_always_scrolls(visit):
    player = visit(script=ALWAYS_SCROLLS, viewport={"width": 320, "height": 400}).open()
    link = player.page.locator('a[href="#/orbit-four/games"]')
    link.click()
    player.sees("Your last games").until("scrollY === 0")
    player.page.go_back()
    expect(link).to_be_in_viewport()


def test_dark_reader_is_asked_to_leave_the_page_alone(visit):
    expect(visit().open().page.locator('meta[name="darkreader-lock"]')).to_be_attached()


def test_the_current_move_stays_in_sight_when_the_phone_is_turned(visit):
    player = visit(viewport={"width": 844, "height": 390})
    page = player.open("#/four-in-a-row/review?moves=47127411721272&at=13").page
    current = page.locator('[data-ply="14"][data-verdict]')
    expect(current).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size({"width": 320, "height": 568})
    expect(current).to_be_in_viewport(ratio=0.9)


WAKE_LOCK = """
    window.locks = [];
    window.isLit = () => locks.some(lock => !lock.released);
    const request = async () => {
        const lock = { released: false, release: async () => { lock.released = true; } };
        locks.push(lock);
        return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    const { setTimeout } = window;
    window.setTimeout = (call, ms, ...rest) => {
        if (ms >= 120000 && ms <= 600000) window.minutesPass = call;
        return setTimeout(call, ms, ...rest);
    };"""


def test_the_screen_stays_lit_for_some_minutes_after_a_touch_on_a_board(visit):
    player = visit(PHONE, WAKE_LOCK).open()
    assert player.page.evaluate("locks") == []
    player.open("#/four-in-a-row/play?opponent=friend").until("isLit()")
    player.page.evaluate("minutesPass()")
    player.until("!isLit()").play("4", "tap").until("isLit()")
    player.page.evaluate("""() => {
        locks.forEach(lock => lock.release());  // As hiding the page does.
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }""")
    player.until("isLit()").open().until("!isLit()")
