"""Imports a backup, from a file or the clipboard, and shows first what it replaces."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, numeral, sentences
from pocketgames.profile.documents import SETTINGS
from pocketgames.storage.backup import Contents
from pocketgames.storage.document import Document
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
    """Tables that compare the backup with what is stored: one for each game, and the settings."""
    yield el("p", _("The backup’s settings, statistics and games take the place of these."))
    if incoming.unread:
        yield el("p", _("It also holds data that this version cannot read. A copy will be kept."))
    groups = {_(game.name): documents.all() for game, documents in shell.profile.documents.items()}
    groups[_("Settings")] = [SETTINGS]
    for title, documents in groups.items():
        rows = [row for document in documents for row in _rows(shell, document, incoming)]
        if rows:
            head = (el("th", name, scope="col") for name in (title, _("Now"), _("Backup")))
            yield el("table.comparison", el("thead", el("tr", head)), el("tbody", rows))


def _rows(shell: Shell, document: Document[Any], incoming: Contents) -> Iterator[Element]:
    """A row for each amount that a document holds, with its value now and in the backup.

    An amount is left out if both values are still the default, such as a count of 0.
    """
    defaults = document.amounts(document.default)
    now = document.amounts(shell.profile.store.get(document))
    in_backup = document.amounts(incoming.readings[document.name].value)
    for name, default in defaults.items():
        if now[name] != default or in_backup[name] != default:
            heading = el("th", name, scope="row")
            yield el("tr", heading, _cell(shell, now[name]), _cell(shell, in_backup[name]))


def _cell(shell: Shell, amount: int | str) -> Element:
    """A number or a text. A language's code is shown as its name."""
    if isinstance(amount, int):
        return el("td", numeral(amount))
    return el("td", shell.host.languages.get(amount, amount), translate="no")
