"""For links that opened somewhere else, as on iOS, where a tap never reaches the installed app."""

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.ui.parts import top_bar
from pocketgames.ui.paste import PasteForm
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell


class PasteLinkScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        self.form = PasteForm(shell, next(iter(shell.games.values())))
        self.parts = (self.form,)
        self.title = _("Paste a link")

    def render(self) -> Element:
        go = el("button.button.primary", _("Open"), type="submit", data_submit="open")
        form = self.form.render(
            _("Copy your friend’s message, and paste it here"), "", go, focus=True
        )
        return el("main.sheet", top_bar(self.title), form, data_key="paste")
