"""Whose turn it is and who won, in words."""

from datetime import date

from pocketgames.base.text import _
from pocketgames.core.seat import Seat
from pocketgames.play.match import Match
from pocketgames.ui.host import Host


def turn_words(seat: Seat) -> str:
    return _("Your turn") if seat.is_you else _("{name}’s turn", name=seat.name)


def send_words(match: Match) -> str:
    return _("Send your move") if match.position.ply else _("Send the rematch")


def date_words(host: Host, stored: str) -> str:
    try:
        return host.date_words(date.fromisoformat(stored), "date")
    except ValueError:
        return stored
