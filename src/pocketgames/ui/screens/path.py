"""Learn: the chapters, how far the player is, and the way to the rules."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.records import read_record
from pocketgames.core.teaching import Chapter
from pocketgames.ui.addresses import Address, lesson_link, page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, picture, top_bar
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Answer, Shell


class PathScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any], _address: Address) -> None:
        self.shell, self.game = shell, game
        self.title = _("Learn {game}", game=_(game.name))

    def render(self) -> Element:
        game, done = self.game, self.shell.profile.lessons(self.game).done
        following = next((each for each in game.teacher.lessons if each.key not in done), None)
        rules = el("a.plain", _("How to play"), href=page_of(game, "help"))
        return el(
            "main.sheet.path",
            top_bar(_("Learn"), _(game.name), rules, focus=True),
            following
            and self._next(_(following.title), following.record, lesson_link(game, following.key)),
            (
                self._chapter(chapter, following.key if following else "")
                for chapter in game.teacher.chapters
            ),
            button("plain", _("Start the lessons again"), "reset") if done else None,
            data_game=game.key,
            data_key=f"{game.key}-path",
        )

    def on_reset(self) -> None:
        what = _(
            "Your ticks in {game} are cleared. You can take any lesson again without that.",
            game=_(self.game.name),
        )
        reset = Answer(_("Reset"), lambda: self.shell.profile.reset_lessons(self.game), True)
        self.shell.ask(_("Start the lessons again?"), what, reset)

    def _next(self, title: str, record: str, address: str) -> Element:
        position = read_record(self.game, record)
        words = el(
            "div",
            el("p", _("Up next")),
            el("h2", title),
            el("a.button.primary", _("Start"), href=address),
        )
        return el("section.panel.next", picture(self.game, position, position.mover), words)

    def _chapter(self, chapter: Chapter, following: str) -> Element:
        done = self.shell.profile.lessons(self.game).done
        steps = (
            _step(
                number,
                _(each.title),
                lesson_link(self.game, each.key),
                each.key in done,
                each.key == following,
            )
            for number, each in enumerate(chapter.lessons, start=1)
        )
        finished = all(lesson.key in done for lesson in chapter.lessons)
        return el(
            "section.panel.chapter",
            el("h2", _(chapter.title)),
            el("p", _("Finished!") if finished else _(chapter.blurb)),
            el("div.stones", steps),
        )


def _step(number: int, title: str, address: str, done: bool, is_next: bool) -> Element:
    return el(
        "a",
        icon("check") if done else str(number),
        el("span.unseen", " ", _("{title}, done", title=title) if done else title),
        href=address,
        title=title,
        data_done=done,
        aria_current="step" if is_next else None,
    )
