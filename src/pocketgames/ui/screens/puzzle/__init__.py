"""Puzzles: the day's, one of a chosen kind, or one of the player's own slips."""

from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _, ngettext
from pocketgames.coach.exercise import Exercise
from pocketgames.coach.own_slips import collect_slips, slip_exercise
from pocketgames.coach.puzzles import (
    Puzzle,
    another_puzzle,
    daily_puzzle,
    exercise_of,
    load_puzzles,
    pattern_of,
)
from pocketgames.core.game import Game
from pocketgames.core.records import positions_of, write_record
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Explanation
from pocketgames.core.view import Look
from pocketgames.play.progress import Attempt
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import Address, page_of
from pocketgames.ui.parts import Words, piece_icon, status
from pocketgames.ui.screens.bad_link import BadLinkScreen
from pocketgames.ui.screens.board_screen import BoardScreen
from pocketgames.ui.screens.puzzle import parts
from pocketgames.ui.screens.trainer import Solved, Trainer
from pocketgames.ui.shell import Question, Shell


class Solving(NamedTuple):
    record: str
    kind: int | None  # None for one of the player's own slips.
    trainer: Trainer


class PuzzleScreen(BoardScreen):
    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.wanted = address.position(game) if "moves" in address.query else None
        self.day = None if self.wanted else address.day() or shell.host.today()
        self.follows_today = not (self.wanted or address.day())
        super().__init__(shell, game, game.start, seats_for(game))
        self.title = _("{game} puzzle", game=_(game.name))
        self.profile = shell.profile
        self.loader, self.namer, self.stepper = shell.task(), shell.task(), shell.task()
        self.puzzles: list[Puzzle] = []
        self.mode: Solving | BadLinkScreen | None = None
        self.pattern: Explanation | None = None  # Once it is solved.

    @property
    def solving(self) -> Solving:
        assert isinstance(self.mode, Solving)
        return self.mode

    @property
    def accepting(self) -> bool:
        return isinstance(self.mode, Solving) and self.mode.trainer.asking

    def render(self) -> Element:
        if isinstance(self.mode, BadLinkScreen):
            return self.mode.render()
        progress, host, mode = self.profile.puzzles(self.game), self.shell.host, self.mode
        marks = mode.trainer.marks if mode else ()
        if self.pattern and self.pattern.position == self.board.position:
            marks = self.pattern.marks
        heading = _("Puzzles")
        subtitle = ngettext("{count} solved", "{count} solved", len(progress.solved))
        if self.day:
            heading = _("Today’s puzzle") if self.day == host.today() else _("Daily puzzle")
            subtitle = host.date_words(self.day, "day")
        chosen = "today" if self.day == host.today() else ""
        if mode and not self.day:
            chosen = "slips" if mode.kind is None else str(mode.kind)
        mover = piece_icon(self.game, self.board.position.mover) if self.accepting else None
        return self.page(
            "puzzle",
            heading,
            subtitle,
            parts.kinds(chosen, len(progress.slips)),
            parts.week(host, progress, self.day) if self.day else None,
            self.board.render(self.accepting, Look(marks=marks, labels="moves")),
            status(self._words(), self.board.refusal, mover),
            el(
                "div.tools", parts.tools(mode.trainer, daily=self.day is not None) if mode else None
            ),
        )

    def enter(self) -> None:
        self.loader.start(self._load())

    def shown_again(self) -> None:
        exercise = self.mode.trainer.exercise if isinstance(self.mode, Solving) else None
        half_solved = exercise and exercise.line and not exercise.solved
        if self.follows_today and self.day != self.shell.host.today() and not half_solved:
            self.on_today()

    def moved(self, move: Move) -> None:
        self.solving.trainer.try_move(move)

    def on_retry(self) -> None:
        self.solving.trainer.ask_again()

    def on_restart(self) -> None:
        self.solving.trainer.restart()

    def on_reveal(self) -> None:
        trainer = self.solving.trainer
        if trainer.exercise.helped:
            trainer.show_answer()
            return
        body = el("p", _("The puzzle will then count as solved with help."))
        self.shell.ask(Question(_("Show the move?"), body, _("Show me"), trainer.show_answer))

    def on_step(self, ply: str) -> None:
        async def play(position: GameState) -> None:
            await self.board.show(position)
            self.shell.announce(self.board.played_words())
            self.shell.draw()

        position = positions_of(self.game, self.solving.trainer.exercise.position)[int(ply)]
        if position.ply > self.board.position.ply:
            self.stepper.start(play(position))
        else:
            self.stepper.stop()
            self.board.set(position)

    def on_today(self) -> None:
        self.shell.router.switch(page_of(self.game, "puzzle"))

    def on_day(self, day: str) -> None:
        if day == str(self.shell.host.today()):
            self.on_today()
        else:
            self.shell.router.switch(parts.day_link(self.game, date.fromisoformat(day)))

    def on_another(self, kind: str) -> None:
        if self.puzzles:
            progress = self.profile.puzzles(self.game)
            done = (attempt.record for attempt in progress.attempts if attempt.done)
            seen = {*progress.solved, *done, self._record}
            self._open(another_puzzle(self.puzzles, int(kind), seen, self.shell.rng).record)

    def on_slips(self) -> None:
        """The newest, or else the one before this: so each comes round until it is solved."""
        slips = self.profile.puzzles(self.game).slips
        if not slips:
            none = _("When you overlook something in a game, it comes back here as a puzzle.")
            self.shell.ask(Question(_("No slips are waiting"), el("p", none)))
            return
        record = slips[slips.index(self._record) - 1 if self._record in slips else -1]
        if self.profile.puzzles(self.game).attempt(record, "").done:
            self.profile.keep_attempt(self.game, Attempt(record), own_slip=True)
        self._open(record)

    def on_next(self) -> None:
        if self.solving.kind is None:
            self.on_slips()
        else:
            self.on_another(str(self.solving.kind))

    def on_share(self) -> None:
        if isinstance(self.mode, Solving):
            exercise, own = self.mode.trainer.exercise, self.mode.kind is None
            self.shell.share(self.title, *parts.shared(self.shell.host, exercise, self.day, own))

    @property
    def _record(self) -> str:
        return self.mode.record if isinstance(self.mode, Solving) else ""

    def _open(self, record: str) -> None:
        self.shell.router.switch(f"{page_of(self.game, 'puzzle')}?moves={record.replace(' ', '+')}")

    async def _load(self) -> None:
        self.puzzles = await load_puzzles(self.game)
        progress = self.profile.puzzles(self.game)
        record = write_record(self.game, self.wanted) if self.wanted else ""
        listed = (puzzle for puzzle in self.puzzles if puzzle.record == record)
        puzzle = daily_puzzle(self.puzzles, self.day) if self.day else next(listed, None)
        own = record in progress.slips or progress.attempt(record, "").done
        if puzzle and record not in progress.slips:
            self._pose(exercise_of(self.game, puzzle), puzzle.record, puzzle.kind)
        elif own and self.wanted and not self.wanted.outcome:
            self._pose(await slip_exercise(self.game, self.wanted), record, None)
        else:
            self.mode = BadLinkScreen(_("Its moves do not lead to one of the puzzles."))
        self.shell.draw()
        await collect_slips(self.profile, self.game)
        self.shell.draw()

    def _pose(self, exercise: Exercise, record: str, kind: int | None) -> None:
        kept = self.profile.puzzles(self.game).attempt(record, str(self.day or ""))
        exercise = replace(exercise, line=kept.line, misses=kept.misses, helped=kept.helped)
        trainer = Trainer(self.board, self.shell.task(), exercise, self._words, self._keep)
        self.mode = Solving(record, kind, trainer)
        if exercise.solved:
            self.board.set(exercise.start)
            self.namer.start(self._name(exercise))
        trainer.speak()

    def _keep(self, exercise: Exercise) -> None:
        facts = exercise.line, exercise.misses, exercise.helped, exercise.solved
        attempt = Attempt(self._record, str(self.day or ""), *facts)
        self.profile.keep_attempt(self.game, attempt, own_slip=self.solving.kind is None)
        if self.day and self.follows_today:  # A reload after midnight must find a half-solved one.
            half_solved = exercise.line and not exercise.solved
            self.shell.router.rename(parts.day_link(self.game, self.day if half_solved else None))
        if exercise.solved:
            self.namer.start(self._name(exercise))

    async def _name(self, exercise: Exercise) -> None:
        self.pattern = await pattern_of(exercise)
        if isinstance(self.solving.trainer.mode, Solved):
            self.shell.draw()

    def _words(self) -> Words:
        if isinstance(self.mode, Solving):
            return parts.words(self.mode.trainer, self.pattern)
        return Words("") if self.loader.stalled else Words(_("Loading"), mood="busy")
