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

SCORE = re.compile(r"(?<=\S)[\s,;]++[-+\u2212]?\d+\s*$")
STARTS_WITH_MOVES = re.compile(r"\W*+(?![\d./, -]*:\d\d)(?:\d\d|[a-g]\d|[a-g\d\W]+$)")
COLUMN_NAMES = ("123456789", "012345678", "abcdefghi")


def given_records(game: Game[Any], options: argparse.Namespace) -> Iterator[str]:
    arguments = options.records
    if len(arguments) > 1 and all(
        re.fullmatch(game.notation.move_pattern, a.lower()) for a in arguments
    ):
        quoted = " ".join(arguments[:8]) + (" ..." if arguments[8:] else "")
        warn(f'each argument is a game of its own. For one game, use quotes: "{quoted}"')
    lines = (line for line in arguments or _lines_of_input() if not COMMENT.fullmatch(line))
    if options.scored:
        lines = (line if len(line) > LONGEST_TEXT else SCORE.sub("", line) for line in lines)
    for text in lines if arguments else _texts(game, lines, options.from_zero):
        link = find_link(text[:LONGEST_TEXT])
        if link and (at := link.query.get("at", "")[:3]).isdecimal():
            warn(f"a link opens its game after move {at}. All of its moves are read.")
        yield text


def _lines_of_input() -> Iterator[str]:
    """Of a line that is too long, only enough is kept to refuse it."""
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
        yield line if len(line) > LONGEST_TEXT else line.replace("\ufeff", "")


def _texts(game: Game[Any], lines: Iterable[str], from_zero: bool) -> Iterator[str]:
    """Each line by itself, but the lines of a drawn board together."""
    held: list[str] = []
    rows = 0
    for line in lines:
        is_midway = rows % len(game.view.rows) > 0
        ends_a_board = rows and not is_midway and not line.strip()
        if not ends_a_board and _may_be_drawn(game, line, is_midway):
            held.append(line)
            rows += _is_row(game, line)
            continue
        if _is_shared_message(game, held) and find_link(line):
            yield "\n".join((*held, line))
        else:
            yield from _boards(game, held, from_zero)
            yield from _records([line])
        held, rows = [], 0
    yield from _boards(game, held, from_zero)


def _records(lines: list[str]) -> Iterator[str]:
    return filter(None, (line if len(line) > LONGEST_TEXT else line.strip() for line in lines))


def _may_be_drawn(game: Game[Any], line: str, midway: bool) -> bool:
    """Whether it may be a row, or the frame, the columns' names or a caption."""
    if len(line) > LONGEST_TEXT or find_link(line) or line.strip() == "-":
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
    is_cut_row = midway and re.fullmatch(f"{SQUARE}+", signs)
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
    rows = [n for n, line in enumerate(lines) if _is_row(game, line)]
    height, text = len(game.view.rows), "\n".join(lines).strip("\n")
    gaps = [n for n, line in enumerate(lines) if not line.strip()]
    is_double_spaced = all(below - above > 1 for above, below in pairwise(rows))
    in_digits = [row for row in rows_in(game, text) if row.isdecimal()]
    # Moves in the first columns look like rows, but seldom three in a run, and have no 0.
    has_zero = len(in_digits) > 1 and "0" in "".join(in_digits)
    is_in_digits = not from_zero and (len(in_digits) > 2 or has_zero)
    # The reader would ignore a record like 1122112 that a blank line parts from the board.
    has_spare_rows = len(rows) > height and gaps and not is_double_spaced
    if grid_in(game, text) and not has_spare_rows:
        yield text
    elif len(rows) > height and len(rows) % height == 0 and (is_double_spaced or not gaps):
        for start, end in pairwise((0, *rows[height::height], len(lines))):
            yield from _boards(game, lines[start:end], from_zero)
    elif gaps and not is_double_spaced:
        for start, end in pairwise((-1, *gaps, len(lines))):
            yield from _boards(game, lines[start + 1 : end], from_zero)
    elif is_in_digits or any(is_drawing(game, line) for line in lines):
        yield text
    else:
        yield from _records(lines)
