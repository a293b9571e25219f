"""The strip that turns Orbit Four's board ahead, under real pointers and keys."""

from itertools import pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from e2e.browsers import HURRY, PHONE
from e2e.screens import THREAT
from pocketgames.games.orbit_four.engine.rings import square_after
from pocketgames.games.orbit_four.view.geometry import CENTRE_RADIUS, MIDDLE, centre
from pocketgames.ui.lookahead import BY_HAND_MS, LINE_MS, SHOWN_MS

DOUBLE_TAP_MS = 350
# The first piece stands on c3, in the inner ring, and the second on a2, in the outer.
GAME = "#/orbit-four/play?opponent=friend&moves=b2+a3"
SLIDING = "#/orbit-four-slide/play?opponent=friend&moves=b2"
# Every scene is kept, and stays at its start until a test moves it.
HOLD_SCENES = """{
    const { animate } = Element.prototype;
    window.held = {};
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        animation.pause();
        held[this.dataset.part] = animation;
        return animation;
    };
}"""
# A part's centre in SVG units, and its opacity, at 121 even moments of its latest animation.
FOLLOW = """part => {
    const animation = held[part], { target } = animation.effect;
    const { duration } = animation.effect.getTiming();
    const moments = Array.from({ length: 121 }, (_, step) => {
        animation.currentTime = duration * step / 120;
        const toUnits = target.ownerSVGElement.getScreenCTM().inverse();
        const { e, f } = toUnits.multiply(target.getScreenCTM());
        return { place: [e, f], opacity: Number(getComputedStyle(target).opacity) };
    });
    animation.finish();
    return moments;
}"""
# The other screens are imported in the first seconds, whatever the board does.
FIND_WARM_UP = """
import gc, types
coroutines = (it for it in gc.get_objects() if type(it) is types.CoroutineType)
warming_up = [it for it in coroutines if it.__name__ == "_warm_up"]
"""
# Taps the strip at the very moment that the coach turns the board.
INTERRUPT = """new MutationObserver((_, observer) => {
    const board = document.querySelector('[data-turns-ahead="2"]');
    if (!board) return;
    observer.disconnect();
    window.interrupted = { yourTurn: board.hasAttribute("data-your-turn") };
    setTimeout(() => document.querySelector('[data-ahead="1"]').click());
}).observe(document, { subtree: true, attributeFilter: ["data-turns-ahead"] });"""
# Counts the calls of Python functions from a tap on a stop to the end of the motion.
COUNT_CALLS = """async turns => {
    _python.runPython(`
import sys
calls = []
def note(frame, event, argument):
    if event == "call" and "pocketgames" in frame.f_globals.get("__name__", ""):
        calls.append(frame.f_code.co_qualname)
sys.setprofile(note)`);
    const take = () => _python.runPython("taken = len(calls); calls.clear(); taken");
    document.querySelector(`[data-ahead="${turns}"]`).click();
    const moving = document.getAnimations().filter(({ id }) => id === "planned");
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    const atTheTap = take();
    for (const animation of moving) animation.currentTime = 0;  // However slow that frame was.
    await Promise.all(moving.map(animation => animation.finished));
    const inMotion = _python.runPython("sys.setprofile(None); ' '.join(calls)");
    return { atTheTap, inMotion, animations: moving.length };
}"""


class Pointer:
    """A real finger or mouse."""

    def __init__(self, page, kind):
        self.page, self.kind = page, kind
        self.devtools = page.context.new_cdp_session(page)

    def down(self, control):
        if self.kind == "touch":
            self._touch("touchStart", control)
        else:
            self.move(control)
            self.page.mouse.down()

    def move(self, control):
        if self.kind == "touch":
            self._touch("touchMove", control)
        else:
            self.page.mouse.move(**middle_of(control))

    def up(self):
        if self.kind == "touch":
            self._touch("touchEnd")
        else:
            self.page.mouse.up()

    def tap(self, control):
        """Each is a tap of its own, and never the second half of a double one."""
        if self.kind == "touch":
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
            self.page.touchscreen.tap(**middle_of(control))
        else:
            self.page.mouse.click(**middle_of(control))

    def _touch(self, kind, *controls):
        event = {"type": kind, "touchPoints": [middle_of(control) for control in controls]}
        self.devtools.send("Input.dispatchTouchEvent", event)


def middle_of(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def expect_ahead(player, turns):
    expect(player.board).to_have_attribute("data-turns-ahead", str(turns))
    expect(player.stop(turns)).to_have_attribute("aria-pressed", "true")


def way_of(player, part):
    return [moment["place"] for moment in player.page.evaluate(FOLLOW, part)]


def squares_passed(way, origin):
    """Those of a ring that a way comes close to, in order."""
    ring = {square_after(origin, steps) for steps in range(12)}
    near = (square for place in way for square in ring if dist(place, centre(square)) < 8)
    return " ".join(dict.fromkeys(near))


def off_outer_track(place):
    return abs(max(abs(place[0] - MIDDLE), abs(place[1] - MIDDLE)) - 150)


def off_inner_track(place):
    return abs(dist(place, (MIDDLE, MIDDLE)) - CENTRE_RADIUS)


@pytest.fixture(params=["touch", "mouse"])
def kind(request):
    return request.param


def test_a_tap_turns_the_board_and_a_picked_square_travels_back_to_be_played(visit, kind):
    player = visit(PHONE, HOLD_SCENES).open(GAME)
    pointer = Pointer(player.page, kind)
    pointer.tap(player.stop(2))
    expect_ahead(player, 2)
    assert player.board.get_attribute("data-your-turn") is None
    player.page.wait_for_timeout(2 * BY_HAND_MS)
    pointer.tap(player.control("d2"))
    expect_ahead(player, 0)
    assert player.record == "b2 a3"
    expect(player.page.locator("[data-bright]")).to_have_attribute("data-move", "c1")
    way = way_of(player, "bright c1")
    assert squares_passed(way, "c1") == "d2 d1 c1"
    assert max(map(off_outer_track, way)) < 0.5
    pointer.tap(player.control("c1"))
    expect(player.board).to_have_attribute("data-record", "b2 a3 c1")


def test_the_board_follows_a_pointer_drawn_along_the_strip(visit, kind):
    player = visit(PHONE).open(GAME)
    pointer = Pointer(player.page, kind)
    pointer.down(player.stop(0))
    for turns in 1, 2, 3, 2:
        pointer.move(player.stop(turns))
        expect_ahead(player, turns)
    pointer.move(player.control("b1"))
    pointer.up()
    player.page.mouse.move(**middle_of(player.stop(1)))
    expect_ahead(player, 2)
    assert player.record == "b2 a3"
    expect(player.page.locator("[data-bright]")).to_have_count(0)


def test_a_drag_that_ends_where_it_began_replays_nothing(visit):
    player = visit(script=HOLD_SCENES).open(GAME)
    pointer = Pointer(player.page, "mouse")
    pointer.down(player.stop(2))
    for turns in 3, 2:
        pointer.move(player.stop(turns))
        expect_ahead(player, turns)
    player.page.evaluate("held = {}")
    pointer.up()
    assert player.page.evaluate("Object.keys(held)") == []


def test_a_finger_on_a_strip_can_scroll_how_to_play(visit):
    player = visit(PHONE).open("#/orbit-four/help")
    player.stop(1).scroll_into_view_if_needed()
    before, start = player.page.evaluate("scrollY"), middle_of(player.stop(1))
    devtools = player.page.context.new_cdp_session(player.page)
    for event, rise in ("touchStart", 0), ("touchMove", 40), ("touchMove", 120):
        point = start | {"y": start["y"] - rise}
        devtools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": [point]})
    player.until(f"scrollY > {before}")


def test_keys_turn_the_board_and_the_focus_is_kept(visit):
    player = visit().open(GAME)
    keyboard, square = player.page.keyboard, player.control("b3")
    expect(square).to_be_focused()
    for key, turns in ("2", 2), ("3", 3), ("4", 3), ("0", 0), ("1", 1), ("Escape", 0):
        keyboard.press(key)
        expect_ahead(player, turns)
        expect(square).to_be_focused()
    keyboard.press("Tab")
    expect(player.stop(0)).to_be_focused()
    for key, turns in (
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("3", 3),
        ("ArrowRight", 3),
        ("ArrowLeft", 2),
        ("Enter", 2),
        ("Escape", 0),
    ):
        keyboard.press(key)
        expect_ahead(player, turns)
        expect(player.stop(turns)).to_be_focused()
    assert player.record == "b2 a3"


def test_keys_pick_a_square_of_the_future_and_then_play_it(visit):
    player = visit().open(GAME)
    expect(player.control("b3")).to_be_focused()
    for key in "2", "ArrowUp", "Enter":
        player.page.keyboard.press(key)
    expect(player.control("d4")).to_be_focused()
    assert player.record == "b2 a3"
    player.page.keyboard.press("Enter")
    assert player.record == "b2 a3 d4"


def test_pieces_stay_on_their_tracks_in_both_directions(visit):
    player = visit(script=HOLD_SCENES).open(GAME)
    for turns, inner, outer in (3, "c3 b3 b2 c2", "a2 a1 b1 c1"), (0, "c2 b2 b3 c3", "c1 b1 a1 a2"):
        player.stop(turns).click()
        inner_way, outer_way = way_of(player, "piece-1"), way_of(player, "piece-2")
        assert squares_passed(inner_way, "c3") == inner
        assert squares_passed(outer_way, "a2") == outer
        assert max(map(off_inner_track, inner_way)) < 0.5
        assert max(map(off_outer_track, outer_way)) < 0.5
        assert max(dist(*step) for step in pairwise(outer_way)) < 10
        player.page.wait_for_timeout(turns * BY_HAND_MS)  # The app's clock cannot be wound on.


def test_with_reduced_motion_the_board_jumps_and_a_picked_square_steps(visit):
    player = visit(script=HOLD_SCENES, reduced_motion="reduce").open(GAME)
    player.stop(2).click()
    expect_ahead(player, 2)
    assert player.page.evaluate("Object.keys(held)") == []
    player.page.wait_for_timeout(2 * BY_HAND_MS)
    player.control("d2").click()
    places = dict.fromkeys((round(x), round(y)) for x, y in way_of(player, "bright c1"))
    assert list(places) == [centre("d2"), centre("d1"), centre("c1")]


@pytest.mark.parametrize(("lesson", "wrong"), [("where", "a1"), ("block", "a4")])
def test_a_tap_on_the_board_after_a_wrong_answer_tries_again(visit, kind, lesson, wrong):
    player = visit(PHONE, HURRY, reduced_motion="reduce")
    player.open(f"#/orbit-four/learn?lesson={lesson}").await_turn()
    question, pointer = player.record, Pointer(player.page, kind)
    retry = player.page.locator("[data-action=retry]")
    pointer.tap(player.control(wrong))
    expect(retry).to_be_visible()
    pointer.tap(player.control("d1"))
    expect(retry).to_have_count(0)
    assert player.await_turn()
    assert player.record == question


def test_the_player_can_take_over_from_the_coach(visit):
    player = visit(PHONE, INTERRUPT).open(THREAT).until("window.interrupted")
    assert player.page.evaluate("interrupted") == {"yourTurn": False}
    player.page.wait_for_timeout(2 * SHOWN_MS + LINE_MS)  # The coach would have turned back.
    expect_ahead(player, 1)


def test_the_other_sides_slide_has_an_arrow_only_while_it_plays_out(visit):
    player = visit(script=HOLD_SCENES).open(f"{SLIDING}+c2-c1/a4")
    arrow = player.page.locator('[data-part="last-slide"]')
    player.await_turn()
    expect(arrow).to_have_count(0)
    player.page.evaluate(f"""() => {{
        new MutationObserver(() => {{
            if (window.seen || !held["last-slide"]) return;
            const length = part => held[part].effect.getTiming().duration;
            const follow = {FOLLOW};
            window.seen = {{
                share: length("last-slide") / length("piece-1"),
                arrow: follow("last-slide").map(moment => moment.opacity),
                piece: follow("piece-1").map(moment => moment.place.map(Math.round)),
            }};
        }}).observe(app, {{ subtree: true, childList: true, attributes: true }});
    }}""")
    seen = player.press("Last move").until("window.seen").page.evaluate("seen")
    assert seen["arrow"] == [1] * 120 + [0]
    with_arrow = seen["piece"][: round(seen["share"] * 120)]
    assert tuple(with_arrow[0]) == centre("c2")
    assert tuple(with_arrow[-1]) == centre("c1")
    assert tuple(seen["piece"][-1]) == centre("d1")
    player.await_turn()
    expect(arrow).to_have_count(0)


def test_no_python_runs_while_the_rings_turn(visit):
    player = visit().open(GAME)
    player.python(FIND_WARM_UP)
    player.until("_python.runPython('not any(task.cr_frame for task in warming_up)')")
    counted = player.page.evaluate(COUNT_CALLS, 3)
    assert counted["animations"] == 2
    assert counted["atTheTap"] > 0
    assert counted["inMotion"] == ""
