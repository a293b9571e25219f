"""One lesson, on the real board."""

from collections.abc import Iterator
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.coach.exercise import Attempt, lesson_exercise
from pocketgames.core.game import Game
from pocketgames.core.view import Look
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import Address, lesson_link
from pocketgames.ui.board import Board
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import way_on
from pocketgames.ui.parts import Words, button, piece_icon, status
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.trainer import Asking, Refuted, Solved, Trainer
from pocketgames.ui.shell import Shell
from pocketgames.ui.table import table


class LessonScreen(Screen):
    board: Board

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.lessons = game.teacher.lessons
        keys, done = [lesson.key for lesson in self.lessons], shell.profile.lessons(game).done
        key = address.choice("lesson", keys) or next((k for k in keys if k not in done), keys[0])
        self.number = keys.index(key)
        self.lesson = self.lessons[self.number]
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
        self.parts = (self.trainer,)

    def render(self) -> Element:
        heading = _("Lesson {number} of {total}", number=self.number + 1, total=len(self.lessons))
        mover = piece_icon(self.game, 0) if self.trainer.asking else None
        return table(
            self.shell,
            self.game,
            "lesson",
            (heading, _(self.game.name)),
            el("div.steps", self._steps(), role="group", aria_label=_("Lessons")),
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
                return Words(_("Well done!"), _(self.lesson.praise), "win")
        return Words(self.board.caption)

    def _steps(self) -> Iterator[Content]:
        done = self.shell.profile.lessons(self.game).done
        for number, lesson in enumerate(self.lessons, start=1):
            state = (
                _("{title}, done", title=_(lesson.title)) if lesson.key in done else _(lesson.title)
            )
            content = (
                icon("check") if lesson.key in done else str(number),
                el("span.unseen", " ", state),
            )
            current = "step" if lesson is self.lesson else None
            yield button("chip", content, "lesson", lesson.key, aria_current=current)

    def _tools(self) -> Content:
        if isinstance(self.trainer.mode, Refuted):
            return button("button.primary", _("Try again"), "retry")
        if not isinstance(self.trainer.mode, Solved):
            return button("button", _("Show me"), "reveal", enabled=self.trainer.asking)
        following = self.lessons[self.number + 1 :]
        return (
            button(
                "button" if following else "button.primary",
                way_on(self.shell, self.game).label,
                "play",
            ),
            button("button.primary", _("Next lesson"), "lesson", following[0].key, data_focus=True)
            if following
            else None,
        )
