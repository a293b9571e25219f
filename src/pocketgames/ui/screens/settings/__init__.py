"""Settings, and the player's data."""

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.settings import backups
from pocketgames.ui.shell import Question, Shell


class SettingsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        self.title = _("Settings")
        self.shell = shell
        self.profile = shell.profile

    def render(self) -> Element:
        settings = self.profile.settings
        landing = (
            _switch(
                _("Show where a piece lands"),
                _("In {game}, while you point at a square or hold it", game=_(game.name)),
                "landing",
                settings.landing,
            )
            for game in self.shell.games.values()
            if "landing" in game.aids
        )
        sound = _("And vibration, where the device has it")
        install = _action("download", _("Install"), _("Put it on your home screen"), "install")
        return el(
            "main.sheet",
            top_bar(self.title, focus=True),
            el("h2", _("Playing")),
            el(
                "div.panel",
                _switch(_("Sound"), sound, "sound", settings.sound),
                landing,
                install if self.shell.platform.install else None,
            ),
            el("h2", _("Your data")),
            el(
                "div.panel",
                _action(
                    "download", _("Export a backup"), _("Statistics, settings and games"), "export"
                ),
                _action(
                    "folder", _("Import a backup"), _("You will see what it replaces"), "import"
                ),
                _action("undo", _("Reset statistics"), _("Set every count back to zero"), "reset"),
            ),
            el(
                "p.small-print",
                _("Everything stays on this device. There is no account and no tracking."),
                " ",
                el("a", _("Licences"), href="licences.txt", target="_blank", data_licences=True),
            ),
            data_key="settings",
        )

    def on_landing(self) -> None:
        self.profile.change_settings(landing=not self.profile.settings.landing)

    def on_reset(self) -> None:
        def reset() -> None:
            self.profile.reset_statistics()
            self.shell.toast(_("Statistics reset"))

        body = el("p", _("Wins, draws and losses go back to zero for every game and level."))
        self.shell.ask(Question(_("Reset statistics?"), body, _("Reset"), reset, destructive=True))

    def on_export(self) -> None:
        backups.export(self.shell)

    def on_import(self) -> None:
        backups.pick(self.shell)


def _labelled(title: str, note: str) -> Element:
    return el("span", el("b", title), " ", el("small", note))


def _switch(title: str, note: str, action: str, on: bool) -> Element:
    return button(
        "row.switch", _labelled(title, note), action, role="switch", aria_checked=flag(on)
    )


def _action(name: str, title: str, note: str, action: str) -> Element:
    return button("row", (_labelled(title, note), icon(name)), action)
