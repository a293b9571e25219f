"""The one parser of what people type or paste, for the page, the commands and Python.

It tells the text's shape first: a link, a drawn board, or else moves. Then it reads that strictly.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pocketgames.core.game import Game, variants_of
from pocketgames.core.state import GameState, IllegalMove, P
from pocketgames.notation.boards import BadBoard, WrittenBoard, read_board, why_no_board
from pocketgames.notation.drawings import grid_in, is_drawing, rows_in
from pocketgames.notation.friend_links import BadToken, latest_link, read_token
from pocketgames.notation.links import PONS_PARAMETER, Link, find_link, game_of
from pocketgames.notation.records import COMMENT, LONGEST_QUOTE, read_record, tokens_of, with_given

LONGEST_TEXT = 10_000  # Characters: room for a message, and a link with its trackers.
MOST_DIGITS = 3  # In a number of moves.
NO_LINK = Link([], {})
Games = Collection[Game[Any]]


class Parsed(NamedTuple):
    """What a text holds, and of which game."""

    game: Game[Any]
    found: GameState | WrittenBoard | IllegalMove | None  # None is a link that holds no position.
    link: Link = NO_LINK


class NotARecord(IllegalMove):
    """Text that is not made of this game's moves. It may be `other`'s, or a link without any."""

    def __init__(self, error: IllegalMove, game: Game[Any], other: Game[Any] | None = None) -> None:
        super().__init__(error.at, error.reason, error.explanation, error.move)
        self.other = other
        self.advice = f"A record looks like {game.notation.example}."
        if other:
            self.advice = f"That is a game of {other.name} ({other.key})."

    def __str__(self) -> str:
        return f"{super().__str__()} {self.advice}"

    def __reduce__(self) -> tuple[Any, ...]:
        return IllegalMove, self.args  # A process pool sends it back, and games do not pickle.


def parse(text: str, game: Game[Any], games: Games, from_zero: bool = False) -> Parsed:
    """A record's position, a board, a link, or why not. A link or a board may be another game's."""
    link = NO_LINK
    try:
        if len(text) > LONGEST_TEXT:
            why = f"the text is longer than {LONGEST_TEXT:,} characters"
            raise IllegalMove(1, game.notation.not_a_move, why)
        text = COMMENT.sub("", text)
        found = latest_link(text, games) or find_link(text)
        if found:
            link = found
            game = game_of(link, games) or game
            return Parsed(game, _linked(game, link, games), link)
        # Counted from 0, a record may have the very digits of a smaller game's board.
        candidates = [game] if from_zero else [game, *games]
        with_boards = [candidate for candidate in candidates if candidate.retrace]
        for candidate in with_boards:
            if grid_in(candidate, text):
                game = candidate
                return Parsed(game, read_board(game, text))
        if game.retrace and is_drawing(game, text):
            # A broken board is measured against the game whose rows it has.
            game = next((other for other in with_boards if len(rows_in(other, text)) > 1), game)
            raise why_no_board(game, text)
        return Parsed(game, read_moves(game, text, games, from_zero))
    except IllegalMove as error:
        return Parsed(game, error, link)


def parse_as(
    game: Game[P], text: str, games: Games, from_zero: bool = False
) -> GameState | WrittenBoard:
    """Parse a text where only a position or board of this game will do. Raises IllegalMove."""
    named, found, _link = parse(text, game, games, from_zero)
    if named is not game and isinstance(found, WrittenBoard | BadBoard):
        raise BadBoard("size", f"it is a board of {named.name} ({named.key})")
    if named is not game:
        raise NotARecord(
            IllegalMove(1, game.notation.not_a_move, "it belongs to another game"), game, named
        )
    if found is None:
        why = "that link holds no moves, or has been cut off"
        raise NotARecord(IllegalMove(1, game.notation.not_a_move, why), game)
    if isinstance(found, IllegalMove):
        raise found
    return found


def read_moves(game: Game[P], record: str, games: Games, from_zero: bool = False) -> P:
    """The position after a record. Raises IllegalMove, which names any game that fits better."""
    for other in variants_of(game, games):
        # Without its signs, a variant's move would pass for three of this game's.
        for number, move in enumerate(tokens_of(other, record), start=1):
            has_slide = "-" in move and "/" in move
            if number > 1 and has_slide:  # At the first move there is no piece to slide.
                why = f"{move[:LONGEST_QUOTE]!r} has a slide"
                raise NotARecord(IllegalMove(number, game.notation.not_a_move, why), game, other)
    try:
        return read_record(game, record, from_zero)
    except IllegalMove as error:
        if error.reason != game.notation.not_a_move:
            raise
        others = (other for other in games if other is not game and _can_play(other, record, games))
        raise NotARecord(error, game, next(others, None)) from None


def with_given_in(game: Game[P], query: Mapping[str, str], position: P) -> P:
    """The position, with as many moves marked as made up as the link's `from` says."""
    given = query.get("from", "")[:MOST_DIGITS]
    if not (game.retrace and given.isdecimal()):
        return position
    return with_given(position, min(int(given), position.ply))


def _linked(game: Game[P], link: Link, games: Games) -> GameState | WrittenBoard | None:
    """The position or board that a link holds, if any. Raises IllegalMove."""
    if link.path[1:] == ["friend"]:
        with suppress(BadToken):
            return read_token(game, link.query).position
    if "board" in link.query and game.retrace:
        squares, by_colour = read_board(game, link.query["board"] or game.start.board)
        # While a board is being set up, x is the first colour, though the other may have started.
        is_being_set_up = link.path[1:] == ["setup"]
        second_colour_started = is_being_set_up and squares.count("o") > squares.count("x")
        return WrittenBoard(squares, by_colour or second_colour_started)
    record = link.query.get("moves", link.query.get(PONS_PARAMETER))
    if record is None:
        return None
    return with_given_in(game, link.query, read_moves(game, record, games))


def _can_play(game: Game[Any], record: str, games: Games) -> bool:
    """Whether the record is at least one legal move of that game."""
    variants = variants_of(game, games)
    with suppress(IllegalMove):
        return bool(read_moves(game, record, variants).ply)
    return False
