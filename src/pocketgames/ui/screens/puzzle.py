"""Win in so many moves, against a perfect defence."""

from collections.abc import Iterator
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, ngettext
from pocketgames.coach.exercise import Exercise
from pocketgames.coach.puzzles import (
    DIFFICULTIES,
    Puzzle,
    another_puzzle,
    daily_puzzle,
    load_puzzles,
)
from pocketgames.core.game import Game
from pocketgames.core.records import read_record, write_record
from pocketgames.core.scores import own_moves, win_within
from pocketgames.core.state import Move
from pocketgames.core.view import Look
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import Address, link_to, page_of
from pocketgames.ui.parts import Words, button, flag, status, tool
from pocketgames.ui.screens.bad_link import BadLinkScreen
from pocketgames.ui.screens.board_screen import BoardScreen
from pocketgames.ui.screens.trainer import Asking, Refuted, Solved, Trainer
from pocketgames.ui.shell import Shell


class PuzzleScreen(BoardScreen):
    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.wanted = address.position(game) if "moves" in address.query else None
        super().__init__(shell, game, game.start, seats_for(game))
        self.title = _("{game} puzzle", game=_(game.name))
        self.task = shell.task()
        self.puzzles: list[Puzzle] = []
        self.puzzle = Puzzle(0, "")
        self.mode: Trainer | BadLinkScreen | None = None

    @property
    def accepting(self) -> bool:
        return isinstance(self.mode, Trainer) and self.mode.asking

    @property
    def trainer(self) -> Trainer:
        assert isinstance(self.mode, Trainer)
        return self.mode

    def render(self) -> Element:
        if isinstance(self.mode, BadLinkScreen):
            return self.mode.render()
        solved = len(self.shell.profile.solved(self.game))
        marks = self.mode.marks if self.mode else ()
        return self.page(
            "puzzle",
            _("Puzzle") if self.wanted else _("Today’s puzzle"),
            ngettext("{count} solved", "{count} solved", solved),
            el("div.difficulties", self._difficulties(), role="group", aria_label=_("Puzzles")),
            self.board.render(self.accepting, Look(marks=marks, labels=True)),
            status(self._words(), self.board.refusal),
            el("div.tools", self._tools() if self.mode else None),
        )

    def enter(self) -> None:
        self.task.start(self._load())

    def moved(self, move: Move) -> None:
        self.trainer.try_move(move)

    def on_retry(self) -> None:
        self.trainer.ask_again()

    def on_restart(self) -> None:
        self.trainer.restart()

    def on_reveal(self) -> None:
        self.trainer.show_answer()

    def on_today(self) -> None:
        self.shell.router.switch(page_of(self.game, "puzzle"))

    def on_another(self, moves_to_win: str) -> None:
        if self.puzzles:
            seen = {*self.shell.profile.solved(self.game), self.puzzle.record}
            puzzle = another_puzzle(self.puzzles, int(moves_to_win), seen, self.shell.rng)
            position = read_record(self.game, puzzle.record)
            self.shell.router.switch(link_to(self.game, "puzzle", position))

    def on_share(self) -> None:
        if self.mode:
            self.shell.share(self.title, link_to(self.game, "puzzle", self.trainer.exercise.start))

    async def _load(self) -> None:
        self.puzzles = await load_puzzles(self.game)
        record = write_record(self.game, self.wanted) if self.wanted else None
        found = next((puzzle for puzzle in self.puzzles if puzzle.record == record), None)
        if self.wanted and not found:
            self.mode = BadLinkScreen(_("Its moves do not lead to one of the puzzles."))
        else:
            self.puzzle = found or daily_puzzle(self.puzzles, self.shell.host.today())
            start = read_record(self.game, self.puzzle.record)
            exercise = Exercise(self.game, start, win_within(self.puzzle.moves_to_win, start))
            self.mode = Trainer(self.board, self.shell.task(), exercise, self._words, self._keep)
            self.mode.speak()
        self.shell.draw()

    def _keep(self, exercise: Exercise) -> None:
        if exercise.solved and not exercise.helped:
            self.shell.profile.mark_solved(self.game, self.puzzle.record)

    def _words(self) -> Words:
        if not isinstance(self.mode, Trainer):
            return Words(_("Setting up"), mood="busy")
        exercise = self.mode.exercise
        goal = ngettext(
            "{name} to win in {count} move",
            "{name} to win in {count} moves",
            own_moves(exercise.goal, exercise.position),
            name=self.board.seats[exercise.start.mover].name,
        )
        match self.mode.mode:
            case Solved():
                done = _("Solved, with help") if exercise.helped else _("Solved!")
                return Words(done, self.board.ending_words(), "win")
            case Refuted(words):
                return Words(_("Not quite"), words)
            case Asking(shown):
                answer = shown and _("{move} is the move.", move=self.game.view.move_name(shown))
                return Words(goal, answer or (_("Right so far.") if exercise.line else ""))
        return Words(self.board.caption)

    def _difficulties(self) -> Iterator[Content]:
        yield button("chip", _("Today"), "today", aria_pressed=flag(self.wanted is None))
        for moves in DIFFICULTIES:
            chosen = flag(self.wanted is not None and moves == self.puzzle.moves_to_win)
            label = _("Win in {count}", count=moves)
            yield button("chip", label, "another", moves, aria_pressed=chosen)

    def _tools(self) -> Content:
        if isinstance(self.trainer.mode, Solved):
            return button("button.primary", _("Next puzzle"), "another", self.puzzle.moves_to_win)
        if isinstance(self.trainer.mode, Refuted):
            return button("button.primary", _("Try again"), "retry")
        begun = self.accepting and bool(self.trainer.exercise.line)
        return (
            tool("hint", _("Show me"), "reveal", enabled=self.accepting),
            tool("undo", _("Start over"), "restart", enabled=begun),
        )
