"""Stepping through a game, trying other moves, and having another go at one's mistakes."""

from typing import Any, NamedTuple

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.base.waiting import Pause
from pocketgames.coach.exercise import Exercise, keeping_result
from pocketgames.coach.review import Review
from pocketgames.core.game import Game
from pocketgames.core.marks import Marks, Placing
from pocketgames.core.state import GameState, Move
from pocketgames.core.view import Look
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import Address, link_to
from pocketgames.ui.parts import Words, button, icon_button, status
from pocketgames.ui.screens.board_screen import BoardScreen
from pocketgames.ui.screens.review import commentary, parts
from pocketgames.ui.screens.trainer import Refuted, Solved, Trainer
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import effect_words


class Browsing(NamedTuple):
    step: int  # Moves made before the board shown.
    chosen: bool = True  # Otherwise it waits for the turning point.


class Exploring(NamedTuple):
    step: int


class Drilling(NamedTuple):
    step: int
    trainer: Trainer
    waiting: list[int]


class ReviewScreen(BoardScreen):
    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.review = Review(game, address.position(game))
        self.side, self.last = address.side(), len(self.review.moves)
        at = address.query.get("at", "")
        self.mode: Browsing | Exploring | Drilling = (
            Browsing(int(at))
            if at in map(str, range(self.last + 1))
            else Browsing(self.last, False)
        )
        super().__init__(
            shell,
            game,
            self.review.line[self.mode.step],
            seats_for(game, address.first_colour(), self.side),
        )
        self.title = _("{game} review", game=_(game.name))
        self.task, self.prover = shell.task(), shell.task()

    @property
    def accepting(self) -> bool:
        if isinstance(self.mode, Drilling):
            return self.mode.trainer.asking
        return not (self.board.moving or self.board.position.outcome)

    def render(self) -> Element:
        position, mode = self.board.position, self.mode
        marks: Marks = mode.trainer.marks if isinstance(mode, Drilling) else ()
        if isinstance(mode, Browsing) and mode.step < self.last:
            marks = (Placing(position.square_of(self.review.moves[mode.step]), position.mover),)
        badges = (
            {}
            if isinstance(mode, Drilling) or self.board.moving
            else parts.badges(self.review, position)
        )
        return self.page(
            "review",
            _("Review"),
            _(self.game.name),
            parts.strip(self.review, self.board, mode.step),
            self.board.render(
                self.accepting,
                Look(marks=marks, labels=True),
                badges,
                focus=isinstance(mode, Drilling),
            ),
            status(self._words(), self.board.refusal),
            parts.move_list(self.review, self.board, mode.step),
            parts.legend(),
            self._tools(),
        )

    def enter(self) -> None:
        self._keep_proving()

    def key(self, key: str, on_board: bool) -> bool:
        back, forward = self.mode.step - 1, self.mode.step + 1
        steps = {"Home": 0, "End": self.last, "PageUp": back, "PageDown": forward}
        if not on_board:
            steps |= {"ArrowLeft": back, "ArrowRight": forward}
        if key not in steps:
            return super().key(key, on_board)
        self.on_step(str(steps[key]))
        return True

    def moved(self, move: Move) -> None:
        after = self.board.position.play(move)
        if isinstance(self.mode, Drilling):
            self.mode.trainer.try_move(move)
        elif after.moves == self.review.moves[: self.mode.step + 1]:
            self.on_step(str(self.mode.step + 1))
        else:
            self.mode = Exploring(self.mode.step)
            self.task.start(self._play(after))

    def on_step(self, step: str) -> None:
        wanted = min(max(int(step), 0), self.last)
        onwards = isinstance(self.mode, Browsing) and wanted == self.mode.step + 1
        self._browse(wanted)
        self.shell.router.rename(self._link(at=wanted))
        if onwards:
            self.task.start(self._play(self.review.line[wanted]))

    def on_back(self) -> None:
        moves = self.board.position.moves[:-1]
        if len(moves) <= self.mode.step:
            self.on_step(str(len(moves)))
        else:
            self.task.stop()
            self.board.set(self.review.position_after(moves))
            self._speak()

    def on_forward(self) -> None:
        self.on_step(str(self.mode.step + 1))

    def on_resume(self) -> None:
        self.on_step(str(self.mode.step))

    def on_drill(self) -> None:
        """Begin with the mistake that is showing, or else the next, and go round them all."""
        mode = self.mode
        waiting = (
            mode.waiting
            if isinstance(mode, Drilling)
            else sorted(self._own_mistakes(), key=lambda number: number <= mode.step)
        )
        if not waiting:
            self._browse(mode.step)
            return
        start = self.review.line[waiting[0] - 1]
        exercise = Exercise(self.game, start, keeping_result(self.review.score(start) or 0), 1)
        self.mode = Drilling(
            start.ply, Trainer(self.board, self.task, exercise, self._words), waiting[1:]
        )
        self._speak()

    def on_reveal(self) -> None:
        if isinstance(self.mode, Drilling):
            self.mode.trainer.show_answer()

    def on_retry(self) -> None:
        if isinstance(self.mode, Drilling):
            self.mode.trainer.ask_again()

    def on_share(self) -> None:
        self.shell.share(self.title, self._link())

    def _link(self, at: int | None = None) -> str:
        return link_to(
            self.game, "review", self.review.line[-1], self.side, self.board.seats[0].colour, at=at
        )

    def _own_mistakes(self) -> list[int]:
        return [n for n in self.review.mistakes() if self.side in (None, (n - 1) % 2)]

    def _browse(self, step: int) -> None:
        self.task.stop()
        self.mode = Browsing(step)
        self.board.set(self.review.line[step])
        self._speak()

    def _words(self) -> Words:
        match self.mode:
            case Drilling(step, trainer):
                if isinstance(tried := trainer.mode, Refuted):
                    return Words(
                        _("Not that one"), effect_words(self.game, trainer.exercise.start, *tried)
                    )
                return Words(
                    _("That works")
                    if isinstance(tried, Solved)
                    else _("Move {number}: find a better move", number=step + 1)
                )
            case Browsing(step) if step < self.last:
                return commentary.on_move(self.review, step + 1)
        return commentary.on_position(self.review, self.board)

    def _speak(self) -> None:
        self.shell.announce(self._words().spoken)
        self._keep_proving()

    def _tools(self) -> Element:
        if isinstance(self.mode, Drilling):
            onward = button("button", _("Show me"), "reveal", enabled=self.accepting)
            if isinstance(self.mode.trainer.mode, Solved):
                onward = button(
                    "button.primary", _("Next mistake") if self.mode.waiting else _("Done"), "drill"
                )
            elif isinstance(self.mode.trainer.mode, Refuted):
                onward = button("button.primary", _("Try again"), "retry")
            return el("div.tools", button("button", _("Stop"), "resume"), onward)
        middle = button("button", _("Back to the game"), "resume")
        if isinstance(self.mode, Browsing):
            ready = self.review.complete and bool(self._own_mistakes())
            middle = button(
                "button.primary",
                _("No mistakes") if self.review.complete and not ready else _("Try again"),
                "drill",
                enabled=ready,
            )
        return el(
            "div.tools",
            icon_button("back", _("Previous move"), "back", enabled=self.board.position.ply > 0),
            middle,
            icon_button(
                "next",
                _("Next move"),
                "forward",
                enabled=self.mode.step < self.last,
                data_focus=True,
            ),
        )

    async def _play(self, position: GameState) -> None:
        await self.board.show(position)
        self._speak()
        self.shell.draw()

    def _keep_proving(self) -> None:
        if not self.prover.running:
            self.prover.start(self._prove())

    async def _prove(self) -> None:
        while await self.review.prove_something(self.board.position):
            if self.mode == Browsing(self.last, False) and (number := self.review.turning_point()):
                self._browse(number - 1)
            self.shell.draw()
            await Pause(0)  # Answers from the book come at once, and the page must breathe.
        self.shell.announce(self._words().spoken)
