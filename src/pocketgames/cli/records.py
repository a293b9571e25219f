"""The records and boards that a command is given, as arguments or on standard input."""

import argparse
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from pocketgames.cli.terminal import warn
from pocketgames.core.game import Game
from pocketgames.notation.drawings import (
    SQUARE,
    WORD,
    grid_in,
    is_drawing,
    rows_in,
    signs_by_line,
)
from pocketgames.notation.links import find_link
from pocketgames.notation.parser import LONGEST_TEXT, MOST_DIGITS
from pocketgames.notation.records import COMMENT

# The number that ends a line, after a separator: the " -3" of "4453 -3".
SCORE = re.compile(r"(?<=\S)[\s,;]++[-+\u2212]?\d+\s*$")
STARTS_WITH_MOVES = re.compile(
    r"\W*+"  # Any punctuation at the start is skipped.
    r"(?![\d./, -]*:\d\d)"  # A chat's date and time are no moves: "12/03, 18:45".
    r"(?:\d\d"  # Two digits: "4453 and I won".
    r"|[a-g]\d"  # A square: "b2 was mine".
    r"|[a-g\d\W]+$)"  # Nothing but columns, up to the end: "dd ec".
)
# A first digit that runs into what follows it, as in "41212121" or "4,1,2", is no row's label.
STARTS_WITH_JOINED_DIGIT = re.compile(r"\W*+\d[\d,;.-]")
COLUMN_NAMES = ("123456789", "012345678", "abcdefghi")
BORDER_SIGNS = set("-_* ")
MOVES_QUOTED = 8


def given_records(game: Game[Any], options: argparse.Namespace) -> Iterator[str]:
    """Each record or board, from the arguments or else from standard input."""
    arguments = options.records
    _warn_of_missing_quotes(game, arguments)
    given = arguments or _lines_of_input()
    lines: Iterator[str] = (line for line in given if not COMMENT.fullmatch(line))
    if options.scored:
        lines = map(_without_score, lines)
    texts = lines if arguments else _texts(game, lines, options.from_zero)
    for text in texts:
        _warn_of_ignored_at(text)
        yield text


def _warn_of_missing_quotes(game: Game[Any], arguments: list[str]) -> None:
    """Warn if the arguments look like the moves of one game."""
    pattern = game.notation.move_pattern
    are_moves = all(re.fullmatch(pattern, argument.lower()) for argument in arguments)
    if len(arguments) > 1 and are_moves:
        quoted = " ".join(arguments[:MOVES_QUOTED])
        if len(arguments) > MOVES_QUOTED:
            quoted += " ..."
        warn(f'each argument is a game of its own. For one game, use quotes: "{quoted}"')


def _warn_of_ignored_at(text: str) -> None:
    """Warn if the text has a link whose `at` would open the page at an earlier move."""
    link = find_link(text[:LONGEST_TEXT])
    if not link:
        return
    at = link.query.get("at", "")[:MOST_DIGITS]
    if at.isdecimal():
        warn(f"a link opens its game after move {at}. All of its moves are read.")


def _is_too_long(line: str) -> bool:
    """Whether the parser will refuse it. Such a line is never trimmed, or it might pass."""
    return len(line) > LONGEST_TEXT


def _without_score(line: str) -> str:
    return line if _is_too_long(line) else SCORE.sub("", line)


def _lines_of_input() -> Iterator[str]:
    """The lines of standard input. Of one that is too long, only enough is kept to refuse it."""
    if sys.stdin is None:  # It was closed before the command began.
        return
    source = sys.stdin.buffer
    assert isinstance(source, io.BufferedReader)
    first_bytes = source.peek(4)[:4]  # Four tell the encoding, and `peek` may return more.
    text = io.TextIOWrapper(source, json.detect_encoding(first_bytes), errors="replace")
    while line := text.readline(LONGEST_TEXT + 1):
        rest = line
        while rest and not rest.endswith("\n"):  # Skip the rest of a line that is too long.
            rest = text.readline(LONGEST_TEXT)
        line = line.removesuffix("\n")
        yield line if _is_too_long(line) else line.replace("\ufeff", "")


def _texts(game: Game[Any], lines: Iterable[str], from_zero: bool) -> Iterator[str]:
    """Each line by itself, but the lines of a drawn board together."""
    height = len(game.view.rows)
    held: list[str] = []  # The latest lines, which may turn out to draw one or more boards.
    rows_held = 0
    for line in lines:
        is_midway = rows_held % height != 0  # The last board still lacks some of its rows.
        has_whole_boards = rows_held > 0 and not is_midway
        ends_a_board = has_whole_boards and not line.strip()
        if not ends_a_board and _may_be_drawn(game, line, is_midway):
            held.append(line)
            if _is_row(game, line):
                rows_held += 1
            continue
        if _is_shared_message(game, held) and find_link(line):
            yield "\n".join((*held, line))
        else:
            yield from _boards(game, held, from_zero)
            yield from _records([line])
        held = []
        rows_held = 0
    yield from _boards(game, held, from_zero)


def _records(lines: list[str]) -> Iterator[str]:
    """Each line that is not blank, as a record."""
    for line in lines:
        record = line if _is_too_long(line) else line.strip()
        if record:
            yield record


def _may_be_drawn(game: Game[Any], line: str, is_midway: bool) -> bool:
    """Whether a line may be part of a drawn board: a row, frame, header or caption."""
    if _is_too_long(line):
        return False
    is_empty_record = line.strip() == "-"
    if is_empty_record or find_link(line):
        return False
    if grid_in(game, line):
        # A whole board on one line stands by itself. But a ruled border may have as many dashes
        # as a board has squares, and then it only looks like an empty board.
        return set(line) <= BORDER_SIGNS
    if _is_row(game, line) or is_drawing(game, line):
        return True
    is_caption = re.search(WORD, line.lower()) and not STARTS_WITH_MOVES.match(line.lower())
    if is_caption:
        return True
    signs = "".join(signs_by_line(game, line))
    is_frame = not re.search(r"[^\W_]", line)  # It has no letter or digit.
    is_header = any(signs == names[: len(game.view.columns)] for names in COLUMN_NAMES)
    is_cut_row = is_midway and re.fullmatch(f"{SQUARE}+", signs)
    return is_frame or is_header or bool(is_cut_row)


def _is_row(game: Game[Any], line: str) -> bool:
    """Whether a line draws exactly one row of a board, with or without a label.

    A label must stand apart from the squares. Otherwise the record 41212121 would be read as the
    label 4 and the row 1212121.
    """
    rows = rows_in(game, line)
    if len(rows) != 1:
        return False
    is_labelled = len(rows[0]) > len(game.view.columns)
    return not is_labelled or not STARTS_WITH_JOINED_DIGIT.match(line)


def _is_shared_message(game: Game[Any], lines: list[str]) -> bool:
    """Whether the lines are the words and the emoji that the page puts above a link."""
    height = len(game.view.rows)
    return len(lines) > height and all(
        _is_row(game, line) and not line.isascii() for line in lines[-height:]
    )


def _boards(game: Game[Any], lines: list[str], from_zero: bool) -> Iterator[str]:
    """Each board that the lines draw. A line that is part of no board is yielded as a record."""
    if not lines:
        return
    height = len(game.view.rows)
    text = "\n".join(lines).strip("\n")
    row_indexes = [index for index, line in enumerate(lines) if _is_row(game, line)]
    blank_indexes = [index for index, line in enumerate(lines) if not line.strip()]
    # Blank lines part one thing from the next, unless the drawing has a line between all its rows.
    is_double_spaced = all(below - above > 1 for above, below in pairwise(row_indexes))
    is_in_parts = bool(blank_indexes) and not is_double_spaced
    has_extra_rows = len(row_indexes) > height
    # A record such as 1122112 looks like a row. If it stands apart from a board, it must be split
    # off first, or `grid_in` would take it for a caption and it would be lost.
    may_hide_a_record = has_extra_rows and is_in_parts
    is_several_boards = has_extra_rows and len(row_indexes) % height == 0
    if grid_in(game, text) and not may_hide_a_record:
        yield text
    elif is_several_boards and not is_in_parts:
        later_tops = row_indexes[height::height]  # The top row of each board after the first.
        for start, end in pairwise((0, *later_tops, len(lines))):
            yield from _boards(game, lines[start:end], from_zero)
    elif is_in_parts:
        for blank_above, blank_below in pairwise((-1, *blank_indexes, len(lines))):
            yield from _boards(game, lines[blank_above + 1 : blank_below], from_zero)
    elif _is_drawn_in_digits(game, text, from_zero) or any(
        is_drawing(game, line) for line in lines
    ):
        yield text  # A broken board stays in one piece, so that it is refused once.
    else:
        yield from _records(lines)


def _is_drawn_in_digits(game: Game[Any], text: str, from_zero: bool) -> bool:
    """Whether the text's lines of 0, 1 and 2 are rows of a board, rather than records.

    A record of moves in the first columns looks like such a row. But three of those seldom come
    together, and none has a 0 unless columns are counted from 0.
    """
    if from_zero:
        return False
    digit_rows = [row for row in rows_in(game, text) if row.isdecimal()]
    if len(digit_rows) == 2:
        return "0" in "".join(digit_rows)
    return len(digit_rows) >= 3
