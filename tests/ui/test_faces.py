"""The bots' faces."""

import pytest

from pocketgames.ui.faces import face
from tests.support.examples import FOUR, saved_game
from tests.support.fake_host import Tab, walk


def test_every_opponent_has_a_face_of_its_own(game):
    assert len({repr(face(game, level.key)) for level in game.bots()}) == len(game.bots())


@pytest.mark.parametrize(("move", "last"), [("1", "lost"), ("7", "won")])
def test_a_face_shows_only_the_turn_and_the_result(move, last):
    tab, moods = Tab(f"#/{FOUR.key}/play", saved_game(FOUR, "121212", "master")), []
    tab.app.press(move)
    for _ in range(200):
        (seat,) = tab.wait(20).find(class_="across") or tab.find(data_played=True)
        mood = next(it for it in walk(seat) if "data-face" in it.attributes).attributes["data-face"]
        moods += [mood] * (mood not in moods[-1:])
    assert moods == (["rest", last] if last == "lost" else ["rest", "thinking", "rest", last])
