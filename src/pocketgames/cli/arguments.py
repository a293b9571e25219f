"""The command line's arguments."""

import argparse
import math
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from pocketgames import __version__
from pocketgames.cli.workshop import connectx
from pocketgames.cli.workshop.bot_names import FORMS, is_bot, is_connectx
from pocketgames.core.game import Game
from pocketgames.games import GAMES

RECORD_COMMANDS = {
    "show": "the board and state of each record",
    "solve": "the exact value of each record",
    "analyse": "the exact value of every move",
    "review": "each move's verdict and slip, and how the game was decided",
    "move": "the move that a level plays",
}
BOT_COMMANDS = {
    "match": "play one level or bot against another",
    "tournament": "play every level or bot named against every other",
    "grade": "how often a level or bot keeps the exact result",
}
BOT = f"a level, {FORMS}"


def parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="pocketgames", description="Pocket Games")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="build the site and serve it on this computer")
    serve.add_argument("--port", type=_port, help="default: 8000, or the next that is free")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.add_argument("--folder", type=Path, help="where to build it (default: a temporary one)")
    build = commands.add_parser("build", help="write the site to a folder")
    build.add_argument("folder", metavar="DIR", type=Path)
    build.add_argument(
        "--address", metavar="URL", type=_address, help="where it will be, for link previews"
    )
    for name, purpose in (RECORD_COMMANDS | BOT_COMMANDS).items():
        _add_game_arguments(name, commands.add_parser(name, help=purpose, description=purpose))

    if not argv or argv[0] not in commands.choices:
        return parser.parse_args(argv or ["--help"])
    # Only a parser without subcommands lets records follow the options.
    command = commands.choices[argv[0]]
    options = command.parse_intermixed_args(argv[1:], argparse.Namespace(command=argv[0]))
    try:
        if "levels" in options:
            options.levels = [GAMES[options.game].level(name) for name in options.levels]
        if "bots" in options:
            options.bots = [_player(GAMES[options.game], name) for name in options.bots]
            _check_contest(options)
    except ValueError as error:
        command.error(str(error))
    return options


def _player(game: Game[Any], name: str) -> str:
    if is_connectx(name) and (len(game.view.rows), len(game.view.columns)) != connectx.SIZE:
        raise ValueError(f"{name} is a ConnectX agent, which cannot play {game.key}.")
    try:
        return name if is_bot(name) else game.level(name).key
    except ValueError as error:
        raise ValueError(f"{error} Name your own bot as {FORMS}.") from None


def _check_contest(options: argparse.Namespace) -> None:
    if options.command == "tournament" and len(options.bots) < 2:
        raise ValueError("A tournament needs at least two bots.")
    squares = len(GAMES[options.game].start.board)
    if (getattr(options, "openings", None) or 0) >= squares:
        raise ValueError(f"--openings must be less than {squares}: no game lasts longer.")


def _add_game_arguments(name: str, command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("game", metavar="GAME", type=str.lower, choices=GAMES, help=", ".join(GAMES))
    add("--json", action="store_true", help="print one JSON object a line")
    if name in RECORD_COMMANDS:
        add("records", metavar="RECORD", nargs="*", default=[], help="or a board. Default: stdin")
        add("--from-zero", action="store_true", help="read columns as counted from 0")
        add("--scored", action="store_true", help="drop each line's last number")
    if name in ("solve", "analyse"):
        add("--no-book", action="store_true", help="search everything")
    if name == "move":
        add("--level", dest="levels", metavar="L", nargs=1, required=True)
    if name == "grade":
        add("bots", metavar="BOT", nargs=1, help=BOT)
    if name in ("match", "tournament"):
        add("bots", metavar="BOT", nargs=2 if name == "match" else "+", help=BOT)
        add("--games", metavar="N", type=_positive, required=True, help="for each pair of bots")
        add("--openings", metavar="N", type=_length, help="their moves. Default: 4 with a bot")
        add("--records", metavar="FILE", type=Path, help="write each game's record, one a line")
    if name in BOT_COMMANDS:
        add("--move-time", metavar="SECONDS", type=_seconds, help="default: 60, or Kaggle's clock")
    if name in ("move", "match", "tournament"):
        add("--seed", type=int, help="makes the choices repeat")
        add("--nodes", type=_positive, help="stands in for the clock")


def _whole(least: int, most: int, words: str, text: str) -> int:
    if not text.isdecimal() or not least <= int(text) <= most:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not {words}")
    return int(text)


_positive = partial(_whole, 1, 10**15, "a whole number from 1 to 10^15")
_length = partial(_whole, 0, 10**15, "a number of moves")
_port = partial(_whole, 0, 65535, "a port from 0 to 65535")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return int(text) if text.isdecimal() else float(text)
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number of seconds above 0")


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise argparse.ArgumentTypeError(f"{text[:80]!r} is not like https://example.org/games/")
    return text.removesuffix("index.html").rstrip("/") + "/"
