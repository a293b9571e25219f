"""How Four in a Row's board is drawn, and how its discs fall."""

from math import sqrt

import pytest

from pocketgames.core.view import Look
from pocketgames.drawing.pictures import board_svg
from pocketgames.games.four_in_a_row.view import falling, geometry
from pocketgames.notation.records import read_record
from tests.support.examples import FOUR
from tests.support.fake_host import Tab, walk


def test_time_grows_with_the_root_of_the_height_and_bounces_shrink():
    assert falling.fall_time(400) / falling.fall_time(100) == pytest.approx(sqrt(4))
    peaks = [arc.height for arc in falling.arcs(600) if arc.height]
    assert len(peaks) == 3
    assert peaks == sorted(set(peaks), reverse=True)


@pytest.mark.parametrize("record", ["4", "444444"])
def test_three_ever_softer_clicks_fall_on_the_three_impacts(record):
    scene = FOUR.view.move_scene(read_record(FOUR, record), False)
    (fall,) = scene.animations
    rest = fall.keyframes[-1]["transform"]
    impacts = [k.get("offset", 1) * fall.duration for k in fall.keyframes if k["transform"] == rest]
    clicks = [sound for sound in scene.sounds if sound.noise]
    assert [click.at for click in clicks] == pytest.approx(impacts)
    assert clicks[0].loudness > clicks[1].loudness > clicks[2].loudness


def test_a_new_game_releases_every_disc_together():
    scene = FOUR.view.clearing_scene(read_record(FOUR, "44453"))
    assert len(scene.animations) == 5
    assert len({animation.duration for animation in scene.animations}) == 1


def test_the_plastic_is_one_shape_with_42_holes_over_wider_discs():
    drawn = list(walk(board_svg(FOUR.view, read_record(FOUR, "4"), Look())))
    (plastic,) = (node for node in drawn if node.attributes.get("class") == "plastic")
    assert plastic.attributes["d"].count("M") == 1 + 42
    assert drawn.index(plastic) > drawn.index(FOUR.view.piece(0))
    assert geometry.DISC_RADIUS > geometry.HOLE_RADIUS


@pytest.mark.parametrize("page", ["learn?lesson=rows", "review?moves=4453", "help"])
def test_rows_are_numbered_where_the_words_count_them(page):
    drawn = Tab(f"#/{FOUR.key}/{page}").wait().host.page
    texts = [node for node in walk(drawn) if node.tag == "text"]
    for row in "123456":
        x, y = FOUR.view.centre(f"a{row}")
        beside = (t for t in texts if float(t.attributes["x"]) < x - 40)
        nearest = min(beside, key=lambda t: abs(float(t.attributes["y"]) - y))
        assert nearest.children == (row,)
