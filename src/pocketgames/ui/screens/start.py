"""The start screen. The build draws it into the HTML, for a player with no data."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.records import read_record
from pocketgames.core.tactics import PERFECT
from pocketgames.play.match import Choices
from pocketgames.play.profile import Profile
from pocketgames.play.seats import FRIEND, opponent_name, opponents
from pocketgames.play.statistics import Statistics
from pocketgames.storage.store import NoStorage
from pocketgames.ui.addresses import page_of
from pocketgames.ui.frame import frame
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import ask_for_new_game, open_saved_game
from pocketgames.ui.parts import button, flag, moves_words, picture, tally_words
from pocketgames.ui.screen import Screen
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
        game = self.shell.games[key]
        ask_for_new_game(self.shell, game, lambda _match: open_saved_game(self.shell, game))

    def on_continue(self, key: str) -> None:
        open_saved_game(self.shell, self.shell.games[key])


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
        el("div.cards", (_card(game, profile, early=platform is None) for game in games)),
        el("p.offline", ready if platform and platform.offline == "ready" else None, role="status"),
        data_key="start",
    )


def _card(game: Game[Any], profile: Profile, early: bool) -> Element:
    choices, saved = profile.choices(game), profile.saved(game)
    if saved and not saved.worth_resuming:
        saved = None
    statistics = profile.statistics(game)
    puzzles = el("a", icon("puzzle"), _("Puzzles"), href=page_of(game, "puzzle"))
    levels = (_opponent(game, key, choices, statistics) for key in opponents(game))
    progress = (
        saved and f"{opponent_name(game, saved.opponent)} · {moves_words(saved.position.ply)}"
    )
    resume = button("button.primary", _("Continue"), "continue", game.key)
    play = button(
        "button" if saved else "button.primary",
        _("New game") if saved else _("Play"),
        "play",
        game.key,
    )
    return el(
        "section.card",
        picture(game, saved.position, saved.first_colour)
        if saved
        else picture(game, read_record(game, game.view.sample)),
        el(
            "div.lead",
            el("h2", _(game.name), id=f"{game.key}-name"),
            el("p", progress or _(game.tagline)),
            el("div.buttons", resume if saved or early else None, play),
        ),
        el("div.opponents", levels, role="group", aria_label=_("Opponent")),
        el("div.blurb", _blurb(game, choices)),
        el(
            "div.links",
            el("a", icon("help"), _("How to play"), href=page_of(game, "help")),
            puzzles if game.puzzles else None,
            el("a", icon("review"), _("Review"), href=page_of(game, "games")),
        ),
        aria_labelledby=f"{game.key}-name",
        data_game=game.key,
    )


def _opponent(game: Game[Any], key: str, choices: Choices, statistics: Statistics) -> Element:
    tally = statistics.tally(key)
    note: Content = _("one device")
    if key != FRIEND:
        note = (
            el("span", " · ".join(map(str, tally)), aria_hidden="true"),
            el("span.unseen", tally_words(tally)),
        )
    content = el("b", opponent_name(game, key)), " ", el("small", note)
    chosen = flag(key == choices.opponent)
    return button("chip", content, "opponent", f"{game.key} {key}", aria_pressed=chosen)


def _blurb(game: Game[Any], choices: Choices) -> Content:
    if choices.opponent == FRIEND:
        return el("p", _("Take turns with a friend. These games are not counted."))
    text = el("p", _(game.level(choices.opponent).blurb))
    if choices.opponent != PERFECT:
        return text
    starts = flag(choices.starts_against_perfect)
    return text, button(
        "switch", _("I start"), "starter", game.key, role="switch", aria_checked=starts
    )
