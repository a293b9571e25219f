"""Things that leave or enter the page: links, and backup files."""

from collections.abc import Callable
from typing import Any

import js

from pocketgames.browser.bridge import lasting, plain, when_settled


def share(title: str, address: str, done: Callable[[str, str], None]) -> None:
    """By the share sheet if there is one, or else the clipboard."""
    link = js.URL.new(address, js.location.href).href

    def copy(refusal: Any = None) -> None:
        if getattr(refusal, "name", "") == "AbortError":  # The player closed the sheet.
            return
        if hasattr(js.navigator, "clipboard"):
            written = js.navigator.clipboard.writeText(link)
            when_settled(written, lambda _: done("copied", link), lambda _: done("failed", link))
        else:
            done("failed", link)

    if hasattr(js.navigator, "share"):
        sheet = js.navigator.share(plain({"title": title, "url": link}))
        when_settled(sheet, lambda _: done("shared", link), copy)
    else:
        copy()


def download(name: str, text: str) -> None:
    link = js.document.createElement("a")
    link.href = js.URL.createObjectURL(
        js.Blob.new(plain([text]), plain({"type": "application/json"}))
    )
    link.download = name
    link.click()


class FilePicker:
    def __init__(self) -> None:
        self._input = js.document.getElementById("file")
        self._input.addEventListener("change", lasting(self._read))
        self._most_bytes = 0
        self._picked: Callable[[bytes], None] = lambda _: None

    def pick(self, most_bytes: int, picked: Callable[[bytes], None]) -> None:
        self._most_bytes, self._picked = most_bytes, picked
        self._input.value = ""  # Or picking the same file again would go unnoticed.
        self._input.click()

    def _read(self, _event: Any) -> None:
        if self._input.files.length:
            content = self._input.files.item(0).slice(0, self._most_bytes).arrayBuffer()
            when_settled(
                content, lambda got: self._picked(got.to_bytes()), lambda _: self._picked(b"")
            )
