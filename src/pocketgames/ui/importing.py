"""Imports a backup, from a file or the clipboard, and shows first what it replaces."""

from collections.abc import Iterator
from functools import partial

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _, numeral, sentences
from pocketgames.profile.documents import SETTINGS
from pocketgames.storage.backup import Contents
from pocketgames.storage.store import StorageError, WouldLoseData
from pocketgames.ui.questions import Answer
from pocketgames.ui.shell import Shell


def ask_to_restore(shell: Shell, contents: Contents, success: str) -> None:
    """Show what the backup would replace, and restore it if the player agrees."""
    replace = Answer(_("Replace"), partial(restore, shell, contents, success), destructive=True)
    shell.questions.ask(_("Replace your data?"), el("div", _preview(shell, contents)), replace)


def restore(shell: Shell, contents: Contents, success: str) -> None:
    """Replace the player's data with the backup's. `success` is a toast, marked with N_."""
    try:
        shell.profile.store.replace_all(*contents)
    except WouldLoseData:
        refuse(shell, _("Some data on this device could not be read, and would be lost."))
    except StorageError:
        refuse(shell, _("This browser’s storage is full or blocked."))
    else:
        shell.toasts.tell(success)
        shell.host.ask_to_persist()


def refuse(shell: Shell, *causes: str) -> None:
    """Say why nothing was imported."""
    shell.questions.ask(_("Not imported"), sentences(*causes, _("Nothing has changed.")))


def _preview(shell: Shell, incoming: Contents) -> Iterator[Content]:
    """Whatever each document says that it holds, unless it is a newcomer's on both sides."""

    def cell(amount: int | str) -> Content:
        if isinstance(amount, int):
            return el("td", numeral(amount))
        return el("td", shell.host.languages.get(amount, amount), translate="no")

    yield el("p", _("The backup’s settings, statistics and games take the place of these."))
    if incoming.unread:
        yield el("p", _("It also holds data that this version cannot read. A copy will be kept."))
    groups = {_(game.name): its.all() for game, its in shell.profile.documents.items()}
    for title, documents in (groups | {_("Settings"): [SETTINGS]}).items():
        rows = []
        for each in documents:
            values = each.default, shell.profile.store.get(each), incoming.readings[each.name].value
            empty, now, then = map(each.amounts, values)
            names = (name for name in empty if not empty[name] == now[name] == then[name])
            rows += [el("tr", el("th", n, scope="row"), cell(now[n]), cell(then[n])) for n in names]
        head = (el("th", name, scope="col") for name in (title, _("Now"), _("Backup")))
        if rows:
            yield el("table.comparison", el("thead", el("tr", head)), el("tbody", rows))
