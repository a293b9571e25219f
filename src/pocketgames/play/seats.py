"""Who sits where, for each kind of opponent."""

from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import MATCHED, Game
from pocketgames.core.seat import Role, Seat, Seats
from pocketgames.core.state import FIRST, SECOND, Side

FRIEND = "friend"  # The opponent when two people share the device.
BY_LINK = "link"  # The opponent when a friend is far away.


def opponents(game: Game[Any]) -> list[str]:
    return [*(level.key for level in game.bots()), FRIEND]


def bot_or_default(game: Game[Any], *wanted: str | None) -> str:
    """The first of these opponents that is a bot, or else the one that a new player gets."""
    bots = (opponent for opponent in wanted if opponent and opponent != FRIEND)
    return next(bots, MATCHED if game.matched else game.levels[0].key)


def opponent_name(game: Game[Any], opponent: str) -> str:
    if opponent == FRIEND:
        return _("Two players")
    if opponent == BY_LINK:
        return _("Friend")
    names = {level.key: level.name for level in game.bots()}
    return _(names[opponent]) if opponent in names else _("Opponent")


def seats_for(
    game: Game[Any],
    first_colour: int = 0,
    you: Side | None = None,
    opponent: str | None = None,
    name: str = "",
) -> Seats:
    """A side that is neither yours nor a bot's goes by its colour."""

    def seat(side: Side) -> Seat:
        colour = side ^ first_colour
        if opponent != FRIEND and side == you:
            return Seat(side, colour, "you", _("You"))
        if opponent is None or opponent == FRIEND or you is None:
            return Seat(side, colour, "guest", _(game.view.colours[colour]))
        role: Role = "distant" if opponent == BY_LINK else "bot"
        return Seat(side, colour, role, name or opponent_name(game, opponent))

    return seat(FIRST), seat(SECOND)
