"""The start screen. The build draws it into the HTML, for a player with no data."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.core.game import Game
from pocketgames.core.records import write_record
from pocketgames.core.tactics import PERFECT
from pocketgames.play.match import FRIEND, Choices, Match, opponents
from pocketgames.play.profile import Profile
from pocketgames.play.statistics import Statistics
from pocketgames.storage.store import Store
from pocketgames.ui.addresses import page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import begin_match, confirm_replacing
from pocketgames.ui.parts import button, flag, picture, tally_words
from pocketgames.ui.shell import Platform, Screen, Shell, frame
from pocketgames.ui.words import opponent_name


class StartScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def render(self) -> Element:
        return start_page(self.shell.games.values(), self.shell.profile, self.shell.platform)

    def on_opponent(self, value: str) -> None:
        key, opponent = value.split()
        self._choose(key, opponent=opponent)

    def on_starter(self, key: str) -> None:
        choices = self.shell.profile.choices(self.shell.games[key])
        self._choose(key, starts_against_perfect=not choices.starts_against_perfect)

    def on_play(self, key: str) -> None:
        """Never replaces a game, since the tap may date from before Python had read the save."""
        game = self.shell.games[key]
        saved = self.shell.profile.saved(game)
        if saved and saved.worth_resuming:
            self.shell.go(page_of(game, "play"))
        else:
            self._begin(game)

    def on_new(self, key: str) -> None:
        game = self.shell.games[key]
        confirm_replacing(self.shell, self.shell.profile.saved(game), lambda: self._begin(game))

    def _begin(self, game: Game[Any]) -> None:
        begin_match(self.shell, game)
        self.shell.go(page_of(game, "play"))

    def _choose(self, key: str, **changes: Any) -> None:
        game, profile = self.shell.games[key], self.shell.profile
        profile.choose(game, replace(profile.choices(game), **changes))


class _NoStorage:
    def get(self, key: str) -> None:
        return None

    def set(self, key: str, text: str | None) -> None:
        raise NotImplementedError("drawing a screen stores nothing")


def first_screen(games: Iterable[Game[Any]]) -> Element:
    listed = list(games)
    newcomer = Profile(Store(_NoStorage(), print), listed)
    return frame(listed, start_page(listed, newcomer, Platform()))


def start_page(games: Iterable[Game[Any]], profile: Profile, platform: Platform) -> Element:
    settings = el("a.round", icon("settings"), href="#/settings", aria_label="Settings")
    install = button("button.small", (icon("download"), "Install"), "install")
    ready = icon("check"), "Ready to play offline"
    return el(
        "main.start",
        el(
            "header.bar",
            el("h1.wordmark", "Pocket Games", tabindex=-1, data_focus=True),
            install if platform.install else None,
            settings,
            data_key="bar",
        ),
        el("div.cards", (_card(game, profile) for game in games)),
        el("p.offline", ready if platform.offline_ready else None, role="status"),
        data_key="start",
    )


def _card(game: Game[Any], profile: Profile) -> Element:
    choices, saved = profile.choices(game), profile.saved(game)
    if saved and not saved.worth_resuming:
        saved = None
    record = write_record(game, saved.position) if saved else game.view.sample
    statistics = profile.statistics(game)
    puzzles = el("a", icon("puzzle"), "Puzzles", href=page_of(game, "puzzle"))
    levels = (_opponent(game, key, choices, statistics) for key in opponents(game))
    return el(
        "section.card",
        picture(game, record, saved.first_colour if saved else 0),
        el(
            "div.lead",
            el("h2", game.name, id=f"{game.key}-name"),
            el("p", _progress(saved) if saved else game.tagline),
            el(
                "div.buttons",
                button("button.primary", "Continue" if saved else "Play", "play", game.key),
                button("button", "New", "new", game.key, aria_label="New game") if saved else None,
            ),
        ),
        el("div.opponents", levels, role="group", aria_label=f"{game.name} opponent"),
        el("div.blurb", _blurb(game, choices)),
        el(
            "div.links",
            el("a", icon("help"), "How to play", href=page_of(game, "help")),
            puzzles if game.puzzles else None,
            el("a", icon("review"), "Review", href=page_of(game, "games")),
        ),
        aria_labelledby=f"{game.key}-name",
        data_game=game.key,
    )


def _progress(match: Match) -> str:
    return f"{opponent_name(match.opponent)} · move {match.position.ply}"


def _opponent(game: Game[Any], key: str, choices: Choices, statistics: Statistics) -> Element:
    tally = statistics.tally(key)
    note: Content = "one device"
    if key != FRIEND:
        numbers = el("span", f"{tally.wins}W {tally.draws}D {tally.losses}L", aria_hidden="true")
        note = numbers, el("span.unseen", tally_words(tally))
    content = el("b", opponent_name(key)), " ", el("small", note)
    chosen = flag(key == choices.opponent)
    return button("chip", content, "opponent", f"{game.key} {key}", aria_pressed=chosen)


def _blurb(game: Game[Any], choices: Choices) -> Content:
    if choices.opponent == FRIEND:
        return el("p", "Take turns with a friend. These games are not counted.")
    text = el("p", game.level(choices.opponent).blurb)
    if choices.opponent != PERFECT:
        return text
    starts = flag(choices.starts_against_perfect)
    return text, button(
        "switch", "I start", "starter", game.key, role="switch", aria_checked=starts
    )
