"""What a link that leads nowhere shows."""

from pocketgames.base.markup import Element, el
from pocketgames.ui.addresses import HOME
from pocketgames.ui.shell import Screen


class BadLinkScreen(Screen):
    title = "This link does not work"

    def __init__(self, fault: str) -> None:
        self.fault = fault

    def render(self) -> Element:
        return el(
            "main.notice",
            el("h1", self.title, tabindex=-1, data_focus=True),
            el("p", self.fault),
            el("a.button.primary", "Go to the start screen", href=HOME),
            data_key="bad-link",
        )
