"""Files that leave and enter: the one-file copy, and backups."""

from pocketgames.base.text import N_, _, sentences
from pocketgames.base.waiting import DataFile
from pocketgames.profile.data_words import fault_words
from pocketgames.storage import backup
from pocketgames.storage.fields import BadData
from pocketgames.ui import importing
from pocketgames.ui.host import PickFile, SaveFile
from pocketgames.ui.shell import Shell

ONE_FILE = DataFile("pocketgames", "pocketgames.html")
# A page never learns whether a file was saved: the browser inside a chat app drops it silently.
WHERE_TO_LOOK = {
    "downloaded": N_("Check that the backup is in your downloads."),
    "shared": N_("Check that the backup is where you sent it."),
}


class Files:
    """The part of Settings that saves and opens files."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.store = shell.profile.store
        self._task = shell.task()

    def on_one_file(self) -> None:
        """Save the whole app as one HTML file."""

        async def download() -> None:
            content = await ONE_FILE
            delivery = await SaveFile(ONE_FILE.name, content)
            if delivery == "failed":
                # A browser opens its share sheet only just after a tap, and the download may
                # have taken too long. A second tap finds the file already fetched.
                self.shell.toasts.tell(N_("The file is ready. Tap again to save it."))

        self.shell.download.start(download())

    def on_export(self) -> None:
        """Save a backup file."""
        self._task.start(self._export())
        self.shell.host.ask_to_persist()

    def on_import(self) -> None:
        """Let the player pick a backup file, and ask before restoring it."""

        async def offer() -> None:
            try:
                data = await PickFile(backup.LARGEST_FILE + 1)  # One more shows that it is too big.
                contents = backup.read_backup(self.store, data)
            except BadData as fault:
                cause = fault_words(self.shell.profile, fault)
                importing.refuse(self.shell, _("That file cannot be imported."), cause)
            else:
                importing.ask_to_restore(self.shell, contents, N_("Backup imported"))

        self._task.start(offer())

    async def _export(self) -> None:
        text = backup.write_backup(self.store)
        caveats = self._caveats()
        how = await SaveFile(f"pocket-games-{self.shell.host.today()}.json", text.encode())
        if how == "closed":
            return
        if how == "failed":
            self.shell.questions.ask(_("Not exported"), _("This browser would not save the file."))
        elif caveats:
            self.shell.questions.ask(_("Backup"), sentences(_(WHERE_TO_LOOK[how]), caveats))
        else:
            self.shell.toasts.tell(WHERE_TO_LOOK[how])

    def _caveats(self) -> str:
        """What is unusual about a backup made now, if anything."""
        unread = _("Data that could not be read is in it too, unchanged.")
        blocked = _(
            "This browser is blocking its storage, so the backup has only what this tab knows."
        )
        return sentences(
            unread if self.store.unread() else "", blocked if self.store.blocked else ""
        )
