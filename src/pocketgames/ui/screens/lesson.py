"""One lesson, on the real board."""

from collections.abc import Iterator
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.coach.exercise import Exercise, lesson_exercise
from pocketgames.core.game import Game
from pocketgames.core.state import Move
from pocketgames.core.view import Look
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import Address, lesson_link
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import play_instead, play_words
from pocketgames.ui.parts import Words, button, piece_icon, status
from pocketgames.ui.screens.board_screen import BoardScreen
from pocketgames.ui.screens.trainer import Asking, Refuted, Solved, Trainer
from pocketgames.ui.shell import Shell


class LessonScreen(BoardScreen):
    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.lessons = game.teacher.lessons
        keys, done = [lesson.key for lesson in self.lessons], shell.profile.lessons(game).done
        key = address.choice("lesson", keys) or next((k for k in keys if k not in done), keys[0])
        self.number = keys.index(key)
        self.lesson = self.lessons[self.number]
        exercise = lesson_exercise(game, self.lesson)
        you = exercise.start.mover  # Always in the game's first colour.
        super().__init__(shell, game, exercise.start, seats_for(game, first_colour=you, you=you))
        self.title = _(self.lesson.title)
        self.trainer = Trainer(
            self.board, shell.task(), exercise, self._words, self._keep, guiding=True
        )

    @property
    def accepting(self) -> bool:
        return self.trainer.asking

    def render(self) -> Element:
        return self.page(
            "lesson",
            _("Lesson {number} of {total}", number=self.number + 1, total=len(self.lessons)),
            _(self.game.name),
            el("div.steps", self._steps(), role="group", aria_label=_("Lessons")),
            self.board.render(self.accepting, Look(marks=self.trainer.marks, labels="squares")),
            status(
                self._words(),
                self.board.refusal,
                piece_icon(self.game, 0) if self.accepting else None,
            ),
            el("div.tools", self._tools()),
        )

    def enter(self) -> None:
        self.trainer.speak()
        if self.lesson.pointed:
            self.trainer.point_out()

    def moved(self, move: Move) -> None:
        self.trainer.try_move(move)

    def on_retry(self) -> None:
        self.trainer.ask_again()
        self.trainer.point_out()

    def on_reveal(self) -> None:
        self.trainer.show_answer()

    def on_lesson(self, key: str) -> None:
        self.shell.router.switch(lesson_link(self.game, key))

    def on_play(self) -> None:
        play_instead(self.shell, self.game)

    def _keep(self, exercise: Exercise) -> None:
        if exercise.solved:
            self.shell.profile.note_lessons(self.game, self.lesson.key)

    def _words(self) -> Words:
        match self.trainer.mode:
            case Asking(pointer=pointer, missed=True):
                advice = _(self.lesson.text)  # For a distant goal, no hint says more than this.
                if pointer and self.lesson.goal != "keep":
                    advice = self.game.teacher.words(pointer)
                return Words(_("Not quite. Try again"), advice)
            case Asking() if self.trainer.exercise.line:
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
            return button("button", _("Show me"), "reveal", enabled=self.accepting)
        following = self.lessons[self.number + 1 :]
        return (
            button(
                "button" if following else "button.primary",
                play_words(self.shell, self.game),
                "play",
            ),
            button("button.primary", _("Next lesson"), "lesson", following[0].key, data_focus=True)
            if following
            else None,
        )
