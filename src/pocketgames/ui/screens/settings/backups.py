"""Exporting a backup, and importing one after showing what it replaces."""

from collections.abc import Iterator
from functools import partial

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _, numeral, sentences
from pocketgames.play.documents import GameDocuments
from pocketgames.storage import backup
from pocketgames.storage.fields import BadData
from pocketgames.storage.store import StorageError, WouldLoseData
from pocketgames.ui.data_words import fault_words
from pocketgames.ui.host import Delivery
from pocketgames.ui.parts import moves_words
from pocketgames.ui.shell import Question, Shell


def export(shell: Shell) -> None:
    name = f"pocket-games-{shell.host.today()}.json"
    export = backup.write_backup(shell.profile.store)
    notes = sentences(
        _("Data that could not be read is in it too, unchanged.") if export.carried else "",
        _("Some data that could not be read was too large to include. It stays on this device.")
        if export.left_out
        else "",
        _("This browser is blocking its storage, so the backup has only what this tab knows.")
        if shell.profile.store.blocked
        else "",
    )

    def done(how: Delivery) -> None:
        if how == "failed":
            shell.ask(
                Question(_("Not exported"), el("p", _("This browser would not save the file.")))
            )
        elif notes:
            shell.ask(Question(_("Backup exported"), el("p", notes)))
        else:
            shell.toast(_("Backup exported"))
        shell.draw()

    shell.host.save_file(name, export.text.encode(), done)
    shell.host.ask_to_persist()


def pick(shell: Shell) -> None:
    shell.host.pick_file(backup.LARGEST_FILE + 1, partial(_offer, shell))


def _offer(shell: Shell, file: bytes) -> None:
    try:
        contents = backup.read_backup(shell.profile.store, file)
    except BadData as fault:
        _refuse(shell, fault_words(shell.games, fault))
    else:
        body, then = el("div", _comparison(shell, contents)), partial(_restore, shell, contents)
        shell.ask(Question(_("Replace your data?"), body, _("Replace"), then, destructive=True))
    shell.draw()


def _restore(shell: Shell, contents: backup.Contents) -> None:
    try:
        shell.profile.store.replace_all(*contents)
    except WouldLoseData:
        _refuse(shell, _("Some data on this device could not be read, and would be lost."))
    except StorageError:
        _refuse(shell, _("This browser’s storage is full or blocked."))
    else:
        shell.toast(_("Backup imported"))
        shell.host.ask_to_persist()


def _refuse(shell: Shell, cause: str) -> None:
    words = sentences(_("That file cannot be imported."), cause, _("Nothing has changed."))
    shell.ask(Question(_("Not imported"), el("p", words)))


def _comparison(shell: Shell, incoming: backup.Contents) -> Iterator[Content]:
    yield el("p", _("The backup’s settings, statistics and games take the place of these."))
    if incoming.unread:
        yield el("p", _("It also holds data that this version cannot read. A copy will be kept."))
    present = backup.contents_of(shell.profile.store)
    for game, documents in shell.profile.documents.items():
        now, then = _amounts(documents, present), _amounts(documents, incoming)
        head = (el("th", name, scope="col") for name in (_(game.name), _("Now"), _("Backup")))
        body = (
            el("tr", el("th", name, scope="row"), el("td", before), el("td", after))
            for (name, before), (_name, after) in zip(now, then, strict=True)
        )
        yield el("table.comparison", el("thead", el("tr", head)), el("tbody", body))


def _amounts(documents: GameDocuments, contents: backup.Contents) -> list[tuple[str, str]]:
    value = {document.name: contents.readings[document.name].value for document in documents.all()}
    saved = value[documents.save.name]
    return [
        (_("Results"), numeral(value[documents.statistics.name].games)),
        (_("Past games"), numeral(len(value[documents.history.name]))),
        (_("Games by link"), numeral(len(value[documents.links.name]))),
        (_("Puzzles solved"), numeral(len(value[documents.puzzles.name].solved))),
        (
            _("Saved game"),
            moves_words(saved.position.ply) if saved and saved.worth_resuming else "–",
        ),
    ]
