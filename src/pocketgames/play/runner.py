"""Carries a match on: the moves of both seats, help, other tabs, and keeping it. It draws nothing.

To hold a match, hold the scheduler of the runner's task.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple, Protocol

from pocketgames.base.tasks import Task
from pocketgames.base.waiting import Pause
from pocketgames.core.state import Move
from pocketgames.play.match import Match

OTHER_TAB_PAUSE = 4000  # Time for the tab that made the last move to make the bot's too.


class Keeper(NamedTuple):
    """Where a match is kept."""

    keep: Callable[[Match], None]
    latest: Callable[[], Match | None] = lambda: None  # The match as any tab last kept it.


class Audience(Protocol):
    """Whoever shows the match. The runner waits while they do."""

    def watching(self) -> bool:
        """Whether the player is at this tab."""

    def jump(self, match: Match) -> None:
        """The match has changed by other means than a move."""

    async def show_move(self, match: Match) -> None: ...

    async def show_new_match(self, match: Match) -> None: ...

    def show_turn(self, match: Match) -> None: ...

    async def show_choice(self, match: Match, move: Move) -> None:
        """The bot has chosen, and is about to move."""

    def show_ending(self, match: Match) -> None: ...


class Runner:
    def __init__(
        self, match: Match, keeper: Keeper, audience: Audience, task: Task, rng: Random
    ) -> None:
        self.match = match
        self.depth: int | None = None  # How far the bot looked for its last move.
        self.task = task
        self._keeper = keeper
        self._audience = audience
        self._rng = rng

    @property
    def can_take_back(self) -> bool:
        return "take_back" in self.match.game.aids and self.match.in_progress

    def start(self, show_last_move: bool = False) -> None:
        unseen_ending = self.match.position.outcome and not self.match.ending_seen
        unseen = unseen_ending or (show_last_move and self.match.position.ply)
        self.task.start(self._after_move() if unseen else self._carry_on())

    def play(self, move: Move) -> None:
        if self._change(self.match.play(move)):
            self.task.start(self._after_move())

    def take_back(self) -> None:
        if self._change(self.match.taken_back()):
            self._audience.jump(self.match)
            self.task.start(self._carry_on())

    def make_practice(self) -> bool:
        """Whether help may be given: not if another tab has moved on."""
        return self._change(replace(self.match, practice=True))

    def go_on_to(self, match: Match) -> None:
        """Carry on a new match, which is already kept."""
        self.match, self.depth = match, None
        self.task.start(self._after_clearing())

    def follow(self) -> bool:
        """Take over what another tab has kept, and say whether there was anything."""
        latest = self._keeper.latest()
        if latest is None or latest == self.match:
            return False
        self.take_over(latest)
        return True

    def take_over(self, match: Match) -> None:
        """Carry on a match that has been changed and kept by other means than a move here."""
        self.match = match
        self._audience.jump(match)
        self.task.start(self._carry_on(following=True))

    def _change(self, match: Match) -> bool:
        """The one way in which a match changes: kept first, and shown afterwards."""
        if self.follow():
            return False
        self.match = match
        self._keeper.keep(match)
        return not self.follow()

    async def _after_clearing(self) -> None:
        await self._audience.show_new_match(self.match)
        await self._carry_on()

    async def _after_move(self) -> None:
        await self._audience.show_move(self.match)
        if not self.match.position.outcome:
            await self._carry_on()
        elif self._change(replace(self.match, ending_seen=True)):
            self._audience.show_ending(self.match)

    async def _carry_on(self, following: bool = False) -> None:
        match = self.match
        self._audience.show_turn(match)
        if not match.to_move or match.to_move.role != "bot":
            return
        while following:  # The other tab may be holding the game behind a question.
            await Pause(OTHER_TAB_PAUSE)
            following = not self._audience.watching()
        bot = match.game.level(match.opponent, match.strength)
        choice = await bot.choose(match.position, self._rng, None)
        await self._audience.show_choice(match, choice.move)
        self.depth = choice.depth
        self.play(choice.move)
