"""The panels above the past games: the player's standing, results and commonest slip."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _
from pocketgames.base.waiting import Painted
from pocketgames.coach.habits import (
    RECENT_MATCHES,
    SLIP_NAMES,
    Habit,
    commonest,
    named_kinds,
    rarer,
)
from pocketgames.coach.own_slips import collect_slips, own_matches, slip_at
from pocketgames.core.game import MATCHED, Game
from pocketgames.core.marks import turns_ahead_of
from pocketgames.core.state import GameState
from pocketgames.notation.records import positions_of, write_record
from pocketgames.play.match import Match
from pocketgames.profile.strength import standing_words
from pocketgames.profile.upgrades import all_standings
from pocketgames.ui.addresses import link_to
from pocketgames.ui.faces import face
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, picture, tally_table
from pocketgames.ui.screens.my_games.chart import standing_chart
from pocketgames.ui.shell import Shell

RARER = N_(
    "This mistake has become rarer: {slip}. It was in {now} of your last {games} games, "
    "and in {before} of the {games} before."
)
GONE = N_(
    "This mistake has become rarer: {slip}. It was in none of your last {games} games, "
    "and in {before} of the {games} before."
)


class SlipExample(NamedTuple):
    """A position in which the player slipped, and the match that it is from."""

    match: Match
    position: GameState


class Progress:
    """The panels of progress. They are drawn from what is stored, so they are there at once."""

    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.shell = shell
        self.game = game
        self.profile = shell.profile
        self._example: Element | None = None
        self._task = shell.task()

    def render(self) -> Content:
        return self._standing(), self._habits(), self._results()

    def bring_up_to_date(self) -> None:
        """Examine any new games for slips, and then draw an example of the commonest."""

        async def examine() -> None:
            await Painted()
            await collect_slips(self.profile, self.game)
            examples = self._examples()
            if not examples:
                return
            match, position = examples[0]
            slip = await slip_at(self.game, position, match.position.moves[position.ply])
            if slip:
                turns = max(map(turns_ahead_of, slip.marks), default=0)
                self._example = picture(
                    self.game, slip.board, match.first_colour, slip.marks, turns=turns
                )

        self._example = None
        self._task.start(examine())

    def on_practise(self) -> None:
        """Put the slips of the commonest kind first among those that wait, and open one."""
        positions = [example.position for example in self._examples()]
        if positions:
            records = dict.fromkeys(write_record(self.game, position) for position in positions)
            self.profile.change_puzzles(
                self.game, lambda old: old.with_slips_first(*reversed(records))
            )
            self.shell.router.go(link_to(self.game, "puzzle", positions[0]))

    def _kinds(self) -> list[dict[str, int]]:
        """For each game, the ply of each kind of slip in it.

        The newest is first, and they go as far back as all have been examined.
        """
        known = self.profile.puzzles(self.game).kinds
        games = own_matches(self.profile, self.game)
        examined = takewhile(lambda past: past.id in known, games)
        return [named_kinds(self.game, known[past.id]) for past in examined]

    def _examples(self) -> list[SlipExample]:
        """The positions of the commonest slip, newest first."""
        kinds = self._kinds()[:RECENT_MATCHES]
        habit = commonest(kinds)
        if not habit:
            return []
        examples = []
        for past, plies in zip(own_matches(self.profile, self.game), kinds, strict=False):
            if habit.kind in plies and past.is_readable:
                before_each_move = positions_of(self.game, past.match.position)[:-1]
                examples += [
                    SlipExample(past.match, position)
                    for position in before_each_move
                    if position.ply == plies[habit.kind]
                ]
        return examples

    def _habits(self) -> Iterator[Element]:
        def fields(habit: Habit) -> dict[str, Any]:
            return habit._asdict() | {"slip": _(SLIP_NAMES[habit.kind])}

        kinds = self._kinds()
        if habit := rarer(kinds):
            words = _(RARER if habit.now else GONE, **fields(habit))
            yield el("div.panel", el("div.row.good", icon("star"), el("span", words)))
        if habit := commonest(kinds):
            words = _(
                "Your commonest mistake: {slip}. It was in {now} of your last {games} games.",
                **fields(habit),
            )
            practise = button("button.primary", _("Practise it"), "practise")
            example = self._example or picture(self.game, self.game.start)
            yield el("section.panel.next.habit", example, el("div", el("p", words), practise))

    def _results(self) -> Content:
        statistics = self.profile.statistics(self.game)
        rows = []
        for bot in self.game.bots():
            tally = statistics.tally(bot.key)
            if any(tally):
                rows.append(
                    el(
                        "div.row",
                        face(self.game, bot.key),
                        el("span", _(bot.name)),
                        tally_table(tally),
                    )
                )
        return (el("h2", _("Results")), el("div.panel.results", rows)) if rows else None

    def _standing(self) -> Content:
        """The player's standing before each counted game against Matched, and now."""
        statistics = self.profile.statistics(self.game)
        matched = self.game.matched
        if not matched:
            return None
        if not any(statistics.tally(MATCHED)):
            words = _("Your level appears after a game against Matched.")
            return el("div.panel", el("div.row", face(self.game, MATCHED), words))
        standings = all_standings(statistics, self.profile.past_matches(self.game))
        return el(
            "section.panel.chart",
            el("h2", standing_words(self.game, statistics.standing, statistics.has_standing)),
            standing_chart(self.game, standings, matched.rungs),
            el("p", _("Your level against Matched, game by game")),
        )
