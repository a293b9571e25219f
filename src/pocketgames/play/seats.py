"""Who sits where, for each kind of opponent."""

import re
import unicodedata
from typing import Any

from pocketgames.base.text import _, cached_in_language
from pocketgames.core.game import MATCHED, Game
from pocketgames.core.seat import Role, Seat, Seats
from pocketgames.core.state import FIRST, SECOND, Side

TWO_PLAYERS = "friend"  # The opponent when two people share the device, under its stored name.
BY_LINK = "link"  # The opponent when a friend is far away.

LONGEST_NAME = 24
UNPRINTED = ("Cc", "Cf", "Cs")  # Unicode's controls, formats and surrogates.
# Invisible, yet part of emoji, of some flags and of Persian spelling.
JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


def clean_name(text: str) -> str:
    """A name as one short line, without invisible characters."""
    line = " ".join(text.split())
    return "".join(filter(_belongs_in_name, line)).strip()[:LONGEST_NAME]


def _belongs_in_name(character: str) -> bool:
    # What is unassigned stays: it may be an emoji that is newer than our Unicode tables.
    return unicodedata.category(character) not in UNPRINTED or bool(JOINERS.match(character))


def opponents(game: Game[Any]) -> list[str]:
    return [*(level.key for level in game.bots()), TWO_PLAYERS]


def bot_or_default(game: Game[Any], *wanted: str | None) -> str:
    """The first of these opponents that is a bot, or else the one that a new player gets."""
    bots = (opponent for opponent in wanted if opponent and opponent != TWO_PLAYERS)
    return next(bots, MATCHED if game.matched else game.levels[0].key)


def opponent_name(game: Game[Any], opponent: str) -> str:
    if opponent == TWO_PLAYERS:
        return _("Two players")
    if opponent == BY_LINK:
        return _("Friend")
    names = {level.key: level.name for level in game.bots()}
    return _(names[opponent]) if opponent in names else _("Opponent")


@cached_in_language
def seats_for(
    game: Game[Any],
    first_colour: int = 0,
    you: Side | None = None,
    opponent: str | None = None,
    name: str = "",
) -> Seats:
    """The two seats of a match. A side that is neither yours nor a bot's goes by its colour."""

    def seat(side: Side) -> Seat:
        colour = side ^ first_colour
        if opponent != TWO_PLAYERS and side == you:
            return Seat(side, colour, "you", _("You"))
        if opponent is None or opponent == TWO_PLAYERS or you is None:
            return Seat(side, colour, "guest", _(game.view.colours[colour]))
        role: Role = "distant" if opponent == BY_LINK else "bot"
        return Seat(side, colour, role, name or opponent_name(game, opponent))

    return seat(FIRST), seat(SECOND)
