"""The notices for all that the site ships. They are legal texts, and stay in English."""

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.base.waiting import DataFile
from pocketgames.ui.parts import top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell

NOTICES = DataFile("pocketgames", "licences.txt")  # The build makes it from web/licences/.
PAGE_BREAK = "\f"


class LicencesScreen(Screen):
    """The screen that shows the licences."""

    def __init__(self, shell: Shell) -> None:
        self.title = _("Licences")
        self.shell = shell
        self.sections: list[str] = []

    def enter(self) -> None:
        async def load() -> None:
            self.sections = (await NOTICES).decode().split(PAGE_BREAK)

        self.shell.task().start(load())

    def render(self) -> Element:
        notices = (
            _notice(section, is_open=number == 0) for number, section in enumerate(self.sections)
        )
        return el(
            "main.sheet",
            top_bar(self.title, focus=True),
            el("div.notices", notices, lang="en", translate="no"),
            data_key="licences",
        )


def _notice(section: str, is_open: bool) -> Element:
    """One licence, folded under its first line."""
    title, _break, text = section.strip().partition("\n")
    return el("details.panel", el("summary.row", title), el("pre", text.strip("\n")), open=is_open)
