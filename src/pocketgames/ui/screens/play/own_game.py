"""The player's own game, which is saved after every move and counts unless it is practice."""

from itertools import pairwise
from typing import Any

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _, sentences
from pocketgames.coach.own_slips import collect_slips
from pocketgames.core.game import MATCHED, Game
from pocketgames.play.match import Match
from pocketgames.play.runner import Runner
from pocketgames.play.strength import standing_words
from pocketgames.ui.addresses import page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import ask_for_new_game, new_game_words
from pocketgames.ui.parts import button, icon_button
from pocketgames.ui.screens.play import parts
from pocketgames.ui.screens.play.screen import Surround, Tools
from pocketgames.ui.shell import Shell
from pocketgames.ui.standing import gauge

PERSIST_AFTER_GAMES = 3  # By then there is something to lose, and Firefox asks the player.


class OwnGame(Tools):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.shell, self.game, self.profile = shell, game, (profile := shell.profile)
        if not (match := profile.saved(game)):
            profile.save(match := profile.next_match(game, shell.rng))
        self.runner: Runner[Match] = Runner(
            match, shell.task(), shell.rng, profile.save, lambda _match: profile.saved(game)
        )
        new_here = not (profile.lessons(game).offered or profile.past_games(game) or match.begun)
        self.offers_lessons = new_here and bool(game.teacher.lessons)
        self._slip_search = shell.task()

    def enter(self) -> None:
        if self.offers_lessons:
            self.profile.note_lessons(self.game)

    def surround(self, over: bool, aids: Content) -> Surround:
        match = self.runner.match
        tally = self.profile.statistics(self.game).tally(match.opponent)
        if match.result and match.counts and not over:  # It would give the ending away.
            tally = tally.plus(match.result, -1)
        label = new_game_words(self.shell, self.game, match.opponent, again=over)
        return Surround(
            _("Practice, not counted") if match.practice and match.you else "",
            parts.buttons(match, over, aids, label),
            self._notice(over),
            tally if match.you else parts.running_score(match, over),
        )

    def ended(self) -> None:
        self.offers_lessons, games = False, self.profile.statistics(self.game).games
        self._slip_search.start(collect_slips(self.profile, self.game))
        if self.runner.match.counts and games == PERSIST_AFTER_GAMES:
            self.shell.host.ask_to_persist()

    def on_decline(self) -> None:
        self.offers_lessons = False

    def on_reset_score(self) -> None:
        self.runner.change(Match.without_score)

    def on_step_up(self, level: str) -> None:
        self.profile.choose(self.game, opponent=level)
        self.on_new()

    def on_new(self) -> None:
        def begin() -> None:
            self.runner.change(lambda _old: self.profile.next_match(self.game, self.shell.rng))

        ask_for_new_game(self.shell, self.game, begin)

    def _notice(self, over: bool) -> Content:
        match, statistics = self.runner.match, self.profile.statistics(self.game)
        if self.offers_lessons:
            words = _("New to this game? Learn it in two minutes")
            link = el("a", icon("learn"), words, href=page_of(self.game, "learn"))
            return el("div.offer", link, icon_button("close", _("No thanks"), "decline"))
        if any(match.score) and not match.begun:
            return button("link", _("Start the score again"), "reset_score")
        if not (over and statistics.latest and statistics.latest.id == match.id):
            return None
        above = {lower.key: higher for lower, higher in pairwise(self.game.levels)}
        first_win = match.result == "win" and statistics.tally(match.opponent).wins == 1
        if first_win and (level := above.get(match.opponent)):
            words = _("Your first win at this level! Next: {name}", name=_(level.name))
            return el("div.offer", button("link", (icon("check"), words), "step_up", level.key))
        if match.opponent != MATCHED:
            return None
        before, now = statistics.latest.strength_before, statistics.strength
        # Translators: the player's level of play has gone up or down.
        moved = _("You went up.") if now > before else _("You went down.") if now < before else ""
        standing = el("p", sentences(moved, standing_words(self.game, now)))
        return el("div.standing", standing, gauge(self.game, now, before), role="status")
