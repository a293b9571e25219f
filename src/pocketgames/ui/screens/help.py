"""How to play a game, with pictures."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.marks import Placing
from pocketgames.core.records import read_record
from pocketgames.core.view import HelpTopic
from pocketgames.ui.addresses import Address, page_of
from pocketgames.ui.parts import button, picture, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell


class HelpScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell = shell
        self.game = game
        self.title = _("How to play {game}", game=_(game.name))

    def render(self) -> Element:
        view = self.game.view
        return el(
            "main.sheet",
            top_bar(_("How to play"), _(self.game.name), focus=True),
            el("h2", _("The rules")),
            el("div.panel", map(self._topic, view.rules), el("p.row", _(view.instruction))),
            el("h2", _("Playing well")),
            el("div.panel", map(self._topic, view.tips)),
            button("button.primary", _("Continue") if self._resumable else _("Play"), "play"),
            data_game=self.game.key,
            data_key=f"{self.game.key}-help",
        )

    @property
    def _resumable(self) -> bool:
        saved = self.shell.profile.saved(self.game)
        return bool(saved and saved.worth_resuming)

    def on_play(self) -> None:
        if not self._resumable:
            self.shell.profile.begin_match(self.game, self.shell.rng)
        self.shell.router.switch(page_of(self.game, "play"))

    def _topic(self, topic: HelpTopic) -> Element:
        position = read_record(self.game, topic.record)
        marks = (Placing(position.square_of(topic.move), position.mover),) if topic.move else ()
        words = el("div", el("h3", _(topic.title)), el("p", _(topic.text)))
        return el("section.row.lesson", picture(self.game, position, 0, marks, labels=True), words)
