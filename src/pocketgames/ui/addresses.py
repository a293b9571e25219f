"""Reads and writes the part of the address after the #."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import urlencode

from pocketgames.base.text import _, sentences
from pocketgames.core.game import Game
from pocketgames.core.state import SIDE_NAMES, GameState, IllegalMove, Side
from pocketgames.notation.boards import BadBoard
from pocketgames.notation.links import Link, read_link
from pocketgames.notation.parser import LONGEST_TEXT, NotARecord, read_moves, with_given_in
from pocketgames.notation.records import has_zero, write_record
from pocketgames.play.match import Match
from pocketgames.play.seats import opponents
from pocketgames.play.series import Series

HOME = "#/"
COLOURS = ("usual", "swapped")
LONGEST = 1000  # Characters, in an address's path and values together.
LONGEST_QUOTE = 60  # Characters of a link that a message repeats.


class BadLink(ValueError):
    """An address that leads nowhere. Its message is for the visitor."""


class Address(NamedTuple):
    """An address of the page. Its methods read a parameter each, and raise BadLink."""

    path: list[str]
    query: Mapping[str, str]
    games: Collection[Game[Any]]

    def position(self, game: Game[Any], name: str = "moves") -> GameState:
        try:
            played = read_moves(game, self.query.get(name, ""), self.games)
        except IllegalMove as error:
            raise BadLink(refusal_words(game, error, self.query[name])) from None
        position: GameState = with_given_in(game, self.query, played)
        return position

    def choice(self, name: str, allowed: Sequence[str]) -> str | None:
        """A parameter that must be one of `allowed`, or None if it is absent."""
        value = self.query.get(name, "").lower()
        if value and value not in allowed:
            fields = {
                "name": name,
                "value": shortened(self.query[name]),
                "list": ", ".join(allowed),
            }
            # Translators: {name} and the items of {list} are parts of an address, left in English.
            raise BadLink(
                _("The link’s “{name}” is “{value}”. It must be one of: {list}.", **fields)
            )
        return value or None

    def number(self, name: str, most: int) -> int | None:
        """A parameter from 1 to `most`, or None if it is absent."""
        text = self.choice(name, [str(number) for number in range(1, most + 1)])
        return int(text) if text else None

    def day(self) -> date | None:
        try:
            return date.fromisoformat(self.query["date"]) if "date" in self.query else None
        except ValueError:
            raise BadLink(
                _("Its date should be written like this: {example}", example="2027-03-01")
            ) from None

    def opponent(self, game: Game[Any]) -> str | None:
        return self.choice("opponent", opponents(game))

    def side(self) -> Side | None:
        name = self.choice("side", SIDE_NAMES)
        return None if name is None else SIDE_NAMES.index(name)

    def first_colour(self) -> int:
        name = self.choice("colours", COLOURS)
        return 0 if name is None else COLOURS.index(name)


def read_address(text: str, games: Collection[Game[Any]]) -> Address:
    return address_of(read_link(text[:LONGEST_TEXT]), games)


def address_of(link: Link, games: Collection[Game[Any]]) -> Address:
    if sum(map(len, (*link.path, *link.query.values()))) > LONGEST:
        raise BadLink(_("It is too long. The limit is {limit} characters.", limit=LONGEST))
    return Address(link.path, link.query, games)


def refusal_words(game: Game[Any], error: IllegalMove, text: str) -> str:
    """Why the parser refused the text."""
    if error.reason == "ambiguous":
        return _("Part of this may not be a move. Write only the moves, with nothing between them.")
    if isinstance(error, BadBoard) and error.cause == "size":
        # Translators: {rows} and {columns} are 6 and 7, or 4 and 4.
        return _(
            "This board is the wrong size. It needs {rows} rows of {columns} squares.",
            rows=len(game.view.rows),
            columns=len(game.view.columns),
        )
    if isinstance(error, BadBoard) and error.cause == "several":
        return _("There is more than one board here. Paste just one.")
    if isinstance(error, BadBoard):
        return _("It is not clear which squares are whose. Write x, o, and a dot for an empty one.")
    zero = _("It has a 0. If its columns count from 0, add 1 to each.")
    return sentences(_illegal_move_words(game, error), zero if has_zero(game, text) else "")


def _illegal_move_words(game: Game[Any], error: IllegalMove) -> str:
    what = _("Move {number} is not possible.", number=error.at)
    if error.reason == "game_over":
        return sentences(what, _("The game was already over."))
    if not isinstance(error, NotARecord):
        return sentences(what, game.view.refusal_words(error))
    if error.other:
        return sentences(what, _("These are moves of {game}.", game=_(error.other.name)))
    form = _("A record looks like this: {example}", example=game.notation.example)
    return sentences(what, game.view.refusal_words(error) if error.move else "", form)


def page_of(game: Game[Any], page: str) -> str:
    return f"#/{game.key}/{page}"


def lesson_link(game: Game[Any], key: str) -> str:
    return f"{page_of(game, 'learn')}?lesson={key}"


def step_link(game: Game[Any], track: int, step: int) -> str:
    link = f"{page_of(game, 'road')}?step={step}"
    return f"{link}&climb={track}" if track else link


def day_link(game: Game[Any], day: date | None) -> str:
    """The address of a day's puzzle, or else of today's."""
    link = page_of(game, "puzzle")
    return f"{link}?date={day}" if day else link


def link_to(
    game: Game[Any],
    page: str,
    position: GameState,
    side: Side | None = None,
    first_colour: int = 0,
    /,
    **more: str | int | None,
) -> str:
    """The address of a position on one of a game's pages. `more` adds parameters."""
    query = {
        "moves": write_record(game, position),
        "from": position.given or None,
        **more,
        "side": None if side is None else SIDE_NAMES[side],
        "colours": "swapped" if first_colour else None,
    }
    written = {name: value for name, value in query.items() if value is not None}
    return f"{page_of(game, page)}?{urlencode(written)}"


def board_link(game: Game[Any], page: str, board: str, first_colour: int | None = None) -> str:
    """The address of a board that has no record. The colour tells who started.

    An empty square is written as 0, since a link loses its last dots.
    """
    colours = "" if first_colour is None else f"&colours={COLOURS[first_colour]}"
    return f"{page_of(game, page)}?board={board.replace('.', '0')}{colours}"


def match_link(game: Game[Any], page: str, match: Match, **more: int | None) -> str:
    side = match.side if match.you else None
    names_opponent = match.opponent in opponents(game) and (page == "play" or match.you)
    opponent = match.opponent if names_opponent else None
    return link_to(game, page, match.position, side, match.first_colour, opponent=opponent, **more)


def friend_link(series: Series, own: bool = False) -> str:
    """The address of a game by link: to send to the friend or, with `own`, to open here."""
    return f"{page_of(series.latest.game, 'friend')}?{urlencode(series.link(own).query())}"


def shortened(text: str) -> str:
    """Text from a link, cut to a length that a message can quote."""
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
