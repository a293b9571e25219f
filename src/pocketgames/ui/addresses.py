"""Reads and writes the part of the address after the #."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from pocketgames.core.game import Game
from pocketgames.core.records import read_record, write_record
from pocketgames.core.state import SIDE_NAMES, GameState, IllegalMove, Side
from pocketgames.play.match import Match, opponents

HOME = "#/"
LONGEST = 1000


class BadLink(ValueError):
    """The message is for the visitor."""


class Address(NamedTuple):
    path: list[str]
    query: Mapping[str, str]

    def position(self, game: Game[Any]) -> GameState:
        try:
            position: GameState = read_record(game, self.query.get("moves", ""))
        except IllegalMove as error:
            raise BadLink(str(error)) from None
        return position

    def choice(self, name: str, allowed: Sequence[str]) -> str | None:
        value = self.query.get(name, "").lower()
        if value and value not in allowed:
            options = f"{', '.join(allowed[:-1])} or {allowed[-1]}"
            raise BadLink(f"Its {name} is “{shortened(self.query[name])}”. It can be {options}.")
        return value or None

    def opponent(self, game: Game[Any]) -> str | None:
        return self.choice("opponent", opponents(game))

    def side(self) -> Side | None:
        name = self.choice("side", SIDE_NAMES)
        return None if name is None else SIDE_NAMES.index(name)

    def first_colour(self) -> int:
        return int(self.choice("colours", ("usual", "swapped")) == "swapped")


def read_address(text: str) -> Address:
    if len(text) > LONGEST:
        raise BadLink(f"It is too long: {len(text):,} characters, and the limit is {LONGEST:,}.")
    path, _, query = text.removeprefix("#").partition("?")
    parts = [part for part in path.lower().split("/") if part]
    return Address(parts, dict(parse_qsl(query, keep_blank_values=True)))


def page_of(game: Game[Any], page: str) -> str:
    return f"#/{game.key}/{page}"


def link_to(
    game: Game[Any],
    page: str,
    position: GameState,
    side: Side | None = None,
    first_colour: int = 0,
    **more: str | int | None,
) -> str:
    query = {
        "moves": write_record(game, position),
        **more,
        "side": None if side is None else SIDE_NAMES[side],
        "colours": "swapped" if first_colour else None,
    }
    given = {name: value for name, value in query.items() if value is not None}
    return f"{page_of(game, page)}?{urlencode(given)}"


def match_link(game: Game[Any], page: str, match: Match) -> str:
    side = match.side if match.against_bot else None
    opponent = match.opponent if page == "play" else None
    return link_to(game, page, match.position, side, match.first_colour, opponent=opponent)


def shortened(text: str) -> str:
    return text if len(text) <= 60 else text[:60] + "…"
