"""The panels above the past games: the player's standing, results and commonest slip."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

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
from pocketgames.core.game import MATCHED, TOP_STRENGTH, Game
from pocketgames.core.marks import turns_off
from pocketgames.core.state import GameState
from pocketgames.notation.records import positions_of, write_record
from pocketgames.play.match import Match
from pocketgames.play.seats import opponent_name
from pocketgames.profile.strength import standing_words
from pocketgames.profile.upgrades import all_standings
from pocketgames.ui.addresses import link_to
from pocketgames.ui.faces import face
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, picture, tally_table
from pocketgames.ui.shell import Shell

CHART_HEIGHT = 96
LABELS_SHARE = 32  # Per cent of the chart's width, which its line keeps clear of.
RARER = N_(
    "This mistake has become rarer: {slip}. It was in {now} of your last {games} games, "
    "and in {before} of the {games} before."
)
GONE = N_(
    "This mistake has become rarer: {slip}. It was in none of your last {games} games, "
    "and in {before} of the {games} before."
)


class Progress:
    """The panels of progress. They are drawn from what is stored, so they are there at once."""

    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.shell, self.game, self.profile = shell, game, shell.profile
        self._example: Element | None = None
        self._task = shell.task()

    def render(self) -> Content:
        return self._standing(), self._habits(), self._results()

    def bring_up_to_date(self) -> None:
        async def examine() -> None:
            await Painted()
            await collect_slips(self.profile, self.game)
            for match, position in self._examples()[:1]:
                if slip := await slip_at(self.game, position, match.position.moves[position.ply]):
                    turns = max(map(turns_off, slip.marks), default=0)
                    self._example = picture(
                        self.game, slip.board, match.first_colour, slip.marks, turns=turns
                    )

        self._example = None
        self._task.start(examine())

    def on_practise(self) -> None:
        """The slips of that kind go to the front of those that wait."""
        if positions := [position for _match, position in self._examples()]:
            records = dict.fromkeys(write_record(self.game, it) for it in positions)
            self.profile.change_puzzles(
                self.game, lambda old: old.with_slips_first(*reversed(records))
            )
            self.shell.router.go(link_to(self.game, "puzzle", positions[0]))

    def _kinds(self) -> list[dict[str, int]]:
        """Of each game, newest first, as far back as all have been examined."""
        known, games = self.profile.puzzles(self.game).kinds, own_matches(self.profile, self.game)
        examined = takewhile(lambda past: past.id in known, games)
        return [named_kinds(self.game, known[past.id]) for past in examined]

    def _examples(self) -> list[tuple[Match, GameState]]:
        """The positions of the commonest slip, newest first."""
        kinds = self._kinds()[:RECENT_MATCHES]
        habit, games = commonest(kinds), own_matches(self.profile, self.game)
        return [
            (past.match, position)
            for past, plies in zip(games, kinds, strict=False)
            if habit and habit.kind in plies and past.is_readable
            for position in positions_of(self.game, past.match.position)[:-1]
            if position.ply == plies[habit.kind]
        ]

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
        rows = [
            el("div.row", face(self.game, bot.key), el("span", _(bot.name)), tally_table(tally))
            for bot in self.game.bots()
            if any(tally := statistics.tally(bot.key))
        ]
        return (el("h2", _("Results")), el("div.panel.results", rows)) if rows else None

    def _standing(self) -> Content:
        """The player's standing before each counted game against Matched, and now."""
        statistics, matched = self.profile.statistics(self.game), self.game.matched
        if not matched:
            return None
        if not any(statistics.tally(MATCHED)):
            words = _("Your level appears after a game against Matched.")
            return el("div.panel", el("div.row", face(self.game, MATCHED), words))
        strengths = all_standings(statistics, self.profile.past_matches(self.game))
        top = next((at for at in matched.rungs.values() if at > max(strengths)), TOP_STRENGTH)

        def height(strength: int) -> float:
            return round(CHART_HEIGHT * (1 - strength / top), 1)

        rungs = (
            (
                el("line", x2="100%", y1=height(at), y2=height(at)),
                el("text", opponent_name(self.game, key), y=height(at) - 3),
            )
            for key, at in matched.rungs.items()
            if at <= top
        )
        points = " ".join(f"{n} {height(strength)}" for n, strength in enumerate(strengths))
        box = f"0 0 {max(len(strengths) - 1, 1)} {CHART_HEIGHT}"
        room = {"x": f"{LABELS_SHARE}%", "width": f"{100 - LABELS_SHARE}%"}
        line = el("polyline", points=points)
        curve = el("svg", line, viewBox=box, preserveAspectRatio="none", **room)
        now = el("circle", cx="100%", cy=height(strengths[-1]), r=5)
        return el(
            "section.panel.chart",
            el("h2", standing_words(self.game, statistics.standing, statistics.has_standing)),
            el("svg", rungs, curve, now, height=CHART_HEIGHT, aria_hidden="true"),
            el("p", _("Your level against Matched, game by game")),
        )
