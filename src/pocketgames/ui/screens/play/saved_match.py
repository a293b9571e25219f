"""The player's own game, which is saved after every move and counts unless it is practice."""

from functools import partial
from typing import Any

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _, sentences
from pocketgames.coach.own_slips import collect_slips
from pocketgames.core.game import MATCHED, Game, Level
from pocketgames.core.state import FIRST
from pocketgames.play.match import Match
from pocketgames.play.runner import Runner
from pocketgames.play.seats import opponent_name
from pocketgames.profile.ladder import ladder_of
from pocketgames.profile.own_match import next_match, save_match, start_match
from pocketgames.profile.progress import Lessons
from pocketgames.profile.strength import standing_words
from pocketgames.ui.addresses import page_of
from pocketgames.ui.cues import Mood
from pocketgames.ui.icons import icon
from pocketgames.ui.ladder import pin_scene
from pocketgames.ui.new_game import ask_for_new_game, new_game_words, play_against
from pocketgames.ui.parts import Words, button, icon_button, tally_words
from pocketgames.ui.screens.play import parts
from pocketgames.ui.screens.play.tools import PageParts, Tools
from pocketgames.ui.shell import Shell

LESSON_OFFER_PLIES = 4  # A player who has made two moves has chosen to play.
PERSIST_AFTER_GAMES = 3  # By then there is something to lose, and Firefox asks the player.


class SavedMatchTools(Tools):
    """The buttons round the player's saved match."""

    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.shell = shell
        self.game = game
        profile = self.profile = shell.profile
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
            self.profile.change_lessons(self.game, Lessons.with_offer_made)

    def page_parts(self, over: bool, aids: Content, retry: Content) -> PageParts:
        match = self.runner.match
        picked = self.profile.choices(self.game).opponent
        offer = retry or self._way_up()
        label = new_game_words(self.game, picked, match.opponent, again=over, short=bool(offer))
        return PageParts(
            self._subtitle(over),
            parts.buttons(match, over, aids, label, offer),
            self._notice(),
            None if match.you else parts.running_score(match, over),
        )

    def words(self, plain: Words) -> Words:
        match = self.runner.match
        statistics = self.profile.statistics(self.game)
        if not match.result or match.beat_perfect:
            return plain
        words = plain._replace(mood=self.mood(match))
        if self._won_with_help:
            return words._replace(headline=_("You win, with help"), detail=_("Now try it without."))
        if self._is_first_win:
            name = opponent_name(self.game, match.opponent)
            return Words(
                _("You beat {name}!", name=name),
                _("That is your first win at this level."),
                words.mood,
            )
        if self._moved_standing:
            comfort = _("Good try!") if match.result == "loss" else ""
            place = standing_words(self.game, statistics.standing, statistics.has_standing)
            passed = self._level_to_try()
            invitation = _("Ready for {name}?", name=_(passed.name)) if passed else ""
            return words._replace(detail=sentences(comfort, place, invitation))
        return words

    def mood(self, match: Match) -> Mood:
        if match.result != "win" or match.beat_perfect:
            return parts.mood(match)
        if self._is_first_win:
            return "first"
        return "win" if self._moved_standing else "routine"

    def start(self, game: Game[Any], opponent: str) -> None:
        if game is self.game:
            self.on_new(opponent)
        else:
            play_against(self.shell, game, opponent)

    def ended(self) -> None:
        self._slip_search.start(collect_slips(self.profile, self.game))
        if self._moved_standing:
            self.shell.feedback.perform(pin_scene(ladder_of(self.profile, self.game)))
        games = self.profile.statistics(self.game).games
        if self.runner.match.counts and games == PERSIST_AFTER_GAMES:
            self.shell.host.ask_to_persist()
        self.offers_lessons = False

    def on_decline(self) -> None:
        """Hide the offer of lessons."""
        self.offers_lessons = False

    def on_reset_score(self) -> None:
        self.runner.change(Match.without_score)

    def on_new(self, opponent: str = "") -> None:
        self._ask_for_new_game(opponent, goes_first=False)

    def on_unaided(self) -> None:
        """Play the same opponent again, with no help. A player who started does so again."""
        match = self.runner.match
        self._ask_for_new_game(match.opponent, goes_first=match.side == FIRST)

    def _ask_for_new_game(self, opponent: str, goes_first: bool) -> None:
        def begin() -> None:
            self.runner.change(
                lambda _old: next_match(self.profile, self.game, self.shell.rng, goes_first)
            )

        ask_for_new_game(self.shell, self.game, begin, opponent)

    @property
    def _is_latest_result(self) -> bool:
        """Whether this match is the last that the statistics have counted."""
        latest = self.profile.statistics(self.game).latest
        return latest is not None and latest.id == self.runner.match.id

    @property
    def _is_first_win(self) -> bool:
        """Whether this match is the player's first counted win against its level."""
        match = self.runner.match
        beat_a_level = match.opponent != MATCHED and match.result == "win"
        if not beat_a_level or not self._is_latest_result:
            return False
        if self.profile.statistics(self.game).tally(match.opponent).wins > 1:
            return False
        # Past games outlast a reset of the statistics.
        return not any(
            past.is_readable and past.match.result == "win"
            for past in self.profile.past_matches(self.game)
            if past.id != match.id and past.strength_against(match.opponent) is not None
        )

    @property
    def _moved_standing(self) -> bool:
        """Whether this match, against Matched, has changed the player's standing."""
        standings = self.profile.statistics(self.game).standings
        return (
            self.runner.match.opponent == MATCHED and self._is_latest_result and len(standings) > 1
        )

    @property
    def _won_with_help(self) -> bool:
        return self.runner.match.result == "win" and self.runner.match.practice

    def _level_to_try(self) -> Level[Any] | None:
        """The next level after a first win, or one that the player's standing has just passed."""
        if self._is_first_win:
            return ladder_of(self.profile, self.game).next_level
        if self._moved_standing:
            return ladder_of(self.profile, self.game).just_passed
        return None

    def _way_up(self) -> Content:
        """The button to a harder game, if this one has earned it."""
        if self._won_with_help:
            return button("button.primary", _("Try without help"), "unaided")
        if level := self._level_to_try():
            # Translators: a button, to play the next level up.
            return button("button.primary", _("Next: {name}", name=_(level.name)), "new", level.key)
        return None

    def _subtitle(self, over: bool) -> str:
        """The results against this opponent so far."""
        match = self.runner.match
        if not match.you:
            return ""
        if match.practice:
            return _("Practice, not counted")
        tally = self.profile.statistics(self.game).tally(match.opponent)
        if match.result and not over:  # It would give the ending away.
            tally = tally.plus(match.result, games=-1)
        return tally_words(tally)

    def _notice(self) -> Content:
        match = self.runner.match
        if self.offers_lessons and match.position.ply < LESSON_OFFER_PLIES:
            words = _("New here? Learn to play")
            link = el("a", icon("learn"), words, href=page_of(self.game, "learn"))
            return el("div.offer", link, icon_button("close", _("No thanks"), "decline"))
        if any(match.score) and not match.begun:
            return button("link", _("Start the score again"), "reset_score")
        return None
