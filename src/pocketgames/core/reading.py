"""The one reader of what people type or paste: a record, or a message with a link in it."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from pocketgames.core.boards import is_board, reach, read_board
from pocketgames.core.game import Game
from pocketgames.core.links import PONS_PARAMETER, Link, find_link
from pocketgames.core.records import read_record, tokens_of, with_given
from pocketgames.core.state import IllegalMove, P


class NotARecord(IllegalMove):
    """Text that is not made of this game's moves. It may be `other`'s, or a link without any."""

    def __init__(self, error: IllegalMove, game: Game[Any], other: Game[Any] | None = None) -> None:
        super().__init__(error.at, error.reason, error.explanation, error.move)
        self.other = other
        self.advice = f"A record looks like {game.record_example}."
        if other:
            self.advice = f"That is a game of {other.name} ({other.key})."

    def __str__(self) -> str:
        return f"{super().__str__()} {self.advice}"

    def __reduce__(self) -> tuple[Any, ...]:
        return IllegalMove, self.args  # A process pool sends it back, and games do not pickle.


def game_of(link: Link, games: Iterable[Game[Any]]) -> Game[Any] | None:
    if PONS_PARAMETER in link.query:
        return next((game for game in games if game.in_pons_notation), None)
    return next((game for game in games if link.path[:1] == [game.key]), None)


def record_in(link: Link) -> str | None:
    return link.query.get("moves", link.query.get(PONS_PARAMETER))


async def read_text_or_board(
    game: Game[P], text: str, games: Iterable[Game[Any]], from_zero: bool = False
) -> P:
    link = find_link(text)
    if link and "board" in link.query and game_of(link, games) is game:
        return await reach(game, read_board(game, link.query["board"]))
    if is_board(text):
        return await reach(game, read_board(game, text))
    return read_text(game, text, games, from_zero)


def has_zero(game: Game[Any], record: str) -> bool:
    """Then it may count its columns from 0. Without one, nothing could tell."""
    return (
        game.in_pons_notation
        and not find_link(record)
        and "0" in islice(tokens_of(game, record), 100)
    )


def given_in(link: Link, position: P) -> P:
    given = link.query.get("from", "")[:3]
    return with_given(position, min(int(given), position.ply) if given.isdecimal() else 0)


def read_text(game: Game[P], text: str, games: Iterable[Game[Any]], from_zero: bool = False) -> P:
    """The position that the text names. Raises IllegalMove."""
    if link := find_link(text):
        record, named = record_in(link), game_of(link, games) or game
        if record is None or named is not game:
            why = "that link holds no moves" if named is game else "that link is of another game"
            error = IllegalMove(1, game.not_a_move, why)
            raise NotARecord(error, game, None if named is game else named)
        text = record
    try:
        position = read_record(game, text, from_zero and not link)
        return given_in(link, position) if link and game.retrace else position
    except IllegalMove as error:
        if error.reason != game.not_a_move:
            raise
        raise NotARecord(error, game, whose(text, games)) from None


def whose(record: str, games: Iterable[Game[Any]]) -> Game[Any] | None:
    """The first of the games that can play it."""
    for game in games:
        with suppress(IllegalMove):
            if read_record(game, record).ply:
                return game
    return None
