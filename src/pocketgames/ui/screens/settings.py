"""Settings, and the player's data: export, import and reset."""

from collections.abc import Iterator
from dataclasses import replace

from pocketgames.base.markup import Content, Element, el
from pocketgames.storage import backup
from pocketgames.storage.fields import BadData
from pocketgames.storage.store import StorageError
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, counted, flag, top_bar
from pocketgames.ui.shell import Question, Screen, Shell


class SettingsScreen(Screen):
    title = "Settings"

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.profile = shell.profile

    def render(self) -> Element:
        settings = self.profile.settings
        turning = ", ".join(game.name for game in self.shell.games.values() if game.view.turns)
        landing = f"In {turning}, while you hover over a square or hold it"
        install = _action("download", "Install", "Put it on your home screen", "install")
        return el(
            "main.sheet",
            top_bar("Settings", focus=True),
            el("h2", "Playing"),
            el(
                "div.panel",
                _switch("Sound", "And vibration, where the device has it", "sound", settings.sound),
                turning
                and _switch("Show where a piece lands", landing, "landing", settings.landing),
                install if self.shell.platform.install else None,
            ),
            el("h2", "Your data"),
            el(
                "div.panel",
                _action("download", "Export a backup", "Statistics, settings and games", "export"),
                _action("share", "Import a backup", "You will see what it replaces", "import"),
                _action("undo", "Reset statistics", "Set every tally back to zero", "reset"),
            ),
            el(
                "p.small-print",
                "Everything stays on this device. There is no account and no tracking. ",
                el("a", "Licences", href="licences.txt", target="_blank", data_licences=True),
            ),
            data_key="settings",
        )

    def on_landing(self) -> None:
        settings = self.profile.settings
        self.profile.change_settings(replace(settings, landing=not settings.landing))

    def on_reset(self) -> None:
        def reset() -> None:
            self.profile.reset_statistics()
            self.shell.toast("Statistics reset")

        body = el("p", "Wins, draws and losses go back to zero for every game and level.")
        self.shell.question = Question("Reset statistics?", body, "Reset", reset, destructive=True)

    def on_export(self) -> None:
        name = f"pocket-games-{self.shell.host.today().isoformat()}.json"
        self.shell.host.download(name, backup.write_backup(self.profile))
        self.shell.host.ask_to_persist()

    def on_import(self) -> None:
        self.shell.host.pick_file(backup.LARGEST_FILE + 1, self._offer_import)

    def _offer_import(self, file: bytes) -> None:
        try:
            contents = backup.read_backup(self.profile, file)
        except BadData as fault:
            self._refuse(str(fault))
        else:
            self.shell.question = Question(
                "Replace your data?",
                el("div", self._comparison(contents)),
                "Replace",
                lambda: self._import(contents),
                destructive=True,
            )
        self.shell.draw()

    def _import(self, contents: backup.Contents) -> None:
        try:
            backup.restore(self.profile, contents)
        except BadData as fault:
            self._refuse(str(fault))
        except StorageError:
            self._refuse("this browser’s storage is full or blocked")
        else:
            self.shell.toast("Backup imported")
            self.shell.host.ask_to_persist()

    def _refuse(self, cause: str) -> None:
        body = el("p", f"That file cannot be imported: {cause}. Nothing has changed.")
        self.shell.question = Question("Not imported", body)

    def _comparison(self, incoming: backup.Contents) -> Iterator[Content]:
        both = backup.contents_of(self.profile), incoming
        yield el("p", "The backup’s settings, statistics and games take the place of these.")
        for shelf in self.profile.shelves.values():
            rows = {
                "Results": [str(data[shelf.statistics.name].games) for data in both],
                "Past games": [str(len(data[shelf.history.name])) for data in both],
                "Puzzles solved": [str(len(data[shelf.solved.name])) for data in both],
                "Saved game": [
                    counted(match.position.ply, "move")
                    if match and match.worth_resuming
                    else "none"
                    for match in (data[shelf.save.name] for data in both)
                ],
            }
            head = (el("th", name, scope="col") for name in (shelf.game.name, "Now", "Backup"))
            body = (
                el("tr", el("th", name, scope="row"), (el("td", cell) for cell in cells))
                for name, cells in rows.items()
            )
            yield el("table.comparison", el("thead", el("tr", head)), el("tbody", body))


def _labelled(title: str, note: str) -> Element:
    return el("span", el("b", title), " ", el("small", note))


def _switch(title: str, note: str, action: str, on: bool) -> Element:
    return button(
        "row.switch", _labelled(title, note), action, role="switch", aria_checked=flag(on)
    )


def _action(name: str, title: str, note: str, action: str) -> Element:
    return button("row", (_labelled(title, note), icon(name)), action)
