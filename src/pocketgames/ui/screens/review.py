"""Stepping through a game, trying other moves, and having another go at one's mistakes.

At each step the board stands just before a move, which is shown faintly among its rivals.
"""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.waiting import Pause
from pocketgames.coach.review import Review, verdict_of
from pocketgames.core.game import Game
from pocketgames.core.state import GameState, Move
from pocketgames.core.view import Look
from pocketgames.ui import cues
from pocketgames.ui.addresses import Address, link_to
from pocketgames.ui.parts import button, icon_button, status
from pocketgames.ui.screens import review_parts
from pocketgames.ui.screens.board_screen import BoardScreen
from pocketgames.ui.screens.commentary import Commentary
from pocketgames.ui.shell import Shell


class ReviewScreen(BoardScreen):
    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.review = Review(game, address.position(game))
        self.side = address.side()
        self.last = len(self.review.moves)
        at = address.query.get("at", "")
        self.steered = at in map(str, range(self.last + 1))  # Otherwise it finds the turning point.
        self.step = int(at) if self.steered else self.last  # Moves made before the board shown.
        super().__init__(shell, game, self.review.line[self.step], address.first_colour())
        self.title = f"{game.name} review"
        self.commentary = Commentary(self.review, self.table, self.side)
        self.prover = shell.task()
        self.drilling = False
        self.to_drill: list[int] = []
        self.revealed = False
        self.guess: Move | None = None
        self.guess_given = False  # By "Show me", and not by the player.

    @property
    def on_record(self) -> bool:
        return self.table.position.moves == self.review.moves[: self.step]

    @property
    def accepting(self) -> bool:
        return not (self.table.moving or self.table.position.outcome)

    def render(self) -> Element:
        position, hidden = self.table.position, self.drilling and not self.revealed
        ghost = self.review.moves[self.step] if self.on_record and self.step < self.last else None
        if self.drilling:
            ghost = self.guess
        badges = {} if hidden or self.table.moving else review_parts.badges(self.review, position)
        return self.page(
            "review",
            "Review",
            self.game.name,
            review_parts.strip(self.review, self.table, self.step),
            self.table.render(
                self.accepting, Look(ghost=ghost, labels=True), badges, focus=self.drilling
            ),
            status(*self._words()),
            review_parts.move_list(self.review, self.table, self.step),
            review_parts.legend(),
            self._drill_tools() if self.drilling else self._tools(),
        )

    def enter(self) -> None:
        self._keep_proving()

    def leave(self) -> None:
        super().leave()
        self.prover.stop()

    def key(self, key: str, on_board: bool) -> bool:
        back, forward = self.step - 1, self.step + 1
        steps = {"Home": 0, "End": self.last, "PageUp": back, "PageDown": forward}
        if not on_board:
            steps |= {"ArrowLeft": back, "ArrowRight": forward}
        if key not in steps:
            return super().key(key, on_board)
        self.on_step(str(steps[key]))
        return True

    def press(self, move: Move) -> None:
        if not self.accepting or not (after := self.table.attempt(move)):
            return
        self.steered = True
        if self.drilling:
            self.task.start(self._judge_guess(move, after))
        elif after.moves == self.review.moves[: self.step + 1]:
            self.on_step(str(self.step + 1))
        else:
            self.task.start(self._play(after))

    def on_step(self, step: str) -> None:
        wanted = min(max(int(step), 0), self.last)
        onwards = self.on_record and wanted == self.step + 1
        self.steered, self.drilling = True, False
        self._go_to(wanted)
        self.shell.host.set_address(self._link(at=wanted), new_entry=False)
        if onwards:
            self.task.start(self._play(self.review.line[wanted]))

    def on_back(self) -> None:
        if self.on_record:
            self.on_step(str(self.step - 1))
            return
        self.task.stop()
        self.table.set(self.review.position_after(self.table.position.moves[:-1]))
        self._speak()

    def on_forward(self) -> None:
        self.on_step(str(self.step + 1))

    def on_resume(self) -> None:
        self.on_step(str(self.step))

    def on_drill(self) -> None:
        """Begin with the mistake that is showing, or else the next, and go round them all."""
        if not self.drilling:
            self.to_drill = sorted(self._own_mistakes(), key=lambda number: number <= self.step)
        self.steered, self.drilling = True, bool(self.to_drill)
        self._go_to(self.to_drill.pop(0) - 1 if self.to_drill else self.step)

    def on_reveal(self) -> None:
        self.task.start(self._reveal())

    def on_share(self) -> None:
        self.shell.share(self.title, self._link())

    def _link(self, at: int | None = None) -> str:
        ending = self.review.line[-1]
        return link_to(self.game, "review", ending, self.side, self.table.first_colour, at=at)

    def _own_mistakes(self) -> list[int]:
        return [n for n in self.review.mistakes() if self.side in (None, (n - 1) % 2)]

    def _go_to(self, step: int) -> None:
        self.task.stop()
        self.step, self.revealed, self.guess = step, False, None
        self.table.set(self.review.line[step])
        self._speak()

    def _words(self) -> tuple[str, str]:
        if self.drilling:
            headline, detail = self.commentary.on_drill(self.step + 1, self.guess, self.guess_given)
        elif self.on_record and self.step < self.last:
            headline, detail = self.commentary.on_move(self.step + 1)
        else:
            headline, detail = self.commentary.on_position(self.table.position, self.on_record)
        return headline, self.table.caption or detail

    def _speak(self) -> None:
        self.shell.announce(" ".join(self._words()))
        self._keep_proving()

    def _tools(self) -> Element:
        middle = button("button", "Back to the game", "resume")
        if self.on_record:
            ready = self.review.complete and bool(self._own_mistakes())
            words = "No mistakes" if self.review.complete and not ready else "Try again"
            middle = button("button.primary", words, "drill", enabled=ready)
        return el(
            "div.tools",
            icon_button("back", "Previous move", "back", enabled=self.table.position.ply > 0),
            middle,
            icon_button(
                "next", "Next move", "forward", enabled=self.step < self.last, data_focus=True
            ),
        )

    def _drill_tools(self) -> Element:
        onward = button("button.primary", "Next mistake" if self.to_drill else "Done", "drill")
        show = button("button", "Show me", "reveal")
        return el(
            "div.tools", button("button", "Stop", "resume"), onward if self.revealed else show
        )

    async def _play(self, position: GameState) -> None:
        await self.table.show(position)
        self._speak()
        self.shell.draw()

    async def _judge_guess(self, move: Move, after: GameState) -> None:
        self.guess, self.guess_given = move, False
        best, score = await self.review.prove(self.table.position), -await self.review.prove(after)
        found = verdict_of(best, score) != "mistake"
        self.revealed |= found
        self._speak()
        self.shell.draw()
        self.shell.perform(cues.ending("win") if found else cues.refusal(move))

    async def _reveal(self) -> None:
        self.guess = self.table.cursor = await self.review.find_best(self.table.position)
        self.revealed = self.guess_given = True
        self._speak()
        self.shell.draw()

    def _keep_proving(self) -> None:
        if not self.prover.running:
            self.prover.start(self._prove())

    async def _prove(self) -> None:
        """One proof at a time, always the one that the player is waiting for."""
        review = self.review
        while True:
            position, words = self.table.position, self._words()
            unproved = [m for m in position.legal_moves() if review.move_score(position, m) is None]
            criticised = self.on_record and self.step < self.last
            criticised = criticised and review.verdict(self.step + 1) in ("good", "mistake")
            if not review.complete:
                await review.prove_next()
            elif criticised and review.best_move(position) is None:
                await review.find_best(position)
            elif review.score(position) is None:
                await review.prove(position)
            elif unproved:
                await review.prove(position.play(unproved[0]))
            else:
                return
            if not self.steered and (number := review.turning_point()):
                self.steered = True
                self._go_to(number - 1)
            if review.complete and self._words() != words:
                self._speak()
            self.shell.draw()
            await Pause(0)  # Answers from the book come at once, and the page must breathe.
