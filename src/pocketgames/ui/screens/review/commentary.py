"""The words under a review's board, in each mode."""

from pocketgames.base.text import N_, _, sentences
from pocketgames.coach.review import Review
from pocketgames.coach.summary import Summary
from pocketgames.coach.words import effect_words, move_words, prospects_words, summary_words
from pocketgames.core.scores import result_of
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState, Move
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words
from pocketgames.ui.screens.review.modes import Drilling, Showing
from pocketgames.ui.screens.trainer import Asking, Refuted, Solved
from pocketgames.ui.words import result_words, turn_words

YOUR_MOVE = N_("{move} was your move {number}.")
THEIR_MOVE = N_("{move} was {name}’s move {number}.")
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
    return Words(
        turn_words(board.seats[position.mover]), prospects_words(position, score, board.seats)
    )


def on_drill(review: Review, mode: Drilling, seats: Seats) -> Words:
    before, game = review.line[mode.step], review.game
    match mode.trainer.mode:
        case Asking(shown) if shown:
            answer = _("{move} is the move.", move=game.view.move_name(shown))
            return Words(_("Find a better move"), answer)
        case Asking():
            seat, move = seats[before.mover], game.view.move_name(review.moves[mode.step])
            whose = YOUR_MOVE if seat.is_you else THEIR_MOVE
            played = _(whose, move=move, name=seat.name, number=mode.step + 1)
            return Words(_("Find a better move"), played)
        case Refuted(words):
            return Words(_("Not that one"), words)
        case Solved():
            return _on_better_move(review, before, mode.trainer.attempt.line[0])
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


def _on_better_move(review: Review, before: GameState, move: Move) -> Words:
    """It avoids the slip, and may still give the result away."""
    game, score = review.game, review.move_score(before, move)
    best, best_move = review.score(before), review.best_move(before)
    if score is None or best is None or best_move is None:
        return working()
    praise = _("{move} is better than the move in the game.", move=game.view.move_name(move))
    if result_of(score) == result_of(best):
        return Words(_("That works!"), praise, "win")
    more = effect_words(game, before, best_move, best)
    return Words(_("Better, but not the best"), sentences(praise, more))
