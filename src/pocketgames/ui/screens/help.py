"""How to play a game, with pictures."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.core.game import Game
from pocketgames.core.view import HelpTopic
from pocketgames.ui.addresses import Address
from pocketgames.ui.parts import button, picture, top_bar
from pocketgames.ui.screens.start import StartScreen
from pocketgames.ui.shell import Screen, Shell


class HelpScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell = shell
        self.game = game
        self.title = f"How to play {game.name}"

    def render(self) -> Element:
        view = self.game.view
        return el(
            "main.sheet",
            top_bar("How to play", self.game.name, focus=True),
            el("h2", "The rules"),
            el("div.panel", map(self._lesson, view.rules), el("p.row", view.instruction)),
            el("h2", "Playing well"),
            el("div.panel", map(self._lesson, view.tips)),
            button("button.primary", f"Play {self.game.name}", "play"),
            data_game=self.game.key,
            data_key=f"{self.game.key}-help",
        )

    def on_play(self) -> None:
        StartScreen(self.shell).on_play(self.game.key)

    def _lesson(self, lesson: HelpTopic) -> Element:
        words = el("div", el("h3", lesson.title), el("p", lesson.text))
        return el(
            "section.row.lesson",
            picture(self.game, lesson.record, ghost=lesson.move, labels=True),
            words,
        )
