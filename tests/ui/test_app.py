"""What the app does on every screen: actions, updates, sound and lasting storage."""

import pytest

from pocketgames.ui.screens.start import StartScreen
from tests.support.examples import FOUR
from tests.support.fake_host import Tab


def test_an_action_that_does_not_exist_is_an_error():
    with pytest.raises(LookupError, match="StartScreen has no action 'paly'"):
        Tab().app.act("paly")


def test_a_button_with_no_handler_fails_any_test_that_looks_at_its_screen(monkeypatch):
    monkeypatch.delattr(StartScreen, "on_opponents")
    with pytest.raises(LookupError, match="'opponents'"):
        Tab().find(href=True)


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


def test_the_sound_switch_is_remembered():
    tab = Tab().start_game(FOUR, "friend").play("4")
    assert tab.host.sounds
    assert tab.host.vibrations
    tab.click("sound").reload()
    assert tab.play("4").record == "44"
    assert not tab.host.sounds


def test_persistent_storage_is_asked_for_after_a_few_games():
    tab, requests = Tab(), []
    for _ in range(4):
        requests.append(tab.start_game(FOUR, "beginner").finish().host.persist_requests)
    assert requests == [0, 0, 1, 1]


def test_an_update_is_offered_only_between_games():
    tab = Tab().start_game(FOUR, "friend")
    tab.app.report(update_ready=True)
    assert not tab.find(data_action="update")
    assert tab.play("7171717").find(data_action="update")
