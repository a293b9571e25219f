"""The workshop's commands: their arguments, and what runs for each."""

import argparse
import math
from contextlib import suppress
from pathlib import Path
from typing import Any

from pocketgames.cli.options import (
    LARGEST_COUNT,
    add_game_options,
    add_search_options,
    positive,
    whole_number,
)
from pocketgames.cli.workshop import connectx, contest, grade
from pocketgames.cli.workshop.bot_host import BotError
from pocketgames.cli.workshop.bot_names import FORMS, is_bot, is_connectx
from pocketgames.cli.workshop.openings import TooFewOpenings
from pocketgames.core.game import Game
from pocketgames.games import GAMES

COMMANDS = {
    "match": "play one level or bot against another",
    "tournament": "play every level or bot named against every other",
    "grade": "how often a level or bot keeps the exact result",
}
ERRORS = (BotError, TooFewOpenings)  # Those whose messages are written for the user.
BOT_HELP = f"a level, {FORMS}"


def add_arguments(name: str, command: argparse.ArgumentParser) -> None:
    add_game_options(command)
    add = command.add_argument
    if name == "grade":
        add("bots", metavar="BOT", nargs=1, help=BOT_HELP)
        _add_move_time(command)
        return
    add("bots", metavar="BOT", nargs=2 if name == "match" else "+", help=BOT_HELP)
    add("--games", metavar="N", type=positive, required=True, help="for each pair of bots")
    add("--openings", metavar="N", type=_move_count, help="their moves. Default: 4 with a bot")
    add("--records", metavar="FILE", type=Path, help="write each game's record, one a line")
    _add_move_time(command)
    add_search_options(command)


def resolve(options: argparse.Namespace) -> None:
    """Replace each level's name by its key. Raises ValueError if the options do not fit."""
    game = GAMES[options.game]
    options.bots = [_player_name(game, name) for name in options.bots]
    if options.command == "grade":
        return
    if options.command == "tournament" and len(options.bots) < 2:
        raise ValueError("A tournament needs at least two bots.")
    squares = len(game.start.board)
    if options.openings is not None and options.openings >= squares:
        raise ValueError(f"--openings must be less than {squares}: no game lasts longer.")


def run(options: argparse.Namespace) -> None:
    if options.command == "grade":
        grade.report(options)
    else:
        contest.report(options)


def _add_move_time(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--move-time", metavar="SECONDS", type=_seconds, help="default: 60, or Kaggle's clock"
    )


def _player_name(game: Game[Any], name: str) -> str:
    """A bot's name as it was given, or a level's key."""
    size = len(game.view.rows), len(game.view.columns)
    if is_connectx(name) and size != connectx.SIZE:
        raise ValueError(f"{name} is a ConnectX agent, which cannot play {game.key}.")
    if is_bot(name):
        return name
    try:
        return game.level(name).key
    except ValueError as error:
        raise ValueError(f"{error} Name your own bot as {FORMS}.") from None


def _move_count(text: str) -> int:
    return whole_number(text, least=0, most=LARGEST_COUNT, wanted="a number of moves")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return int(text) if text.isdecimal() else float(text)
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number of seconds above 0")
