"""Sharing a position or a game, as a link or as text to paste."""

import pytest

from tests.support.examples import FOUR
from tests.support.fake_host import Tab, text_of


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


def test_the_one_file_copy_shares_text_that_another_copy_can_paste(game):
    tab, other = Tab(f"#/{game.key}/play?moves={game.view.sample}"), Tab(f"#/{FOUR.key}/paste")
    tab.host.site = "file:///home/ada/pocketgames.html"
    tab.app.report(one_file=True)
    assert "ada" not in tab.click("share").host.message
    other.app.act("play", tab.host.message)
    assert other.wait(0).record == tab.record


@pytest.mark.parametrize("delivery", ["shared", "closed"])
def test_copying_is_offered_after_a_share_sheet(delivery):
    tab = Tab("#/four-in-a-row/play?moves=44&opponent=friend")
    tab.host.delivery = delivery
    assert tab.click("share").label("copy_shared") == "Copy link"
    assert "Copied" in tab.click("copy_shared").text
    assert tab.host.shared == tab.address


def test_a_shared_position_is_words_then_its_board_then_the_link():
    address = "#/orbit-four/play?moves=b2+a4&opponent=friend&colours=swapped"
    assert Tab(address).click("share").host.message.splitlines() == [
        "Orbit Four: what would you play here?",
        "⚪⚪⚪⚪",
        "🟠⚪🔵⚪",
        "⚪⚪⚪⚪",
        "⚪⚪⚪⚪",
        f"https://example.org/games/{address}",
    ]


def test_a_message_that_cannot_be_sent_is_shown_to_be_copied_by_hand():
    tab = Tab("#/four-in-a-row/play?moves=44&opponent=friend")
    tab.host.delivery = "failed"
    (field,) = tab.click("share").find(aria_label="Copy this message", readonly=True)
    assert text_of(field) == tab.host.message


def test_the_note_that_a_link_was_copied_fades():
    tab = Tab("#/four-in-a-row/play?moves=44&opponent=friend").click("share")
    assert "Copied" in text_of(tab.wait(2000).find(class_="toast")[0])
    assert not tab.wait().find(class_="toast")
