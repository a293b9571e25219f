"""Things that leave or enter the page: links, the clipboard, and backup files."""

from collections.abc import Callable
from typing import Any

import js

from pocketgames.browser.bridge import lasting, plain, promised
from pocketgames.ui.host import Delivery

Done = Callable[[Delivery], None]
MEDIA_TYPES = {"json": "application/json", "html": "text/html"}


def share(text: str, only_copy: bool, done: Done) -> None:
    """Send a text by the share sheet, or else copy it.

    It goes as one item, since some targets take a text or a link and drop the other.
    """

    def copy() -> None:
        if hasattr(js.navigator, "clipboard"):
            promised(
                js.navigator.clipboard,
                "writeText",
                text,
                then=lambda _: done("copied"),
                failed=lambda _: done("failed"),
            )
        else:
            done("failed")

    if hasattr(js.navigator, "share") and not only_copy:
        _open_sheet({"text": text}, done, or_else=copy)
    else:
        copy()


def paste(done: Callable[[str | None], None]) -> None:
    """Read the clipboard. WebKit allows it only during a tap, and has the player confirm it."""
    if hasattr(js.navigator, "clipboard"):
        promised(js.navigator.clipboard, "readText", then=done, failed=lambda _: done(None))
    else:
        done(None)


def save_file(name: str, content: bytes, done: Done) -> None:
    extension = name.split(".")[-1]
    kind = {"type": MEDIA_TYPES[extension]}
    file = js.File.new(plain([content]), name, plain(kind))
    # On an iPhone's home screen, a download link saves nothing. In a Mac's Dock, where there is
    # no touch screen, it is the share sheet that cannot save.
    on_home_screen = getattr(js.navigator, "standalone", False) and js.navigator.maxTouchPoints
    if on_home_screen and hasattr(js.navigator, "share"):
        _open_sheet({"files": [file]}, done, or_else=lambda: done("failed"))
        return
    link = js.document.createElement("a")
    link.href = js.URL.createObjectURL(file)
    link.download = name
    link.click()
    done("downloaded")


def _open_sheet(content: dict[str, Any], done: Done, or_else: Callable[[], None]) -> None:
    def refused(error: str) -> None:
        if error == "AbortError":
            done("closed")
        else:
            or_else()

    promised(js.navigator, "share", content, then=lambda _: done("shared"), failed=refused)


class FilePicker:
    """The page's one file input, which reads no more of a file than it is asked to."""

    def __init__(self) -> None:
        self._input = js.document.getElementById("file")
        self._input.addEventListener("change", lasting(self._read))
        self._most_bytes = 0
        self._picked: Callable[[bytes], None] = lambda _: None

    def pick(self, most_bytes: int, picked: Callable[[bytes], None]) -> None:
        self._most_bytes = most_bytes
        self._picked = picked
        self._input.value = ""  # Or picking the same file again would go unnoticed.
        self._input.click()

    def _read(self, _event: Any) -> None:
        if self._input.files.length:
            content = self._input.files.item(0).slice(0, self._most_bytes)
            promised(
                content,
                "arrayBuffer",
                then=lambda buffer: self._picked(buffer.to_bytes()),
                failed=lambda _: self._picked(b""),
            )
