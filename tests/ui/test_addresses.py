from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames.base.markup import to_html
from pocketgames.core.state import IllegalMove
from tests.support.examples import FOUR
from tests.support.fake_host import Tab


def test_the_address_follows_the_game_and_keeps_the_visitors_side():
    tab = Tab("#/four-in-a-row/play?moves=445&opponent=master")
    tab.app.press("3")
    assert tab.address == "#/four-in-a-row/play?moves=4453&opponent=master&side=second"
    tab.reload()
    assert len(tab.wait().record) == 5
    assert tab.your_turn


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
    assert visitor.find(class_="board")
    assert visitor.record == tab.record
    assert "Copied" in tab.text
    shared = tab.finish().click("share").host.shared
    assert "/review?" in shared
    assert Tab(shared).wait().record == tab.record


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


def test_after_a_linked_game_the_next_one_counts(game):
    tab = Tab(f"#/{game.key}/play?moves=&opponent={game.levels[0].key}").finish()
    assert "not counted" not in tab.click("new").wait().text
    assert tab.finish().games_counted(game) == 1


def test_a_linked_game_never_threatens_the_visitors_own(game):
    tab = Tab().start_game(game, "friend")
    own = tab.play(tab.open_moves()[:1]).record
    tab.go(f"#/{game.key}/play?moves={game.view.sample}").click("new")
    assert "will be gone" not in tab.text
    assert tab.confirm().wait().record == own


def test_the_one_file_copy_shares_text_that_another_copy_can_paste(game):
    tab, other = Tab(f"#/{game.key}/play?moves={game.view.sample}"), Tab(f"#/{FOUR.key}/paste")
    tab.host.site = "file:///home/ada/pocketgames.html"
    tab.app.report(one_file=True)
    assert "ada" not in tab.click("share").host.message
    other.app.act("play", tab.host.message)
    assert other.wait(0).record == tab.record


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
    assert tab.record == moves if is_right else not tab.find(data_board=True)
    assert ("does not work" in tab.text) != is_right
    assert not tab.storage.texts


@given(st.text(max_size=8))
def test_any_text_in_a_page_that_does_not_exist_is_refused(text):
    tab = Tab(f"#/nowhere/{text}")
    assert "does not work" in tab.text
    assert not tab.storage.texts


@pytest.mark.parametrize("delivery", ["shared", "closed"])
def test_copying_is_offered_after_a_share_sheet(delivery):
    tab = Tab("#/four-in-a-row/play?moves=44&opponent=friend")
    tab.host.delivery = delivery
    assert tab.click("share").label("copy_shared") == "Copy link"
    assert "Copied" in tab.click("copy_shared").text
    assert tab.host.shared == tab.address
