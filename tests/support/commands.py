"""For the tests that run a command or another process."""

import json
import sys

import pytest

from pocketgames.cli import main


def printed(capsys, *arguments):
    """The objects that a command prints with --json."""
    main([*arguments, "--json"])
    return [*map(json.loads, capsys.readouterr().out.splitlines())]


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and devices")
