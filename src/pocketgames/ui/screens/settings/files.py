"""Files that leave and enter: the one-file copy, and backups, with what an import replaces."""

from collections.abc import Iterator
from functools import partial

from pocketgames.base.markup import Content, el
from pocketgames.base.text import N_, _, numeral, sentences
from pocketgames.base.waiting import DataFile
from pocketgames.play.data_words import fault_words
from pocketgames.play.documents import SETTINGS
from pocketgames.storage import backup
from pocketgames.storage.fields import BadData
from pocketgames.storage.store import StorageError, WouldLoseData
from pocketgames.ui.host import PickFile, SaveFile
from pocketgames.ui.questions import Answer
from pocketgames.ui.shell import Shell

ONE_FILE = DataFile("pocketgames", "pocketgames.html")
SAME_REQUEST_MS = 1000


class Files:
    """The part of Settings that saves and opens files."""

    def __init__(self, shell: Shell) -> None:
        self.shell, self.store = shell, shell.profile.store
        self._task = shell.task()
        self._tapped: dict[str, float] = {}

    def on_one_file(self) -> None:
        async def download() -> None:
            if await SaveFile(ONE_FILE.name, await ONE_FILE) == "failed":
                # The download may have outlasted the tap's leave to share.
                self.shell.toasts.tell(N_("The file is ready. Tap again to save it."))

        if self._single_tap("one_file"):
            self.shell.download.start(download())

    def on_export(self) -> None:
        if self._single_tap("export"):
            self._task.start(self._export())
            self.shell.host.ask_to_persist()

    def on_import(self) -> None:
        async def offer() -> None:
            try:
                contents = backup.read_backup(self.store, await PickFile(backup.LARGEST_FILE + 1))
            except BadData as fault:
                self._refuse(fault_words(self.shell.profile, fault))
                return
            replace = Answer(_("Replace"), partial(self._restore, contents), destructive=True)
            self.shell.questions.ask(
                _("Replace your data?"), el("div", self._preview(contents)), replace
            )

        self._task.start(offer())

    def _single_tap(self, action: str) -> bool:
        """A double tap would save two files."""
        last, self._tapped[action] = self._tapped.get(action), self.shell.host.now()
        return last is None or self._tapped[action] - last > SAME_REQUEST_MS

    async def _export(self) -> None:
        text = backup.write_backup(self.store)
        notes = sentences(
            _("Data that could not be read is in it too, unchanged.")
            if self.store.unread()
            else "",
            _("This browser is blocking its storage, so the backup has only what this tab knows.")
            if self.store.blocked
            else "",
        )
        how = await SaveFile(f"pocket-games-{self.shell.host.today()}.json", text.encode())
        if how == "failed":
            self.shell.questions.ask(_("Not exported"), _("This browser would not save the file."))
        elif how != "closed" and notes:
            self.shell.questions.ask(_("Backup exported"), notes)
        elif how != "closed":
            self.shell.toasts.tell(N_("Backup exported"))

    def _restore(self, contents: backup.Contents) -> None:
        try:
            self.store.replace_all(*contents)
        except WouldLoseData:
            self._refuse(_("Some data on this device could not be read, and would be lost."))
        except StorageError:
            self._refuse(_("This browser’s storage is full or blocked."))
        else:
            self.shell.toasts.tell(N_("Backup imported"))
            self.shell.host.ask_to_persist()

    def _refuse(self, cause: str) -> None:
        words = sentences(_("That file cannot be imported."), cause, _("Nothing has changed."))
        self.shell.questions.ask(_("Not imported"), words)

    def _preview(self, incoming: backup.Contents) -> Iterator[Content]:
        """Whatever each document says that it holds, unless it is a newcomer's on both sides."""

        def cell(amount: int | str) -> Content:
            if isinstance(amount, int):
                return el("td", numeral(amount))
            return el("td", self.shell.host.languages.get(amount, amount), translate="no")

        yield el("p", _("The backup’s settings, statistics and games take the place of these."))
        if incoming.unread:
            yield el(
                "p", _("It also holds data that this version cannot read. A copy will be kept.")
            )
        groups = {_(game.name): its.all() for game, its in self.shell.profile.documents.items()}
        for title, documents in (groups | {_("Settings"): [SETTINGS]}).items():
            rows = []
            for each in documents:
                values = each.default, self.store.get(each), incoming.readings[each.name].value
                empty, now, then = map(each.amounts, values)
                names = (name for name in empty if not empty[name] == now[name] == then[name])
                rows += [
                    el("tr", el("th", n, scope="row"), cell(now[n]), cell(then[n])) for n in names
                ]
            head = (el("th", name, scope="col") for name in (title, _("Now"), _("Backup")))
            if rows:
                yield el("table.comparison", el("thead", el("tr", head)), el("tbody", rows))
