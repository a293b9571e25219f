"""Runs a match: it makes both seats' moves, saves them and follows other tabs. It draws nothing.

To hold a match, hold the scheduler of the runner's task.
"""

from collections.abc import Callable
from random import Random
from typing import Generic, Protocol, Self, TypeVar

from pocketgames.base.tasks import Task
from pocketgames.base.waiting import Pause
from pocketgames.core.state import Move
from pocketgames.play.match import Match, same_board

OTHER_TAB_PAUSE = 4000  # Time for the tab that made the last move to make the bot's too.


class Playable(Protocol):
    """A match, or a series with a match on its board."""

    @property
    def match(self) -> Match: ...

    def play(self, move: Move) -> Self: ...

    def seen(self) -> Self:
        """The ending has been shown."""


V = TypeVar("V", bound=Playable)


class MatchListener(Protocol):
    """The callbacks that show a match. The runner waits for each."""

    def watching(self) -> bool:
        """Whether the player is at this tab."""

    def jump(self) -> None:
        """The position has changed by other means than a move."""

    async def show_move(self) -> None: ...

    async def show_new_match(self) -> None: ...

    def show_turn(self) -> None: ...

    async def show_choice(self, move: Move) -> None:
        """The bot has chosen, and is about to move."""

    def show_ending(self) -> None: ...


class Runner(Generic[V]):
    """A match in play, with the task that finds a bot's moves."""

    def __init__(
        self,
        value: V,
        task: Task,
        rng: Random,
        keep: Callable[[V], None] = lambda value: None,
        kept: Callable[[V], V | None] = lambda value: None,
    ) -> None:
        """`keep` stores a value, and `kept` gives what any tab last stored in its place."""
        self.value = value
        self.depth: int | None = None  # How far the bot looked for its last move.
        self.task = task
        self._rng = rng
        self._keep = keep
        self._kept = kept
        self._known = kept(value)

    @property
    def match(self) -> Match:
        return self.value.match

    def start(self, listener: MatchListener, replay: bool = False) -> None:
        """Show the match and carry it on. With `replay`, the last move is shown being made."""
        self._listener = listener
        unseen = self.match.position.outcome and not self.match.ending_seen
        if unseen or (replay and self.match.position.ply):
            self.task.start(self._after_move())
        else:
            self.task.start(self._carry_on())

    def change(self, edit: Callable[[V], V], replay: bool = False) -> bool:
        """The one way to change a match: follow other tabs, apply the edit, keep it, show it.

        False if another tab has moved on, so that the edit would land on a board never seen.
        """
        was_out_of_date = self.follow()
        if was_out_of_date:
            return False
        before = self.match
        self.value = edit(self.value)
        self._keep(self.value)
        was_overtaken = self.follow()  # Another tab may have written at the same instant.
        if was_overtaken:
            return False
        match = self.match
        is_one_move_on = match.position.ply and match.position.moves[:-1] == before.position.moves
        if replay and match.position.ply:
            self.task.start(self._after_move())
        elif match.id != before.id:
            self.depth = None
            self.task.start(self._after_clearing())
        elif is_one_move_on:
            self.task.start(self._after_move())
        elif match.position != before.position:
            self._listener.jump()
            self.task.start(self._carry_on())
        return True

    def play(self, move: Move) -> None:
        self.change(lambda value: value.play(move))

    def follow(self) -> bool:
        """Take over what another tab has kept, and say whether the board has changed."""
        before = self.match
        latest = self._kept(self.value)
        if latest is None or latest == self._known:
            return False
        self.value = self._known = latest
        if same_board(self.match, before):
            return False
        self._listener.jump()
        self.task.start(self._carry_on(following=True))
        return True

    async def _after_clearing(self) -> None:
        await self._listener.show_new_match()
        await self._carry_on()

    async def _after_move(self) -> None:
        await self._listener.show_move()
        if not self.match.position.outcome:
            await self._carry_on()
            return
        is_still_on_board = self.change(lambda value: value.seen())
        if is_still_on_board:
            self._listener.show_ending()

    async def _carry_on(self, following: bool = False) -> None:
        """Show whose turn it is, and move if it is a bot's.

        With `following`, another tab made the last move, and is given time to make the bot's too.
        """
        match = self.match
        self._listener.show_turn()
        if not match.to_move or match.to_move.role != "bot":
            return
        while following:  # The other tab may be holding the game behind a question.
            await Pause(OTHER_TAB_PAUSE)
            following = not self._listener.watching()
        bot = match.game.level(match.opponent, match.strength)
        choice = await bot.choose(match.position, self._rng, None)
        await self._listener.show_choice(choice.move)
        self.depth = choice.depth
        self.play(choice.move)
