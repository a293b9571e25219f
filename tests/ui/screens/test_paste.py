"""The form into which a record or a link is pasted."""

import pytest

from tests.support.examples import FOUR
from tests.support.fake_host import Tab


@pytest.mark.parametrize("pasted", ["4, 4, 5, 3", " https://example.org/#/x/play?moves=4453 "])
def test_a_record_can_be_pasted(pasted):
    tab = Tab(f"#/{FOUR.key}/paste")
    tab.app.act("review", "448")
    assert "Move 3 is not possible" in tab.text
    tab.app.act("play", pasted)
    assert tab.wait(0).record == "4453"


@pytest.mark.parametrize(
    ("button", "link"),
    [
        ("review", "#/orbit-four/review?moves=b2&side=first&colours=swapped"),
        ("play", "#/four-in-a-row/play?moves=44&opponent=perfect"),
        ("review", "#/orbit-four/review?moves=b2+a4&at=1"),
        ("review", "#/orbit-four/review?moves=b2+a4&at=1&tried=b2+d4"),
        ("play", "#/orbit-four/puzzle"),
    ],
)
def test_a_pasted_link_keeps_all_that_it_names(button, link):
    tab = Tab(f"#/{FOUR.key}/paste")
    tab.app.act(button, "https://example.org/")
    assert "holds no moves" in tab.text
    tab.app.act(button, f"Look at game 2 (https://example.org/?utm=1{link}), it’s good")
    assert tab.address == link


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("other", ["https://example.org/#/home", "> #/four-in-a-row/play?moves=44"])
def test_of_two_links_in_a_message_the_later_position_opens(other, order):
    tab = Tab("#/paste")
    tab.app.act("open", " ".join([other, "#/four-in-a-row/play?moves=445"][::order]))
    assert tab.wait().record == "445"


def test_a_fault_clears_while_the_field_is_corrected():
    tab = Tab(f"#/{FOUR.key}/paste")
    tab.app.act("review", "448")
    assert "Move 3 is not possible" in tab.text
    tab.app.act("typing", "44")
    assert not tab.find(aria_invalid=True)
    assert "not possible" not in tab.text


def test_a_link_from_ponss_solver_opens_in_four_in_a_row():
    tab = Tab("#/orbit-four/paste")
    tab.app.act("review", "https://connect4.gamesolver.org/?pos=4453")
    assert tab.address == "#/four-in-a-row/review?moves=4453"


def test_the_paste_form_shows_what_it_has_read_before_anything_opens():
    tab = Tab(f"#/{FOUR.key}/games").follow("Paste a record")
    tab.app.act("typing", "b2 a4 d4")
    assert "Orbit Four · 3 moves" in tab.text
    assert tab.address.endswith("/paste")
    tab.app.act("typing", "448")
    assert not tab.find(class_="picture")
