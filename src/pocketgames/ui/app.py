"""The controller: it passes input to the screen that is showing, and draws the result."""

from collections.abc import Mapping
from random import Random
from typing import Any

from pocketgames.base.markup import el
from pocketgames.base.text import ENGLISH, _, catalogue_file, language
from pocketgames.core.game import Game
from pocketgames.core.state import Move
from pocketgames.ui.frame import framed
from pocketgames.ui.host import Host
from pocketgames.ui.router import Router
from pocketgames.ui.routes import screen_for
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Question, Shell


class App:
    def __init__(self, host: Host, games: Mapping[str, Game[Any]], rng: Random) -> None:
        self.host = host
        self.router = Router(host, self._show)
        self.shell = Shell(host, games, rng, self.router, self.draw)
        self.profile = self.shell.profile
        self.screen = Screen()
        self._address = ""
        self._language_change = self.shell.task()

    @property
    def listening(self) -> bool:
        """Whether the screen may have input."""
        return not (self.shell.question or self.router.under_way)

    def start(self) -> None:
        self.profile.store.check()
        for game in self.shell.games.values():
            self.profile.settle(game)
        self.router.arrived()

    def draw(self) -> None:
        title = " · ".join(filter(None, (self.screen.title, "Pocket Games")))
        self.host.draw(framed(self.shell, self.screen), title)

    def act(self, action: str, value: str | None = None) -> None:
        handler = getattr(self.screen, f"on_{action}", None) or getattr(self, f"on_{action}", None)
        if handler and (self.listening or action == "answer"):
            self.screen.before_action()
            handler(*([] if value is None else [value]))
            self.profile.store.flush()
            self._follow_settings()
            if not self.router.under_way:
                self.draw()

    def press(self, move: Move, held_ms: float = 0) -> None:
        if self.listening:
            self.screen.press(move, held_ms)
            self.draw()

    def point(self, move: Move | None) -> None:
        if self.screen.point(move):
            self.draw()

    def key(self, key: str, on_board: bool) -> bool:
        used = self.listening and self.screen.key(key, on_board)
        if used:
            self.draw()
        return used

    def storage_changed(self) -> None:
        self.profile.store.check()
        for game in self.shell.games.values():
            self.profile.reconcile(game)
        self.screen.storage_changed()
        self.shell.withdraw_stale_question()
        self._follow_settings()
        self.draw()

    def shown_again(self) -> None:
        """The page was hidden, perhaps overnight."""
        if self.listening:
            self.screen.shown_again()
            self._follow_settings()
        self.draw()

    def report(self, **facts: Any) -> None:
        """News from the browser: see Platform."""
        self.shell.platform = self.shell.platform._replace(**facts)
        self.draw()

    def on_answer(self, answer: str) -> None:
        self.shell.answer(answer == "yes")

    def on_up(self) -> None:
        self.router.up()

    def on_home(self) -> None:
        self.router.home()

    def on_dismiss(self) -> None:
        self.shell.dismiss_troubles()

    def on_fetch_again(self) -> None:
        self.shell.retry()

    def on_sound(self) -> None:
        self.profile.change_settings(sound=not self.profile.settings.sound)

    def on_install(self) -> None:
        if self.shell.platform.install == "offered":
            self.host.install()
            return
        steps = _(
            "Tap Share in the browser’s toolbar, then Add to Home Screen. The app starts empty "
            "there, so export a backup in Settings first and import it afterwards."
        )
        self.shell.ask(Question(_("Add to your Home Screen"), el("p", steps)))

    def on_update(self) -> None:
        self.profile.store.flush()
        if not self.profile.store.has_unsaved:
            self.host.apply_update()
            return
        loss = _(
            "Your latest moves or results could not be saved, and updating would lose them. "
            "To keep them, first export a backup in Settings."
        )
        update = self.host.apply_update
        self.shell.ask(
            Question(_("Update now?"), el("p", loss), _("Update"), update, destructive=True)
        )

    def _show(self, address: str) -> None:
        self.shell.leave_screen()
        self.screen = screen_for(self.shell, address)
        self.shell.last_address, self._address = self._address, address
        self.host.take_focus()
        self.screen.enter()
        self._language_change = self.shell.task()
        self._follow_settings()
        self.draw()

    def _follow_settings(self) -> None:
        """They may have been changed here, in another tab, or by an import."""
        settings = self.profile.settings
        code = self.host.language_for(settings.language)

        async def change_language() -> None:
            self.host.speak(code, None if code == ENGLISH else await catalogue_file(code))
            self.shell.toast_words = ""
            self.router.switch(self.host.history.address)

        self.host.wear(settings.theme)
        if code == language():
            self._language_change.stop()
        else:
            self._language_change.start(change_language())
