"""What the coach says. It speaks only of what has been proved, and counts a player's own moves."""

from typing import Any

from pocketgames.base.text import N_, _, ngettext, sentences
from pocketgames.coach.hints import Hint
from pocketgames.coach.review import Review
from pocketgames.coach.slips import distance, loses_visibly
from pocketgames.coach.summary import Moment, Summary
from pocketgames.core.game import Game
from pocketgames.core.scores import Value, own_moves, value_of
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState, Move

REASONS = {
    # Translators: {move} is "Column 4" or a square such as "b2", here and wherever it is used.
    "wins": N_("{move} wins at once."),
    "two_threats": N_("{move} leaves two threats, and only one can be stopped."),
    "unstoppable": N_("{move} sets up a win that cannot be stopped."),
    "blocks": N_("{move} blocks a line."),
}
DECIDED_IT = N_("Your move {number} decided it."), N_("{name}’s move {number} decided it.")
ENDED_SOONER = (
    N_("The game was already lost, and your move {number} ended it sooner."),
    N_("The game was already lost, and {name}’s move {number} ended it sooner."),
)
MOMENTS = {
    # Translators: a slip is an oversight that a person could have seen coming.
    "slip": N_("A slip"),
    "mistake": N_("A turning point"),
    "hasty": N_("A way to last longer"),
    "best": N_("Your best moment"),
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


def hint_words(game: Game[Any], position: GameState, hint: Hint) -> str:
    """A distant loss is not spoken of: it would tell a beginner only that all is lost."""
    name = game.view.move_name(hint.move)
    if hint.score < 0 and distance(hint.score, position) <= 2:
        return _("No move can hold off the loss now.")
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


def moment_name(review: Review, moment: Moment) -> str:
    explanation = review.explanation(moment.number) if moment.kind == "slip" else None
    if explanation and explanation.voice != "missed":
        return review.game.teacher.name(explanation)
    return _("A win missed") if review.slip(moment.number) == "missed" else _(MOMENTS[moment.kind])


def summary_words(review: Review, summary: Summary, seats: Seats) -> str:
    """How the game was decided."""
    end = review.line[-1]
    told = summary.story.explanations if summary.story else ()
    story = sentences(*map(review.game.teacher.words, told))
    if number := summary.deciding_slip:
        loser = seats[review.line[number - 1].mover]
        yours, theirs = ENDED_SOONER if review.was_doomed(number) else DECIDED_IT
        when = _(yours if loser.is_you else theirs, name=loser.name, number=number)
        return sentences(when, story if summary.story else move_words(review, number))
    if summary.story is None:
        ending = review.game.view.ending_words(end, seats) if end.outcome else ""
        faulty = any(review.slip(n) or review.verdict(n) == "mistake" for n in review.numbers())
        return sentences(ending, "" if faulty else _("There were no slips or mistakes."))
    return f"{story or review.game.view.ending_words(end, seats)}\n{_since(review, summary, seats)}"


def _since(review: Review, summary: Summary, seats: Seats) -> str:
    teacher, number, outcome = review.game.teacher, summary.lost_since or 0, review.line[-1].outcome
    if number > teacher.opening_moves:
        return _("After move {number}, best play could no longer save the game.", number=number)
    assert outcome and outcome.winner is not None
    first_moves = review.moves[1 - outcome.winner :: 2][:2]
    advice = _(teacher.opening_advice)
    if set(first_moves) <= set(teacher.central_moves):  # The loser has done that already.
        advice = _("To make it harder next time, block a line while it holds only two.")
    decided = _("Against best play, it was decided in the opening.")
    return decided if seats[outcome.winner].is_you else sentences(decided, advice)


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
