"""Reads the browser's events as the few things that a player can mean."""

from typing import Any

import js

from pocketgames.browser import sliders
from pocketgames.browser.bridge import lasting, optional
from pocketgames.browser.host import PageHost
from pocketgames.browser.stray_taps import StrayTaps
from pocketgames.browser.targets import closest, is_on_board, move_at, stop_at
from pocketgames.core.state import Move
from pocketgames.storage.store import PREFIX
from pocketgames.ui.app import App

MAIN_BUTTON = 0
CLICK_FOLLOWS_WITHIN = 500  # Milliseconds after the pointer lifts.
ALONG_STRIP = {"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}
CONTROL = "a, button, summary, select, [role=slider]"
FIELD = ":is(input, textarea)"

# Autofill and extensions send plain Events under these names. Each is heeded only if it has the
# property that marks the real kind.
EVENTS = {
    "pointerdown": "pointerId",
    "pointerover": "pointerId",
    "pointerup": "pointerId",
    "pointercancel": "type",
    "mousedown": "clientX",
    "click": "clientX",
    "contextmenu": "type",
    "keydown": "key",
    "focusin": "type",
    "submit": "type",
    "cancel": "type",
    "close": "type",
    "popstate": "type",
    "storage": "key",
    "online": "type",
    "input": "type",
    "visibilitychange": "type",
    "languagechange": "type",
}


class Events:
    """The page's event listeners. Each is named after the event that it takes.

    There is no pointermove: Python runs only when a pointer reaches another control.
    """

    def __init__(self, app: App, host: PageHost) -> None:
        self.app = app
        self.host = host
        self.pressed: Any = None  # The board's controls, while a pointer is down on them.
        self.pressed_on: Move | None = None  # Until the pointer leaves that control.
        self.held_stop: str | None = None  # The last one under a pointer that began on the strip.
        self.pointer = 0  # The id of the one that is down on the board.
        self.pressed_at = 0.0
        self.lifted_at = -CLICK_FOLLOWS_WITHIN
        self.stray_taps = StrayTaps()
        self.straying = False  # Whether the latest press is to be ignored.

    def listen(self, loader: Any) -> None:
        on_event = lasting(self._dispatch)
        for name in EVENTS:
            js.addEventListener(name, on_event, True)
        loader.onNews(lasting(lambda news: self.app.report(**news.to_py())))
        if synthesis := self.host.voice.synthesis:
            synthesis.addEventListener("voiceschanged", lasting(self.voiceschanged))

    def _dispatch(self, event: Any) -> None:
        if hasattr(event, EVENTS[event.type]):
            getattr(self, event.type)(event)

    def pointerdown(self, event: Any) -> None:
        js.document.documentElement.setAttribute("data-pointer", "")
        self.straying = self.stray_taps.pointer_strays(event)
        if self.straying:
            return
        if event.button != MAIN_BUTTON or not event.isPrimary:
            return
        move = move_at(event)
        self.held_stop = stop_at(event)
        may_drag = move or self.held_stop
        if may_drag and event.target.hasPointerCapture(event.pointerId):
            event.target.releasePointerCapture(event.pointerId)  # A finger sticks to its target.
        if move:
            self.pointer = event.pointerId
            self.pressed_at = event.timeStamp
            # A press that begins out of turn must not become a move by outlasting the wait.
            if optional(event.target.closest("[data-takes-taps]")):
                self.pressed = event.target.closest(".controls")
                self.pressed.classList.add("pressed")
                self.pressed_on = move
            self.app.point(move)

    def mousedown(self, event: Any) -> None:
        if self.stray_taps.mouse_strays(event):
            self.straying = True
            self._release()

    def pointerover(self, event: Any) -> None:
        stop = stop_at(event) if self.held_stop and event.buttons else None
        if stop and stop != self.held_stop:
            self.held_stop = stop
            self.straying = True  # A drag that ends where it began is no click.
            self.app.act("ahead", stop)
        move = move_at(event)
        is_over_another_move = move and move != self.pressed_on
        if self.pressed and self.pressed_on and is_over_another_move:
            self.app.drag(self.pressed_on)
            self.pressed_on = None
        if event.isPrimary and (move or is_on_board(event.relatedTarget)):
            self.app.point(move)

    def pointerup(self, event: Any) -> None:
        self.held_stop = None
        move = move_at(event)
        if move or self.pressed:
            self.lifted_at = event.timeStamp
        if move and event.pointerType == "touch":  # A lifted finger points at nothing.
            self.app.point(None)
        if self.pressed and event.pointerId == self.pointer:
            self._wake_speaker()
            self._release()
            if move:
                self._press(event, move)

    def pointercancel(self, _event: Any) -> None:
        self.held_stop = None
        self._release()
        self.app.point(None)

    def click(self, event: Any) -> None:
        self._wake_voice(event)
        straying = self.straying
        self.straying = False
        if straying and event.detail:
            event.preventDefault()
        elif move := move_at(event):
            # Screen readers and scripts click without a pointer.
            if event.detail == 0 or event.timeStamp - self.lifted_at > CLICK_FOLLOWS_WITHIN:
                self._wake_speaker()
                self.app.press(move)
        elif closest(event, "dialog.menu") and not closest(event, "dialog > *"):  # Its backdrop.
            self.stray_taps.remember(event, event.target)
            self.app.act("answer", "no")
        elif slider := closest(event, "[role=slider]"):
            self.stray_taps.remember(event, slider)
            self._slide(slider, sliders.value_after_click(slider, event))
        elif control := closest(event, ":is(a, button, summary):not([aria-disabled])"):
            self.stray_taps.remember(event, control)
            if action := optional(control.getAttribute("data-action")):
                event.preventDefault()
                self.app.act(action, optional(control.getAttribute("data-value")))
                self._wake_speaker()

    def keydown(self, event: Any) -> None:
        js.document.documentElement.removeAttribute("data-pointer")
        self._wake_voice(event)
        key = str(event.key)
        is_shortcut = event.ctrlKey or event.metaKey or event.altKey
        if is_shortcut or closest(event, FIELD):
            return
        is_enter_or_character = key == "Enter" or len(key) == 1
        if event.repeat and is_enter_or_character:  # A key that is held down acts only once.
            event.preventDefault()
            return
        stop = closest(event, "[data-ahead]")
        if stop and key in ALONG_STRIP:
            event.preventDefault()
            if beside := optional(getattr(stop, ALONG_STRIP[key])):
                self.app.act("ahead", beside.dataset.value)
            return
        slider = closest(event, "[role=slider]")
        if slider and key in sliders.KEY_STEPS:
            event.preventDefault()
            self._slide(slider, sliders.value_after_key(slider, key))
            return
        on_board = move_at(event) is not None or not closest(event, CONTROL)
        self._wake_speaker()
        if self.app.key(key, on_board):
            event.preventDefault()
            if key.startswith("Arrow") and closest(event, ".play, .exercise"):
                self.host.focus.take()

    def focusin(self, event: Any) -> None:
        by_tap = event.timeStamp - self.lifted_at < CLICK_FOLLOWS_WITHIN
        if self.host.focus.moving or by_tap:
            return
        if move := move_at(event):
            self.app.point(move)

    def submit(self, event: Any) -> None:
        event.preventDefault()
        if form := closest(event, "form"):
            pressed = optional(getattr(event, "submitter", None)) or form.querySelector("button")
            self.app.act(pressed.dataset.submit, form.querySelector(FIELD).value)

    def cancel(self, event: Any) -> None:
        if closest(event, "dialog"):
            event.preventDefault()
            self.app.act("answer", "no")

    def close(self, event: Any) -> None:
        """Take it as a no when Android's Back closes a dialog without asking."""
        if closest(event, "dialog"):
            self.app.act("answer", "no")

    def contextmenu(self, event: Any) -> None:
        if self.pressed:  # Holding a square is how a finger previews it.
            event.preventDefault()

    def popstate(self, _event: Any) -> None:
        self._release()
        self.app.router.arrived()

    def input(self, event: Any) -> None:
        if field := closest(event, "[data-input]"):
            self.app.act(field.dataset.input, field.value)

    def visibilitychange(self, _event: Any) -> None:
        if js.document.hidden:
            self.host.voice.hush()
        else:
            self.host.speaker.renew()
            self.app.shown_again()

    def voiceschanged(self, _event: Any) -> None:
        self.host.voice.forget_voices()
        self.app.draw(unasked=True)

    def languagechange(self, _event: Any) -> None:
        self.app.shown_again()

    def online(self, _event: Any) -> None:
        self.app.act("fetch_again")

    def storage(self, event: Any) -> None:
        key = optional(event.key)
        if key is None or key.startswith(PREFIX):
            self.app.storage_changed()

    def _press(self, pointerup: Any, move: Move) -> None:
        """Pass a press on to the board.

        One that plays a move does not count as the first half of a double tap. The board takes no
        tap while the move plays out, and then the next player may use the same column at once.
        """
        control = closest(pointerup, "[data-move]")
        board = closest(pointerup, "[data-board]")
        record = board.dataset.record
        held_ms = pointerup.timeStamp - self.pressed_at
        self.app.press(move, held_ms, dragged=move != self.pressed_on)
        if board.dataset.record == record:
            self.stray_taps.remember(pointerup, control)

    def _slide(self, slider: Any, value: int) -> None:
        self.app.act(slider.dataset.action, str(value))

    def _release(self) -> None:
        """End any press on the board, without acting on it."""
        if self.pressed:
            self.pressed.classList.remove("pressed")
        self.pressed = None

    def _wake_voice(self, event: Any) -> None:
        if event.isTrusted and self.app.shell.feedback.reads_aloud:
            self.host.voice.wake()

    def _wake_speaker(self) -> None:
        if self.app.profile.settings.sound:
            self.host.speaker.wake()
