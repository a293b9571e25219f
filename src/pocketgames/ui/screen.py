"""What the app asks of a screen."""

from typing import TYPE_CHECKING

from pocketgames.base.markup import Element

if TYPE_CHECKING:  # The start screen has no board, so a launch need not import one.
    from pocketgames.ui.board import Board


class Screen:
    """One page of the app.

    A press on `data-action="name"` calls `on_name`, with any `data-value`, and a drawing follows.
    Its work runs on tasks from the shell, which stops them when the screen is left.
    """

    title = ""
    board: "Board | None" = None  # It gets the pointer and the keys.
    parts: tuple[object, ...] = ()  # Their actions are the screen's too.

    def render(self) -> Element:
        raise NotImplementedError

    def address(self) -> str | None:
        """What a reload should open, if that changes while the screen is showing."""
        return None

    def at_rest(self) -> bool:
        """Whether an offer to update would interrupt nothing."""
        return self.board is None

    def enter(self) -> None:
        """Called once the screen is showing."""

    def shown_again(self) -> None:
        """Called when the page is shown again after being hidden."""

    def storage_changed(self) -> None:
        """Called when another tab may have changed what is stored."""

    def key(self, key: str, on_board: bool) -> bool:
        """Act on a key. Returns whether it was used."""
        return self.board is not None and self.board.key(key, on_board)
