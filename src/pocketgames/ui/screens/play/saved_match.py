"""The player's own game, which is saved after every move and counts unless it is practice."""

from functools import partial
from itertools import pairwise
from typing import Any

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _
from pocketgames.coach.own_slips import collect_slips
from pocketgames.core.game import MATCHED, Game
from pocketgames.play.match import Match
from pocketgames.play.own_match import next_match, save_match, start_match
from pocketgames.play.progress import Lessons
from pocketgames.play.runner import Runner
from pocketgames.play.strength import standing_words
from pocketgames.ui.addresses import page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import ask_for_new_game, new_game_words
from pocketgames.ui.parts import button, icon_button
from pocketgames.ui.screens.play import parts
from pocketgames.ui.screens.play.screen import Surround, Tools
from pocketgames.ui.shell import Shell

PERSIST_AFTER_GAMES = 3  # By then there is something to lose, and Firefox asks the player.


class SavedMatchTools(Tools):
    """The buttons round the player's saved match."""

    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.shell, self.game, self.profile = shell, game, (profile := shell.profile)
        match = profile.saved(game) or start_match(profile, game, shell.rng)
        self.runner: Runner[Match] = Runner(
            match,
            shell.task(),
            shell.rng,
            partial(save_match, profile),
            lambda _match: profile.saved(game),
        )
        new_here = not (profile.lessons(game).offered or profile.past_matches(game) or match.begun)
        self.offers_lessons = new_here and bool(game.teacher.lessons)
        self._slip_search = shell.task()

    def enter(self) -> None:
        if self.offers_lessons:
            self.profile.change_lessons(self.game, Lessons.with_done)

    def surround(self, over: bool, aids: Content, retry: Content) -> Surround:
        match = self.runner.match
        tally = self.profile.statistics(self.game).tally(match.opponent)
        if match.result and match.counts and not over:  # It would give the ending away.
            tally = tally.plus(match.result, -1)
        picked = self.profile.choices(self.game).opponent
        offer = retry or self._step_up()
        label = new_game_words(self.game, picked, match.opponent, again=over, room=not offer)
        return Surround(
            self._subtitle(over),
            parts.buttons(match, over, aids, label, offer),
            self._notice(),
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

    def on_new(self, opponent: str = "") -> None:
        def begin() -> None:
            self.runner.change(lambda _old: next_match(self.profile, self.game, self.shell.rng))

        ask_for_new_game(self.shell, self.game, begin, opponent)

    @property
    def _just_won(self) -> bool:
        latest, match = self.profile.statistics(self.game).latest, self.runner.match
        return match.result == "win" and latest is not None and latest.id == match.id

    def _subtitle(self, over: bool) -> str:
        """Standing is spoken of once there is one, and only after a win."""
        match, statistics = self.runner.match, self.profile.statistics(self.game)
        if over and self._just_won and match.opponent == MATCHED and statistics.has_standing:
            return standing_words(self.game, statistics.standing)
        return _("Practice, not counted") if match.practice and match.you else ""

    def _step_up(self) -> Content:
        """After a first win at a level."""
        beaten = self.runner.match.opponent
        level = {lower.key: higher for lower, higher in pairwise(self.game.levels)}.get(beaten)
        if level and self._just_won and self.profile.statistics(self.game).tally(beaten).wins == 1:
            # Translators: a button, to play the next level up.
            return button("button.primary", _("Next: {name}", name=_(level.name)), "new", level.key)
        return None

    def _notice(self) -> Content:
        match = self.runner.match
        if self.offers_lessons:
            words = _("New to this game? Learn it in two minutes")
            link = el("a", icon("learn"), words, href=page_of(self.game, "learn"))
            return el("div.offer", link, icon_button("close", _("No thanks"), "decline"))
        if any(match.score) and not match.begun:
            return button("link", _("Start the score again"), "reset_score")
        return None
