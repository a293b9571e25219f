"""The move from a tab on iOS to the home-screen app, and how safe Settings calls the data."""

from datetime import date

import pytest

from pocketgames.storage import backup
from tests.support.examples import FOUR, STORED
from tests.support.fake_host import FakeStorage, Tab

RED_WINS = "1212121"


def ios_tab(*arguments, **options):
    tab = Tab(*arguments, **options)
    tab.app.report(install="by hand")
    return tab


def ios_app(clipboard="", *arguments, **options):
    app = Tab(*arguments, **options)
    app.host.clipboard = clipboard
    app.app.report(ios_app=True)
    return app


def offered_after_a_game(tab):
    return bool(tab.start_game(FOUR, "friend").play(RED_WINS).find(data_action="install"))


def copy_of(tab):
    return tab.go("#/").click("install").confirm().click("answer", "no").host.clipboard


def data_of(tab):
    return backup.write_backup(tab.profile.store)


def test_it_is_offered_after_the_third_game_and_then_once_a_month():
    tab = ios_tab()
    assert [offered_after_a_game(tab) for _ in range(5)] == [False, False, True, False, False]
    tab.host.date = date(2027, 4, 2)
    assert [offered_after_a_game(tab) for _ in range(2)] == [True, False]


@pytest.mark.parametrize("facts", [{}, {"install": "offered"}, {"ios_app": True}])
def test_it_is_offered_nowhere_else(facts):
    tab = Tab()
    tab.app.report(**facts)
    assert not any(offered_after_a_game(tab) for _ in range(3))


def test_the_offer_leaves_with_its_game():
    tab = ios_tab()
    for _ in range(3):
        offered_after_a_game(tab)
    assert not tab.click("new").wait().find(data_action="install")


def by_link(moves):
    """The tab of the player who is to move after these, and their friend's."""
    mover, waiter = ios_tab(f"#/{FOUR.key}/invite", seed=1).wait(), ios_tab(seed=2)
    for move in moves:
        waiter.go(mover.play(move).click("send", "copy").host.shared).wait()
        if waiter.shell.questions.open:
            waiter.confirm().wait()
        mover, waiter = waiter, mover
    return mover, waiter


def test_both_players_are_offered_it_after_their_first_game_by_link():
    for tab in by_link(RED_WINS):
        assert "paste it in the app" in tab.click("install").confirm().text


def test_by_link_the_offer_waits_until_the_last_move_is_sent():
    winner, _friend = by_link(RED_WINS[:-1])
    assert not winner.play(RED_WINS[-1]).find(data_action="install")
    assert winner.click("send", "copy").find(data_action="install")


def test_an_empty_app_takes_all_the_data_with_one_tap():
    tab = ios_tab(storage=FakeStorage(STORED))
    app = ios_app(copy_of(tab)).click("bring_games")
    assert data_of(app) == data_of(tab)
    assert "Your games are here" in app.text
    assert not app.find(data_action="bring_games")


def test_an_app_that_has_been_played_in_asks_before_it_replaces():
    tab = ios_tab(storage=FakeStorage(STORED))
    app = ios_app(copy_of(tab)).start_game(FOUR, "friend").play("4")
    before = data_of(app)
    assert "Replace your data?" in app.go("#/settings").click("bring_games").text
    assert data_of(app) == before
    assert data_of(app.confirm()) == data_of(tab)


def test_a_game_played_after_copying_is_pointed_out_once():
    tab = ios_tab().start_game(FOUR, "friend").play("4")
    copy_of(tab)
    assert [offered_after_a_game(tab) for _ in range(2)] == [True, False]


def test_a_game_that_is_not_stored_is_not_said_to_be_missing_from_the_copy():
    tab = ios_tab().start_game(FOUR, "friend").play("4")
    copy_of(tab)
    tab.go(f"#/{FOUR.key}/play?moves=121212&opponent=friend").wait().play("1")
    assert tab.board["data-status"] == "first"
    assert "not in your copy" not in tab.text
    assert offered_after_a_game(tab)


def test_copying_again_brings_the_later_game_along():
    tab = ios_tab().start_game(FOUR, "friend").play("4")
    copy_of(tab)
    offered_after_a_game(tab)
    assert "not in your copy" in tab.text
    assert "not in your copy" not in tab.click("install").confirm().text
    assert data_of(ios_app(tab.host.clipboard).click("bring_games")) == data_of(tab)


@pytest.mark.parametrize("clipboard", ["", "milk, eggs", "{", "https://example.org/#/", "\ud83d"])
def test_something_else_on_the_clipboard_says_how_to_copy_and_can_be_tried_again(clipboard):
    app = ios_app(clipboard).click("bring_games")
    assert "In Settings, tap “Install”, then “Copy my games”" in app.text
    assert app.storage.texts == {}
    tab = ios_tab(storage=FakeStorage(STORED))
    app.host.clipboard = copy_of(tab)
    assert data_of(app.confirm()) == data_of(tab)


def test_a_copy_that_is_cut_off_changes_nothing():
    app = ios_app(copy_of(ios_tab(storage=FakeStorage(STORED)))[:200]).click("bring_games")
    assert "cut off" in app.text
    assert app.storage.texts == {}


def test_a_refused_paste_is_not_blamed_on_the_copy():
    app = ios_app()
    app.host.clipboard_refused = True
    assert "Nothing was pasted" in app.click("bring_games").text


def test_a_refused_copy_leads_to_a_backup_file():
    tab = ios_tab(storage=FakeStorage(STORED))
    tab.host.clipboard_refused = True
    assert "First export a backup" in tab.click("install").confirm().text
    assert "Paste" not in tab.text


def test_a_newcomer_gets_the_steps_and_keeps_their_clipboard():
    tab = ios_tab().click("install")
    assert "tap Add to Home Screen" in tab.text
    assert tab.host.clipboard == ""


@pytest.mark.parametrize(
    ("facts", "words", "one_file_offered"),
    [
        ({}, "can delete your games", True),
        ({"persisted": True}, "until you clear its data", True),
        ({"install": "by hand"}, "after a week without a visit", False),
        ({"ios_app": True}, "Removing the app deletes them", False),
        ({"one_file": True, "persisted": True}, "not in this file", False),
    ],
)
def test_settings_says_how_safe_the_data_is(facts, words, one_file_offered):
    tab = Tab("#/settings")
    tab.app.report(**facts)
    assert words in tab.text
    assert bool(tab.find(data_action="one_file")) == one_file_offered
    tab.storage.blocked = True
    assert "Nothing new can be saved" in tab.click("sound").text
    assert words not in tab.text


def test_an_app_that_holds_only_a_finished_lesson_asks_before_it_replaces():
    app = ios_app(copy_of(ios_tab(storage=FakeStorage(STORED))))
    app.profile.change_lessons(FOUR, lambda old: old.with_done(FOUR.teacher.lessons[0].key))
    assert "Replace your data?" in app.go("#/settings").click("bring_games").text
