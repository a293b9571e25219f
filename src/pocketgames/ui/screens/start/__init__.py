"""The start screen. The build draws it into the HTML, for a player with no data."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, ngettext
from pocketgames.core.game import Game, cards
from pocketgames.play.series import Series
from pocketgames.profile.own_match import start_match
from pocketgames.profile.profile import Profile
from pocketgames.storage.store import NoStorage
from pocketgames.ui.addresses import friend_link, page_of
from pocketgames.ui.frame import frame
from pocketgames.ui.home_screen import BRING
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import ask_for_new_game
from pocketgames.ui.parts import button
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.start.card import card
from pocketgames.ui.shell import Platform, Shell


class StartScreen(Screen):
    """The first screen, with a card for each game."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def render(self) -> Element:
        return start_page(self.shell.games.values(), self.shell.profile, self.shell.platform)

    def at_rest(self) -> bool:
        """Whether no friend waits. A friend comes before an update, which other screens offer."""
        return not self.shell.profile.waiting_series()

    def on_opponents(self, key: str) -> None:
        from pocketgames.ui.opponents import offer_opponents  # A launch does without it.

        offer_opponents(self.shell, self.shell.games[key], partial(self.on_play, key))

    def on_two_players(self, key: str) -> None:
        from pocketgames.ui.opponents import offer_two_players

        offer_two_players(self.shell, self.shell.games[key], partial(self.on_play, key))

    def on_play(self, key: str, opponent: str = "") -> None:
        """Start a new game of the game with that key."""
        game = self._game(key)
        profile = self.shell.profile

        def begin() -> None:
            start_match(profile, game, self.shell.rng)
            self.on_continue(key)

        ask_for_new_game(self.shell, game, begin, opponent)

    def on_continue(self, key: str) -> None:
        self.shell.router.go(page_of(self._game(key), "play"))

    def on_waiting(self) -> None:
        """Open the game by link that waits for the player or, if several do, list them."""
        waiting = self.shell.profile.waiting_series()
        if len(waiting) == 1:
            self.shell.router.go(friend_link(waiting[0], own=True))
        elif waiting:
            from pocketgames.ui.link_games import series_rows

            self.shell.questions.offer(_("Games by link"), series_rows(waiting), {})

    def _game(self, key: str) -> Game[Any]:
        """The game that is chosen on the card with that key: the main one, or a variant."""
        return self.shell.profile.on_card(self.shell.games[key])


def first_screen(games: Iterable[Game[Any]]) -> Element:
    """The page that the build draws into the HTML."""
    listed = list(games)
    return frame(
        listed, start_page(listed, Profile(NoStorage(), listed, date.today), platform=None)
    )


def start_page(games: Iterable[Game[Any]], profile: Profile, platform: Platform | None) -> Element:
    """The start screen. Without a platform, it is as it stands before Python is ready."""
    settings = el("a.round", icon("settings"), href="#/settings", aria_label=_("Settings"))
    install = button("button.small", (icon("download"), _("Install")), "install")
    ready = icon("check"), _("Ready to play offline")
    return el(
        "main.start",
        el(
            "header.bar",
            el("h1.wordmark", "Pocket Games", tabindex=-1, data_focus=True),
            install if platform and _offers_install(profile, platform) else None,
            settings,
            data_key="bar",
        ),
        _first_thing(profile, platform),
        el("div.cards", (card(game, profile, early=platform is None) for game in cards(games))),
        el("p.offline", ready if platform and platform.offline == "ready" else None, role="status"),
        data_key="start",
    )


def _offers_install(profile: Profile, platform: Platform) -> bool:
    """Whether to show Install. The screen asks for one thing at a time, and this comes last."""
    return bool(platform.install) and not (platform.update_ready or profile.waiting_series())


def _first_thing(profile: Profile, platform: Platform | None) -> Content:
    """The line above the cards, if anything should come before a new game."""
    waiting = profile.waiting_series()
    if platform is None or waiting:
        return _waiting_line(waiting)
    if platform.ios_app and not (platform.update_ready or profile.has_something_to_lose()):
        words = el("span", el("b", _(BRING)))
        return button("call", (icon("download"), words, icon("next")), "bring_games")
    return None


def _waiting_line(waiting: list[Series]) -> Element:
    """One line for all the games that wait.

    Before Python is ready it is empty, and the loader gives it its room.
    """
    words: Content = None
    if len(waiting) > 1:
        count = len(waiting)
        words = el(
            "b",
            ngettext(
                "{count} game by link waits for you", "{count} games by link wait for you", count
            ),
        )
    elif waiting:
        from pocketgames.ui.link_games import state_words  # Most launches do without the coach.

        match = waiting[0].latest
        words = el("b", state_words(waiting[0])), " · ", match.name or _(match.game.name)
    return button("call", (icon("link"), el("span", words), icon("next")), "waiting")
