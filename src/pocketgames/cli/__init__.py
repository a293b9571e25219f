"""The `pocketgames` command: which part runs, and how it ends."""

import argparse
import errno
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress

from pocketgames.cli import positions
from pocketgames.cli.arguments import RECORD_COMMANDS, parse
from pocketgames.cli.terminal import warn
from pocketgames.cli.workshop import commands as workshop_commands
from pocketgames.site.builder import build_site
from pocketgames.site.server import build_and_serve
from pocketgames.site.tools import BuildError

# The statuses that a shell gives to a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status. A foreseen failure prints no traceback."""
    if sys.stderr is None:  # It was closed before the command began.
        sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115 (it lasts as long as we do)
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, "standard output is closed")
        try:
            return run(parse(list(sys.argv[1:] if argv is None else argv)))
        finally:
            sys.stdout.flush()
    except (BuildError, *workshop_commands.ERRORS) as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        # It may have come between making a coroutine and running it.
        warnings.simplefilter("ignore")
        return INTERRUPTED
    except OSError as error:
        _discard_output()
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        warn(f"could not use {error.filename or 'the input or output'}: {error.strerror or error}.")
        return 1


def run(options: argparse.Namespace) -> int:
    """Run the command that `options` names, and return its exit status."""
    if options.command in RECORD_COMMANDS:
        return positions.report(options)
    if options.command in workshop_commands.COMMANDS:
        workshop_commands.run(options)
    elif options.command == "serve":
        build_and_serve(options.folder, options.port, open_browser=not options.no_open)
    else:
        build_site(options.folder, options.address)
        print(f"The site is in {options.folder}")
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of our output has gone.

    Windows calls that an invalid argument. So it does a bad file name, but then gives the name.
    """
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _discard_output() -> None:
    """Send standard output nowhere. Python flushes it on its way out, and would complain."""
    with suppress(AttributeError, OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
