"""The `pocketgames` command: its arguments, and how it ends."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from pocketgames import __version__
from pocketgames.cli import ladder, positions
from pocketgames.games import GAMES
from pocketgames.site.builder import build_site
from pocketgames.site.server import build_and_serve
from pocketgames.site.tools import BuildError

RECORD_COMMANDS = {
    "show": "the board and state of each record",
    "solve": "the exact value of each record",
    "analyse": "the exact value of every move",
    "review": "each move's verdict and slip, and how the game was decided",
    "move": "the move that a level plays",
}


def main(argv: Sequence[str] | None = None) -> int:
    try:
        status = run(parse(list(sys.argv[1:] if argv is None else argv)))
        sys.stdout.flush()
    except BuildError as error:
        print(f"pocketgames: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        sys.stdout.flush()
        os._exit(130)  # A search may still be running in its thread, and cannot be waited for.
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def run(options: argparse.Namespace) -> int:
    match options.command:
        case "serve":
            build_and_serve(options.folder, options.port, open_browser=not options.no_open)
        case "build":
            build_site(options.folder)
            print(f"The site is in {options.folder}")
        case "match":
            ladder.report(options)
        case _:
            return positions.report(options)
    return 0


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

    for name, purpose in {**RECORD_COMMANDS, "match": "play one level against another"}.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument(
            "game", metavar="GAME", type=str.lower, choices=GAMES, help=", ".join(GAMES)
        )
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        if name == "match":
            command.add_argument("levels", metavar="LEVEL", nargs=2)
            command.add_argument("--games", type=_positive, required=True)
        else:
            command.add_argument(
                "records", metavar="RECORD", nargs="*", default=[], help="default: stdin"
            )
            command.add_argument(
                "--scored", action="store_true", help="drop each line's last number"
            )
        if name in ("solve", "analyse"):
            command.add_argument("--no-book", action="store_true", help="search everything")
        if name == "move":
            command.add_argument("--level", dest="levels", metavar="L", nargs=1, required=True)
        if name in ("move", "match"):
            command.add_argument("--seed", type=int, help="makes the choices repeat")
            command.add_argument("--nodes", type=_positive, help="stands in for the clock")

    if not argv or argv[0] not in commands.choices:
        return parser.parse_args(argv or ["--help"])
    # Only a parser without subcommands lets records follow the options.
    command = commands.choices[argv[0]]
    options = command.parse_intermixed_args(argv[1:], argparse.Namespace(command=argv[0]))
    if "levels" in options:
        try:
            options.levels = [GAMES[options.game].level(key) for key in options.levels]
        except ValueError as error:
            command.error(str(error))
    return options


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 10**15:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 10^15")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
