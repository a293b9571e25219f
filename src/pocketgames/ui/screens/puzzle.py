"""Win in so many moves, against a perfect defence."""

from collections.abc import Iterator
from typing import Any, Literal

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.waiting import Pause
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
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import best_moves, score_position
from pocketgames.core.view import Look
from pocketgames.ui.addresses import Address, link_to, page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, counted, flag, piece_icon, status, thinking, tool
from pocketgames.ui.screens.board_screen import BoardScreen
from pocketgames.ui.shell import Shell

DEFENCE_PAUSE = 350
Stage = Literal["loading", "asking", "answering", "refuted", "solved"]


class PuzzleScreen(BoardScreen):
    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.wanted = address.position(game) if "moves" in address.query else None
        super().__init__(shell, game, game.start, first_colour=0)
        self.title = f"{game.name} puzzle"
        self.puzzles: list[Puzzle] = []
        self.puzzle = Puzzle(0, "")
        self.setting = self.asked = game.start  # The first position, and the latest on track.
        self.stage: Stage = "loading"
        self.remark = ""
        self.shown: Move | None = None
        self.helped = False

    @property
    def needed(self) -> int:
        return win_within(self.puzzle.moves_to_win, self.setting)

    def render(self) -> Element:
        solved = self.shell.profile.solved(self.game)
        mark = icon("check") if self.puzzle.record in solved else None
        return self.page(
            "puzzle",
            "Puzzle" if self.wanted else "Today’s puzzle",
            f"{self.game.name} · {len(solved)} solved",
            el("div.difficulties", self._difficulties(mark), role="group", aria_label="Puzzles"),
            self.table.render(self.stage == "asking", Look(ghost=self.shown, labels=True)),
            self._status(),
            el("div.tools", self._tools()),
        )

    def enter(self) -> None:
        self.task.start(self._load())

    def press(self, move: Move) -> None:
        if self.stage == "asking" and (after := self.table.attempt(move)):
            self.stage, self.remark, self.shown = "answering", "", None
            self.task.start(self._answer(after))

    def on_retry(self) -> None:
        self._ask(self.asked)

    def on_restart(self) -> None:
        self._ask(self.setting)

    def on_reveal(self) -> None:
        async def reveal() -> None:
            self.shown, _ = await self._best(self.asked)
            self.table.cursor = self.shown
            self.remark = f"Play {self.game.view.move_name(self.shown)}."
            self.shell.announce(self.remark)
            self.shell.draw()

        self.helped = True
        self.task.start(reveal())

    def on_today(self) -> None:
        if self.wanted:
            self.shell.go(page_of(self.game, "puzzle"))

    def on_another(self, moves_to_win: str) -> None:
        if self.puzzles:
            seen = {*self.shell.profile.solved(self.game), self.puzzle.record}
            puzzle = another_puzzle(self.puzzles, int(moves_to_win), seen, self.shell.rng)
            self.shell.go(link_to(self.game, "puzzle", read_record(self.game, puzzle.record)))

    def on_share(self) -> None:
        if self.stage != "loading":
            self.shell.share(self.title, link_to(self.game, "puzzle", self.setting))

    async def _load(self) -> None:
        self.puzzles = await load_puzzles(self.game)
        self.puzzle = daily_puzzle(self.puzzles, self.shell.host.today())
        if self.wanted:
            record = write_record(self.game, self.wanted)
            found = next((puzzle for puzzle in self.puzzles if puzzle.record == record), None)
            if found is None:
                self.shell.show_bad_link("Its moves do not lead to one of the puzzles.")
                return
            self.puzzle = found
        self.setting = read_record(self.game, self.puzzle.record)
        self._ask(self.setting)
        self.shell.draw()

    def _ask(self, position: GameState) -> None:
        self.task.stop()
        self.asked, self.stage, self.remark, self.shown = position, "asking", "", None
        self.table.set(position)
        self.shell.announce(self._goal())

    async def _best(self, position: GameState) -> tuple[Move, int]:
        score = await score_position(self.game.solver, position)
        return self.shell.rng.choice(await best_moves(self.game.solver, position, score)), score

    async def _answer(self, after: GameState) -> None:
        await self.table.show(after)
        said = self.table.played_words("You")
        if not after.outcome:
            self.shell.draw()
            await Pause(DEFENCE_PAUSE)
            reply, _ = await self._best(after)
            await self.table.show(after.play(reply))
            said += " " + self.table.played_words(self.table.colour_name(after.mover))
        position = self.table.position
        score = -await score_position(self.game.solver, after)
        if score < self.needed:
            self.stage, self.remark = "refuted", self._refutation(after, score)
        elif position.outcome:
            self.stage, self.remark = "solved", self.game.view.ending_words(position, 0)
            if not self.helped:
                self.shell.profile.mark_solved(self.game, self.puzzle.record)
        else:
            self.asked, self.stage, self.remark = position, "asking", "Right so far."
        self.shell.announce(f"{said} {self._headline()} {self.remark}")
        self.shell.draw()
        if self.stage == "solved":
            self.table.mark_ending("win")

    def _refutation(self, after: GameState, score: int) -> str:
        if after.outcome:
            return f"That ends the game in a {'loss' if score else 'draw'}."
        reply = self.game.view.move_name(self.table.position.moves[-1])
        answer = f"{self.table.colour_name(after.mover)} answers {reply}"
        if score > 0:
            return f"{answer}. You still win, but in {own_moves(score, self.setting)} moves."
        return f"{answer}, and {'wins' if score else 'holds the draw'}."

    def _goal(self) -> str:
        left = counted(own_moves(self.needed, self.asked), "move")
        return f"{self.table.colour_name(self.asked.mover)} to win in {left}."

    def _headline(self) -> str:
        solved = "Solved, with help." if self.helped else "Solved!"
        return {"solved": solved, "refuted": "Not quite."}.get(self.stage) or self._goal()

    def _status(self) -> Element:
        if self.stage == "loading":
            return status(thinking("Setting up"), "")
        headline: Content = self._headline().rstrip(".")
        if self.stage in ("asking", "answering"):
            headline = piece_icon(self.game, self.asked.mover), headline
        mood = "win" if self.stage == "solved" else ""
        return status(headline, self.table.caption or self.remark, mood)

    def _difficulties(self, solved: Element | None) -> Iterator[Content]:
        daily = self.wanted is None
        yield button(
            "chip", (solved if daily else None, "Today"), "today", aria_pressed=flag(daily)
        )
        for moves in DIFFICULTIES:
            chosen = not daily and moves == self.puzzle.moves_to_win
            content = solved if chosen else None, f"Win in {moves}"
            yield button("chip", content, "another", moves, aria_pressed=flag(chosen))

    def _tools(self) -> Content:
        if self.stage == "solved":
            return button("button.primary", "Next puzzle", "another", self.puzzle.moves_to_win)
        if self.stage == "refuted":
            return button("button.primary", "Try again", "retry")
        asking = self.stage == "asking"
        return (
            tool("hint", "Show me", "reveal", enabled=asking),
            tool("undo", "Start over", "restart", enabled=asking and self.asked != self.setting),
        )
