"""Keeps the keyboard's focus somewhere useful, whatever a drawing has added or taken away."""

from typing import Any

import js

from pocketgames.browser.bridge import lasting, optional


class Focus:
    """The keeper of the keyboard's focus, and of how far each screen was scrolled."""

    def __init__(self) -> None:
        self.moving = False  # True while we move the focus, as opposed to the player.
        self._opener: Any = None  # What had the focus when a dialog opened.
        self._ply: Any = None  # The current move of a move list.
        self._judged = 0  # How many of the list's moves have a verdict.
        self._arriving = False
        self._depth = 0
        self._scrolls: dict[int, float] = {}  # Of the screens that the arrow leads back through.
        self._on_frame = lasting(self._arrive)
        self._on_ply = lasting(self._centre_ply)
        js.addEventListener("resize", self._on_ply)

    def start_afresh(self, depth: int) -> None:
        """Focus and scroll a new screen at the next frame, since focusing forces a layout."""
        if depth > self._depth and not self._arriving:
            self._scrolls[self._depth] = js.scrollY
        self._arriving = True
        self._opener = None
        self._depth = depth
        js.requestAnimationFrame(self._on_frame)

    def _arrive(self, _time: float) -> None:
        arriving = self._arriving
        self._arriving = False
        if js.document.activeElement.tagName == "BODY":
            self.take()
        if arriving:
            js.scrollTo(0, self._scrolls.pop(self._depth, 0))

    def restore(self, before: Any) -> None:
        """Put the focus right after a drawing. `before` is the element that had it."""
        document = js.document
        if dialog := optional(document.querySelector("dialog")):
            if not dialog.open:
                self._opener = self._opener or before
                dialog.showModal()
            return
        if self._opener:
            before = self._opener
            self._opener = None
            self._focus(before)
        if not before.isConnected:
            js.requestAnimationFrame(self._on_frame)
        elif before.matches('#app :is([data-move], [data-ply], [data-ahead])[tabindex="-1"]'):
            # Of these groups only one member takes the focus, and it has changed.
            self._focus(before.parentNode.querySelector('[tabindex="0"]'))

    def take(self) -> None:
        """Focus the element that the screen has marked with data-focus."""
        if target := optional(js.document.querySelector("[data-focus]")):
            self._focus(target)

    def follow_list(self) -> None:
        """Keep a move list's current move in the middle. A verdict may widen those before it."""
        item = optional(js.document.querySelector('[data-ply][tabindex="0"]'))
        judged = item.parentNode.querySelectorAll("[data-verdict]").length if item else 0
        has_changed = item != self._ply or judged != self._judged
        if item and has_changed:
            js.requestAnimationFrame(self._on_ply)
        self._ply = item
        self._judged = judged

    def _centre_ply(self, _occasion: object) -> None:
        if item := self._ply:
            row = item.parentNode
            row.scrollLeft = item.offsetLeft - (row.clientWidth - item.offsetWidth) / 2
            row.scrollTop = item.offsetTop - (row.clientHeight - item.offsetHeight) / 2

    def _focus(self, node: Any) -> None:
        self.moving = True
        place = js.scrollX, js.scrollY
        node.focus()
        js.scrollTo(*place)  # Android ignores preventScroll.
        self.moving = False
