"""Which language the page speaks, from its first paint on, and whether every screen fits."""

import pytest
from playwright.sync_api import expect

from e2e.browsers import HURRY, PHONE
from e2e.player import held_back
from e2e.screens import RETURNING_PLAYER, every_screen
from pocketgames.site.languages import LOCALES

LANGUAGES = ["en", *(file.stem.replace("_", "-") for file in sorted(LOCALES.glob("*.po")))]
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
# Text that leaves its control, touches the top or breaks in a word; and a page that scrolls amiss.
MISFITS = """() => {
    const found = [], root = document.documentElement, range = new Range();
    // Not `innerWidth`, which on a phone grows with whatever overflows.
    if (root.scrollWidth > root.clientWidth) found.push("scrolls sideways");
    const isTable = document.querySelector(".board-page");
    if (isTable && root.scrollHeight > root.clientHeight) found.push("too tall");
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement;
        if (parent.closest(".unseen, svg") || !parent.checkVisibility()) continue;
        const holder = parent.closest(".badge.corner, [data-marked] .badge") ||
            parent.closest("button, a, .seat, .status, dialog, main");
        const box = (holder || root).getBoundingClientRect();
        for (const word of node.data.matchAll(/[\\p{sc=Latn}\\p{sc=Cyrl}]+|\\S/gu)) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const [first, ...more] = range.getClientRects();
            if (first.left < box.left - 1 || first.right > box.right + 1) found.push(node.data);
            if (parent.closest(".titles") && first.top + scrollY < 1) found.push(`top: ${word[0]}`);
            if (more.some(({ top }) => top > first.top + 5)) found.push(`broken: ${word[0]}`);
        }
    }
    return [...new Set(found)];
}"""
FIRST_SIGHT = """window.seen = new Set();
    (function look() {
        const button = document.querySelector(".links a");
        if (button?.checkVisibility({ visibilityProperty: true })) seen.add(button.textContent);
        requestAnimationFrame(look);
    })();"""


def speaking(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)} }});"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_small_phone(visit, language):
    script = HURRY + RETURNING_PLAYER + speaking(language)
    player = visit(SMALL_PHONE, script, reduced_motion="reduce")
    misfits = {name: player.page.evaluate(MISFITS) for name in every_screen(player)}
    assert len(misfits) > 30
    assert {name: found for name, found in misfits.items() if found} == {}
    expect(player.page.locator("html")).to_have_attribute("lang", language)


def test_the_check_finds_text_that_does_not_fit(visit):
    page = visit(SMALL_PHONE).open().page
    page.evaluate("document.querySelector('.lead h2').textContent = 'Lessons'.repeat(9)")
    assert any("Lessons" in misfit for misfit in page.evaluate(MISFITS))


def test_it_follows_the_browsers_list(visit):
    page = visit().open().page
    choose = """([tags, chosen]) => {
        Object.defineProperty(navigator, "languages", { value: tags, configurable: true });
        return preferences.languageFor(chosen);
    }"""
    for tags, chosen, expected in (
        ("es-MX en", "", "es"),
        ("nl-BE fr-BE", "", "fr"),
        ("en-GB de", "", "en"),
        ("pt-PT", "", "pt-BR"),
        ("zh-CN", "", "zh-Hans"),
        ("zh-TW ru", "", "ru"),
        ("zh-TW zh en", "", "en"),
        ("zh", "", "zh-Hans"),
        ("ja", "", "en"),
        ("es", "de", "de"),
        ("es", "<klingon>", "es"),
    ):
        assert page.evaluate(choose, [tags.split(), chosen]) == expected, tags


def test_no_english_is_ever_painted_and_one_language_is_loaded(visit, host):
    player = visit(PHONE, speaking("es-MX") + FIRST_SIGHT)
    release = held_back(player)
    early = player.sees("Aprender").page.locator(".links").first.inner_text()
    release()
    assert player.ready().page.locator(".links").first.inner_text() == early
    assert player.page.evaluate("[...seen]") == ["Aprender"]
    assert [path.split(".")[1] for path in host.requests if "words-" in path] == ["words-es"]


def test_without_its_language_file_it_starts_in_english_and_tries_again(visit, host):
    host.refuses = lambda path: "words-" in path
    player = visit(script=speaking("ru")).open().sees("could not be downloaded")
    assert player.page.inner_text("main").isascii()
    assert player.page.get_attribute("html", "lang") == "en"
    host.refuses = lambda path: False
    player.sees("Четыре в ряд").errors.clear()


def test_a_language_tag_that_intl_refuses(visit):
    player = visit(script=RETURNING_PLAYER + speaking("en-US@posix"))
    player.open("#/four-in-a-row/games").sees("12/25/25")


@pytest.mark.parametrize("file", ["loader.", "stdlib."])
def test_the_loaders_messages_are_translated(visit, host, file):
    host.refuses = lambda path: file in path
    player = visit(script=speaking("ru"))
    player.page.goto(player.site)
    expect(player.page.locator("#trouble")).to_be_visible()
    expect(player.page.locator("#retry")).to_have_text("Ещё раз")
    assert not any(
        letter.isascii() and letter.isalpha() for letter in player.page.inner_text("#trouble")
    )
    player.errors.clear()


@pytest.mark.parametrize("copy", ["offline", "one file"])
def test_changing_language_needs_no_server_and_is_remembered(visit, host, dist, copy):
    player = visit(service_workers="allow")
    if copy == "one file":
        player.site = (dist / "pocketgames.html").as_uri()
    # Stored once, so that nothing but the app writes during the reload that is under test.
    player.open("#/settings").page.evaluate(f"localStorage.clear(); {RETURNING_PLAYER} 0")
    player.reload().sees("Ready to play offline" if copy == "offline" else "is one file")
    host.refuses = lambda path: True
    player.press("Language", exact=False).press("Deutsch").sees("Einstellungen")
    player.reload().sees("Einstellungen")
    player.open("#/four-in-a-row/games").sees("25.12.25")
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    player.errors = [error for error in player.errors if "404" not in error]
