"""Short phrases that several screens use."""

from datetime import date
from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.ui.host import Host


def send_words(match: Match) -> str:
    return _("Send your move") if match.position.ply else _("Send the rematch")


def date_words(host: Host, stored: str) -> str:
    """A stored date, short enough for one line under a small board."""
    try:
        day = date.fromisoformat(stored)
    except ValueError:
        return stored
    return host.date_words(day, "short" if day.year == host.today().year else "figures")


def position_words(game: Game[Any]) -> str:
    """The words that go with a shared position."""
    return _("{game}: what would you play here?", game=_(game.name))


def game_words(game: Game[Any]) -> str:
    """The words that go with a shared game."""
    return _("{game}: see how this game went.", game=_(game.name))
