"""The options and kinds of value that several commands share."""

import argparse

from pocketgames.games import GAMES

LARGEST_COUNT = 10**15


def add_game_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "game", metavar="GAME", type=str.lower, choices=GAMES, help=", ".join(GAMES)
    )
    command.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_search_options(command: argparse.ArgumentParser) -> None:
    """Add the options that make a level's moves repeat."""
    command.add_argument("--seed", type=int, help="makes the choices repeat")
    command.add_argument("--nodes", type=positive, help="stands in for the clock")


def whole_number(text: str, *, least: int, most: int, wanted: str) -> int:
    """The number in `text`. If it is not in range, the error says what was `wanted`."""
    if not text.isdecimal() or not least <= int(text) <= most:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not {wanted}")
    return int(text)


def positive(text: str) -> int:
    return whole_number(text, least=1, most=LARGEST_COUNT, wanted="a whole number from 1 to 10^15")
