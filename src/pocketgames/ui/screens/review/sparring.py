"""Trying a plan out: against it, or with it against Perfect."""

from random import Random
from typing import Any

from pocketgames.base.markup import Content
from pocketgames.base.tasks import Task
from pocketgames.base.text import _, sentences
from pocketgames.base.waiting import Pause
from pocketgames.core.marks import Marks
from pocketgames.core.state import FIRST, Move
from pocketgames.core.tactics import PERFECT
from pocketgames.core.teaching import Plan
from pocketgames.play.seats import seats_for
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words, button
from pocketgames.ui.screens.review.activities import Activity
from pocketgames.ui.screens.trainer import REPLY_PAUSE


class Sparring(Activity):
    plan: Plan[Any]

    def __init__(self, board: Board, task: Task, rng: Random, plan: Plan[Any], wins: bool) -> None:
        """The player has the plan's side if they are the one who `wins`."""
        self.board, self.plan, self.wins, self._task, self._rng = board, plan, wins, task, rng
        self.side: int = plan.position.mover ^ wins
        self.text = _("Play any move. The plan answers by its rules alone.")
        if wins:
            self.text = plan.words(board.seats[self.side], True)
        board.set(plan.position)
        task.start(self._reply())

    def accepts(self) -> bool:
        return self.board.position.mover == self.side

    def moved(self, move: Move) -> None:
        async def play() -> None:
            await self.board.show(self.board.position.play(move))
            await self._reply()

        if self.wins:
            allowed, self.text = self.plan.answers(self.board.position)
            if move not in allowed:
                self.text = sentences(_("That leaves the plan."), self.text)
                self.board.feedback.announce(self.text)
                return
        self._task.start(play())

    def marks(self) -> Marks:
        return () if self.board.position.outcome else self.plan.marks(self.board.position, True)

    def words(self) -> Words:
        if not self.board.position.outcome or self.board.moving:
            return Words(_("Win it yourself") if self.wins else _("Try to escape"), self.text)
        if self.wins:
            return Words(_("You win!"), _("Even Perfect has no answer to this plan."), "win")
        return Words(
            _("No escape"), sentences(self.text, _("The plan wins against every defence."))
        )

    def buttons(self) -> Content:
        this, other = ("winner", "loser") if self.wins else ("loser", "winner")
        swap = _("Try to escape") if self.wins else _("Win it yourself")
        return button("button", _("Start over"), "spar", this), button(
            "button", swap, "spar", other
        )

    async def _reply(self) -> None:
        board = self.board
        if not (board.position.outcome or self.accepts()):
            await Pause(REPLY_PAUSE)
            if self.wins:
                move = (
                    await board.game.level(PERFECT).choose(board.position, self._rng, None)
                ).move
            else:
                (move, *_others), self.text = self.plan.answers(board.position)
            await board.show(board.position.play(move))
            # Whoever had this side in the real game, it is not the player now.
            rival = seats_for(board.game, board.seats[FIRST].colour)[1 - self.side]
            played = board.game.view.played_words(board.position, rival)
            board.feedback.announce(played, self.words().spoken)
        elif board.position.outcome:
            board.feedback.announce(self.words().spoken)
            board.mark_ending("win")
