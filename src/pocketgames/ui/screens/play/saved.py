"""The player's own game, which is saved after every move and counts unless it is practice."""

from functools import partial
from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.play.runner import Keeper
from pocketgames.play.statistics import Tally
from pocketgames.ui.new_game import ask_for_new_game
from pocketgames.ui.screens.play.aided import AidedScreen
from pocketgames.ui.shell import Shell

PERSIST_AFTER_GAMES = 3  # By then there is something to lose, and Firefox asks the player.


class SavedGameScreen(AidedScreen):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.profile = profile = shell.profile
        match = profile.saved(game) or profile.begin_match(game, shell.rng)
        super().__init__(shell, match, Keeper(profile.save, partial(profile.saved, game)))

    def subtitle(self) -> str:
        return _("Practice, not counted") if self.match.practice and self.match.you else ""

    def read_score(self) -> Tally | None:
        statistics = self.profile.statistics(self.game)
        return statistics.tally(self.match.opponent) if self.match.you else None

    def storage_changed(self) -> None:
        super().storage_changed()
        if not self.board.moving:
            self.score = self.read_score()

    def show_ending(self, match: Match) -> None:
        super().show_ending(match)
        if match.counts and self.profile.statistics(self.game).games == PERSIST_AFTER_GAMES:
            self.shell.host.ask_to_persist()

    def on_new(self) -> None:
        if not self.runner.follow():
            ask_for_new_game(self.shell, self.game, self.runner.go_on_to)
