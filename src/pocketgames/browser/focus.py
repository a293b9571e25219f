"""Keeps the keyboard's focus somewhere useful, whatever a drawing has added or taken away."""

from typing import Any

import js

from pocketgames.browser.bridge import optional, plain


class Focus:
    def __init__(self) -> None:
        self._opener: Any = None  # What had the focus when a dialog opened.
        self._step: Any = None

    def restore(self, before: Any) -> None:
        """`before` had the focus until the drawing."""
        document = js.document
        if dialog := optional(document.querySelector("dialog")):
            if not dialog.open:
                self._opener = self._opener or before
                dialog.showModal()
            return
        if self._opener:
            before, self._opener = self._opener, None
            _focus(before)
        if not before.isConnected:
            self.take()
        elif before.matches(':is([data-move], [data-ply])[tabindex="-1"]'):
            # Of these groups only one member takes the focus, and it has changed.
            _focus(before.parentNode.querySelector('[tabindex="0"]'))

    def take(self) -> None:
        if target := optional(js.document.querySelector("[data-focus]")):
            _focus(target)

    def follow_list(self) -> None:
        """When a move list's current step changes, scroll it to the middle."""
        step = optional(js.document.querySelector('[data-ply][tabindex="0"]'))
        if step and step != self._step:
            row = step.parentNode
            row.scrollLeft = step.offsetLeft - (row.clientWidth - step.offsetWidth) / 2
            row.scrollTop = step.offsetTop - (row.clientHeight - step.offsetHeight) / 2
        self._step = step


def _focus(node: Any) -> None:
    node.focus(plain({"preventScroll": True}))
