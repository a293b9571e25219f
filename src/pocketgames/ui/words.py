"""Exact scores and results in plain words. Distances count the player's own moves."""

from typing import Any

from pocketgames.base.text import N_, _, ngettext
from pocketgames.coach.hints import Hint
from pocketgames.core.game import Game
from pocketgames.core.scores import Value, own_moves, value_of
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import GameState, Move, Outcome

REASONS = {
    "wins": N_("{move} wins at once."),
    "two_threats": N_("{move} makes two threats, and only one can be stopped."),
    "unstoppable": N_("{move} sets up a line that cannot be stopped."),
    "blocks": N_("{move} blocks a line."),
}


def result_words(outcome: Outcome, seats: Seats) -> str:
    if outcome.winner is None:
        return _("It’s a draw")
    winner = seats[outcome.winner]
    return _("You win!") if winner.is_you else _("{name} wins", name=winner.name)


def turn_words(seat: Seat) -> str:
    return _("Your turn") if seat.is_you else _("{name}’s turn", name=seat.name)


def effect_words(game: Game[Any], position: GameState, move: Move, score: int) -> str:
    """What a move of that score does, if both sides play their best from then on."""
    name, moves = game.view.move_name(move), own_moves(score, position)
    if score == 0:
        # Translators: {move} is "Column 4" or a square such as "b2", here and wherever it is used.
        return _("{move} leads to a draw.", move=name)
    if value_of(score, position) == Value("win", 2):  # The loser's own move ends it.
        return _("{move} wins after any reply.", move=name)
    if moves == 1:
        return _(
            N_("{move} wins at once.") if score > 0 else N_("{move} loses at once."), move=name
        )
    if score > 0:
        return ngettext(
            "{move} wins in {count} move.", "{move} wins in {count} moves.", moves, move=name
        )
    return ngettext(
        "{move} loses in {count} move.", "{move} loses in {count} moves.", moves, move=name
    )


def hint_words(game: Game[Any], position: GameState, hint: Hint) -> str:
    if hint.reason:
        return _(REASONS[hint.reason], move=game.view.move_name(hint.move))
    return effect_words(game, position, hint.move, hint.score)
