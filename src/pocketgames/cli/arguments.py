"""The command line's arguments."""

import argparse
import re
from pathlib import Path

from pocketgames import __version__
from pocketgames.cli.options import add_game_options, add_search_options, whole_number
from pocketgames.cli.workshop import commands as workshop_commands
from pocketgames.games import GAMES

RECORD_COMMANDS = {
    "show": "the board and state of each record",
    "solve": "the exact value of each record",
    "analyse": "the exact value of every move",
    "review": "each move's verdict and slip, and how the game was decided",
    "move": "the move that a level plays",
}


def parse(argv: list[str]) -> argparse.Namespace:
    """The options of the command in `argv`. Exits with a message if they are wrong."""
    parser = argparse.ArgumentParser(prog="pocketgames", description="Pocket Games")
    parser.add_argument("--version", action="version", version=__version__)
    commands = _add_commands(parser)
    if not argv or argv[0] not in commands:
        return parser.parse_args(argv or ["--help"])

    name, *arguments = argv
    # Only a parser without subcommands lets records follow the options.
    command = commands[name]
    options = command.parse_intermixed_args(arguments, argparse.Namespace(command=name))
    try:
        if name == "move":
            options.level = GAMES[options.game].level(options.level)
        elif name in workshop_commands.COMMANDS:
            workshop_commands.resolve(options)
    except ValueError as error:
        command.error(str(error))
    return options


def _add_commands(parser: argparse.ArgumentParser) -> dict[str, argparse.ArgumentParser]:
    """Add every command, and return their parsers by name."""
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

    for name, purpose in RECORD_COMMANDS.items():
        _add_record_arguments(name, commands.add_parser(name, help=purpose, description=purpose))
    for name, purpose in workshop_commands.COMMANDS.items():
        workshop_commands.add_arguments(
            name, commands.add_parser(name, help=purpose, description=purpose)
        )
    return commands.choices


def _add_record_arguments(name: str, command: argparse.ArgumentParser) -> None:
    add_game_options(command)
    add = command.add_argument
    add("records", metavar="RECORD", nargs="*", default=[], help="or a board. Default: stdin")
    add("--from-zero", action="store_true", help="read columns as counted from 0")
    add("--scored", action="store_true", help="drop each line's last number")
    if name in ("solve", "analyse"):
        add("--no-book", action="store_true", help="search everything")
    if name == "move":
        add("--level", metavar="L", required=True)
        add_search_options(command)


def _port(text: str) -> int:
    return whole_number(text, least=0, most=65535, wanted="a port from 0 to 65535")


def _address(text: str) -> str:
    """The address of the site's folder, ending in a slash."""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise argparse.ArgumentTypeError(f"{text[:80]!r} is not like https://example.org/games/")
    return text.removesuffix("index.html").rstrip("/") + "/"
