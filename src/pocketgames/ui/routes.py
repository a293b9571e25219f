"""Which screen each address opens."""

from collections.abc import Callable
from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.ui.addresses import Address, BadLink, read_address, shortened
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.bad_link import BadLinkScreen
from pocketgames.ui.screens.by_link import arrival_screen, invite_screen
from pocketgames.ui.screens.help import HelpScreen
from pocketgames.ui.screens.lesson import LessonScreen
from pocketgames.ui.screens.licences import LicencesScreen
from pocketgames.ui.screens.past_games import PastGamesScreen
from pocketgames.ui.screens.paste_link import PasteLinkScreen
from pocketgames.ui.screens.play import play_screen
from pocketgames.ui.screens.puzzle import PuzzleScreen
from pocketgames.ui.screens.review import ReviewScreen
from pocketgames.ui.screens.settings import SettingsScreen
from pocketgames.ui.screens.start import StartScreen
from pocketgames.ui.shell import Shell

GAME_PAGES: dict[str, Callable[[Shell, Game[Any], Address], Screen]] = {
    "play": play_screen,
    "invite": invite_screen,
    "friend": arrival_screen,
    "review": ReviewScreen,
    "puzzle": PuzzleScreen,
    "learn": LessonScreen,
    "help": HelpScreen,
    "games": PastGamesScreen,
}


def screen_for(shell: Shell, text: str) -> Screen:
    try:
        return _open(shell, read_address(text, shell.games.values()))
    except BadLink as fault:
        return BadLinkScreen(str(fault))


def _open(shell: Shell, address: Address) -> Screen:
    match address.path:
        case []:
            return StartScreen(shell)
        case ["settings"]:
            return SettingsScreen(shell)
        case ["paste"]:
            return PasteLinkScreen(shell)
        case ["licences"]:
            return LicencesScreen(shell)
        case [key, page] if key in shell.games and page in GAME_PAGES:
            game = shell.games[key]
            if {"puzzle": game.puzzles, "learn": game.teacher.lessons}.get(page, True):
                return GAME_PAGES[page](shell, game, address)
    raise BadLink(_("There is no page called “{page}”.", page=shortened("/".join(address.path))))
