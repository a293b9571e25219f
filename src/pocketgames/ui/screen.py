"""What the app asks of a screen."""

from pocketgames.base.markup import Element
from pocketgames.core.state import Move


class Screen:
    """A press on `data-action="name"` calls the method `on_name`, with any `data-value`.

    Its work runs on tasks from the shell, which stops them when the screen is left.
    """

    title = ""

    def render(self) -> Element:
        raise NotImplementedError

    def at_rest(self) -> bool:
        """Whether an offer to update would interrupt nothing."""
        return True

    def enter(self) -> None:
        """Called once the screen is showing."""

    def before_action(self) -> None:
        pass

    def shown_again(self) -> None:
        pass

    def storage_changed(self) -> None:
        pass

    def press(self, move: Move, held_ms: float = 0) -> None:
        pass

    def point(self, move: Move | None) -> bool:
        """Whether anything changed."""
        return False

    def key(self, key: str, on_board: bool) -> bool:
        """Whether the key was used."""
        return False
