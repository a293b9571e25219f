"""What the coach says. It speaks only of what has been proved, and counts a player's own moves."""

from typing import Any

from pocketgames.base.text import N_, _, ngettext, sentences
from pocketgames.coach.hints import Hint
from pocketgames.coach.review import Review
from pocketgames.coach.slips import distance, loses_visibly
from pocketgames.core.game import Game
from pocketgames.core.scores import Value, own_moves, value_of
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import GameState, Move, Outcome

REASONS = {
    # Translators: {move} is "Column 4" or a square such as "b2", here and wherever it is used.
    "wins": N_("{move} wins at once."),
    "two_threats": N_("{move} leaves two threats, and only one can be stopped."),
    "unstoppable": N_("{move} sets up a win that cannot be stopped."),
    "blocks": N_("{move} blocks a line."),
}


def effect_words(game: Game[Any], position: GameState, move: Move, score: int) -> str:
    """What a move of that score does."""
    name, moves = game.view.move_name(move), own_moves(score, position)
    if score == 0:
        return _("{move} leads to a draw, with best play.", move=name)
    if value_of(score, position) == Value("win", 2):  # The loser's own move ends it.
        return _("{move} wins after any reply.", move=name)
    if moves == 1:
        return (
            _("{move} wins at once.", move=name)
            if score > 0
            else _("{move} loses at once.", move=name)
        )
    if score > 0:
        return ngettext(
            "{move} wins in {count} move, with best play.",
            "{move} wins in {count} moves, with best play.",
            moves,
            move=name,
        )
    return ngettext(
        "{move} loses in {count} move, with best play.",
        "{move} loses in {count} moves, with best play.",
        moves,
        move=name,
    )


def pointer_words(game: Game[Any], hint: Hint) -> str:
    """A hint's first step."""
    if hint.plan:
        you = Seat(1 - hint.plan.position.mover, 0, "you", "")
        return sentences(_("The right move starts a plan that wins."), hint.plan.words(you, False))
    return game.teacher.words(hint.pointer) if hint.pointer else ""


def hint_words(game: Game[Any], position: GameState, hint: Hint) -> str:
    """A distant loss is not spoken of: it would tell a beginner only that all is lost."""
    name = game.view.move_name(hint.move)
    if hint.score < 0 and distance(hint.score, position) <= 2:
        return _("No move can hold off the loss now.")
    if hint.plan:
        return _("{move} starts the plan.", move=name)
    if hint.reason:
        return _(REASONS[hint.reason], move=name)
    if hint.score >= 0:
        return effect_words(game, position, hint.move, hint.score)
    if loses_visibly(hint.score, position):
        return _("{move} holds out longest.", move=name)
    return _("{move} is a strong move here.", move=name)


def move_words(review: Review, number: int) -> str:
    """The pattern of a proved move or, when no name fits, what is proved."""
    if explanation := review.explanation(number):
        return review.game.teacher.words(explanation)
    before, move = review.line[number - 1], review.moves[number - 1]
    return effect_words(review.game, before, move, review.scores(number)[1])


def prospects_words(position: GameState, score: int, seats: Seats) -> str:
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


def result_words(outcome: Outcome, seats: Seats) -> str:
    if outcome.winner is None:
        return _("It’s a draw")
    winner = seats[outcome.winner]
    # Translators: {name} is a level such as "Master", a colour such as "Red", or a friend's name.
    return _("You win!") if winner.is_you else _("{name} wins", name=winner.name)
