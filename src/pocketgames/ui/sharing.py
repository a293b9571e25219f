"""Sending a board to somebody else, through the share sheet or the clipboard."""

import re
from collections.abc import Callable

from pocketgames.base.markup import el
from pocketgames.base.tasks import Task
from pocketgames.base.text import N_, _
from pocketgames.ui.host import Host, Share
from pocketgames.ui.questions import Questions
from pocketgames.ui.toasts import Toasts

# The start of an address that only this device can open, such as http://localhost:8000/.
LOOPBACK = r"""(?x)
    https?://
    ( 127(\.\d+){3}           # 127.0.0.1
    | \[::1\]                 # The same in IPv6.
    | 0\.0\.0\.0
    | ([\w.-]+\.)?localhost   # localhost, or games.localhost
    )
    [:/]                      # The host's name ends here.
"""

NARROWEST_LINE = 24  # Characters, in the field on the smallest phone.


class Sharing:
    """Writes a message and hands it over. The share sheet may outlast a screen."""

    def __init__(self, host: Host, task: Task, questions: Questions, toasts: Toasts) -> None:
        self.one_file = False  # Whether this is the one-file copy, which has no address to give.
        self._host = host
        self._task = task
        self._questions = questions
        self._toasts = toasts

    @property
    def links_travel(self) -> bool:
        """Whether a link to this copy would open on somebody else's device."""
        return not (self.one_file or re.match(LOOPBACK, self._host.site))

    def message(self, words: str, board: str, address: str, to_paste: bool = False) -> str:
        """The words, the board and a link. The one-file copy gives text to paste, not a link."""
        link = f"{self._host.site}{address}"
        if to_paste or self.one_file:
            link = _("Paste this into Pocket Games: {address}", address=address)
        return "\n".join((words, board, link))

    def share(self, words: str, board: str, address: str) -> None:
        self.send(self.message(words, board, address))

    def send(self, text: str, copy: bool = False, sent: Callable[[], None] | None = None) -> None:
        """Hand a text to the share sheet or the clipboard, and call `sent` if it went.

        A share sheet proves nothing, so a toast then offers to copy the text. A caller that
        gives `sent` makes that offer itself.
        """

        async def hand_over() -> None:
            delivery = await Share(text, copy)
            if sent and delivery in ("shared", "copied"):
                sent()
            if delivery == "copied":
                self._toasts.tell(N_("Copied. Paste it into a message."))
            elif delivery == "failed":
                self._show_for_copying(text)
            elif not sent:
                self._toasts.tell("", to_copy=text)

        self._task.start(hand_over())

    def _show_for_copying(self, text: str) -> None:
        """Put the text in a field that is tall enough for all of it, to be copied by hand."""
        title = _("Copy this message")
        rows = sum(len(line) // NARROWEST_LINE + 1 for line in text.splitlines()) + 1
        field = el("textarea.field", text, readonly=True, rows=rows, aria_label=title)
        self._questions.ask(title, field)
