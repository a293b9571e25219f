"""Trying a plan out, with "Win it yourself"."""

from typing import Any

from pocketgames.base.markup import Content
from pocketgames.base.text import _
from pocketgames.choosing.tactics import best_move
from pocketgames.coach.exercise import Attempt, Exercise
from pocketgames.coach.plans import rule_to_follow
from pocketgames.coach.words import colour_name
from pocketgames.core.scores import DECIDED
from pocketgames.core.seat import Seats
from pocketgames.core.teaching import Plan, Remark
from pocketgames.notation.records import write_record
from pocketgames.play.seats import seats_for
from pocketgames.profile.progress import PLAN_PREFIX, Lessons
from pocketgames.ui.parts import button, tool
from pocketgames.ui.screens.exercise.assignment import Assignment
from pocketgames.ui.screens.review.reviewed_game import ReviewedGame

ROLE = "winner"  # In its address, and in the key of its bookmark.


class PlanPlay(Assignment):
    """A game played out from where a plan begins, with the player as its winner."""

    def __init__(self, reviewed: ReviewedGame, plan: Plan[Any], place: int) -> None:
        super().__init__(reviewed.shell, reviewed.game)
        self.reviewed = reviewed
        self.plan = plan
        self.place = place
        self.title = _("Win it yourself")
        self.key = f"{PLAN_PREFIX}{ROLE}/{write_record(self.game, plan.position)}"

    async def load(self) -> Attempt:
        # A plan begins with the loser to move, so the player starts after the best defence.
        defence = await best_move(self.game.solver, self.plan.position)
        start = self.plan.position.play(defence)
        exercise = Exercise(self.game, start, DECIDED, plan=self.plan)
        return exercise.begun(self.profile.lessons(self.game).bookmark(self.key))

    def keep(self, before: Attempt) -> None:
        def change(old: Lessons) -> Lessons:
            if self.attempt.solved:
                return old.without_bookmark(self.key)
            return old.with_bookmark(self.attempt.bookmark(self.key))

        self.profile.change_lessons(self.game, change)

    @property
    def seats(self) -> Seats:
        return seats_for(
            self.game, self.reviewed.first_colour, you=self.attempt.exercise.start.mover
        )

    async def prompt(self) -> Remark:
        attempt = self.attempt
        position = self.attempt.position
        seats = self.seats
        title = _("You are {name}", name=colour_name(self.game, seats[position.mover]))
        if attempt.plan:
            return rule_to_follow(self.game, attempt.plan, position, seats)._replace(title=title)
        return Remark(position, title, _("You are still winning."))

    async def praise(self, reason: Remark) -> Remark:
        text = _("Even Perfect has no answer to this plan.")
        return reason._replace(title=_("You win!"), text=text)

    def titles(self) -> tuple[str, str]:
        return self.title, _(self.game.name)

    def tools(self) -> Content:
        return tool("undo", _("Start over"), "restart", enabled=bool(self.attempt.line))

    def onward(self) -> Content:
        leave = _("Back") if self.reviewed.of_plan else _("Back to the review")
        restart = button("button", _("Start over"), "restart")
        return restart, button("button.primary", leave, "leave")

    def on_leave(self) -> None:
        """Go back to the page of the story that shows this plan."""
        self.shell.router.up_to(self.reviewed.page_link(self.place))
