"""Which screen each address opens. A screen's module is imported when it is first wanted."""

import importlib
from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.ui.addresses import Address, BadLink, read_address, shortened
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.bad_link import BadLinkScreen
from pocketgames.ui.shell import Shell

SCREENS = "pocketgames.ui.screens"
# Each page's maker: a module in SCREENS, and a class or function in that module.
PAGES = {
    "": "start.StartScreen",
    "settings": "settings.SettingsScreen",
    "paste": "paste.PasteScreen",
    "licences": "licences.LicencesScreen",
}
GAME_PAGES = {
    "play": "play.play_screen",
    "learn": "exercise.lesson.lesson_screen",
    "review": "review.review_screen",
    "puzzle": "exercise.puzzle.puzzle_screen",
    "invite": "by_link.invite_screen",
    "friend": "by_link.arrival_screen",
    "help": "help.HelpScreen",
    "road": "exercise.step.step_screen",
    "setup": "setup.SetupScreen",
    "path": "learn.LearnScreen",
    "games": "my_games.MyGamesScreen",
    "paste": "paste.PasteScreen",
}
# What is imported once the first screen is up, in an order that keeps each import short.
LATER_MODULES = (
    "pocketgames.coach.exercise",
    "pocketgames.coach.hints",
    "pocketgames.coach.story",
    "pocketgames.ui.board",
    "pocketgames.ui.opponents",
    f"{SCREENS}.play.screen",
    f"{SCREENS}.exercise.screen",
    f"{SCREENS}.review.explorer",
    *(f"{SCREENS}.{name.rpartition('.')[0]}" for name in (*GAME_PAGES.values(), *PAGES.values())),
)


def screen_for(shell: Shell, text: str) -> Screen:
    """The screen that an address opens, or one that says what is wrong with the address."""
    try:
        return _open(shell, read_address(text, shell.games.values()))
    except BadLink as fault:
        return BadLinkScreen(str(fault))


def _open(shell: Shell, address: Address) -> Screen:
    match address.path or [""]:
        case [page] if page in PAGES:
            return _make_screen(PAGES[page], shell)
        case [key, page] if key in shell.games and page in GAME_PAGES:
            game = shell.games[key]
            if page in ("play", "review") and "board" in address.query:
                page = "setup"  # It finds the board's game, and then goes on.
            if _has_page(game, page):
                return _make_screen(GAME_PAGES[page], shell, game, address)
    raise BadLink(_("There is no page called “{page}”.", page=shortened("/".join(address.path))))


def _has_page(game: Game[Any], page: str) -> bool:
    """Whether the game has the optional part, if any, that the page needs."""
    needs = {
        "puzzle": game.puzzles,
        "learn": game.teacher.lessons,
        "road": game.teacher.course,
        "setup": game.retrace,
    }
    return page not in needs or bool(needs[page])


def _make_screen(maker: str, *arguments: object) -> Screen:
    module, _dot, name = maker.rpartition(".")
    screen: Screen = getattr(importlib.import_module(f"{SCREENS}.{module}"), name)(*arguments)
    return screen
