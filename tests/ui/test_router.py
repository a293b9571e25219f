"""The arrow, Back, and the history that they walk."""

from tests.support.fake_host import Tab


def test_the_arrow_retraces_the_way_in_and_adds_nothing(game):
    tab = Tab().start_game(game, game.levels[0].key).finish()
    tab.history.entries[:] = ["#/"]
    listing = tab.go(f"#/{game.key}/games").address
    assert "/review?" in tab.go(tab.find(class_="tile")[0].attributes["href"]).address
    assert tab.wait().click("up").address == listing
    assert "Your last games" in tab.text
    assert tab.click("up").history.entries == ["#/"]
    assert tab.find(class_="start")


def test_from_a_link_the_arrow_puts_the_start_screen_in_its_place(game):
    assert Tab(f"#/{game.key}/help").click("up").history.entries == ["#/"]


def test_going_to_the_start_screen_unwinds_the_history():
    tab = Tab("#/orbit-four/help").go("#/settings").go("#/nowhere").click("home")
    assert tab.history.entries == ["#/"]
    assert tab.find(class_="start")


def test_one_puzzle_takes_the_place_of_the_last(game):
    tab = Tab().go(f"#/{game.key}/puzzle").wait()
    for _ in range(3):
        tab.click("more").click("answer", "2").wait()
    assert tab.history.depth == 1


def test_up_to_a_screen_goes_back_only_if_it_is_the_one_before():
    path, step = "#/four-in-a-row/path", "#/four-in-a-row/road?step=1"
    for before, entries in (path, ["#/", path]), ("#/settings", ["#/", "#/settings", path]):
        tab = Tab().go(before).go(step)
        tab.app.router.up_to(path)
        assert tab.wait().history.entries == entries


def test_the_arrow_leads_to_the_start_screen_if_the_browser_will_not_go_back():
    tab = Tab().go("#/four-in-a-row/help").go("#/settings")
    tab.history.back = lambda steps: None
    assert tab.click("up").wait(2000).find(class_="start")
    assert tab.address == "#/"
