"""A lesson's place in its chapter, and the ways on from it."""

from typing import Any

from pocketgames.base.markup import Content, Element
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.teaching import Lesson
from pocketgames.ui.addresses import Address, lesson_link, page_of
from pocketgames.ui.new_game import way_to_play
from pocketgames.ui.parts import button, progress_bar
from pocketgames.ui.shell import Shell


class PlaceInChapter:
    """The lesson that an address names, or else the first that is not done."""

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.shell = shell
        self.game = game
        lessons = {lesson.key: lesson for lesson in game.teacher.lessons}
        left = (key for key in lessons if key not in shell.profile.lessons(game).done)
        key = address.choice("lesson", [*lessons]) or next(left, next(iter(lessons)))
        self.lesson = lessons[key]
        self.chapter = next(each for each in game.teacher.chapters if self.lesson in each.lessons)
        self.number = self.chapter.lessons.index(self.lesson)
        self.was_new = self.lesson in self.undone()

    def key(self, page: int) -> str:
        """The key of the bookmark for one of its pages."""
        return f"{self.lesson.key}/{page}"

    def page_reached(self, pages: int) -> int:
        progress = self.shell.profile.lessons(self.game)
        return next((page for page in range(pages) if progress.bookmark(self.key(page))), 0)

    def undone(self) -> list[Lesson]:
        done = self.shell.profile.lessons(self.game).done
        return [lesson for lesson in self.chapter.lessons if lesson.key not in done]

    def heading(self) -> str:
        total = len(self.chapter.lessons)
        return _("Lesson {number} of {total}", number=self.number + 1, total=total)

    def progress(self) -> Element:
        undone = self.undone()
        return progress_bar([each not in undone for each in self.chapter.lessons], self.number)

    def onward(self) -> Content:
        """The buttons once the lesson is done."""
        return button(
            "button", way_to_play(self.shell, self.game).label, "play"
        ), self._next_lesson()

    def on_lesson(self, key: str) -> None:
        self.shell.router.switch(lesson_link(self.game, key))

    def on_learn(self) -> None:
        self.shell.router.up_to(page_of(self.game, "path"))

    def on_play(self) -> None:
        way_to_play(self.shell, self.game).then()

    def _next_lesson(self) -> Element:
        later, undone = self.chapter.lessons[self.number + 1 :], self.undone()
        following = [lesson for lesson in later if lesson in undone] or undone
        if not (following or self.was_new):  # The player is going through the chapter again.
            following = [*later]
        if not following:
            return button("button.primary", _("Learn more"), "learn", data_focus=True)
        key = following[0].key
        return button("button.primary", _("Next lesson"), "lesson", key, data_focus=True)
