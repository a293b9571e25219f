"""What the play screen asks of each kind of match: saved, from a link, or with a distant friend."""

from typing import Any, NamedTuple

from pocketgames.base.markup import Content
from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.profile.statistics import Tally
from pocketgames.ui.cues import Mood
from pocketgames.ui.parts import Words
from pocketgames.ui.screens.play import parts


class PageParts(NamedTuple):
    """The subtitle, buttons, notice and tally round a match's board."""

    subtitle: str
    buttons: Content
    notice: Content = None  # A line between the status and the buttons.
    tally: Tally | None = None  # Between two people, as the seat on the left sees it.


class Tools:
    """The buttons round one kind of match, and their actions."""

    replay = False  # Whether the screen opens by showing the last move being made.

    def page_parts(self, over: bool, aids: Content, retry: Content) -> PageParts:
        """What stands round the board.

        `over` is true once the last move has played out. `retry` is the offer after a slip.
        """
        raise NotImplementedError

    def words(self, plain: Words) -> Words:
        """The status, given the `plain` one that any match would have."""
        return plain

    def mood(self, match: Match) -> Mood:
        """How the end of a match is marked."""
        return parts.mood(match)

    def start(self, game: Game[Any], opponent: str) -> None:
        """Begin the player's own game against an opponent, in the place of a bot's."""
        raise NotImplementedError

    def address(self) -> str | None:
        """What a reload should open, if that changes during the match."""
        return None

    def enter(self) -> None:
        """Called once the screen is showing."""

    def ended(self) -> None:
        """Called when the ending is shown."""
