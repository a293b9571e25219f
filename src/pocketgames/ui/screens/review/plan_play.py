"""Trying a plan out: "Win it yourself" with it, or "Try to escape" against it."""

from typing import Any

from pocketgames.base.markup import Content
from pocketgames.base.text import _
from pocketgames.coach.exercise import Attempt, Exercise
from pocketgames.coach.plans import goal_marks, rule_followed, rule_to_follow
from pocketgames.coach.words import colour_name
from pocketgames.core.records import positions_of, write_record
from pocketgames.core.scores import DECIDED, WIN
from pocketgames.core.seat import Seats
from pocketgames.core.tactics import best_move
from pocketgames.core.teaching import Plan, Remark
from pocketgames.play.progress import PLAN_PREFIX, Lessons
from pocketgames.play.seats import seats_for
from pocketgames.ui.cues import Mood
from pocketgames.ui.parts import button, tool
from pocketgames.ui.screens.exercise.assignment import Assignment
from pocketgames.ui.screens.review.subject import Subject

ROLES = ("winner", "loser")


class PlanPlay(Assignment):
    """A game played out from where a plan begins, with the player as its winner or its loser."""

    def __init__(self, subject: Subject, plan: Plan[Any], place: int, role: str) -> None:
        super().__init__(subject.shell, subject.game)
        self.subject, self.plan, self.place, self.wins = subject, plan, place, role == "winner"
        self.title = _("Win it yourself") if self.wins else _("Try to escape")
        self.key = f"{PLAN_PREFIX}{role}/{write_record(self.game, plan.position)}"

    async def load(self) -> Attempt:
        start, goal = self.plan.position, -WIN  # Against the plan, no move is worse than another.
        if self.wins:
            start, goal = start.play(await best_move(self.game.solver, start)), DECIDED
        exercise = Exercise(self.game, start, goal, plan=self.plan)
        return exercise.begun(self.profile.lessons(self.game).bookmark(self.key))

    def keep(self, before: Attempt) -> None:
        def change(old: Lessons) -> Lessons:
            if self.attempt.solved:
                return old.without_bookmark(self.key)
            return old.with_bookmark(self.attempt.bookmark(self.key))

        self.profile.change_lessons(self.game, change)

    @property
    def seats(self) -> Seats:
        return seats_for(self.game, self.subject.first_colour, self.attempt.exercise.start.mover)

    @property
    def mood(self) -> Mood:
        return "win" if self.wins else "loss"

    @property
    def offers_help(self) -> bool:
        return self.wins

    async def prompt(self) -> Remark:
        attempt, position, seats = self.attempt, self.attempt.position, self.seats
        title = _("You are {name}", name=colour_name(self.game, seats[position.mover]))
        if attempt.plan:
            return rule_to_follow(self.game, attempt.plan, position, seats)._replace(title=title)
        if self.wins:
            return Remark(position, title, _("You are still winning."))
        if not attempt.line:
            return Remark(
                position,
                title,
                _("Can you get away? Try any move."),
                goal_marks(self.plan, position),
            )
        before = positions_of(self.game, position)[-2]
        return rule_followed(self.game, self.plan, before, seats)._replace(title=title)

    async def praise(self, reason: Remark) -> Remark:
        if self.wins:
            return reason._replace(
                title=_("You win!"), text=_("Even Perfect has no answer to this plan.")
            )
        return reason._replace(title=_("No escape"), text=_("The plan wins against every defence."))

    def titles(self) -> tuple[str, str]:
        return self.title, _(self.game.name)

    def tools(self) -> Content:
        return tool("undo", _("Start over"), "restart", enabled=bool(self.attempt.line))

    def onward(self) -> Content:
        other = _("Try to escape") if self.wins else _("Win it yourself")
        return button("button", _("Start over"), "restart"), button("button.primary", other, "swap")

    def on_swap(self) -> None:
        role = "loser" if self.wins else "winner"
        self.shell.router.switch(self.subject.link(page=self.place, role=role))
