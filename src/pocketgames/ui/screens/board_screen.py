"""What the screens that are built round a board have in common."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.core.game import Game
from pocketgames.core.state import GameState, Move
from pocketgames.ui.board import Board
from pocketgames.ui.parts import icon_button, sound_button, top_bar
from pocketgames.ui.shell import Screen, Shell


class BoardScreen(Screen):
    def __init__(
        self, shell: Shell, game: Game[Any], position: GameState, first_colour: int
    ) -> None:
        self.shell = shell
        self.game = game
        self.table = Board(shell, game, position, first_colour)
        self.task = shell.task()

    def at_rest(self) -> bool:
        return False

    def leave(self) -> None:
        self.task.stop()

    def point(self, move: Move | None) -> bool:
        return self.table.point(move)

    def key(self, key: str, on_board: bool) -> bool:
        return self.table.key(key, on_board)

    def page(self, kind: str, heading: str, subtitle: str, *content: Content) -> Element:
        buttons = (
            icon_button("share", "Share", "share"),
            sound_button(self.shell.profile.settings.sound),
        )
        return el(
            f"main.table.{kind}",
            top_bar(heading, subtitle, buttons),
            content,
            tabindex=-1,
            data_game=self.game.key,
            data_key=f"{self.game.key}-{kind}",
        )
