"""Reads records as people write them, and writes them in one form."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pocketgames.core.game import Game
from pocketgames.core.state import IllegalMove, P

# White space, and the punctuation of ASCII, of typesetting and of East Asian text.
PUNCTUATION = r"\s!-/:-@\[-`{-~¡«\xad·»¿\u2000-\u206f\u2190-\u2212\u3000-\u303f\u30fb\ufeff"
COMMENT = re.compile(r"^[ \t\ufeff]*#(?:[ \t].*|\r)?$", re.MULTILINE)
# The rest are compiled when first used, since a launch reads only records that we wrote.
EMPTY_BOARD = r"[\s,;]*+-?[\s,;]*"  # Nothing, or "-".
NUMBERED = rf"[{PUNCTUATION}]*+(\d)([.):])"  # A round's number and its stop: "1." or "(1)".
SIGNED_NUMBER = r"[^-+\u2212]*[\s,;][-+\u2212]\d+\W*"  # Moves and a score: "44 -2".
# A result at the end: "1-0", "0-1" or "1/2-1/2".
RESULT = r"(?<=[\s,;(\[])(?:1[-–]0|0[-–]1|1[/\u2044]2 ?[-–] ?1[/\u2044]2)\W*$"
RESULT_WITHIN = 40  # A result is looked for only in so many characters at the end.
LONGEST_QUOTE = 12
LONGEST_RECORD = 2000  # Characters. No game's record comes near it.
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\xad"))


class Ambiguous(IllegalMove):
    """Moves beside something that may be a score, an id or a word."""

    def __str__(self) -> str:
        return f"That record is ambiguous: {self.explanation}."


def read_record(game: Game[P], text: str, from_zero: bool = False) -> P:
    """The position after the record's moves. Raises IllegalMove."""
    position = game.start
    for token in tokens_of(game, text):
        quoted = token if len(token) <= LONGEST_QUOTE else token[:LONGEST_QUOTE] + "…"
        if from_zero and quoted.isdecimal():
            quoted = _counted_from_one(game, position, quoted)
        position = position.play(game.notation.read_move(position, quoted))
    return position


def tokens_of(game: Game[P], text: str) -> Iterator[str]:
    """A record's moves as written. One in our own form takes a short cut."""
    moves = re.findall(game.notation.move_pattern, text[:LONGEST_RECORD])
    is_as_we_write_it = text.isascii() and game.notation.separator.join(moves) == text
    return iter(moves) if is_as_we_write_it else _tokens(game, _plain(text))


def has_zero(game: Game[Any], record: str) -> bool:
    """Whether a record is all digits and has a 0, so that it may count its columns from 0."""
    return game.notation.is_pons and bool(re.fullmatch(r"[\W1-9]*+0[\W\d]*", _plain(record)))


def with_given(position: P, given: int) -> P:
    """The position, with its first `given` moves marked as made up."""
    return replace(position, given=given) if given else position  # type: ignore[type-var]


def write_record(game: Game[P], position: P) -> str:
    return game.notation.separator.join(position.moves)


def positions_of(game: Game[P], position: P) -> list[P]:
    """Every position of a game, from the empty board on."""
    line = [with_given(game.start, position.given)]
    for move in position.moves:
        line.append(line[-1].play(move))
    return line


def _plain(text: str) -> str:
    """The text in lower case, without comments, invisible characters or a final result."""
    plain = unicodedata.normalize("NFKC", COMMENT.sub("", text)).lower().translate(INVISIBLE)
    return plain[:-RESULT_WITHIN] + re.sub(RESULT, "", plain[-RESULT_WITHIN:])


def _counted_from_one(game: Game[P], position: P, column: str) -> str:
    count = len(game.view.columns)
    if int(column) >= count:
        explanation = f"{column!r} is not a column from 0 to {count - 1}"
        raise IllegalMove(position.ply + 1, game.notation.not_a_move, explanation, column)
    return str(int(column) + 1)


def _tokens(game: Game[P], text: str) -> Iterator[str]:
    """The moves as written. What is not a move is yielded too, for the rules to refuse."""
    if re.fullmatch(EMPTY_BOARD, text):
        return
    if not re.search(f"[^{PUNCTUATION}]", text):
        yield text.strip()
    numbered = _numbered_moves(game, text)
    if not numbered and not game.notation.separator and _has_stray_group(text):
        why = "a part may be a score, an id or a word, so write the moves alone, with no spaces"
        raise Ambiguous(None, "ambiguous", why)
    yield from numbered or _unnumbered(game, text)


def _has_stray_group(text: str) -> bool:
    """Whether a group of signs may be something other than moves.

    Moves come in even groups, of which only the last of three or more may fall short.
    """
    groups = re.findall(f"[^{PUNCTUATION}]+", text)
    numbers = [group for group in groups if group.isdecimal()]
    is_in_letters = all(re.fullmatch("[a-g]+", group) for group in groups)
    if len(numbers) < len(groups) and not is_in_letters:
        return bool(numbers) and all(re.fullmatch(r"\d+|(?:[a-g]\d?)+", group) for group in groups)
    if len(groups) < 2:
        return False
    *sizes, last = map(len, groups)
    last_fits = last == sizes[0] or (last < sizes[0] and len(groups) >= 3)
    is_even = len(set(sizes)) == 1 and last_fits
    return not is_even or bool(re.fullmatch(SIGNED_NUMBER, text))


def _unnumbered(game: Game[P], text: str) -> Iterator[str]:
    return (move[0] for move in re.finditer(f"{game.notation.move_pattern}|[^{PUNCTUATION}]", text))


def _numbered_moves(game: Game[P], text: str) -> list[str] | None:
    """The moves of a record whose rounds are numbered. None for any other, such as 1.2.3.

    Each number ends at a stop, so no spaces are needed: 1.442.53 is 4, 4, 5, 3.
    """
    start = re.match(NUMBERED, text)
    if not start or len(text) >= LONGEST_RECORD:
        return None
    first_number = int(start[1])
    stop = start[2]
    rest = re.sub(f"[{PUNCTUATION}]+$", "", text[start.end() :])
    rounds = re.split(f"[{stop}]+", rest)
    if len(rounds) > 1 and all(re.fullmatch(r"\W*\d\W*", part) for part in rounds):
        return None
    if first_number == 1:
        return _moves_of_rounds(game, rounds, stop)
    if len(rounds) > 1 and rounds[0].endswith(str(first_number + 1)):
        # The middle of a game cannot be replayed, and must not pass for its start.
        return [f"{first_number}{stop}"]
    return None


def _moves_of_rounds(game: Game[P], rounds: list[str], stop: str) -> list[str]:
    """The moves of rounds that each end with the next one's number.

    A round that does not, or has too many moves, ends the list with a token that is no move.
    """
    moves: list[str] = []
    for number, part in enumerate(rounds, start=1):
        next_number = str(number + 1)
        found = list(_unnumbered(game, part))
        if number < len(rounds) or len(found) > 2:
            found = list(_unnumbered(game, part.removesuffix(next_number)))
            if not part.endswith(next_number) or len(found) > 2:
                return [*moves, *found[:2], "".join(found[2:]) + stop]
        moves += found
    return moves
