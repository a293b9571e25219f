"""A review's graph of who stood to win."""

import pytest

from tests.support.fake_host import Tab, text_of
from tests.support.games import LET_GO


@pytest.mark.parametrize("place", ["", "&page=2", "&page=3", "&ask=14", "&at=5"])
def test_every_screen_has_the_same_graph_and_the_same_top_bar(place):
    tab = Tab(LET_GO + place).wait()
    (graph,) = tab.find(data_graph=True)
    assert [point.attributes["data-at"] for point in tab.find(class_="point")] == ["13", "17", "35"]
    assert "After move 14 Red is winning." in text_of(graph)
    (bar,) = tab.find(class_="bar")
    actions = [child.attributes.get("data-action") for child in bar.children]
    assert actions == ["up", None, "share", "sound"]
    current = tab.find(class_="point", aria_current="step") + tab.find(class_="here")
    assert len(current) == 1


def test_the_bands_show_who_could_win_after_each_move():
    tab = Tab(LET_GO).wait()
    review = tab.app.screen.reviewed.review
    (picture,) = tab.find(class_="bands")
    shown = []
    for band in (child.attributes for child in picture.children if child.tag == "rect"):
        shown += [band.get("data-colour")] * round(float(band["width"][:-1]) * 35 / 100)
    for position, colour in zip(review.line[1:], shown, strict=True):
        score = review.score(position)
        winner = position.mover if score > 0 else 1 - position.mover
        assert colour == (str(winner) if score else None)


def test_the_first_players_bands_lie_above_the_line_and_the_seconds_below():
    (picture,) = Tab(LET_GO).wait().find(class_="bands")
    bands = [child.attributes for child in picture.children if child.tag == "rect"]
    halves = {
        (band["data-colour"], "above" if float(band["y"][:-1]) < 50 else "below")
        for band in bands
        if "data-colour" in band
    }
    assert halves == {("0", "above"), ("1", "below")}


@pytest.mark.parametrize(("ply", "words"), [(13, "you are winning"), (14, "Red is winning")])
def test_a_screen_reader_is_told_the_move_on_show_and_who_is_winning(ply, words):
    (slider,) = Tab(f"{LET_GO}&at={ply}").wait().find(role="slider")
    assert slider.attributes["aria-valuenow"] == str(ply)
    assert slider.attributes["aria-valuetext"] == f"After move {ply} {words}."
