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
from pocketgames.notation.records import COMMENT, read_record, tokens_of, with_given

LONGEST_TEXT = 10_000  # Characters: room for a message, and a link with its trackers.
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
        if found := latest_link(text, games) or find_link(text):
            link, game = found, game_of(found, games) or game
            return Parsed(game, _linked(game, link, games), link)
        # Counted from 0, a record may have the very digits of a smaller game's board.
        with_boards = [each for each in ((game,) if from_zero else (game, *games)) if each.retrace]
        for each in with_boards:
            if grid_in(each, text):
                game = each
                return Parsed(game, read_board(game, text))
        if game.retrace and is_drawing(game, text):
            # A broken board is measured against the game whose rows it has.
            game = next((each for each in with_boards if len(rows_in(each, text)) > 1), game)
            raise why_no_board(game, text)
        return Parsed(game, read_moves(game, text, games, from_zero))
    except IllegalMove as error:
        return Parsed(game, error, link)


def parse_as(
    game: Game[P], text: str, games: Games, from_zero: bool = False
) -> GameState | WrittenBoard:
    """The same, where only a position of this game will do. Raises IllegalMove."""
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
            if number > 1 and "-" in move and "/" in move:
                error = IllegalMove(number, game.notation.not_a_move, f"{move[:12]!r} has a slide")
                raise NotARecord(error, game, other)
    try:
        return read_record(game, record, from_zero)
    except IllegalMove as error:
        if error.reason != game.notation.not_a_move:
            raise
        others = (each for each in games if each is not game and _can_play(each, record, games))
        raise NotARecord(error, game, next(others, None)) from None


def with_given_in(game: Game[P], query: Mapping[str, str], position: P) -> P:
    """With the moves that a link's `from` calls made up."""
    given = query.get("from", "")[:3]
    is_given = game.retrace and given.isdecimal()
    return with_given(position, min(int(given), position.ply)) if is_given else position


def _linked(game: Game[P], link: Link, games: Games) -> GameState | WrittenBoard | None:
    if link.path[1:] == ["friend"]:
        with suppress(BadToken):
            return read_token(game, link.query).position
    if "board" in link.query and game.retrace:
        squares, by_colour = read_board(game, link.query["board"] or game.start.board)
        # While a board is being set up, x is the first colour, though the other may have started.
        is_open = link.path[1:] == ["setup"] and squares.count("o") > squares.count("x")
        return WrittenBoard(squares, by_colour or is_open)
    record = link.query.get("moves", link.query.get(PONS_PARAMETER))
    if record is None:
        return None
    return with_given_in(game, link.query, read_moves(game, record, games))


def _can_play(game: Game[Any], record: str, games: Games) -> bool:
    variants = variants_of(game, games)
    with suppress(IllegalMove):
        return bool(read_moves(game, record, variants).ply)
    return False
