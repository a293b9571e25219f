"""A game's review: its summary, its moments, and every move with its value."""

from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.coach.exercise import Attempt
from pocketgames.coach.review import Review
from pocketgames.coach.summary import Summary, exercise_for, summarise
from pocketgames.core.game import Game
from pocketgames.core.marks import Marks, Placing
from pocketgames.core.records import write_record
from pocketgames.core.state import FIRST, GameState, Move
from pocketgames.core.teaching import Explanation
from pocketgames.core.view import Look
from pocketgames.play.seats import BY_LINK, bot_or_default, seats_for
from pocketgames.ui.addresses import Address, link_to, page_of
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words, status
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.demonstrator import Demonstrator
from pocketgames.ui.screens.review import commentary, parts, tools
from pocketgames.ui.screens.review.modes import (
    Browsing,
    Drilling,
    Exploring,
    Mode,
    Showing,
    Summarising,
)
from pocketgames.ui.screens.trainer import Trainer
from pocketgames.ui.shell import Shell
from pocketgames.ui.table import table


class ReviewScreen(Screen):
    board: Board

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.review = Review(game, address.position(game))
        self.summary: Summary | None = None
        self.side, self.opponent = address.side(), address.opponent(game)
        self.last = len(self.review.moves)
        at = address.query.get("at", "" if self.last else "0")
        asked = at in map(str, range(self.last + 1))
        self.mode: Mode = Browsing(int(at)) if asked else Summarising(self.last)
        shown, tried = self.review.line[self.mode.step], address.position(game, "tried")
        if tried.ply > shown.ply and tried.moves[: shown.ply] == shown.moves:
            shown, self.mode = tried, Exploring(self.mode.step)
        seats = seats_for(game, address.first_colour(), self.side, self.opponent)
        by_link = BY_LINK, self.side, self.review.line[-1]
        for past, _date in shell.profile.past_games(game):  # A friend's name is in no address.
            if (past.opponent, past.side, past.position) == by_link:
                seats = past.seats
        self.shell, self.game = shell, game
        self.board = Board(shell.feedback, game, shown, seats, self._accepts, self._moved)
        self.title = _("{game} review", game=_(game.name))
        self.task, self.prover = shell.task(), shell.task()

    @property
    def stepping(self) -> bool:
        return isinstance(self.mode, Browsing | Exploring)

    def _accepts(self) -> bool:
        return self.mode.trainer.asking if isinstance(self.mode, Drilling) else self.stepping

    def render(self) -> Element:
        review, board, mode = self.review, self.board, self.mode
        badges = parts.badges(review, board.position) if self.stepping and not board.moving else {}
        summary = self.summary if isinstance(mode, Summarising) else None
        look = Look(marks=self._marks(), labels="squares")
        return table(
            self.shell,
            self.game,
            "review",
            (_("Review") if self.last else _("Explore"), _(self.game.name)),
            parts.graph(review, board.seats, mode.step) if self.stepping and self.last else None,
            board.render(look, badges, focus=isinstance(mode, Drilling) or not self.last),
            parts.legend() if self.stepping else None,
            status(self._words(), board.refusal),
            None if self.stepping else parts.moments(review, summary, board.seats),
            None if self.stepping else parts.lesson_offer(self.game, self._explanation()),
            parts.move_list(review, board.seats, mode.step, hidden=not self.stepping),
            self._tools(),
        )

    def address(self) -> str | None:
        """So that the player's own moves outlast a reload, and Back returns to them."""
        whole, step = self.review.line[-1], self.mode.step
        if isinstance(self.mode, Exploring):
            return self._link(whole, step, write_record(self.game, self.board.position))
        if not self.last:
            return page_of(self.game, "review")
        return self._link(whole, step if self.stepping else None)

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

    def _moved(self, move: Move) -> None:
        after = self.board.position.play(move)
        if isinstance(self.mode, Drilling):
            self.mode.trainer.try_move(move)
        elif after.moves == self.review.moves[: self.mode.step + 1]:
            self.on_forward()
        else:
            self.mode = Exploring(self.mode.step)
            self.task.start(self._play(after))

    def on_summary(self) -> None:
        self._enter(Summarising(self.last))

    def on_browse(self) -> None:
        self.on_step(str(self.mode.step))

    def on_step(self, step: str) -> None:
        wanted = min(max(int(step), 0), self.last)
        onwards = isinstance(self.mode, Browsing) and wanted == self.mode.step + 1
        self._enter(Browsing(wanted))
        if onwards:
            self.task.start(self._play(self.review.line[wanted]))

    def on_back(self) -> None:
        moves = self.board.position.moves[:-1]
        if len(moves) <= self.mode.step:
            self.on_step(str(len(moves)))
        else:
            self._enter(self.mode, self.review.position_after(moves))

    def on_forward(self) -> None:
        self.on_step(str(self.mode.step + 1))

    def on_drill(self, number: str) -> None:
        attempt = Attempt(exercise_for(self.review, int(number)))
        trainer = Trainer(self.board, self.task, attempt, self._words)
        self.parts = (trainer,)
        self._enter(Drilling(int(number) - 1, trainer))

    def on_why(self, number: str) -> None:
        async def show() -> None:
            demonstrator = Demonstrator(self.board, await self.review.demonstrate(int(number)))
            await self._demonstrate(Showing(int(number) - 1, demonstrator))

        self._enter(Showing(int(number) - 1, None))
        self.task.start(show())

    def on_decision(self) -> None:
        if self.summary and self.summary.story:
            story = self.summary.story
            mode = Showing(story.line[0].ply, Demonstrator(self.board, story), whole_story=True)
            self.task.start(self._demonstrate(mode))
        elif self.summary:
            self.on_why(str(self.summary.deciding_slip))

    def on_play_on(self) -> None:
        position, picked = self.board.position, self.shell.profile.choices(self.game).opponent
        side = position.mover if self.side is None else self.side
        bot = bot_or_default(self.game, self.opponent, picked)
        colour = self.board.seats[FIRST].colour
        self.shell.router.go(link_to(self.game, "play", position, side, colour, opponent=bot))

    def on_share(self) -> None:
        shown, whole = self.board.position, self.review.line[-1]
        at = None if isinstance(self.mode, Summarising) else shown.ply
        on_record = shown.moves == whole.moves[: shown.ply]
        self.shell.share(self.shell.message(self._link(whole if on_record else shown, at)))

    def _link(self, position: GameState, at: int | None = None, tried: str | None = None) -> str:
        colour = self.board.seats[FIRST].colour
        query = {"opponent": self.opponent, "at": at, "tried": tried}
        return link_to(self.game, "review", position, self.side, colour, **query)

    def _enter(self, mode: Mode, position: GameState | None = None) -> None:
        self.task.stop()
        self.mode = mode
        self.board.set(position or self.review.line[mode.step])
        self._announce()

    def _marks(self) -> Marks:
        position = self.board.position
        match self.mode:
            case Browsing(step) if step < self.last:
                return (Placing(position.square_of(self.review.moves[step]), position.mover),)
            case Drilling(_step, trainer):
                return trainer.marks
            case Showing(_step, demonstrator) if demonstrator:
                return demonstrator.marks
        return ()

    def _explanation(self) -> Explanation | None:
        """The pattern that is being spoken of."""
        summary = self.summary
        if isinstance(self.mode, Showing) and not self.mode.whole_story:
            return self.review.explanation(self.mode.step + 1)
        if summary is None or isinstance(self.mode, Drilling):
            return None
        if summary.story and summary.story.explanations:
            return summary.story.explanations[-1]
        return self.review.explanation(summary.deciding_slip or 0)

    def _words(self) -> Words:
        if self.prover.stalled or self.task.stalled:
            return Words("")
        match self.mode:
            case Summarising():
                return commentary.on_summary(self.review, self.summary, self.board.seats)
            case Browsing(step) if step < self.last:
                return commentary.on_move(self.review, step + 1)
            case Drilling():
                return commentary.on_drill(self.review, self.mode, self.board.seats)
            case Showing():
                return commentary.on_showing(self.review, self.mode, self.board)
        return commentary.on_position(self.review, self.board)

    def _tools(self) -> Element:
        match self.mode:
            case Summarising():
                buttons = tools.for_summary(self.summary)
            case Drilling():
                buttons = tools.for_drill(self.mode)
            case Showing():
                buttons = tools.for_showing(self.review, self.mode)
            case _:
                buttons = tools.for_stepping(self.review, self.mode, self.board.position)
        return el("div.tools", buttons)

    def _announce(self) -> None:
        self.shell.feedback.announce(self._words().spoken)
        self._keep_proving()

    async def _play(self, position: GameState) -> None:
        await self.board.show(position)
        self._announce()

    async def _demonstrate(self, mode: Showing) -> None:
        assert mode.demonstrator
        self.mode = mode
        await mode.demonstrator.play()
        self.shell.feedback.announce(self.board.played_words(), self.board.ending_words())

    def _keep_proving(self) -> None:
        if not self.prover.running:
            self.prover.start(self._prove())

    async def _prove(self) -> None:
        """The game first, then its summary, and then whatever the board on show lacks."""
        if await self._prove_one():
            while await self._prove_one():
                pass
            self.shell.feedback.announce(self._words().spoken)

    async def _prove_one(self) -> bool:
        review, shown, number = self.review, self.board.position, self.mode.step + 1
        if drilling := isinstance(self.mode, Drilling):
            shown = review.line[self.mode.step]
        around = (shown, *map(shown.play, shown.legal_moves())) if self.stepping or drilling else ()
        if position := next(review.unproved(), None):
            await review.prove(position)
        elif self.summary is None:
            self.summary = await summarise(review, self.side)
        elif number <= self.last and review.slip(number) and not review.is_demonstrated(number):
            await review.demonstrate(number)
        elif position := next((p for p in around if review.score(p) is None), None):
            await review.prove(position)
        else:
            return False
        return True
