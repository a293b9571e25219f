"""What every screen shares: the player's data, messages, questions and the frame around it all."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.motion import Scene
from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.core.state import Move
from pocketgames.play.profile import Profile
from pocketgames.storage.store import Store
from pocketgames.ui.host import Host
from pocketgames.ui.parts import button, icon_button
from pocketgames.ui.tasks import Task

TOAST_MS = 4000


class Question(NamedTuple):
    title: str
    body: Element
    yes: str | None = None  # Without one, it is only a message.
    then: Callable[[], None] = lambda: None
    destructive: bool = False


class Platform(NamedTuple):
    """What the browser has reported."""

    offline_ready: bool = False
    update_ready: bool = False
    install: str = ""  # "offered", "by hand" (on iOS), or empty.


class Screen:
    """A press on `data-action="name"` calls the method `on_name`, with any `data-value`."""

    title = ""

    def render(self) -> Element:
        raise NotImplementedError

    def at_rest(self) -> bool:
        """Whether an offer to update would interrupt nothing."""
        return True

    def enter(self) -> None:
        """Called once the screen is showing."""

    def leave(self) -> None:
        pass

    def storage_changed(self) -> None:
        pass

    def press(self, move: Move) -> None:
        pass

    def point(self, move: Move | None) -> bool:
        """Whether anything changed."""
        return False

    def key(self, key: str, on_board: bool) -> bool:
        """Whether the key was used."""
        return False


class Shell:
    def __init__(self, host: Host, games: Mapping[str, Game[Any]], rng: Random) -> None:
        self.host = host
        self.games = games
        self.rng = rng
        self.screen = Screen()
        self.platform = Platform()
        self.question: Question | None = None
        self.warnings: list[str] = []
        self.profile = Profile(Store(host.storage, self.warn), games.values())
        self.navigation = Task(host)
        self._toast = ""
        self._toast_timer = Task(host)
        self._announcement = (0, "")

    def go(self, address: str) -> None:
        raise NotImplementedError

    def show_bad_link(self, fault: str) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        page = self.screen.render()  # First, since reading damaged data adds a warning.
        number, words = self._announcement
        whole = frame(
            self.games.values(),
            page,
            banners=self._banners(),
            spoken=el("span", words, data_key=number) if words else None,
            overlays=(self._toast and el("p.toast", self._toast), self._dialog()),
        )
        self.host.draw(whole, " · ".join(filter(None, (self.screen.title, "Pocket Games"))))

    def perform(self, scene: Scene) -> None:
        self.host.animate(scene.animations)
        if self.profile.settings.sound:
            self.host.sound(scene.sounds)
            if scene.touch is not None:
                self.host.vibrate(scene.touch)

    def announce(self, words: str) -> None:
        """For screen readers, at the next drawing."""
        self._announcement = (self._announcement[0] + 1, words)

    def warn(self, words: str) -> None:
        if words not in self.warnings:
            self.warnings.append(words)

    def toast(self, words: str) -> None:
        async def fade() -> None:
            await Pause(TOAST_MS)
            self._toast = ""
            self.draw()

        self._toast = words
        self.announce(words)
        self._toast_timer.start(fade())

    def task(self) -> Task:
        def unavailable() -> None:
            self.warn("A file that this needs could not be fetched. Go online, then reload.")
            self.draw()

        return Task(self.host, unavailable)

    def share(self, title: str, address: str) -> None:
        def done(how: str, link: str) -> None:
            if how == "copied":
                self.toast("Link copied")
            elif how == "failed":
                field = el("input.field", readonly=True, value=link, aria_label="The link")
                self.question = Question("Copy this link", field)
            self.draw()

        self.host.share(title, address, done)

    def on_answer(self, answer: str) -> None:
        question, self.question = self.question, None
        if question and answer == "yes":
            question.then()

    def on_dismiss(self) -> None:
        self.warnings.clear()

    def on_sound(self) -> None:
        settings = self.profile.settings
        self.profile.change_settings(replace(settings, sound=not settings.sound))

    def on_install(self) -> None:
        if self.platform.install == "offered":
            self.host.install()
            return
        steps = (
            "Tap Share in the browser’s toolbar, then Add to Home Screen. The app starts empty "
            "there, so export a backup in Settings first and import it afterwards."
        )
        self.question = Question("Add to your Home Screen", el("p", steps))

    def on_update(self) -> None:
        self.host.apply_update()

    def _banners(self) -> Iterator[Content]:
        if self.warnings:
            texts = el("div", (el("p", warning) for warning in self.warnings), role="alert")
            yield el("div.banner.warning", texts, icon_button("close", "Dismiss", "dismiss"))
        if self.platform.update_ready and self.screen.at_rest():
            offer = el("p", "A new version is ready.", role="status")
            yield el("div.banner", offer, button("button.small", "Update", "update"))

    def _dialog(self) -> Element | None:
        if (question := self.question) is None:
            return None
        style = "button.danger" if question.destructive else "button.primary"
        return el(
            "dialog",
            el("h2", question.title, id="question"),
            el("div", question.body, id="question-body"),
            el(
                "div.buttons",
                button("button", "Cancel" if question.yes else "Close", "answer", "no"),
                question.yes and button(style, question.yes, "answer", "yes"),
            ),
            aria_labelledby="question",
            aria_describedby="question-body",
            data_key=question.title,
        )


def frame(
    games: Iterable[Game[Any]],
    page: Element,
    banners: Content = None,
    spoken: Content = None,
    overlays: Content = None,
) -> Element:
    return el(
        "div",
        el("svg.definitions", (game.view.definitions() for game in games), aria_hidden="true"),
        el("aside.banners", banners, aria_label="Messages"),
        page,
        el("div.unseen", spoken, aria_live="polite", data_announcer=True),
        el("aside", overlays, aria_label="Questions and notes"),
        id="app",
    )
