"""A review's graph under a finger and from the keyboard."""

from itertools import pairwise

from playwright.sync_api import expect

from e2e.browsers import PHONE

GAME = "47127411721272"
REVIEW = f"#/four-in-a-row/review?moves={GAME}&side=first"


def test_a_tap_opens_the_move_under_it_and_keys_step_from_a_question(visit):
    player = visit(PHONE, reduced_motion="reduce").open(REVIEW + "&page=2")
    page, slider = player.page, player.page.get_by_role("slider")
    player.await_turn()
    slider.press("ArrowLeft")
    expect(player.board).to_have_attribute("data-record", GAME[:11])
    box = slider.bounding_box()
    slider.tap(position={"x": box["width"] * 5 / len(GAME), "y": 10})
    expect(player.board).to_have_attribute("data-record", GAME[:5])
    slider.press("End")
    expect(slider).to_have_attribute("aria-valuetext", "After move 14 Yellow is winning.")
    player.press("Page 2")
    expect(page.locator("[data-story]")).to_contain_text("Yellow has three")


def test_points_that_crowd_each_keep_room_for_a_finger(visit):
    player = visit(viewport={"width": 320, "height": 568})
    page = player.open(f"{REVIEW}&at=14&tried={GAME[:13]}1").page
    points = page.locator("[data-graph] button")
    expect(points).to_have_count(3)
    boxes = [point.bounding_box() for point in points.all()]
    for left, right in pairwise(boxes):
        assert right["x"] - left["x"] >= 24
    assert min(min(box["width"], box["height"]) for box in boxes) >= 24
    assert boxes[-1]["x"] + boxes[-1]["width"] <= 320
