"""The records that a command is given, as arguments or on standard input."""

import argparse
import io
import json
import re
import sys
from collections.abc import Iterator
from typing import Any

from pocketgames.cli.terminal import warn
from pocketgames.core.game import Game
from pocketgames.core.links import find_link
from pocketgames.core.records import COMMENT

SCORE = re.compile(r"(?<=\S)[\s,;]++[-+\u2212]?\d+\s*$")
LOOKS_SCORED = re.compile(r"\d{4,}+[\s,;]++[-+\u2212]?\d{1,2}")


def given_records(game: Game[Any], options: argparse.Namespace) -> Iterator[str]:
    arguments = options.records
    if len(arguments) > 1 and all(re.fullmatch(game.move_pattern, a.lower()) for a in arguments):
        quoted = " ".join(arguments[:8]) + (" ..." if arguments[8:] else "")
        warn(f'each argument is a game of its own. For one game, use quotes: "{quoted}"')
    warned = False
    for record in arguments or _lines_of_input():
        if COMMENT.fullmatch(record):
            continue
        if (link := find_link(record)) and (at := link.query.get("at", "")[:3]).isdecimal():
            warn(f"a link opens its game after move {at}. All of its moves are read.")
        if options.scored:
            record = SCORE.sub("", record)
        elif not warned and LOOKS_SCORED.fullmatch(record):
            warn("a record ends in a lone number, read as a move. If it is a score, use --scored.")
            warned = True
        yield record


def _lines_of_input() -> Iterator[str]:
    if sys.stdin is None:  # It was closed before the command began.
        return
    source = sys.stdin.buffer
    assert isinstance(source, io.BufferedReader)
    encoding = json.detect_encoding(source.peek(4)[:4])
    for line in io.TextIOWrapper(source, encoding, errors="replace"):
        if record := line.replace("\ufeff", "").strip():
            yield record
