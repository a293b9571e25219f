"""Settings, and the player's data."""

from collections.abc import Iterator
from functools import partial

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _, pgettext
from pocketgames.base.version import VERSION
from pocketgames.profile.results import reset_statistics
from pocketgames.ui.home_screen import BRING, RISK
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag, top_bar
from pocketgames.ui.questions import Answer
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.settings.files import Files
from pocketgames.ui.shell import Shell

OFFLINE_WORDS = {
    "ready": N_("Ready to play offline"),
    "": N_("Getting ready to play offline…"),
    "failed": N_("Not ready to play offline: some files could not be downloaded or stored."),
    "impossible": N_("This browser cannot keep the games for offline play at this address."),
}


class SettingsScreen(Screen):
    """The screen of settings."""

    def __init__(self, shell: Shell) -> None:
        self.title = _("Settings")
        self.shell = shell
        self.profile = shell.profile
        self.parts = (Files(shell),)

    def render(self) -> Element:
        return el(
            "main.sheet",
            top_bar(self.title, focus=True),
            el("div.panel", self._language_row()),
            el("h2", _("Appearance"), id="theme"),
            el("div.panel.options", self._theme_chips(), role="group", aria_labelledby="theme"),
            # Translators: the heading over the settings for sound and for the board.
            el("h2", _("Playing")),
            el("div.panel", self._playing_rows()),
            el("h2", _("Playing offline")),
            el("div.panel", self._offline_rows()),
            el("h2", _("Your data")),
            el("div.panel", self._safety_rows(), _data_rows()),
            el(
                "p.small-print",
                _(
                    "Pocket Games keeps no copy of your data elsewhere. "
                    "There is no account and no tracking."
                ),
                " ",
                el("a", _("Licences"), href="#/licences"),
            ),
            el("p.small-print", f"Pocket Games {VERSION}", translate="no"),
            data_key="settings",
        )

    def on_languages(self) -> None:
        """Open the menu of languages."""
        names = {"": pgettext("language", "Automatic"), **self.shell.host.languages}
        chosen = self.profile.settings.language if self.profile.settings.language in names else ""
        rows = (
            button(
                "row",
                name,
                "answer",
                code,
                aria_pressed=flag(code == chosen),
                lang=code or None,
                translate="no",
            )
            for code, name in names.items()
        )
        actions = {code: partial(self.profile.change_settings, language=code) for code in names}
        self.shell.questions.offer(_("Language"), rows, actions)

    def on_theme(self, theme: str) -> None:
        self.profile.change_settings(theme=theme)

    def enter(self) -> None:
        self.shell.host.keep_offline()

    def on_keep_offline(self) -> None:
        self.shell.host.keep_offline()

    def on_landing(self) -> None:
        self.profile.change_settings(landing=not self.profile.settings.landing)

    def on_reset(self) -> None:
        """Reset the statistics, after asking."""

        def reset() -> None:
            reset_statistics(self.profile)
            self.shell.toasts.tell(N_("Statistics reset"))

        what = _(
            "Wins, draws and losses go back to zero for every game and level, and Matched "
            "starts afresh."
        )
        self.shell.questions.ask(
            _("Reset statistics?"), what, Answer(_("Reset"), reset, destructive=True)
        )

    def _language_row(self) -> Element:
        chosen = self.profile.settings.language
        name = self.shell.host.languages.get(chosen, pgettext("language", "Automatic"))
        label = _labelled(_("Language"), el("span", name, translate="no"))
        return button(
            "row", (icon("globe"), label, icon("down")), "languages", aria_haspopup="dialog"
        )

    def _theme_chips(self) -> Iterator[Element]:
        chosen = self.profile.settings.theme
        names = {"": pgettext("theme", "Automatic"), "light": _("Light"), "dark": _("Dark")}
        for theme, name in names.items():
            yield button("chip", name, "theme", theme, aria_pressed=flag(theme == chosen))

    def _playing_rows(self) -> Iterator[Element]:
        settings = self.profile.settings
        note = _("And vibration, where the device has it")
        yield _switch(_("Sound"), note, "sound", settings.sound)
        if self.shell.host.voice.available:
            note = _("Lessons, hints, reviews and results, while sound is on")
            yield _switch(_("Read aloud"), note, "read_aloud", settings.read_aloud)
        for game in self.shell.games.values():
            if "landing" in game.aids and not game.variant:
                note = _(
                    "In {game}, under the board, while you point at a square or hold it",
                    game=_(game.name),
                )
                yield _switch(_("Show where a piece lands"), note, "landing", settings.landing)

    def _offline_rows(self) -> Iterator[Content]:
        platform = self.shell.platform
        if platform.one_file:
            yield el("p.row", _("This copy is one file, and needs no connection."))
            return
        again = button("button.small", _("Try again"), "keep_offline")
        state = el("span", _(OFFLINE_WORDS[platform.offline]), role="status")
        yield el("div.row", state, again if platform.offline == "failed" else None)
        if platform.ios_tab or platform.ios_app:  # iOS opens a saved page without its scripts.
            return
        if platform.install:
            yield _install_row()
        # Translators: a note under "Download as one file".
        note = _("Both games, to open with no connection")
        if self.shell.download.running:
            note = _("Downloading… Tap to start again.")
        if self.shell.download.stalled:
            note = _("The download failed. Check your connection, and tap to try again.")
        spoken = el("span", note, aria_live="polite")
        yield _action_row("download", _("Download as one file"), spoken, "one_file")

    def _safety_rows(self) -> Iterator[Content]:
        yield el("p.row", self._safety_words())
        if self.shell.platform.ios_tab:
            yield _install_row()
        if self.shell.platform.ios_app:
            yield _action_row("download", _(BRING), _("Copy them there first"), "bring_games")

    def _safety_words(self) -> str:
        """How safe the player's data is here."""
        platform = self.shell.platform
        if any(trouble.kind == "cannot_save" for trouble in self.profile.store.troubles()):
            return _(
                "Nothing new can be saved here. To keep what you play, export a backup before "
                "you leave."
            )
        if platform.one_file:
            return _(
                "Your games are in the browser, not in this file. They can get lost if you move "
                "the file or clear the browser’s data."
            )
        if platform.ios_tab:
            return _(RISK)
        if platform.ios_app:
            return _("Your games are kept in this app. Removing the app deletes them.")
        if platform.persisted:
            return _("This browser keeps your games until you clear its data.")
        return _(
            "This browser can delete your games: when space is short, after a long time away, "
            "or when a private tab closes. A backup keeps them."
        )


def _data_rows() -> Content:
    return (
        _action_row(
            "download", _("Export a backup"), _("Statistics, settings and games"), "export"
        ),
        _action_row("folder", _("Import a backup"), _("You will see what it replaces"), "import"),
        _action_row(
            "undo", _("Reset statistics"), _("Wins, draws and losses go back to zero"), "reset"
        ),
    )


def _install_row() -> Element:
    return _action_row("add", _("Install"), _("Put it on your home screen"), "install")


def _labelled(title: str, note: Content) -> Element:
    return el("span", el("b", title), " ", el("small", note))


def _switch(title: str, note: str, action: str, on: bool) -> Element:
    return button(
        "row.switch", _labelled(title, note), action, role="switch", aria_checked=flag(on)
    )


def _action_row(icon_name: str, title: str, note: Content, action: str) -> Element:
    return button("row", (_labelled(title, note), icon(icon_name)), action)
