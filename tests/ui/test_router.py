"""The arrow, Back, and buttons that do what they read."""

import pytest

from tests.support.examples import FOUR, ORBIT
from tests.support.fake_host import Tab, text_of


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


@pytest.mark.parametrize(
    ("against_a_bot", "finished", "has_room"),
    [(True, False, True), (False, True, True), (True, True, False)],
)
def test_a_new_game_is_against_the_opponent_last_picked_and_says_so(
    game, against_a_bot, finished, has_room
):
    weak, picked = game.levels[:2]
    for seed in range(8):  # Not every ending makes another offer, which would take the room.
        tab = Tab(seed=seed).start_game(game, weak.key if against_a_bot else "friend")
        tab.play(tab.open_moves()[:1])
        tab.profile.choose(game, opponent=picked.key)  # As another tab may.
        tab.go("#/").click("continue", game.card.key)
        if finished:
            tab.finish()
        if bool(tab.find(data_key="ending-True")) != has_room:
            break
    assert bool(tab.find(data_key="ending-True")) != has_room
    buttons = [
        text_of(node) for node in tab.find(data_action="new") if "data-value" not in node.attributes
    ]
    assert buttons == [f"New game against {picked.name}" if has_room else "New game"]
    tab.click("new")
    if not finished:
        tab.confirm()
    assert tab.wait().profile.saved(game).opponent == picked.key
    assert tab.label("new") == "New game"


def test_a_game_in_which_only_the_bot_has_moved_is_not_offered(game):
    tab = Tab().pick(game, "perfect").pick(game, "starter").click("answer", "no")
    assert len(tab.click("play", game.card.key).wait().record) == len(game.view.first_aim)
    assert not tab.go("#/").find(data_action="continue")
    tab.pick(game, "friend").click("play", game.card.key)
    assert not tab.shell.questions.open
    assert tab.profile.saved(game).opponent == "friend"


@pytest.mark.parametrize("seed", range(4))
def test_leaving_before_your_first_move_does_not_change_who_opens(game, seed):
    tab = Tab(seed=seed)
    for _ in range(seed % 2):
        tab.start_game(game, game.levels[0].key).finish()
    keys = [level.key for level in game.levels[:2]] * 3
    assert len({tab.start_game(game, key).profile.saved(game).side for key in keys}) == 1


def test_play_never_opens_or_replaces_a_saved_game_unasked(game):
    tab = Tab().start_game(game, "friend")
    record = tab.play(tab.open_moves()[:1]).record
    assert not tab.go("#/").find(data_action="play", data_value=game.card.key)
    assert "Start another game with" in tab.click("opponents", game.card.key).text
    assert "will be gone" in tab.click("answer", "perfect").text
    assert tab.profile.choices(game).opponent == "friend"
    assert tab.click("answer", "no").click("continue", game.card.key).record == record


@pytest.mark.parametrize(
    ("address", "action", "words"),
    [
        ("four-in-a-row/play?moves=111111&opponent=friend", "hint", "Play here"),
        ("orbit-four/play?moves=a1&opponent=friend", "ahead", "In 1 turn"),
        ("orbit-four/puzzle?moves=b4+d4+d4+c1", "hint", "You can win soon"),
    ],
)
def test_a_refusal_hides_no_later_words(address, action, words):
    tab = Tab(f"#/{address}").wait()
    taken = {node.attributes["data-move"] for node in tab.find(data_move=True)}
    assert tab.play([min(taken - set(tab.open_moves()))]).find(class_="refusal")
    if tab.click(action, "1" if action == "ahead" else None).shell.questions.open:
        tab.confirm()
    assert words in tab.wait().status
    assert not tab.find(class_="refusal")


@pytest.mark.parametrize(("game", "move", "plays"), [(ORBIT, "b2", False), (FOUR, "4", True)])
def test_lifting_after_a_long_hold_plays_only_where_holding_is_not_looking(game, move, plays):
    tab = Tab(f"#/{game.key}/play?opponent=friend")
    tab.app.press(move, held_ms=900)
    assert tab.wait().record == move * plays
    tab.app.press(move, held_ms=150)
    assert tab.record == move * (1 + plays)


def test_an_update_is_taken_before_a_link_unless_something_would_be_lost():
    link = "#/four-in-a-row/review?moves=4453&at=2&newer=1"
    tab = Tab(link).wait()
    assert tab.address != link
    tab.app.report(update_ready=True)
    assert not tab.host.updated
    tab.app.report(fresh_link=link)
    assert tab.host.updated
    assert tab.address == link

    tab = Tab("#/four-in-a-row/play").wait()
    tab.storage.blocked = True
    tab.play("4").app.report(update_ready=True, fresh_link=tab.address)
    assert not tab.host.updated
    assert tab.find(data_action="update")


def test_news_that_changes_nothing_on_screen_is_not_drawn(monkeypatch):
    tab, drawn = Tab(), []
    monkeypatch.setattr(tab.app, "draw", lambda unasked: drawn.append(tab.app.shell.platform))
    tab.app.report(fresh_link="#/settings")
    assert not drawn
    tab.app.report(offline="ready")
    assert [platform.offline for platform in drawn] == ["ready"]
