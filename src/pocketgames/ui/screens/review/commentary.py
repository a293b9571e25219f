"""What a review says. It speaks only of what has been proved."""

from pocketgames.base.text import N_, _, ngettext, sentences
from pocketgames.coach.review import Review, verdict_of
from pocketgames.core.scores import own_moves, result_of
from pocketgames.ui.board import Board
from pocketgames.ui.parts import Words
from pocketgames.ui.words import effect_words, result_words, turn_words

CHANGES = {
    ("win", "draw"): N_("Move {number} turned a win into a draw"),
    ("win", "loss"): N_("Move {number} turned a win into a loss"),
    ("draw", "loss"): N_("Move {number} turned a draw into a loss"),
}


def on_move(review: Review, number: int) -> Words:
    before, move = review.line[number - 1], review.moves[number - 1]
    best, score = review.score(before), review.move_score(before, move)
    if best is None or score is None:
        return Words(_("Move {number}", number=number), _("Working it out…"))
    played = effect_words(review.game, before, move, score)
    if verdict_of(best, score) == "best":
        return Words(_("Move {number} was best", number=number), played)
    better = review.best_move(before)
    advice = effect_words(review.game, before, better, best) if better else ""
    headline = CHANGES.get((result_of(best), result_of(score)), N_("Move {number} kept the result"))
    return Words(_(headline, number=number), sentences(played, advice))


def on_position(review: Review, board: Board) -> Words:
    position, score = board.position, review.score(board.position)
    if position.outcome:
        return Words(result_words(position.outcome, board.seats), board.ending_words())
    headline = turn_words(board.seats[position.mover])
    if not score:
        return Words(
            headline, _("Working it out…") if score is None else _("With best play it is a draw.")
        )
    winner = board.seats[position.mover if score > 0 else 1 - position.mover]
    moves = own_moves(score, position)
    if winner.is_you:
        detail = ngettext(
            "With best play, you win in {count} move.",
            "With best play, you win in {count} moves.",
            moves,
        )
    else:
        detail = ngettext(
            "With best play, {name} wins in {count} move.",
            "With best play, {name} wins in {count} moves.",
            moves,
            name=winner.name,
        )
    return Words(headline, detail)
