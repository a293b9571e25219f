"""The move to an iPhone's home screen, between two profiles that share only a clipboard."""

import pytest
from playwright.sync_api import expect

from e2e.browsers import HURRY, PHONE

IPHONE = PHONE | {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) Safari"}
INSTALLED = "navigator.standalone = true;"
# As strict as WebKit: it answers only while a real tap is being handled.
CLIPBOARD = """{
    const inTap = (use) => async (text) => {
        if (window.event?.type === "click" && event.isTrusted) return use(text);
        throw new DOMException("No tap", "NotAllowedError");
    };
    navigator.clipboard.writeText = inTap((text) => writeClipboard(text));
    navigator.clipboard.readText = inTap(() => readClipboard());
}"""


@pytest.fixture
def iphone(visit):
    """Makes profiles on one phone."""
    copied = ["milk, eggs"]

    def profile(script=""):
        player = visit(IPHONE, script + HURRY + CLIPBOARD)
        player.page.expose_function("writeClipboard", copied.append)
        player.page.expose_function("readClipboard", lambda: copied[-1])
        return player

    return profile


def stored(player):
    return player.page.evaluate("({...localStorage})")


def test_the_data_goes_along_to_the_home_screen(iphone):
    app = iphone(INSTALLED).open().press("Bring my games from the browser")
    app.sees("something else was copied")

    tab = iphone().start("four-in-a-row", "friend").play("4")
    tab.open().press("Install").press("Copy my games").sees("Your games are copied")

    app.press("Try again").sees("Your games are here")
    save = "pocketgames:four-in-a-row:save"
    assert stored(app)[save] == stored(tab)[save]
    assert app.press("Continue", exact=False).record == "4"


def test_a_scripted_tap_is_refused_and_a_real_one_is_asked_for(iphone):
    app = iphone(INSTALLED).open()
    app.page.evaluate("document.querySelector('[data-action=bring_games]').click()")
    expect(app.page.locator("dialog")).to_contain_text("Nothing was pasted")


def test_settings_follows_the_browsers_promise_to_keep_the_data(visit):
    player = visit(PHONE, "navigator.storage.persist = async () => true").open("#/settings")
    player.sees("can delete your games").page.get_by_text("Export a backup").tap()
    expect(player.page.locator("main.sheet")).to_contain_text("until you clear its data")
