"""Stepping through a game, or away from it, with the value of every move."""

from pocketgames.base.markup import Content
from pocketgames.base.tasks import Task
from pocketgames.base.text import N_, _, sentences
from pocketgames.coach.review import Review
from pocketgames.coach.words import effect_words, move_words, prospects_words, result_words
from pocketgames.core.marks import Marks, move_marks
from pocketgames.core.state import GameState, Move
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words, flag, icon_button, tool
from pocketgames.ui.screens.review.activities import Activity
from pocketgames.ui.words import turn_words

HEADLINES = {
    "gave_win": N_("Move {number} gave away the win"),
    "gave_draw": N_("Move {number} gave away the draw"),
    "lost_sooner": N_("Move {number} lost sooner"),
    "won_later": N_("Move {number} kept the win"),
}


class Stepping(Activity):
    def __init__(self, board: Board, task: Task, review: Review, step: int) -> None:
        """`step` is the number of the game's moves on the board, under any of the player's own."""
        self.board, self.review, self.step, self._task = board, review, step, task
        self.surveying = False
        board.set(review.line[step])

    @property
    def exploring(self) -> bool:
        return self.board.position.ply > self.step

    def accepts(self) -> bool:
        return True

    def moved(self, move: Move) -> None:
        after = self.board.position.play(move)
        self.step += after.moves == self.review.moves[: self.step + 1]
        self._play(after)

    def go_to(self, step: int) -> None:
        step, before = (
            min(max(step, self.review.line[-1].given), len(self.review.moves)),
            self.board.position,
        )
        self.step = step
        if step and self.review.line[step - 1] == before:
            self._play(self.review.line[step])
        else:
            self._task.stop()
            self.board.set(self.review.line[step])

    def on_back(self) -> None:
        moves = self.board.position.moves[: -1 if self.board.position.has_last_move else None]
        self._task.stop()
        self.step = min(self.step, len(moves))
        self.board.set(self.review.position_after(moves))

    def on_forward(self) -> None:
        self.go_to(self.step + 1)

    def on_survey(self) -> None:
        self.surveying = not self.surveying

    def marks(self) -> Marks:
        position = self.board.position
        if self.surveying:
            surveys = (self.board.game.teacher.survey(position, side) for side in (0, 1))
            return tuple(mark for each in surveys if each for mark in each.marks)
        if self.exploring or self.step == len(self.review.moves):
            return ()
        return move_marks(position, self.review.moves[self.step])

    def words(self) -> Words:
        review, board, position = self.review, self.board, self.board.position
        if position.outcome:
            return Words(result_words(position.outcome, board.seats), board.ending_words())
        turn = turn_words(board.seats[position.mover])
        if self.surveying:
            surveys = (
                (seat, board.game.teacher.survey(position, seat.side)) for seat in board.seats
            )
            # Translators: {name} is a player, and {facts} is two short sentences about them.
            lines = (_("{name}: {facts}", name=s.name, facts=it.words) for s, it in surveys if it)
            return Words(turn, "\n".join(lines))
        if not self.exploring and self.step < len(review.moves):
            return (
                self._on_move(self.step + 1) if review.is_proved(self.step + 1) else super().words()
            )
        score, best = review.score(position), review.best_move(position)
        if score is None:
            return super().words()
        advice = _("A best move: {move}.", move=board.game.view.move_name(best)) if best else ""
        return Words(turn, sentences(prospects_words(position, score, board.seats), advice))

    def buttons(self) -> Content:
        review, position, number = self.review, self.board.position, self.step + 1
        more = self.step < len(review.moves)
        if self.exploring:
            label = _("Back to the game") if review.numbers() else _("Start over")
            middle = tool("undo", label, "step", value=self.step, data_key="return")
        else:
            faulty = more and (review.slip(number) or review.verdict(number) == "mistake")
            middle = tool(
                "hint", _("Show why"), "why", value=number, enabled=bool(faulty), data_key="why"
            )
        survey = tool("ahead", _("Threats"), "survey", aria_pressed=flag(self.surveying))
        plan = tool("hint", _("Plan"), "plan", enabled=not position.outcome)
        forward = icon_button("next", _("Next move"), "forward", enabled=more, data_focus=True)
        return (
            icon_button("back", _("Previous move"), "back", enabled=position.has_last_move),
            middle if review.numbers() or self.exploring else None,
            plan if review.game.teacher.plans and not review.numbers() else None,
            survey if review.game.teacher.survey(position, 0) else None,
            tool("play", _("Play from here"), "play_on", enabled=not position.outcome),
            forward if review.numbers() else None,
        )

    def _play(self, position: GameState) -> None:
        async def play() -> None:
            await self.board.show(position)

        self._task.start(play())

    def _on_move(self, number: int) -> Words:
        review = self.review
        before, (best, played) = review.line[number - 1], review.scores(number)
        what = effect_words(review.game, before, review.moves[number - 1], played)
        if review.slip(number):
            return Words(_("Move {number} was a slip", number=number), move_words(review, number))
        if not (effect := review.effect(number)):
            lost = _("Move {number} held out longest", number=number)
            return Words(lost if best < 0 else _("Move {number} was best", number=number), what)
        better = review.best_move(before)
        advice = effect_words(review.game, before, better, best) if better else ""
        return Words(_(HEADLINES[effect], number=number), sentences(what, advice))
