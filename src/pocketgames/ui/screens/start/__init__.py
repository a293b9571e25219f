"""The start screen. The build draws it into the HTML, for a player with no data."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play.profile import Profile
from pocketgames.storage.store import NoStorage
from pocketgames.ui.addresses import page_of
from pocketgames.ui.frame import frame
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import ask_for_new_game
from pocketgames.ui.parts import button
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.start.card import card
from pocketgames.ui.screens.start.link_games import link_games
from pocketgames.ui.shell import Platform, Shell


class StartScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def render(self) -> Element:
        return start_page(self.shell.games.values(), self.shell.profile, self.shell.platform)

    def on_opponent(self, value: str) -> None:
        key, opponent = value.split()
        self.shell.profile.choose(self.shell.games[key], opponent=opponent)

    def on_starter(self, key: str) -> None:
        game, profile = self.shell.games[key], self.shell.profile
        profile.choose(
            game, starts_against_perfect=not profile.choices(game).starts_against_perfect
        )

    def on_play(self, key: str) -> None:
        game, profile = self.shell.games[key], self.shell.profile

        def begin() -> None:
            profile.save(profile.next_match(game, self.shell.rng))
            self.on_continue(key)

        ask_for_new_game(self.shell, game, begin)

    def on_continue(self, key: str) -> None:
        self.shell.router.go(page_of(self.shell.games[key], "play"))


def first_screen(games: Iterable[Game[Any]]) -> Element:
    listed = list(games)
    return frame(listed, start_page(listed, Profile(NoStorage(), listed, date.today), None))


def start_page(games: Iterable[Game[Any]], profile: Profile, platform: Platform | None) -> Element:
    """Without a platform, it is the page as it stands before Python is ready."""
    settings = el("a.round", icon("settings"), href="#/settings", aria_label=_("Settings"))
    install = button("button.small", (icon("download"), _("Install")), "install")
    ready = icon("check"), _("Ready to play offline")
    return el(
        "main.start",
        el(
            "header.bar",
            el("h1.wordmark", "Pocket Games", tabindex=-1, data_focus=True),
            install if platform and platform.install else None,
            settings,
            data_key="bar",
        ),
        el("div.cards", (card(game, profile, early=platform is None) for game in games)),
        link_games(profile),
        el(
            "footer",
            el("a", icon("link"), _("Paste a link"), href="#/paste"),
            el(
                "p.offline",
                ready if platform and platform.offline == "ready" else None,
                role="status",
            ),
            data_key="footer",
        ),
        data_key="start",
    )
