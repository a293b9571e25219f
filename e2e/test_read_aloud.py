"""Reading aloud, with a stand-in for the device's voices."""

from playwright.sync_api import expect

from e2e.browsers import PHONE
from pocketgames.ui.addresses import lesson_link
from tests.examples import FOUR

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}

# Like iOS, it drops all speech until some is asked for during a tap.
SPEECH = """
let voices = [], allowed = false;
window.queue = [];
const synthesis = Object.assign(new EventTarget(), {
  getVoices: () => voices,
  cancel: () => { queue = []; },
  speak: ({text, voice}) => {
    allowed ||= window.event?.type === "click";
    if (allowed && text) queue.push([text, voice.lang, voice.localService]);
  },
});
Object.defineProperty(window, "speechSynthesis", {value: synthesis});
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.install = (local) => {
  const voice = (localService) => (lang) => ({lang, localService, default: !localService});
  voices = [...["en-US", "zh-CN"].map(voice(false)), ...local.map(voice(true))];
  synthesis.dispatchEvent(new Event("voiceschanged"));
};
"""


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
    assert page.evaluate("queue") == [[text, "en_US", True] for text in shown]
    assert player.board.bounding_box() == board

    player.reload().sees("Try it").page.evaluate("install(['en-GB'])")
    player.press("Try it").until("queue.length > 0")
    task = player.status.locator("p").all_text_contents()
    assert page.evaluate("queue") == [[text, "en-GB", True] for text in task] and task != shown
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
