"""Sides, results and exact values in words. A distance counts a player's own moves."""

from typing import Any

from pocketgames.base.text import _, ngettext
from pocketgames.core.game import Game
from pocketgames.core.scores import Value, own_moves, value_of
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import GameState, Move, Outcome


def colour_name(game: Game[Any], seat: Seat) -> str:
    """The name of a seat's colour. The coach uses it since a child can find it on the board."""
    return _(game.view.colours[seat.colour])


def effect_words(game: Game[Any], position: GameState, move: Move, score: int) -> str:
    """What a move of that score does."""
    name = game.view.move_name(move)
    moves = own_moves(score, position)
    value = value_of(score, position)
    if score == 0:
        # Translators: {move} is "Column 4" or a square such as "b2", here and wherever it is used.
        return _("{move} leads to a draw, with best play.", move=name)
    if value == Value("win", 2):  # The loser's own move ends it.
        return _("{move} wins after any reply.", move=name)
    if value == Value("loss", 2):
        return _("{move} lets the other side win at once.", move=name)
    if moves == 1 and score > 0:
        return _("{move} wins at once.", move=name)
    if moves == 1:
        return _("{move} loses at once.", move=name)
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


def outlook_words(position: GameState, score: int, seats: Seats) -> str:
    """How a position of that score ends with best play."""
    if score == 0:
        return _("With best play it is a draw.")
    winner = seats[position.mover if score > 0 else 1 - position.mover]
    moves = own_moves(score, position)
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
