"""An address opens what it names, whatever a chat has done to it."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames.core.state import IllegalMove
from tests.support.examples import FOUR
from tests.support.fake_host import Tab


@pytest.mark.parametrize("words", ["...a bad move", ",your go", "’s mine", "%EF%BC%8C%E8%BD%AE"])
@pytest.mark.parametrize(
    "link",
    [
        "#/four-in-a-row/play?moves=4453",
        "#/orbit-four/play?moves=b2+a4",
        "#/four-in-a-row/play?moves=44&opponent=friend",
        "#/four-in-a-row/friend?game=1-0123456789ab-1-0-0-445-fe3ed9fe",
    ],
)
def test_words_that_follow_with_no_space_are_not_part_of_a_link(link, words):
    pasted = Tab("#/paste")
    pasted.app.act("open", f"https://example.org/{link}{words}")
    assert pasted.wait().record == Tab(link + words).wait().record == Tab(link).wait().record != ""


CHATS = {
    **{f"then {end}": lambda link, end=end: link + end for end in (".", ")!", "…”", "%E3%80%82")},
    "tracker": lambda link: f"{link}&utm_source=chat&fbclid={'x' * 1500}",
    "second query": lambda link: link + "?si=1#xtor=2",
    "tracker first": lambda link: link.replace("?", "?utm_source=chat&"),
    "html": lambda link: link.replace("&", "&amp;"),
    "percent": lambda link: "#" + quote(link[1:], safe=""),
    "both": lambda link: link.replace("&", "%26amp%3B") + ".",
}


@pytest.mark.parametrize("chat", CHATS.values(), ids=CHATS)
def test_a_link_works_however_it_travelled(game, chat):
    link = f"#/{game.key}/play?moves={quote(game.notation.example)}&colours=swapped&opponent=friend"
    assert Tab(link).record == game.notation.example
    assert Tab(chat(link)).host.page == Tab(link).host.page
    assert Tab(chat(f"#/{game.key}/help")).host.page == Tab(f"#/{game.key}/help").host.page


@given(
    page=st.sampled_from(["play", "review", "plya"]),
    moves=st.text("1234567", max_size=12) | st.sampled_from(["4444444", "12121212", "48", "4x"]),
    side=st.sampled_from(["first", "second", "third"]),
    noise=st.text("abc%=-", max_size=6),
)
def test_an_address_opens_its_board_if_it_is_right_and_else_is_refused(page, moves, side, noise):
    tab = Tab(f"#/four-in-a-row/{page}?x={noise}&moves={moves}&side={side}&at={len(moves)}")
    try:
        FOUR.start.after(moves)
        is_right = page != "plya" and side != "third"
    except IllegalMove:
        is_right = False
    if is_right:
        assert tab.record == moves
    else:
        assert not tab.find(data_board=True)
    assert ("does not work" in tab.text) != is_right
    assert not tab.storage.texts
