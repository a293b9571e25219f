"""What the exercise screen is given."""

from typing import Any

from pocketgames.base.markup import Content
from pocketgames.coach.exercise import Attempt
from pocketgames.core.game import Game
from pocketgames.core.seat import Seats
from pocketgames.core.teaching import Remark
from pocketgames.play.seats import seats_for
from pocketgames.ui.cues import Mood
from pocketgames.ui.faces import Expression
from pocketgames.ui.shell import Shell


class Assignment:
    """An attempt at an exercise, with its words and what comes next.

    The screen judges the moves and gives the help. The actions of an assignment's own buttons
    are its `on_` methods.
    """

    attempt: Attempt  # The screen keeps it up to date, from `load` on.
    title = ""
    is_story = False  # Whether it is a page of a review.
    shareable = False
    parts: tuple[object, ...] = ()  # Their actions are its own too.

    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.shell = shell
        self.game = game
        self.profile = shell.profile

    async def load(self) -> Attempt:
        """The attempt, as far as the player has got. Raises BadLink."""
        raise NotImplementedError

    def keep(self, before: Attempt) -> None:
        """Store the attempt. It is called before a change is animated, so leaving loses nothing."""

    @property
    def seats(self) -> Seats:
        """Who plays each side. By default the player has the game's first colour."""
        you = self.attempt.exercise.start.mover
        return seats_for(self.game, first_colour=you, you=you)

    async def prompt(self) -> Remark:
        """What the player is asked to do now."""
        raise NotImplementedError

    async def praise(self, reason: Remark) -> Remark:
        """What is said once it is solved, given the reason for the player's last move."""
        return reason

    @property
    def mood(self) -> Mood:
        """How the end is marked."""
        return "win"

    @property
    def pointed(self) -> bool:
        """Whether the prompt already shows the idea, so that help can only give the move."""
        return self.attempt.plan_under_way is not None

    @property
    def offers_help(self) -> bool:
        return True

    @property
    def cost_of_help(self) -> str:
        """What the player must agree to before the first help, if anything."""
        return ""

    @property
    def can_play_out(self) -> bool:
        """Whether the moves to come are routine, so that a tap may make them."""
        return False

    async def played_out(self) -> Attempt:
        """The attempt after those moves."""
        raise NotImplementedError

    def titles(self) -> tuple[str, str]:
        """The title and subtitle in the top bar."""
        raise NotImplementedError

    def progress(self) -> Content:
        """What stands above the board."""
        return None

    def opponent(self, expression: Expression) -> Content:
        """The face of whoever replies, to stand beside the progress."""
        return None

    def bar_button(self) -> Content:
        """A button for the top bar."""
        return None

    def aside(self) -> Content:
        """A line between the words and the buttons."""
        return None

    def tools(self) -> Content:
        """The buttons beside the one for help."""
        return None

    def onward(self) -> Content:
        """The buttons once it is solved."""
        raise NotImplementedError

    def address(self) -> str | None:
        """What a reload should open, if that changes while the exercise is showing."""
        return None

    def shown_again(self) -> None:
        """Called when the player comes back to the tab."""
