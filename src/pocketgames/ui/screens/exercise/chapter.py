"""A lesson's place in its chapter, and the ways on from it."""

from typing import Any

from pocketgames.base.markup import Content, Element
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.teaching import Lesson
from pocketgames.ui.addresses import Address, lesson_link, page_of
from pocketgames.ui.new_game import play_answer
from pocketgames.ui.parts import button, progress_bar
from pocketgames.ui.shell import Shell


class PlaceInChapter:
    """The lesson that an address names, or else the first that is not done."""

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.shell = shell
        self.game = game
        lessons = {lesson.key: lesson for lesson in game.teacher.lessons}
        done = shell.profile.lessons(game).done
        undone = (key for key in lessons if key not in done)
        key = address.choice("lesson", list(lessons)) or next(undone, game.teacher.lessons[0].key)
        self.lesson = lessons[key]
        self.chapter = next(
            chapter for chapter in game.teacher.chapters if self.lesson in chapter.lessons
        )
        self.number = self.chapter.lessons.index(self.lesson)  # From 0.
        self.was_new = self.lesson in self.undone()

    def key(self, page: int) -> str:
        """The key of the bookmark for one of its pages."""
        return f"{self.lesson.key}/{page}"

    def page_reached(self, pages: int) -> int:
        """The page that has a bookmark, or else the first."""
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
        return progress_bar([lesson not in undone for lesson in self.chapter.lessons], self.number)

    def onward(self) -> Content:
        """The buttons once the lesson is done."""
        play = button("button", play_answer(self.shell, self.game).label, "play")
        return play, self._next_lesson()

    def on_lesson(self, key: str) -> None:
        self.shell.router.switch(lesson_link(self.game, key))

    def on_learn(self) -> None:
        """Go back to the list of lessons."""
        self.shell.router.up_to(page_of(self.game, "path"))

    def on_play(self) -> None:
        """Leave the lessons for a game."""
        play_answer(self.shell, self.game).then()

    def _next_lesson(self) -> Element:
        """The button to a lesson that is not done, a later one if possible, or else to Learn."""
        later = self.chapter.lessons[self.number + 1 :]
        undone = self.undone()
        following = [lesson for lesson in later if lesson in undone] or undone
        if not (following or self.was_new):  # The player is going through the chapter again.
            following = list(later)
        if not following:
            return button("button.primary", _("Learn more"), "learn", data_focus=True)
        key = following[0].key
        return button("button.primary", _("Next lesson"), "lesson", key, data_focus=True)
