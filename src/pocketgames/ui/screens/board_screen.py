"""What the screens that are built round a board have in common."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState, Move
from pocketgames.ui.board import Board
from pocketgames.ui.parts import flag, icon_button, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell


class BoardScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any], position: GameState, seats: Seats) -> None:
        self.shell = shell
        self.game = game
        self.board = Board(shell, game, position, seats, self.moved)

    @property
    def accepting(self) -> bool:
        """Whether the board takes a move now."""
        raise NotImplementedError

    def moved(self, move: Move) -> None:
        """The player has made a legal move."""
        raise NotImplementedError

    def at_rest(self) -> bool:
        return False

    def before_action(self) -> None:
        self.board.refusal = ""

    def press(self, move: Move, held_ms: float = 0) -> None:
        if self.accepting:
            self.board.press(move, held_ms)

    def point(self, move: Move | None) -> bool:
        return self.board.point(move)

    def key(self, key: str, on_board: bool) -> bool:
        if move := self.board.move_for(key, on_board):
            self.board.point(move)
            self.press(move)
        return bool(move) or self.board.steer(key)

    def page(self, kind: str, heading: str, subtitle: str, *content: Content) -> Element:
        sound = self.shell.profile.settings.sound
        buttons = (
            icon_button("share", _("Share"), "share") if hasattr(self, "on_share") else None,
            icon_button(
                "sound" if sound else "muted", _("Sound"), "sound", aria_pressed=flag(sound)
            ),
        )
        return el(
            f"main.table.{kind}",
            top_bar(heading, subtitle, buttons),
            el("div.content", content),
            tabindex=-1,
            data_game=self.game.key,
            data_key=f"{self.game.key}-{kind}",
        )
