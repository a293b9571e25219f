"""The player's own game, which is saved after every move and counts unless it is practice."""

from functools import partial
from itertools import pairwise
from typing import Any

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _, sentences
from pocketgames.coach.own_slips import collect_slips
from pocketgames.core.game import MATCHED, Game, Level
from pocketgames.play.match import Match
from pocketgames.play.runner import Keeper
from pocketgames.play.statistics import Tally
from pocketgames.ui.addresses import page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import ask_for_new_game
from pocketgames.ui.parts import button, icon_button
from pocketgames.ui.screens.play.aided import AidedScreen
from pocketgames.ui.shell import Shell
from pocketgames.ui.standing import gauge, standing_words

PERSIST_AFTER_GAMES = 3  # By then there is something to lose, and Firefox asks the player.


class SavedGameScreen(AidedScreen):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.profile = profile = shell.profile
        match = profile.saved(game) or profile.begin_match(game, shell.rng)
        super().__init__(shell, match, Keeper(profile.save, partial(profile.saved, game)))
        new_here = not (profile.lessons(game).offered or profile.past_games(game) or match.begun)
        self.offers_lessons = new_here and bool(game.teacher.lessons)
        self._slip_search = shell.task()

    def enter(self) -> None:
        if self.offers_lessons:
            self.profile.note_lessons(self.game)
        super().enter()

    def notice(self) -> Content:
        if self.offers_lessons:
            words = _("New to this game? Learn it in two minutes")
            link = el("a", icon("learn"), words, href=page_of(self.game, "learn"))
            return el("div.offer", link, icon_button("close", _("No thanks"), "decline"))
        if level := self._next_level():
            words = _("Your first win at this level! Next: {name}", name=_(level.name))
            return el("div.offer", button("link", (icon("check"), words), "step_up", level.key))
        statistics = self.profile.statistics(self.game)
        if not (self._just_counted() and self.match.opponent == MATCHED and statistics.latest):
            return None
        before, now = statistics.latest.strength_before, statistics.strength
        # Translators: the player's level of play has gone up or down.
        moved = _("You went up.") if now > before else _("You went down.") if now < before else ""
        standing = el("p", sentences(moved, standing_words(self.game, now)))
        return el("div.standing", standing, gauge(self.game, now, before), role="status")

    def subtitle(self) -> str:
        return _("Practice, not counted") if self.match.practice and self.match.you else ""

    def read_score(self) -> Tally | None:
        statistics = self.profile.statistics(self.game)
        return statistics.tally(self.match.opponent) if self.match.you else super().read_score()

    def storage_changed(self) -> None:
        super().storage_changed()
        if not self.board.moving:
            self.score = self.read_score()

    def show_ending(self, match: Match) -> None:
        self.offers_lessons = False
        super().show_ending(match)
        self._slip_search.start(collect_slips(self.profile, self.game))
        if match.counts and self.profile.statistics(self.game).games == PERSIST_AFTER_GAMES:
            self.shell.host.ask_to_persist()

    def on_decline(self) -> None:
        self.offers_lessons = False

    def on_step_up(self, level: str) -> None:
        self.profile.choose(self.game, opponent=level)
        self.on_new()

    def on_new(self) -> None:
        if not self.runner.follow():
            ask_for_new_game(self.shell, self.game, self.runner.go_on_to, rematch=True)

    def _just_counted(self) -> bool:
        latest = self.profile.statistics(self.game).latest
        return self.over and latest is not None and latest.id == self.match.id

    def _next_level(self) -> Level[Any] | None:
        """The one above, on a first win against a named level."""
        wins = self.profile.statistics(self.game).tally(self.match.opponent).wins
        if not (self._just_counted() and self.match.result == "win" and wins == 1):
            return None
        above = {lower.key: higher for lower, higher in pairwise(self.game.levels)}
        return above.get(self.match.opponent)
