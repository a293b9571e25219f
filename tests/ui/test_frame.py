"""The banners round a screen."""

from pocketgames.storage.store import Trouble
from pocketgames.ui.frame import framed
from tests.support.examples import FOUR
from tests.support.fake_host import FakeStorage, Tab

WARNING = "not letting Pocket Games save"


def test_a_dismissed_warning_returns_when_its_trouble_does():
    storage = FakeStorage()
    storage.refuses = lambda key: True
    tab = Tab(storage=storage).start_game(FOUR, "beginner")
    assert WARNING not in tab.click("dismiss").text
    storage.refuses = lambda key: False
    tab.click("sound")
    storage.refuses = lambda key: True
    assert WARNING in tab.click("sound").text


def test_drawing_the_frame_leaves_the_dismissed_warnings_alone():
    app = Tab().app
    app.shell.dismissed = [Trouble("cannot_save")]
    framed(app.shell, app.screen)
    assert app.shell.dismissed == [Trouble("cannot_save")]
