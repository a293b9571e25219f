"""The `pocketgames` command: which part runs, and how it ends."""

import argparse
import errno
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress

from pocketgames.cli import positions
from pocketgames.cli.arguments import parse
from pocketgames.cli.terminal import warn
from pocketgames.cli.workshop import contest, grade
from pocketgames.cli.workshop.bot_host import BotError
from pocketgames.cli.workshop.openings import TooFewOpenings
from pocketgames.site.builder import build_site
from pocketgames.site.server import build_and_serve
from pocketgames.site.tools import BuildError


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stderr is None:  # It was closed before the command began.
        sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115 (it lasts as long as we do)
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, "standard output is closed")
        try:
            return run(parse(list(sys.argv[1:] if argv is None else argv)))
        finally:
            sys.stdout.flush()
    except (BuildError, BotError, TooFewOpenings) as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        # It may have come between making a coroutine and running it.
        warnings.simplefilter("ignore")
        return 130
    except OSError as error:
        _discard_output()
        if _is_closed_pipe(error):
            return 141
        warn(f"could not use {error.filename or 'the input or output'}: {error.strerror or error}.")
        return 1


def run(options: argparse.Namespace) -> int:
    match options.command:
        case "serve":
            build_and_serve(options.folder, options.port, open_browser=not options.no_open)
        case "build":
            build_site(options.folder, options.address)
            print(f"The site is in {options.folder}")
        case "match" | "tournament":
            contest.report(options)
        case "grade":
            grade.report(options)
        case _:
            return positions.report(options)
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument. So it does a bad file name, but then gives the name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _discard_output() -> None:
    """Python flushes once more on its way out, and would complain then."""
    with suppress(AttributeError, OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
