"""Short notes that fade by themselves."""

from typing import NamedTuple

from pocketgames.base.tasks import Task
from pocketgames.base.text import _
from pocketgames.base.waiting import Pause
from pocketgames.ui.feedback import Feedback

TOAST_MS = 5000


class Toast(NamedTuple):
    """A note, or else a button that copies a text."""

    message: str = ""  # Translated as it is drawn, since an import may change the language.
    to_copy: str = ""


class Toasts:
    """The toast on show. It outlasts a screen."""

    def __init__(self, feedback: Feedback, timer: Task) -> None:
        self.shown = Toast()
        self._feedback = feedback
        self._timer = timer

    def tell(self, message: str, to_copy: str = "") -> None:
        """Show a toast for a few seconds. The message is in English, marked with N_."""

        async def fade() -> None:
            await Pause(TOAST_MS)
            self.shown = Toast()

        self.shown = Toast(message, to_copy)
        self._feedback.announce(_(message))
        self._timer.start(fade())
