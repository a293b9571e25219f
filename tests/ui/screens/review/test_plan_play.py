"""Playing a plan out from a review."""

import re
from random import Random

import pytest

from pocketgames.games import GAMES
from pocketgames.profile.progress import Bookmark
from tests.support.fake_host import Tab
from tests.support.games import QUIET
from tests.support.playing import marks, story_page


def test_a_bookmark_of_playing_against_a_plan_still_loads():
    tab, bookmark = Tab(), Bookmark("as-loser/64423434336443", ("1", "1"))
    tab.profile.change_lessons(GAMES["four-in-a-row"], lambda old: old.with_bookmark(bookmark))
    tab = tab.reload().go(QUIET + "first&page=2&role=winner").wait()
    assert tab.your_turn
    assert tab.profile.lessons(GAMES["four-in-a-row"]).bookmarks == (bookmark,)


@pytest.mark.parametrize("seed", range(3))
def test_tapping_whatever_is_marked_within_reach_wins_with_a_plan(seed):
    tab, rng = story_page(QUIET + "second", 2), Random(seed)
    assert tab.status.startswith("You could wait for this line")
    assert tab.click("play_plan", "winner").wait().status.startswith("You are Yellow")
    while tab.your_turn:
        board, marked = tab.app.screen.board.position, " ".join(marks(tab))
        inviting = re.findall(r"(?:bright|spare) (\w\d)", marked)
        tab.play(
            [rng.choice([it for it in board.legal_moves() if board.square_of(it) in inviting])]
        )
    assert tab.board["data-status"] == "second"
    assert tab.status.startswith("You win!")
