"""For links that opened somewhere else, as on iOS, where a tap never reaches the installed app."""

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.ui.parts import top_bar
from pocketgames.ui.paste import PasteScreen
from pocketgames.ui.shell import Shell


class PasteLinkScreen(PasteScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, next(iter(shell.games.values())))
        self.title = _("Paste a link")

    def render(self) -> Element:
        go = el("button.button.primary", _("Open"), type="submit", data_submit="open")
        form = self.paste_form(
            _("Copy your friend’s message, and paste it here"), "", go, focus=True
        )
        return el("main.sheet", top_bar(self.title), form, data_key="paste")

    def on_open(self, text: str) -> None:
        self.open_pasted(None, text, self.shell.router.switch)
