"""A game from a linked position, which lives in the address and touches nothing stored."""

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
