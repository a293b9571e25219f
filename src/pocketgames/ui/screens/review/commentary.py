"""The words under a review's board, in each mode."""

from pocketgames.base.text import N_, _, ngettext, sentences
from pocketgames.coach.review import Review
from pocketgames.coach.summary import Summary
from pocketgames.coach.words import effect_words, move_words, summary_words
from pocketgames.core.scores import own_moves, result_of
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words
from pocketgames.ui.screens.review.modes import Drilling, Showing
from pocketgames.ui.screens.trainer import Asking, Refuted, Solved
from pocketgames.ui.words import result_words, turn_words

CHANGES = {
    ("win", "draw"): N_("Move {number} turned a win into a draw"),
    ("win", "loss"): N_("Move {number} turned a win into a loss"),
    ("draw", "loss"): N_("Move {number} turned a draw into a loss"),
}


def working() -> Words:
    return Words(_("Thinking"), mood="busy")


def on_summary(review: Review, summary: Summary | None, seats: Seats) -> Words:
    outcome = review.line[-1].outcome
    if summary is None:
        return working()
    headline = result_words(outcome, seats) if outcome else _("The game is not over")
    return Words(headline, summary_words(review, summary, seats))


def on_move(review: Review, number: int) -> Words:
    if not review.is_proved(number):
        return working()
    before, (best, played) = review.line[number - 1], review.scores(number)
    effect = effect_words(review.game, before, review.moves[number - 1], played)
    if review.slip(number):
        return Words(_("Move {number} was a slip", number=number), move_words(review, number))
    if played == best:
        return Words(_("Move {number} was best", number=number), effect)
    better = review.best_move(before)
    advice = effect_words(review.game, before, better, best) if better else ""
    same = N_("Move {number} did not change the result")
    headline = CHANGES.get((result_of(best), result_of(played)), same)
    return Words(_(headline, number=number), sentences(effect, advice))


def on_position(review: Review, board: Board) -> Words:
    position, score = board.position, review.score(board.position)
    if position.outcome:
        return Words(result_words(position.outcome, board.seats), board.ending_words())
    if score is None:
        return working()
    return Words(turn_words(board.seats[position.mover]), _prospects(position, score, board.seats))


def on_drill(review: Review, mode: Drilling, seats: Seats) -> Words:
    before, game = review.line[mode.step], review.game
    match mode.trainer.mode:
        case Asking(shown) if shown:
            answer = _("{move} is the move.", move=game.view.move_name(shown))
            return Words(_("Find a better move"), answer)
        case Asking():
            seat, number = seats[before.mover], mode.step + 1
            if seat.is_you:
                return Words(
                    _("Find a better move"), _("This was your move {number}.", number=number)
                )
            whose = _("This was {name}’s move {number}.", name=seat.name, number=number)
            return Words(_("Find a better move"), whose)
        case Refuted(words):
            return Words(_("Not that one"), words)
        case Solved():
            name = game.view.move_name(mode.trainer.exercise.line[0])
            praise = _("{move} is better than the move in the game.", move=name)
            return Words(_("That works!"), praise, "win")
    return Words(mode.trainer.board.caption)


def on_showing(review: Review, mode: Showing, board: Board) -> Words:
    if mode.demonstrator is None:
        return working()
    number, teacher = mode.step + 1, review.game.teacher
    words, explanation = mode.demonstrator.words, mode.demonstrator.explanation
    if not (words or mode.whole_story):
        words = move_words(review, number)
    if explanation and not mode.demonstrator.skipped:
        return Words(board.caption or teacher.name(explanation), words)
    if board.position.outcome and not board.moving:
        return Words(
            result_words(board.position.outcome, board.seats), words or board.ending_words()
        )
    return Words(board.caption or _("Watch the board"), words)


def _prospects(position: GameState, score: int, seats: Seats) -> str:
    if score == 0:
        return _("With best play it is a draw.")
    winner, moves = seats[position.mover ^ (score < 0)], own_moves(score, position)
    if winner.is_you:
        return ngettext(
            "With best play, you win within {count} move.",
            "With best play, you win within {count} moves.",
            moves,
        )
    return ngettext(
        "With best play, {name} wins within {count} move.",
        "With best play, {name} wins within {count} moves.",
        moves,
        name=winner.name,
    )
