"""The ways from one puzzle to another."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.coach.own_slips import playable_slips
from pocketgames.coach.puzzles import KINDS, SURVIVE, load_puzzles, puzzle_of_kind
from pocketgames.core.game import Game
from pocketgames.notation.records import read_record
from pocketgames.profile.progress import Puzzles
from pocketgames.ui.addresses import day_link, link_to
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag
from pocketgames.ui.shell import Shell

DAYS_SHOWN = 7


class PuzzleMenu:
    """The sheet of more puzzles: the last days', each kind, and the player's own slips."""

    def __init__(self, shell: Shell, game: Game[Any], day: date | None, record: str | None) -> None:
        """`day` or `record` names the puzzle that is on show."""
        self.shell = shell
        self.game = game
        self.day = day
        self.record = record
        self._task = shell.task()

    def offer(self) -> None:
        days = [
            self.shell.host.today() - timedelta(days=ago) for ago in reversed(range(DAYS_SHOWN))
        ]
        actions: dict[str, Callable[[], None]] = {"slips": self._open_slip}
        actions |= {str(kind): partial(self.open_kind, kind) for kind in KINDS}
        actions |= {str(day): partial(self.open_day, day) for day in days}
        slips = len(self._progress().slips)
        count = (" ", el("b.count", str(slips))) if slips else None
        body = (
            el("h3", _("The last seven days")),
            el("div.week", map(self._day_chip, days)),
            el("h3", _("Pick a kind")),
            el("div.kinds", map(_kind_chip, KINDS)),
            el("div.buttons", button("button", (_("My mistakes"), count), "answer", "slips")),
        )
        self.shell.questions.offer(_("More puzzles"), body, actions)

    def open_day(self, day: date) -> None:
        is_today = day == self.shell.host.today()
        self.shell.router.switch(day_link(self.game, None if is_today else day))

    def open_kind(self, kind: int | None) -> None:
        """Open a puzzle of that kind or, for None, one of the player's own slips."""

        async def find(kind: int) -> None:
            puzzles = await load_puzzles(self.game)
            progress = self.shell.profile.puzzles(self.game)
            self.open(puzzle_of_kind(puzzles, kind, progress, self.shell.rng).record)

        if kind is None:
            self._open_slip()
        else:
            self._task.start(find(kind))

    def _open_slip(self) -> None:
        """Open the next slip that waits, or else say where slips come from."""
        progress = self._progress()
        if not progress.slips:
            explanation = _(
                "If you miss a quick win, or allow a quick loss that you could have avoided, it "
                "comes back here. That goes for finished games against a bot or by link."
            )
            self.shell.questions.ask(_("No mistakes are waiting"), explanation)
            return
        record = progress.slip_after(self.record)
        attempt = progress.attempt(record, date="")  # Only a daily puzzle has a date.
        if attempt.done:  # The slip has come back, so forget the old solution and pose it afresh.
            self.shell.profile.change_puzzles(self.game, lambda old: old.without_attempts(record))
        self.open(record)

    def open(self, record: str) -> None:
        self.shell.router.switch(link_to(self.game, "puzzle", read_record(self.game, record)))

    def _progress(self) -> Puzzles:
        """The player's progress, with only those slips that can be posed."""
        stored = self.shell.profile.puzzles(self.game)
        return replace(stored, slips=playable_slips(self.game, stored))

    def _day_chip(self, day: date) -> Element:
        host = self.shell.host
        done = self.shell.profile.puzzles(self.game).is_done(str(day))
        name = host.date_words(day, "day")
        short = icon("check") if done else None, host.date_words(day, "weekday")
        spoken = el("span.unseen", _("{title}, done", title=name) if done else name)
        content = el("span", short, aria_hidden="true"), spoken
        return button("chip", content, "answer", day, aria_pressed=flag(day == self.day))


def _kind_chip(kind: int) -> Element:
    # Translators: kinds of puzzle. {count} is a number of moves, as in chess's "mate in 2".
    name = _("Defend") if kind == SURVIVE else _("Win in {count}", count=kind)
    return button("chip", name, "answer", kind)
