"""The only code that touches the browser. web/loader/main.js calls `start`."""

import gc
import importlib
from random import Random
from typing import Any

from pocketgames.base.tasks import Task
from pocketgames.base.waiting import Pause
from pocketgames.browser.bridge import connect, guarded
from pocketgames.browser.events import Events
from pocketgames.browser.host import PageHost
from pocketgames.core.game import Game
from pocketgames.core.state import FIRST
from pocketgames.games import GAMES
from pocketgames.notation.records import read_record
from pocketgames.profile.first_paint import keep_hint_current
from pocketgames.ui.addresses import link_to, read_address
from pocketgames.ui.app import App
from pocketgames.ui.routes import LATER_MODULES
from pocketgames.ui.screens.start import first_screen

IDLE_MS = 30


def start(loader: Any, catalogue: Any) -> None:
    """Take over the page. `catalogue` holds its language's translations, or no bytes."""
    connect(loader)
    host = PageHost(loader, catalogue.to_bytes() or None, lambda: first_screen(GAMES.values()))
    app = App(host, GAMES, Random())
    guarded(app.start)()
    keep_hint_current(app.profile, host.storage)
    Events(app, host).listen(loader)
    gc.freeze()  # All this lasts as long as the page, and no collection need look at it.
    gc.enable()
    Task(host).start(_warm_up(app, host))


async def _warm_up(app: App, host: PageHost) -> None:
    """Load what the first screen did without, bit by bit, so that no later tap waits for it."""
    for module in LATER_MODULES:
        await Pause(IDLE_MS)
        importlib.import_module(module)
    for game in GAMES.values():
        await Pause(IDLE_MS)
        _read_a_link(game)
    gc.freeze()  # The modules too last for good, and a collection during a tap would walk them.
    await Pause(IDLE_MS)
    host.date_words(host.today(), "date")  # Intl loads its data on first use.
    if app.profile.settings.sound:
        await Pause(IDLE_MS)
        host.speaker.prepare()


def _read_a_link(game: Game[Any]) -> None:
    """Read a link to a review, which compiles the patterns that the first real one will need."""
    link = link_to(game, "review", read_record(game, game.notation.example), FIRST, 0)
    read_address(link, GAMES.values()).position(game)
