import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames.base.markup import to_html
from tests.examples import FOUR
from tests.fake_host import Tab


def test_the_address_follows_the_game_and_keeps_the_visitors_side():
    tab = Tab("#/four-in-a-row/play?moves=445&opponent=master")
    tab.app.press("3")
    assert tab.address == "#/four-in-a-row/play?moves=4453&opponent=master&side=second"
    tab.reload()
    assert len(tab.wait().record) == 5 and tab.your_turn


def test_a_link_touches_nothing_that_is_stored(game):
    tab = Tab().start_game(game, game.levels[0].key)
    stored = dict(tab.play(tab.open_moves()[:1]).storage.texts)
    tab.go(f"#/{game.key}/play?moves={game.view.sample}&opponent={game.levels[0].key}")
    tab.click("hint").finish()
    assert tab.storage.texts == stored


def test_what_is_shared_opens_the_same_position_or_its_review(game):
    tab = Tab().start_game(game, game.levels[0].key)
    tab.play(tab.open_moves()[:1]).click("share")
    visitor = Tab(tab.host.shared)
    assert visitor.find(class_="board") and visitor.record == tab.record and "copied" in tab.text
    assert "/review?" in tab.finish().click("share").host.shared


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
    assert words in tab.text and tab.find(href="#/")
    assert "<img" not in to_html(tab.host.page)


@pytest.mark.parametrize("pasted", ["4, 4, 5, 3", " https://example.org/#/x/play?moves=4453 "])
def test_a_record_can_be_pasted(pasted):
    tab = Tab(f"#/{FOUR.key}/games")
    tab.app.act("review", "448")
    assert "Move 3 is not possible" in tab.text
    tab.app.act("play", pasted)
    assert tab.wait(0).record == "4453"


@pytest.mark.parametrize(
    ("button", "link"),
    [
        ("review", "#/orbit-four/review?moves=b2&side=first&colours=swapped"),
        ("play", "#/four-in-a-row/play?moves=44&opponent=perfect"),
        ("play", "#/orbit-four/puzzle"),
    ],
)
def test_a_pasted_link_keeps_all_that_it_names(button, link):
    tab = Tab(f"#/{FOUR.key}/games")
    tab.app.act(button, "https://example.org/")
    assert "holds no moves" in tab.text
    tab.app.act(button, f"https://example.org/{link}")
    assert tab.address == link


PIECES = "four-in-a-row orbit-four / play review puzzle ? & = moves side at opponent % %ff 4 b2 -"


@given(
    start=st.sampled_from(["#", "#/four-in-a-row/play?", "#/orbit-four/review?moves="]),
    rest=st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=8),
)
def test_any_address_gives_a_screen_and_stores_nothing_unless_it_is_the_players_game(start, rest):
    tab = Tab(start + "".join(rest))
    assert tab.find(data_board=True) or "does not work" in tab.text or "Pocket Games" in tab.text
    assert not tab.storage.texts or (tab.record == "" and "link" not in tab.text)
