"""Reading aloud, with a stand-in for the device's voices."""

import pytest
from playwright.sync_api import expect

from e2e.browsers import PHONE
from pocketgames.ui.addresses import lesson_link
from tests.support.examples import FOUR

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}

# As strict as WebKit. It drops all speech until some is asked for in a real tap, and any that
# follows a cancel at once. It calls every voice the default, and lists the joke voices first.
SPEECH = """
let voices = [], allowed = false, cancelled = false;
window.queue = [];
const synthesis = Object.assign(new EventTarget(), {
  getVoices: () => voices,
  pending: false,
  cancel: () => { queue = []; cancelled = true; setTimeout(() => { cancelled = false; }, 100); },
  speak: ({text, voice, lang}) => {
    allowed ||= window.event?.type === "click" && window.event.isTrusted;
    if (allowed && text && !cancelled) queue.push([text, lang, voice?.voiceURI ?? "system"]);
  },
});
Object.defineProperty(synthesis, "speaking", {get: () => queue.length > 0});
Object.defineProperty(window, "speechSynthesis", {value: synthesis});
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.install = (local, jokes = []) => {
  const voice = (lang, voiceURI, localService) => ({lang, voiceURI, localService, default: true});
  voices = [
    ...["en-US", "zh-CN"].map((lang) => voice(lang, "remote", false)),
    ...jokes.map((address) => voice("en-US", address, true)),
    ...local.map((lang) => voice(lang, "ordinary", true)),
  ];
  synthesis.dispatchEvent(new Event("voiceschanged"));
};
"""
JOKES = [
    "com.apple.speech.synthesis.voice.Albert",
    "com.apple.eloquence.en-US.Eddy",
    "Bad News",
    "Grandma (English (US))",
]
READS_ALOUD = """localStorage["pocketgames:settings"] =
    JSON.stringify({version: 3, sound: true, read_aloud: true});"""


def test_only_a_local_voice_of_the_language_reads(visit):
    example = next(each for each in FOUR.teacher.lessons if each.positions)
    player = visit(SMALL_PHONE, SPEECH, locale="en-US").open(lesson_link(FOUR, example.key))
    page = player.sees("Try it").page
    offer, board = page.get_by_role("button", name="Read aloud"), player.board.bounding_box()
    page.evaluate("install(['de-DE'])")
    expect(offer).to_have_count(0)
    page.evaluate("install(['de-DE', 'en-AU', 'en_US'])")
    offer.click()
    shown = player.status.locator("p").all_text_contents()
    assert page.evaluate("queue") == [[text, "en-US", "ordinary"] for text in shown]
    assert player.board.bounding_box() == board

    player.reload().sees("Try it").page.evaluate("install(['en-GB'])")
    player.press("Try it").until("queue.length > 0")
    task = player.status.locator("p").all_text_contents()
    assert page.evaluate("queue") == [[text, "en-GB", "ordinary"] for text in task]
    assert task != shown
    page.evaluate("""Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"))""")
    assert page.evaluate("queue") == []


def test_chinese_is_not_read_in_cantonese(visit):
    page = visit(PHONE, SPEECH, locale="zh-CN").open("#/settings").page
    switch = page.locator("[data-action=read_aloud]")
    page.evaluate("install(['zh-HK', 'en-US'])")
    expect(switch).to_have_count(0)
    page.evaluate("install(['zh-HK', 'zh-TW', 'zh-CN'])")
    switch.click()
    assert page.evaluate("queue.map(each => each[1])") == ["zh-CN"]


@pytest.mark.parametrize(("local", "voice"), [(["en-GB"], "ordinary"), ([], "system")])
def test_a_joke_voice_never_reads(visit, local, voice):
    page = visit(PHONE, SPEECH, locale="en-US").open("#/settings").page
    page.evaluate(f"install({local}, {JOKES})")
    page.click("[data-action=read_aloud]")
    assert page.evaluate("queue.map(each => each[2])") == [voice]


def test_words_that_take_the_place_of_others_are_heard(visit):
    player = visit(PHONE, SPEECH + "install(['en-US']);").open(lesson_link(FOUR, "block"))
    player.press("Read aloud").until("queue[0]?.[0] === 'Block a three'")
    player.press("Hint").until("queue[0]?.[0] === 'Yellow has three'")


def test_a_tap_while_it_loads_leaves_it_able_to_speak(visit):
    player, held = visit(PHONE, SPEECH + READS_ALOUD + "install(['en-US']);"), []
    player.page.route("**/pyodide.*.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/pyodide.*.wasm"):
        player.page.goto(player.site, wait_until="domcontentloaded")
    player.page.tap(f'a[href="#/{FOUR.key}/puzzle"]')
    held[0].continue_()
    assert player.ready().await_turn()
    headline = player.status.locator("p").first.text_content()
    player.until("queue.length > 0")
    assert player.page.evaluate("queue[0][0]") == headline
