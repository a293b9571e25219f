"""The controller: it passes input to the screen that is showing, and draws after every change."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from pocketgames.base.tasks import Task
from pocketgames.base.text import ENGLISH, N_, _, catalogue_file, language
from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.core.view import Control
from pocketgames.profile.results import enter_result, reconcile
from pocketgames.ui import home_screen
from pocketgames.ui.frame import framed
from pocketgames.ui.host import Host
from pocketgames.ui.questions import Answer
from pocketgames.ui.router import Router
from pocketgames.ui.routes import screen_for
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell

PROGRESS_MS = 250  # Between drawings, while a computation goes from one search to the next.
LANGUAGE_RETRY_MS = 5000


class App:
    """The running app. The browser tells it of every event."""

    def __init__(self, host: Host, games: Mapping[str, Game[Any]], rng: Random) -> None:
        self.host = host
        self.router = Router(host, self._show)
        self.shell = Shell(host, games, rng, self.router, self._after_step)
        self.profile = self.shell.profile
        self.screen = Screen()
        self._drawing = Task(host)
        self._language_retries = Task(host)
        self._language_change = self.shell.task()

    @property
    def listening(self) -> bool:
        """Whether the screen may have input."""
        return not (self.shell.questions.open or self.router.under_way)

    def start(self) -> None:
        self.profile.store.check()
        for game in self.shell.games.values():
            enter_result(self.profile, game)
        self.router.arrived()

    def draw(self, unasked: bool = False) -> None:
        """Draw the screen. `unasked` means that no input from the player has led to it."""
        if self.router.under_way:
            return
        self._drawing.stop()
        self.router.rename(self.screen.address())
        title = f"{self.screen.title} · Pocket Games" if self.screen.title else "Pocket Games"
        page = framed(self.shell, self.screen)
        self.shell.forget_past_troubles()
        self.host.draw(page, title, unasked)
        self.shell.feedback.begin()
        if not unasked:
            self.host.keep_lit(self.screen.board is not None)

    def act(self, action: str, value: str | None = None) -> None:
        """Carry out what a control asks for, and draw the result."""
        if not (self.listening or action == "answer"):
            return
        handler = self.handler(action)
        if self.screen.board:
            self.screen.board.forget_refusal()
        if value is None:
            handler()
        else:
            handler(value)
        self.profile.store.flush()
        self._follow_settings()
        self.draw()

    def handler(self, action: str) -> Callable[..., None]:
        """The method `on_<action>` of the screen, one of its parts, its board or the app.

        Raises LookupError. The tests' host asks this of every control that it is shown.
        """
        for owner in self.screen, *self.screen.parts, self.screen.board, self:
            method: Callable[..., None] | None = getattr(owner, f"on_{action}", None)
            if method:
                return method
        raise LookupError(f"{type(self.screen).__name__} has no action {action!r}.")

    def press(self, control: Control, held_ms: float = 0, dragged: bool = False) -> None:
        if self.listening and self.screen.board:
            self.screen.board.press(control, held_ms, dragged)
            self.draw()

    def drag(self, control: Control) -> None:
        if self.listening and self.screen.board:
            self.screen.board.drag(control)

    def point(self, control: Control | None) -> None:
        """Move the board's cursor, and draw soon, since a press often follows at once."""
        if self.screen.board and self.screen.board.point(control):
            self._drawing.start(self._draw_after(0, unasked=False))

    def key(self, key: str, on_board: bool) -> bool:
        """Pass a key to the screen. Returns whether it was used."""
        used = self.listening and self.screen.key(key, on_board)
        if used:
            self.draw()
        return used

    def storage_changed(self) -> None:
        """Take in what another tab has stored."""
        self.profile.store.check()
        for game in self.shell.games.values():
            reconcile(self.profile, game)
        self._catch_up()
        self._follow_settings()
        self.draw(unasked=True)

    def shown_again(self) -> None:
        """Catch up after the page was hidden, perhaps overnight."""
        if self.listening:
            self.screen.shown_again()
            self._follow_settings()
        self.draw()

    def report(self, **facts: Any) -> None:
        """Take news from the browser. Each fact is a field of `Platform`."""
        before = self.shell.platform
        platform = before._replace(**facts)
        self.shell.platform = platform
        self.shell.sharing.one_file = platform.one_file
        link_may_need_update = platform.update_ready and platform.fresh_link
        if link_may_need_update and not self.profile.store.has_unsaved:
            self.host.history.replace(platform.fresh_link)  # We may have misread and renamed it.
            self.host.apply_update()
        # A link that has just been followed matters to the picture only beside an update.
        has_other_news = platform != before._replace(fresh_link=platform.fresh_link)
        if platform.update_ready or has_other_news:
            self.draw(unasked=True)

    def on_answer(self, value: str) -> None:
        """Take an answer to the open question. `value` is that of its button."""
        self._catch_up()
        self.shell.questions.answer(value)

    def on_up(self) -> None:
        """Go back by the arrow in the top bar."""
        self.router.up()

    def on_home(self) -> None:
        self.router.home()

    def on_dismiss(self) -> None:
        """Hide the notice of the present troubles with storage."""
        self.shell.dismissed = self.profile.store.troubles()

    def on_copy_shared(self) -> None:
        """Copy the text that the toast offers to copy."""
        self.shell.sharing.send(self.shell.toasts.shown.to_copy, copy=True)

    def on_fetch_again(self) -> None:
        """Retry every task that stalled for want of a download."""
        for task in self.shell.stalled:
            task.retry()

    def on_sound(self) -> None:
        """Turn sound on or off."""
        self.profile.change_settings(sound=not self.profile.settings.sound)

    def on_read_aloud(self) -> None:
        self.shell.feedback.switch_reading()

    def on_install(self) -> None:
        """Install the app. An iPhone cannot be asked to, so its player is shown how."""
        if self.shell.platform.ios_tab:
            home_screen.begin_move(self.shell)
        else:
            self.host.install()

    def on_bring_games(self) -> None:
        """Bring the games from the browser's tab into the app on the home screen."""
        home_screen.finish_move(self.shell)

    def on_update(self) -> None:
        """Switch to the new version, after asking if that would lose unsaved data."""
        self.profile.store.flush()
        if not self.profile.store.has_unsaved:
            self.host.apply_update()
            return
        loss = _(
            "Your latest moves or results could not be saved, and updating would lose them. "
            "To keep them, first export a backup in Settings."
        )
        self.shell.questions.ask(
            _("Update now?"), loss, Answer(_("Update"), self.host.apply_update, destructive=True)
        )

    def _catch_up(self) -> None:
        """Have the screen read the storage again, and close a question that no longer stands."""
        self.screen.storage_changed()
        questions = self.shell.questions
        if questions.open and not questions.open.stands():
            self.shell.toasts.tell(N_("This game has changed in another tab."))
            questions.answer("no")

    def _after_step(self, computing: bool) -> None:
        """Draw after a task has advanced: at once, or now and then while it computes."""
        if not computing:
            self.draw(unasked=True)
        elif not self._drawing.running:
            self._drawing.start(self._draw_after(PROGRESS_MS, unasked=True))

    async def _draw_after(self, ms: int, unasked: bool) -> None:
        """Draw after a pause, unless another drawing comes first."""
        await Pause(ms)
        self.draw(unasked)

    def _show(self, address: str) -> None:
        self.shell.leave_screen()
        self.screen = screen_for(self.shell, address)
        self.host.take_focus()
        self.screen.enter()
        self._language_change = self.shell.task()
        self._follow_settings()
        self.draw()

    def _follow_settings(self) -> None:
        """Apply the theme and language, which this tab, another or an import may have changed."""
        settings = self.profile.settings
        code = self.host.language_for(settings.language)

        async def change_language() -> None:
            self.host.use_language(code, None if code == ENGLISH else await catalogue_file(code))
            self.router.switch(self.host.history.address)

        async def keep_trying() -> None:
            while self._language_change.stalled or self._language_change.running:
                await Pause(LANGUAGE_RETRY_MS)
                self._language_change.retry()

        self.host.use_theme(settings.theme)
        if code == language():
            self._language_change.stop()
        else:
            self._language_change.start(change_language())
            self._language_retries.start(keep_trying())
