"""The screen that says why a link does not work."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames.base.markup import to_html
from tests.support.fake_host import Tab


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("#/chess/play", "no page called “chess/play”"),
        ("#/four-in-a-row/play?moves=1111111", "Move 7 is not possible. Column 1 is full"),
        ("#/orbit-four/review?moves=b2+z9", "Move 2 is not possible. “z9”"),
        ("#/orbit-four/play?opponent=<img src=x>", "“opponent” is “<img src=x>”"),
        ("#/orbit-four/play?moves=&side=third", "one of: first, second"),
        ("#/orbit-four/puzzle?moves=b2", "do not lead to one of the puzzles"),
        ("#/four-in-a-row/play?moves=" + "4" * 5000, "too long"),
    ],
)
def test_a_bad_link_says_what_is_wrong(address, words):
    tab = Tab(address).wait()
    assert words in tab.text
    assert tab.find(href="#/")
    assert "<img" not in to_html(tab.host.page)


@given(st.text(max_size=8))
def test_any_text_in_a_page_that_does_not_exist_is_refused(text):
    tab = Tab(f"#/nowhere/{text}")
    assert "does not work" in tab.text
    assert "no page called" in tab.text
    assert not tab.storage.texts
