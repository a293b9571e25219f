"""The controller: it turns addresses into screens, and passes input to the one that is showing."""

from collections.abc import Callable
from typing import Any

from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.core.state import Move
from pocketgames.ui.addresses import Address, BadLink, read_address, shortened
from pocketgames.ui.keepers import LinkedGame, SavedGame
from pocketgames.ui.screens.bad_link import BadLinkScreen
from pocketgames.ui.screens.help import HelpScreen
from pocketgames.ui.screens.past_games import PastGamesScreen
from pocketgames.ui.screens.play import PlayScreen
from pocketgames.ui.screens.puzzle import PuzzleScreen
from pocketgames.ui.screens.review import ReviewScreen
from pocketgames.ui.screens.settings import SettingsScreen
from pocketgames.ui.screens.start import StartScreen
from pocketgames.ui.shell import Screen, Shell


def play_screen(shell: Shell, game: Game[Any], address: Address) -> Screen:
    linked = address.query.keys() & {"moves", "opponent", "side"}
    keeper = LinkedGame(shell, game, address) if linked else SavedGame(shell, game)
    return PlayScreen(shell, game, keeper)


GAME_PAGES: dict[str, Callable[[Shell, Game[Any], Address], Screen]] = {
    "play": play_screen,
    "review": ReviewScreen,
    "puzzle": PuzzleScreen,
    "help": HelpScreen,
    "games": PastGamesScreen,
}


class App(Shell):
    def start(self, address: str) -> None:
        for game in self.games.values():
            self.profile.settle(game, self.host.today())
            self.profile.past_games(game)  # Replaying them now spares a game's last move the wait.
        self.open(address)

    def open(self, address: str) -> None:
        """The address has changed: by a link, Back, Forward or the player's own hand."""
        self.navigation.stop()
        try:
            self._show(self._screen_for(read_address(address)))
        except BadLink as fault:
            self.show_bad_link(str(fault))

    def go(self, address: str) -> None:
        async def arrive() -> None:
            await Pause(0)  # In the tap's own task, a new screen and its layout would stutter.
            self.open(address)

        self.host.set_address(address, new_entry=True)
        self.navigation.start(arrive())

    def show_bad_link(self, fault: str) -> None:
        self._show(BadLinkScreen(fault))

    def act(self, action: str, value: str | None = None) -> None:
        handler = getattr(self.screen, f"on_{action}", None) or getattr(self, f"on_{action}", None)
        if handler and not self.navigation.running:
            handler(*([] if value is None else [value]))
            if not self.navigation.running:
                self.draw()

    def press(self, move: Move) -> None:
        self.screen.press(move)
        self.draw()

    def point(self, move: Move | None) -> None:
        if self.screen.point(move):
            self.draw()

    def key(self, key: str, on_board: bool) -> bool:
        used = self.question is None and self.screen.key(key, on_board)
        if used:
            self.draw()
        return used

    def storage_changed(self) -> None:
        self.screen.storage_changed()
        self.draw()

    def report(self, **facts: Any) -> None:
        """News from the browser: see Platform."""
        self.platform = self.platform._replace(**facts)
        self.draw()

    def _show(self, screen: Screen) -> None:
        self.screen.leave()
        self.host.stop_motion()
        self.screen, self.question = screen, None
        self.host.take_focus()
        screen.enter()
        self.draw()

    def _screen_for(self, address: Address) -> Screen:
        match address.path:
            case []:
                return StartScreen(self)
            case ["settings"]:
                return SettingsScreen(self)
            case [key, page] if key in self.games and page in GAME_PAGES:
                if page != "puzzle" or self.games[key].puzzles:
                    return GAME_PAGES[page](self, self.games[key], address)
        raise BadLink(f"There is no page called “{shortened('/'.join(address.path))}”.")
