"""A lesson: a position to solve, or an example and then some positions."""

from typing import Any

from pocketgames.base.markup import Content
from pocketgames.base.text import _, sentences
from pocketgames.coach.exercise import Attempt, lesson_exercise
from pocketgames.coach.hints import find_hint, lesson_marks, stands_for, with_move_marks
from pocketgames.coach.plans import rule_to_follow
from pocketgames.core.game import Game
from pocketgames.core.marks import Marks
from pocketgames.core.state import FIRST
from pocketgames.core.teaching import Remark
from pocketgames.profile.progress import Bookmark, Lessons
from pocketgames.ui.addresses import Address, lesson_link
from pocketgames.ui.board_page import read_aloud_tool
from pocketgames.ui.parts import button, tool
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.exercise.assignment import Assignment
from pocketgames.ui.screens.exercise.chapter import PlaceInChapter
from pocketgames.ui.screens.exercise.drill import DrillScreen
from pocketgames.ui.screens.exercise.screen import ExerciseScreen
from pocketgames.ui.shell import Shell


def lesson_screen(shell: Shell, game: Game[Any], address: Address) -> Screen:
    place = PlaceInChapter(shell, game, address)
    if place.lesson.drill:
        return DrillScreen(place)
    return ExerciseScreen(LessonPage(place, address))


class LessonPage(Assignment):
    """One position of a lesson. Page 0 is the lesson's own, which may be only an example."""

    def __init__(self, place: PlaceInChapter, address: Address) -> None:
        super().__init__(place.shell, place.game)
        self.place = place
        self.parts = (place,)
        self.lesson = place.lesson
        self.title = _(self.lesson.title)
        self.pages = len(self.lesson.positions) + 1
        page = address.choice("page", [str(number) for number in range(self.pages)])
        self.page = int(page) if page else place.page_reached(self.pages)
        self.is_example = bool(self.lesson.positions) and not self.page

    async def load(self) -> Attempt:
        record = self.lesson.positions[self.page - 1] if self.page else self.lesson.record
        exercise = lesson_exercise(self.game, self.lesson, record)._replace(lesson=self.lesson)
        if self.is_example:
            return exercise._replace(length=1).begun()
        return exercise.begun(self.profile.lessons(self.game).bookmark(self.place.key(self.page)))

    def keep(self, before: Attempt) -> None:
        def change(old: Lessons) -> Lessons:
            if not self.attempt.solved:
                return old.with_bookmark(self.attempt.bookmark(self.place.key(self.page)))
            if self._is_last_page:
                return old.with_done(self.lesson.key).without_bookmark(self.lesson.key)
            return old.with_bookmark(Bookmark(self.place.key(self.page + 1)))

        if not self.is_example:
            self.profile.change_lessons(self.game, change)

    @property
    def pointed(self) -> bool:
        missed_only_position = self.attempt.misses and not self.lesson.positions
        return bool(self.lesson.pointed or missed_only_position or super().pointed)

    @property
    def offers_help(self) -> bool:
        return not self.is_example

    async def prompt(self) -> Remark:
        attempt = self.attempt
        lesson = self.lesson
        position = self.attempt.position
        if self.is_example:
            return Remark(position, self.title, _(lesson.text), await self._example_marks())
        title = self._task_title()
        if plan := attempt.plan_under_way:
            return rule_to_follow(self.game, plan, position, self.seats)._replace(title=title)
        hint = await find_hint(attempt, self.seats) if self.pointed else None
        if hint and hint.plan:
            self.attempt = attempt._replace(plan=hint.plan)
        if hint and hint.idea and (attempt.line or self.page):
            return hint.idea
        marks = hint.idea.marks if hint and hint.idea else ()
        text = _("Right so far. Keep going.") if attempt.line else self._task_text()
        return Remark(position, title, text, marks)

    async def praise(self, reason: Remark) -> Remark:
        drawn = self.attempt.position.status == "draw"
        if not self._is_last_page:
            return reason._replace(
                title=_("Well done!"),
                text=_("This ends the game in a draw.") if drawn else reason.text,
            )
        left = len(self.place.undone())
        praise = _(self.lesson.praise)
        if drawn:
            praise = sentences(_("This ends the game in a draw."), praise)
        at_end = self.lesson is self.place.chapter.lessons[-1]
        if not left and (self.place.was_new or at_end):
            return reason._replace(title=_("Chapter finished!"), text=praise)
        if at_end:
            praise = sentences(praise, _("Lessons left in this chapter: {count}.", count=left))
        return reason._replace(title=_("Well done!"), text=praise)

    def titles(self) -> tuple[str, str]:
        return self.place.heading(), self.title if self.page else _(self.place.chapter.title)

    def progress(self) -> Content:
        return self.place.progress()

    def tools(self) -> Content:
        if self.page:
            return tool("learn", _("The idea"), "page", value=0)
        return read_aloud_tool(self.shell), self.onward() if self.is_example else None

    def onward(self) -> Content:
        if self.is_example:
            page = self.place.page_reached(self.pages) or 1
            return button("button.primary", _("Try it"), "page", page, data_focus=True)
        if not self._is_last_page:
            return button("button.primary", _("Next"), "page", self.page + 1, data_focus=True)
        return self.place.onward()

    def on_page(self, number: str) -> None:
        if self.page and not self.attempt.solved:  # So that the example leads back to this page.
            self.keep(self.attempt)
        self.shell.router.switch(f"{lesson_link(self.game, self.lesson.key)}&page={number}")

    @property
    def _is_last_page(self) -> bool:
        return self.page == len(self.lesson.positions)

    def _task_title(self) -> str:
        if not self.page:
            return self.title
        tasks = {"hold": _("Hold the draw"), "keep": _("Keep the win"), "win": _("Win this one")}
        count = _("{number} of {total}", number=self.page, total=len(self.lesson.positions))
        return f"{tasks[str(self.lesson.goal)]} · {count}"

    def _task_text(self) -> str:
        if not self.page:
            return _(self.lesson.text)
        went_first = self.attempt.position.mover == FIRST
        seat = _("You went first.") if went_first else _("You went second.")
        if self.lesson.goal == "keep":
            return seat
        return sentences(seat, _(self.lesson.praise))

    async def _example_marks(self) -> Marks:
        """The lesson's own marks, and an arrow for the move unless one of those stands for it."""
        position = self.attempt.position
        move = await self.attempt.solution()
        marks = await lesson_marks(self.attempt, self.lesson, move)
        if any(stands_for(mark, position.square_of(move)) for mark in marks):
            return marks
        return with_move_marks(position, move, marks)
