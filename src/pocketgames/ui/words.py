"""Whose turn it is and who won, in words."""

from pocketgames.base.text import _
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import Outcome
from pocketgames.play.match import Match


def result_words(outcome: Outcome, seats: Seats) -> str:
    if outcome.winner is None:
        return _("It’s a draw")
    winner = seats[outcome.winner]
    # Translators: {name} is a level such as "Master", a colour such as "Red", or a friend's name.
    return _("You win!") if winner.is_you else _("{name} wins", name=winner.name)


def turn_words(seat: Seat) -> str:
    return _("Your turn") if seat.is_you else _("{name}’s turn", name=seat.name)


def send_words(match: Match) -> str:
    return _("Send your move") if match.position.ply else _("Send the rematch")
