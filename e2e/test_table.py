"""What stands round the board or floats over it: the face, notes, confetti and value tiles."""

import pytest

from e2e.browsers import HURRY, PHONE
from e2e.screens import LOSSES, about_to_win
from tests.support.examples import FOUR, SLIDES

SIZES = [(320, 568), (390, 844), (844, 390), (1280, 800)]
NO_SHARE_SHEET = "delete Navigator.prototype.share;"
# The box round all that the pieces pass through, and how many fifths of the width they visit.
FLIGHT = """confetti => {
    const boxes = [];
    for (let time = 0; time < 2400; time += 40) {
        for (const animation of confetti.getAnimations({ subtree: true })) {
            animation.pause();
            animation.currentTime = time % animation.effect.getComputedTiming().endTime;
        }
        boxes.push(...[...confetti.children].map(piece => piece.getBoundingClientRect()));
    }
    const high = boxes.filter(box => box.top < innerHeight / 2);
    return {
        left: Math.min(...boxes.map(box => box.left)),
        right: Math.max(...boxes.map(box => box.right)),
        top: Math.min(...boxes.map(box => box.top)),
        fifths: new Set(high.map(box => Math.floor(5 * box.left / innerWidth))).size,
    };
}"""


def each_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


def overlap(one, other):
    return all(
        one[start] < other[start] + other[length] and other[start] < one[start] + one[length]
        for start, length in (("x", "width"), ("y", "height"))
    )


def test_notes_miss_the_board(visit, game):
    """In Russian, whose notes are long."""
    stop_fading = """{
        const { setTimeout } = window;
        window.setTimeout = (call, ms, ...rest) => ms > 1000 ? 0 : setTimeout(call, ms, ...rest);
    }"""
    options = {"locale": "ru", "reduced_motion": "reduce", "permissions": ["clipboard-write"]}
    player = visit(PHONE, NO_SHARE_SHEET + stop_fading, **options)
    moves = "111111" if game is FOUR else "a1"
    player.open(f"#/{game.key}/play?opponent=friend&moves={moves}")
    player.page.click("[data-action=share]")
    notes = [player.page.locator(".toast")]
    if game is FOUR:
        player.play("1")
        notes.append(player.page.locator(".refusal"))
    for size in each_size(player.page):
        for note in notes:
            assert not overlap(note.bounding_box(), player.board.bounding_box()), size


def test_confetti_spreads_over_the_screen_and_is_not_cut_off(visit):
    hold = "addEventListener('animationstart', e => e.target.closest('.confetti') && "
    hold += "e.target.getAnimations().forEach(each => each.pause()));"
    player = about_to_win(visit(PHONE, hold, reduced_motion="no-preference"), "amateur").play("1")
    confetti = player.page.locator(".confetti[data-cheer=first]")
    for width, height in each_size(player.page):
        flight = confetti.evaluate(FLIGHT)
        assert confetti.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
        assert flight["left"] >= 0
        assert flight["right"] <= width
        assert flight["top"] >= 0
        assert flight["fifths"] == 5


@pytest.mark.parametrize(("opponent", "locale"), [("matched", "en"), ("grandmaster", "ru")])
def test_the_ladder_takes_the_place_of_the_face_and_the_board_stays(visit, opponent, locale):
    player = about_to_win(visit(PHONE, HURRY, reduced_motion="reduce", locale=locale), opponent)
    before = [player.board.bounding_box() for _ in each_size(player.page)]
    player.play("1").page.wait_for_selector(".ladder")
    assert [player.board.bounding_box() for _ in each_size(player.page)] == before


def test_a_value_tile_leaves_a_marked_square_to_be_seen(visit):
    player = visit(PHONE, reduced_motion="reduce")
    page = player.open(f"#/{SLIDES.key}/review?moves=b2+c2-c1/a1+d4+b3+a2&at=4").page
    page.wait_for_selector('[data-mark="bright a2"]')
    for size in each_size(page):
        square = player.control("a2").bounding_box()
        tile = player.control("a2").locator(".badge").bounding_box()
        assert tile["y"] + tile["height"] < square["y"] + square["height"] / 4, size


def test_a_reviews_icons_keep_their_places(visit):
    player, places = visit(PHONE, HURRY, reduced_motion="reduce"), []
    for query in "page=1", "page=2", "page=3", "at=4":
        player.open(f"#/{FOUR.key}/review?moves={LOSSES[FOUR]}&{query}")
        player.page.wait_for_selector(".status:not([data-mood=busy])")
        places.append([icon.bounding_box() for icon in player.page.locator(".bar .icon").all()])
    assert len(places[0]) == 3
    assert places == [places[0]] * 4


def test_the_start_screen_fits_a_small_phone(visit):
    page = visit(PHONE, viewport={"width": 320, "height": 568}).open().page
    assert page.evaluate("document.documentElement.scrollHeight") == 568


def test_a_face_beside_the_board_looks_towards_it(visit):
    """Even at the last column, which a face above the board finds on its right."""
    player = visit(PHONE, reduced_motion="reduce").open(f"#/{FOUR.key}/play?opponent=beginner")
    player.await_turn()
    player.python(
        "import pocketgames.ui.screens.play.opponent as it\n"
        "it.Opponent._gaze = lambda _: (1, 1)\n"
        "it.Opponent._expression = lambda _: 'thinking'"
    )
    player.play("1").await_turn()
    pupils = player.page.locator(".across .eyes .turned")
    sideways = "pupils => new DOMMatrix(getComputedStyle(pupils).transform).e"
    assert pupils.evaluate(sideways) > 0
    player.page.set_viewport_size({"width": 1280, "height": 800})
    assert pupils.evaluate(sideways) < 0
