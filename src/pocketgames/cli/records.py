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
from pocketgames.notation.parser import LONGEST_TEXT
from pocketgames.notation.records import COMMENT

# The number that ends a line, after a separator.
SCORE = re.compile(r"(?<=\S)[\s,;]++[-+\u2212]?\d+\s*$")
# Two digits, a square, or nothing but columns. A chat's date and time do not count.
STARTS_WITH_MOVES = re.compile(r"\W*+(?![\d./, -]*:\d\d)(?:\d\d|[a-g]\d|[a-g\d\W]+$)")
COLUMN_NAMES = ("123456789", "012345678", "abcdefghi")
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
    at = link.query.get("at", "")[:3]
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
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]), errors="replace")
    while line := text.readline(LONGEST_TEXT + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_TEXT)
        line = line.removesuffix("\n")
        yield line if _is_too_long(line) else line.replace("\ufeff", "")


def _texts(game: Game[Any], lines: Iterable[str], from_zero: bool) -> Iterator[str]:
    """Each line by itself, but the lines of a drawn board together."""
    held: list[str] = []
    rows = 0
    for line in lines:
        is_midway = rows % len(game.view.rows) > 0
        ends_a_board = rows > 0 and not is_midway and not line.strip()
        if not ends_a_board and _may_be_drawn(game, line, is_midway):
            held.append(line)
            if _is_row(game, line):
                rows += 1
            continue
        if _is_shared_message(game, held) and find_link(line):
            yield "\n".join((*held, line))
        else:
            yield from _boards(game, held, from_zero)
            yield from _records([line])
        held = []
        rows = 0
    yield from _boards(game, held, from_zero)


def _records(lines: list[str]) -> Iterator[str]:
    """Each line that is not blank, as a record."""
    for line in lines:
        record = line if _is_too_long(line) else line.strip()
        if record:
            yield record


def _may_be_drawn(game: Game[Any], line: str, is_midway: bool) -> bool:
    """Whether it may be a row, or the frame, the columns' names or a caption."""
    if _is_too_long(line) or find_link(line) or line.strip() == "-":
        return False
    if grid_in(game, line):
        return not line.strip("-_* ")  # A board by itself, unless it is another's border.
    if _is_row(game, line) or is_drawing(game, line):
        return True
    if re.search(WORD, line.lower()) and not STARTS_WITH_MOVES.match(line.lower()):
        return True
    signs = "".join(signs_by_line(game, line))
    is_frame = not re.search(r"[^\W_]", line)
    is_header = any(signs == names[: len(game.view.columns)] for names in COLUMN_NAMES)
    is_cut_row = is_midway and re.fullmatch(f"{SQUARE}+", signs)
    return is_frame or is_header or bool(is_cut_row)


def _is_row(game: Game[Any], line: str) -> bool:
    """Whether it is one row. A label must stand apart, or 41212121 would have one."""
    rows = rows_in(game, line)
    if len(rows) != 1:
        return False
    is_labelled = len(rows[0]) > len(game.view.columns)
    return not is_labelled or not re.match(r"\W*+\d[\d,;.-]", line)


def _is_shared_message(game: Game[Any], lines: list[str]) -> bool:
    """Whether they are the words and the emoji that the page puts above a link."""
    height = len(game.view.rows)
    return len(lines) > height and all(
        _is_row(game, line) and not line.isascii() for line in lines[-height:]
    )


def _boards(game: Game[Any], lines: list[str], from_zero: bool) -> Iterator[str]:
    """The boards among lines that may be drawn. What turns out to be none is a record a line."""
    if not lines:
        return
    rows = [number for number, line in enumerate(lines) if _is_row(game, line)]
    height = len(game.view.rows)
    text = "\n".join(lines).strip("\n")
    gaps = [number for number, line in enumerate(lines) if not line.strip()]
    is_double_spaced = all(below - above > 1 for above, below in pairwise(rows))
    in_digits = [row for row in rows_in(game, text) if row.isdecimal()]
    # Moves in the first columns look like rows, but seldom three in a run, and have no 0.
    has_zero = len(in_digits) > 1 and "0" in "".join(in_digits)
    is_in_digits = not from_zero and (len(in_digits) > 2 or has_zero)
    # The reader would ignore a record like 1122112 that a blank line parts from the board.
    has_spare_rows = len(rows) > height and gaps and not is_double_spaced
    is_several_boards = len(rows) > height and len(rows) % height == 0
    if grid_in(game, text) and not has_spare_rows:
        yield text
    elif is_several_boards and (is_double_spaced or not gaps):
        later_tops = rows[height::height]
        for start, end in pairwise((0, *later_tops, len(lines))):
            yield from _boards(game, lines[start:end], from_zero)
    elif gaps and not is_double_spaced:
        for start, end in pairwise((-1, *gaps, len(lines))):
            yield from _boards(game, lines[start + 1 : end], from_zero)
    elif is_in_digits or any(is_drawing(game, line) for line in lines):
        yield text
    else:
        yield from _records(lines)
