"""The second half of a double tap does nothing, and taps that are meant still count."""

import time

import pytest
from playwright.sync_api import expect

from e2e.browsers import HURRY, PHONE
from e2e.screens import RETURNING_PLAYER, every_screen

FRIENDS = "#/four-in-a-row/play?opponent=friend&moves="

# For the length of one screen's check, the app only counts what it is told to do.
COUNT_ACTIONS = """
from pocketgames.ui.app import App
import js

def count(*arguments, **named):
    js.actions += 1

real = App.act, App.press
App.act = App.press = count
"""
OBEY_AGAIN = "App.act, App.press = real"
# Each control gets a first half. The second lands on it again, and then on a different control,
# as if the first had put that one under the finger. Gives the controls that got either wrong.
TAP_EVERYTHING = """() => {
    const dialog = document.querySelector("dialog");
    const live = "a, button:not([aria-disabled], [data-move]), summary, [data-takes-taps] button";
    const controls = [...(dialog ?? app).querySelectorAll(live)];
    if (dialog?.matches(".menu")) controls.push(dialog);
    document.querySelectorAll("[data-held]").forEach(node => node.removeAttribute("data-held"));
    const followed = event => {
        const browserActs = event.target.matches("a, summary, [type=submit]");
        if (browserActs && !event.defaultPrevented) actions += 1;
        event.preventDefault();
    };
    addEventListener("click", followed);
    window.clock ??= -1e9;  // Long before any real tap.
    const tap = (control, after, pointerType, detail) => {
        window.actions = 0;
        const mouse = pointerType === "mouse" ? ["mousedown"] : [];
        clock += after;
        for (const type of ["pointerdown", ...mouse, "pointerup", "click"]) {
            const init = { bubbles: true, cancelable: true, isPrimary: true, pointerType, detail };
            const event = new PointerEvent(type, init);
            Object.defineProperty(event, "timeStamp", { value: clock });
            control.dispatchEvent(event);
        }
        return actions;
    };
    const wrong = controls.filter((control, n) => {
        const pointer = n % 3 ? "touch" : "mouse";
        const first = tap(control, 1000, pointer, 1);
        const other = tap(controls[(n + 1) % controls.length], 100, pointer, 2);
        const same = tap(control, 100, pointer, 2);
        return first !== 1 || other !== 0 || same !== Number(control.matches("[data-repeats]"));
    });
    removeEventListener("click", followed);
    tap(document.body, 0, "mouse", 1);
    return { tried: controls.length, wrong: wrong.map(control => control.outerHTML.slice(0, 120)) };
}"""


def test_on_every_control_and_backdrop_of_every_screen(visit):
    player = visit(PHONE, HURRY + RETURNING_PLAYER, reduced_motion="reduce")
    tried = 0
    for screen in every_screen(player):
        player.python(COUNT_ACTIONS)
        found = player.page.evaluate(TAP_EVERYTHING)
        player.python(OBEY_AGAIN)
        assert found["wrong"] == [], screen
        tried += found["tried"]
    assert tried > 600


class Finger:
    """Real input at one place. Each tap carries its own time, so a slow machine changes nothing."""

    def __init__(self, player, pointer, x, y):
        self.devtools = player.page.context.new_cdp_session(player.page)
        self.pointer = pointer
        self.place = {"x": x, "y": y}
        self.began = time.time() + 1

    def tap(self, at, count=1):
        when = {"timestamp": self.began + at}
        if self.pointer == "touch":
            for kind, points in ("touchStart", [self.place]), ("touchEnd", []):
                event = {"type": kind, "touchPoints": points}
                self.devtools.send("Input.dispatchTouchEvent", event | when)
        else:
            for kind in "mousePressed", "mouseReleased":
                event = {"type": kind, "button": "left", "clickCount": count, **self.place}
                self.devtools.send("Input.dispatchMouseEvent", event | when)

    def double_tap(self):
        self.tap(0)
        self.tap(0.2, count=2)


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture(params=["touch", "mouse"])
def pointer(request):
    return request.param


def check_a_double_tap_only_closes_the_sheet(player, finger):
    """The finger is over column 2, which a later tap must still play."""
    finger.double_tap()
    expect(player.page.locator("dialog")).to_have_count(0)
    assert player.record == "4"
    finger.tap(2)
    expect(player.board).to_have_attribute("data-record", "42")


def test_a_closed_question_leaves_the_board_under_it_alone(visit, pointer):
    player = visit(PHONE).start("four-in-a-row", "friend").play("4")
    player.await_turn()
    player.press("New game")
    box = player.page.get_by_role("button", name="Cancel").bounding_box()
    finger = Finger(player, pointer, box["x"] + 30, box["y"] + 10)
    check_a_double_tap_only_closes_the_sheet(player, finger)


def test_a_sheet_closed_by_its_backdrop_leaves_the_board_alone(visit, pointer):
    player = visit(PHONE).start("four-in-a-row", "friend").play("4")
    player.await_turn()
    box = player.control(2).bounding_box()
    player.press("Help a player")
    finger = Finger(player, pointer, box["x"] + 20, box["y"] + 20)
    check_a_double_tap_only_closes_the_sheet(player, finger)


def test_one_move_is_taken_back(visit, pointer):
    player = visit(PHONE).open(FRIENDS + "4453")
    Finger(player, pointer, *middle_of(player.page.get_by_text("Take back"))).double_tap()
    assert player.record == "445"


def test_a_slide_is_undone_and_no_piece_placed_there(visit, pointer):
    player = visit(PHONE).open("#/orbit-four-slide/play?moves=b2&opponent=friend")
    Finger(player, pointer, *player.play(["c2", "c1"]).centre("c1")).double_tap()
    expect(player.page.locator("[data-slide]")).to_have_count(0)
    assert player.record == "b2"


def test_two_people_can_play_fast_in_one_column(visit, pointer):
    player = visit(PHONE).open(FRIENDS)
    finger = Finger(player, pointer, *player.centre(4))
    for number in range(6):
        player.await_turn()
        finger.tap(0.34 * number, count=number + 1)
    expect(player.board).to_have_attribute("data-record", "444444")


def test_quick_taps_step_through_a_game(visit, pointer):
    player = visit(PHONE).open("#/four-in-a-row/review?moves=47127411721272&at=4")
    back = player.page.get_by_role("button", name="Previous move")
    Finger(player, pointer, *middle_of(back)).double_tap()
    assert player.record == "47"
