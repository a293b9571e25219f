"""What a review says: a headline and a detail. It speaks only of what has been proved."""

from pocketgames.coach.review import Review, verdict_of
from pocketgames.core.scores import result_of
from pocketgames.core.state import GameState, Move, Side
from pocketgames.ui.board import Board
from pocketgames.ui.parts import sentence
from pocketgames.ui.words import change, effect, span, would_have

WORKING = "Working it out…"


class Commentary:
    def __init__(self, review: Review, table: Board, side: Side | None) -> None:
        self.review = review
        self.table = table
        self.side = side
        self.name_of = table.game.view.move_name

    def on_move(self, number: int) -> tuple[str, str]:
        before, move = self.review.line[number - 1], self.review.moves[number - 1]
        best, score = self.review.score(before), self.review.move_score(before, move)
        played = f"{self._who(before.mover)} played {self.name_of(move)}"
        if best is None or score is None:
            return f"Move {number}", f"{played}. {WORKING}"
        verdict = verdict_of(best, score)
        if verdict == "best":
            return f"Move {number} was best.", f"{played}, which {effect(score, before)}."
        better = self.review.best_move(before)
        advice = f"{sentence(self.name_of(better))} {would_have(best, before)}." if better else ""
        if verdict == "good":
            kept = "kept the win" if score > 0 else "did not change the result"
            return f"Move {number} {kept}.", f"{played}, which {effect(score, before)}. {advice}"
        return f"Move {number} {change(best, score)}.", f"{played}. {advice}"

    def on_position(self, position: GameState, on_record: bool) -> tuple[str, str]:
        if outcome := position.outcome:
            headline = "A draw." if outcome.winner is None else f"{self._who(outcome.winner)} won."
            detail = self.table.game.view.ending_words(position, self.table.first_colour)
        else:
            who = self._who(position.mover)
            headline = "Your move." if who == "You" else f"{who} to move."
            detail = self._prospects(position)
        if not on_record:
            return f"Trying it out. {headline}", detail
        if not self.review.complete:
            return headline, WORKING
        flawless = position.ply and not self.review.mistakes()
        return headline, f"{detail} Nobody made a mistake." if flawless else detail

    def on_drill(self, number: int, guess: Move | None, given: bool) -> tuple[str, str]:
        before, move = self.review.line[number - 1], self.review.moves[number - 1]
        best = self.review.score(before) or 0
        goal = "wins" if best > 0 else "holds the draw"
        if guess is None:
            played = f"{self._who(before.mover)} played {self.name_of(move)} here."
            return f"Move {number}: find a better one.", f"{played} Another move {goal}."
        name, score = sentence(self.name_of(guess)), self.review.move_score(before, guess)
        if score is None:
            return f"{name}?", WORKING
        if result_of(score) == result_of(best):
            return "Here is one." if given else "That works.", f"{name} {effect(score, before)}."
        return "Not that one.", f"{name} {effect(score, before)}. Another move {goal}."

    def _prospects(self, position: GameState) -> str:
        score = self.review.score(position)
        if score is None:
            return WORKING
        if score == 0:
            return "With best play it is a draw."
        who = self._who(position.mover)
        verb = ("win" if score > 0 else "lose") + ("" if who == "You" else "s")
        return f"{who} {verb} {span(score, position)}, with best play."

    def _who(self, side: Side) -> str:
        return "You" if side == self.side else self.table.colour_name(side)
