"""The loop of every exercise: ask, judge the move, and then reply to it or refute it."""

from typing import Literal

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.coach.exercise import Attempt
from pocketgames.coach.hints import approval, find_hint, refutation
from pocketgames.core.state import Move
from pocketgames.core.teaching import Remark
from pocketgames.notation.records import positions_of
from pocketgames.play.seats import seats_for
from pocketgames.ui.addresses import BadLink
from pocketgames.ui.board import Board
from pocketgames.ui.board_page import board_page, status
from pocketgames.ui.commentary import Commentary
from pocketgames.ui.cues import Mood
from pocketgames.ui.faces import Expression
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, button, tool
from pocketgames.ui.questions import Answer
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.bad_link import BadLinkScreen
from pocketgames.ui.screens.exercise.assignment import Assignment

REASON_PAUSE = 1400  # Milliseconds to see why a move was right, before the reply comes.
Phase = Literal["loading", "asking", "answering", "replying", "refuted", "solved"]


class ExerciseScreen(Screen):
    """The screen for a lesson, a step of Beat Perfect, a puzzle, a question or a plan."""

    board: Board

    def __init__(self, assignment: Assignment) -> None:
        shell = self.shell = assignment.shell
        game = self.game = assignment.game
        self.assignment = assignment
        self.title = assignment.title
        self.parts = (assignment, *assignment.parts)
        self.board = Board(
            shell,
            game,
            game.start,
            seats_for(game),
            accepts=lambda: self.phase == "asking",
            on_move=lambda move: self._task.start(self._answer(move)),
        )
        self.commentary = Commentary(self.board)
        self.phase: Phase = "loading"
        self._pointed = False  # Whether the idea is on show, so that the next help is the move.
        self._mood: Mood | None = None  # How a solved attempt is marked. A mere delay is not.
        self._offers_play_out = False  # Set with each question, so that no button shifts mid-move.
        self._fault = ""
        self._task = shell.task()
        self._search = shell.task()

    @property
    def attempt(self) -> Attempt:
        return self.assignment.attempt

    @property
    def _has_aside(self) -> bool:
        """Whether the line under the words is shown.

        A review's stays through a wrong try, since it leads to the rest of the review.
        """
        if self.assignment.is_story:
            return self.phase != "loading"
        return self.phase in ("asking", "solved")

    def render(self) -> Element:
        if self._fault:
            return BadLinkScreen(self._fault).render()
        assignment = self.assignment
        board = self.board
        words = self._words()
        shows_player = self.phase != "loading" and (board.accepting or words.mood)
        player = board.seats[self.attempt.exercise.start.mover] if shows_player else None
        return board_page(
            self.shell,
            self.game,
            "exercise.story" if assignment.is_story else "exercise",
            assignment.titles(),
            self._above_board(),
            board.render(),
            status(words, board, player, story=assignment.is_story),
            el("div.aside", assignment.aside() if self._has_aside else None),
            el("div.tools", self._tools()),
            share=assignment.shareable and (assignment.is_story or self.phase != "loading"),
            bar_button=assignment.bar_button(),
        )

    def address(self) -> str | None:
        return None if self.phase == "loading" else self.assignment.address()

    def enter(self) -> None:
        self._task.start(self._load())

    def shown_again(self) -> None:
        if self.phase != "loading":
            self.assignment.shown_again()

    def on_hint(self) -> None:
        """Show the idea first, and the move at the next press."""

        async def give_help() -> None:
            hint = await find_hint(self.attempt, self.board.seats)
            self._change(self.attempt._replace(helped=True, plan=hint.plan))
            if hint.idea and not self._pointed:
                remark = hint.idea
            else:
                self.board.aim_at(hint.move)
                remark = hint.answer
            self.commentary.say(remark, again=remark is hint.idea)
            self._pointed = True

        if not self.board.ready_for_help():
            return
        cost = self.assignment.cost_of_help
        if cost and not self.attempt.helped:
            agree = Answer(_("Use help"), lambda: self._search.start(give_help()))
            self.shell.questions.ask(_("Play with help?"), cost, agree)
        else:
            self._search.start(give_help())

    def on_retry(self) -> None:
        self._task.start(self._ask())

    def on_restart(self) -> None:
        """Go back to the first position. Misses and help still count."""
        fresh = self.attempt.exercise.begun()
        self._change(fresh._replace(misses=self.attempt.misses, helped=self.attempt.helped))
        self.on_retry()

    def on_take_back(self) -> None:
        self._change(self.attempt.departure or self.attempt)
        self.on_retry()

    def on_play_out(self) -> None:
        """Make the routine moves to come on the player's behalf."""
        if self.phase == "asking" and self._offers_play_out:
            self._task.start(self._play_out())

    def on_replay(self) -> None:
        """Show the attempt's moves again, from the start of the exercise."""
        line = positions_of(self.game, self.attempt.position)
        self._task.start(self.board.replay(line[self.attempt.exercise.start.ply :]))

    def _words(self) -> Words:
        if self.phase == "loading" and not self._task.stalled:
            return Words(_("Loading"), mood="busy")
        words = self.commentary.words(self._mood if self._mood and self.phase == "solved" else "")
        if self._search.running:
            return words._replace(detail=_("Looking for a hint…"))
        return words

    def _tools(self) -> Content:
        assignment = self.assignment
        asking = self.phase == "asking"
        match self.phase:
            case "loading":
                return None
            case "refuted":
                label = icon("undo"), _("Try again")
                return button("button.primary", label, "retry", data_focus=True)
            case "solved":
                return assignment.onward()
        hint = None
        if assignment.offers_help:
            hint = tool(
                "hint", _("Show me") if self._pointed else _("Hint"), "hint", enabled=asking
            )
        play_out = None
        if self._offers_play_out:
            play_out = tool("play", _("Play it out"), "play_out", enabled=asking)
        return hint, assignment.tools(), play_out

    def _above_board(self) -> Content:
        progress = self.assignment.progress()
        opponent = self.assignment.opponent(self._expression())
        return el("div.table.course", progress, opponent) if opponent else progress

    def _expression(self) -> Expression:
        """The opponent's expression. It follows the board, which the attempt may be ahead of."""
        if self.phase == "solved" and self.board.position.outcome:
            return "lost"
        return "thinking" if self.phase == "replying" else "rest"

    def _change(self, attempt: Attempt) -> None:
        """Replace the attempt, and have the assignment store it."""
        before = self.attempt
        self.assignment.attempt = attempt
        self.assignment.keep(before)

    async def _load(self) -> None:
        try:
            self.assignment.attempt = await self.assignment.load()
        except BadLink as fault:
            self._fault = str(fault)
        else:
            await self._ask()

    async def _ask(self, *played: str) -> None:
        """Put the attempt on the board, with what there is to say of it."""
        assignment = self.assignment
        attempt = self.attempt
        board = self.board
        self._search.stop()
        board.divert(None)
        board.set(attempt.position, assignment.seats)
        if attempt.solved:
            reason = await approval(*attempt.last_move, board.seats)
            if reason.position != attempt.position:  # The reply has ended the game.
                reason = Remark(attempt.position, reason.title)
            remark = await assignment.praise(reason)
            only_delays = await attempt.only_delays()
            self._mood = None if only_delays else assignment.mood
        else:
            remark = await assignment.prompt()
        self.phase = "solved" if attempt.solved else "asking"
        self._pointed = assignment.pointed
        self._offers_play_out = assignment.can_play_out
        self.commentary.say(remark, *played)

    async def _answer(self, move: Move) -> None:
        """Play the player's move, and then refute it or reply to it."""
        board = self.board
        asked = self.attempt
        commentary = self.commentary
        self.phase = "answering"
        self._search.stop()
        board.begin(asked.position.play(move))
        self._change(await asked.tried(move))
        await board.come_to_rest()
        played = [board.played_words()]
        if self.attempt.misses > asked.misses:
            why = await refutation(asked, move, board.seats)
            replies = await commentary.play_up_to(why.position)
            commentary.say(why, *played, *replies)
            self.phase = "refuted"
            board.divert(self.on_retry)  # A child need not read the button.
            return
        if self.attempt.position != board.position and not asked.is_routine(move):
            commentary.say(await approval(asked, move, board.seats), *played)
            await commentary.linger(REASON_PAUSE)
        await self._catch_up(*played)

    async def _play_out(self) -> None:
        """Make the routine moves for the player."""
        self.phase = "replying"
        self._search.stop()
        self.commentary.say(Remark(self.board.position, _("The same rule, move after move")))
        self._change(await self.assignment.played_out())
        await self._catch_up()

    async def _catch_up(self, *played: str) -> None:
        """Make the moves by which the attempt is ahead of the board, and go on from there."""
        if self.attempt.position != self.board.position:
            self.phase = "replying"
        replies = await self.commentary.play_up_to(self.attempt.position)
        await self._ask(*played, *replies)
        if self.attempt.solved and self._mood:
            self.board.mark_ending(self._mood)
