"""How to play, and its key to the marks."""

from tests.support.fake_host import Tab


def test_the_key_to_the_marks_can_be_reached_from_a_game(game):
    tab = Tab().start_game(game, "friend")
    assert tab.find(href=f"#/{game.key}/help")
    assert len(tab.go(f"#/{game.key}/help").find(class_="sample")) == 5
