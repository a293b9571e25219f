"""The only code that touches the browser. web/loader/main.js calls `start`."""

from random import Random
from typing import Any

from pocketgames.browser.bridge import guarded, report_errors_to
from pocketgames.browser.events import Events
from pocketgames.browser.host import PageHost
from pocketgames.games import GAMES
from pocketgames.ui.app import App
from pocketgames.ui.screens.start import first_screen


def start(loader: Any, catalogue: Any) -> None:
    report_errors_to(loader.crash)
    host = PageHost(loader, catalogue.to_bytes() or None, lambda: first_screen(GAMES.values()))
    app = App(host, GAMES, Random())
    guarded(app.start)()
    if app.profile.settings.sound:
        host.speaker.prepare()
    Events(app, host).listen(loader)
