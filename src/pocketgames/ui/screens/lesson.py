"""One lesson, on the real board."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, sentences
from pocketgames.coach.exercise import Attempt, lesson_exercise
from pocketgames.core.game import Game
from pocketgames.core.teaching import Lesson
from pocketgames.core.view import Look
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import Address, lesson_link, page_of
from pocketgames.ui.board import Board
from pocketgames.ui.new_game import way_on
from pocketgames.ui.parts import Words, button, piece_icon, progress_bar, status
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.trainer import Asking, Refuted, Solved, Trainer
from pocketgames.ui.shell import Shell
from pocketgames.ui.table import table


class LessonScreen(Screen):
    board: Board

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        lessons = {lesson.key: lesson for lesson in game.teacher.lessons}
        left = (key for key in lessons if key not in shell.profile.lessons(game).done)
        self.lesson = lessons[
            address.choice("lesson", [*lessons]) or next(left, next(iter(lessons)))
        ]
        self.chapter = next(each for each in game.teacher.chapters if self.lesson in each.lessons)
        self.lessons, self.number = self.chapter.lessons, self.chapter.lessons.index(self.lesson)
        exercise = lesson_exercise(game, self.lesson)
        you = exercise.start.mover  # Always in the game's first colour.
        self.shell, self.game, self.title = shell, game, _(self.lesson.title)
        self.board = Board(
            shell.feedback,
            game,
            exercise.start,
            seats_for(game, first_colour=you, you=you),
            lambda: self.trainer.asking,
            lambda move: self.trainer.try_move(move),
        )
        self.trainer: Trainer = Trainer(
            self.board, shell.task(), Attempt(exercise), self._words, self._keep, guiding=True
        )
        self.parts, self.was_new = (self.trainer,), self.lesson in self._left()

    def render(self) -> Element:
        heading = _("Lesson {number} of {total}", number=self.number + 1, total=len(self.lessons))
        mover = piece_icon(self.game, 0) if self.trainer.asking else None
        return table(
            self.shell,
            self.game,
            "lesson",
            (heading, _(self.chapter.title)),
            progress_bar([each not in self._left() for each in self.lessons], self.number),
            self.board.render(Look(marks=self.trainer.marks, labels="squares")),
            status(self._words(), self.board.refusal, mover),
            el("div.tools", self._tools()),
            share=False,
        )

    def enter(self) -> None:
        self.trainer.announce()
        if self.lesson.pointed:
            self.trainer.point_out()

    def on_lesson(self, key: str) -> None:
        self.shell.router.switch(lesson_link(self.game, key))

    def on_path(self) -> None:
        self.shell.router.up_to(page_of(self.game, "path"))

    def on_play(self) -> None:
        way_on(self.shell, self.game).then()

    def _keep(self, attempt: Attempt) -> None:
        if attempt.solved:
            self.shell.profile.note_lessons(self.game, self.lesson.key)

    def _words(self) -> Words:
        match self.trainer.mode:
            case Asking(pointer=pointer, missed=True):
                advice = _(self.lesson.text)  # For a distant goal, no hint says more than this.
                if pointer and self.lesson.goal != "keep":
                    advice = self.game.teacher.words(pointer)
                return Words(_("Not quite. Try again"), advice)
            case Asking() if self.trainer.attempt.line:
                return Words(self.title, _("Right so far. Now finish it."))
            case Asking():
                return Words(self.title, _(self.lesson.text))
            case Refuted(words):
                return Words(_("Not quite"), words)
            case Solved():
                return self._praise()
        return Words(self.board.caption)

    def _left(self) -> list[Lesson]:
        """Of this chapter: those after this one first."""
        done, split = self.shell.profile.lessons(self.game).done, self.number + 1
        return [it for it in self.lessons[split:] + self.lessons[:split] if it.key not in done]

    def _praise(self) -> Words:
        left, praise = len(self._left()), _(self.lesson.praise)
        if not left and (self.was_new or self.lesson is self.lessons[-1]):
            return Words(_("Chapter finished!"), praise, "win")
        if self.lesson is self.lessons[-1]:
            praise = sentences(praise, _("Lessons left in this chapter: {count}.", count=left))
        return Words(_("Well done!"), praise, "win")

    def _tools(self) -> Content:
        if isinstance(self.trainer.mode, Refuted):
            return button("button.primary", _("Try again"), "retry")
        if not isinstance(self.trainer.mode, Solved):
            return button("button", _("Show me"), "reveal", enabled=self.trainer.asking)
        following = self._left() or (() if self.was_new else self.lessons[self.number + 1 :])
        onward = button("button.primary", _("Learn more"), "path", data_focus=True)
        if following:
            onward = button(
                "button.primary", _("Next lesson"), "lesson", following[0].key, data_focus=True
            )
        return button("button", way_on(self.shell, self.game).label, "play"), onward
