"""The app's actions."""

import pytest

from pocketgames.ui.screens.start import StartScreen
from tests.support.fake_host import Tab


def test_an_action_that_does_not_exist_is_an_error():
    with pytest.raises(LookupError, match="StartScreen has no action 'paly'"):
        Tab().app.act("paly")


def test_a_button_with_no_handler_fails_any_test_that_looks_at_its_screen(monkeypatch):
    monkeypatch.delattr(StartScreen, "on_opponents")
    with pytest.raises(LookupError, match="'opponents'"):
        Tab().find(href=True)
