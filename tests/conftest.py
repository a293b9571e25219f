"""Fixtures and settings for every test."""

import gc
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from pocketgames.base.text import ENGLISH, use_language
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")

# A job in the background ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """The tests make millions of small objects, and each collection would revisit all of these."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def run():
    return Compiled().run


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language(ENGLISH, None)


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def game(request):
    return request.param


@pytest.fixture
def shell(tmp_path):
    """Runs a command line in an empty folder, with this Python and its commands first."""

    def shell(line):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "timeout": 300}
        return subprocess.run(line, shell=True, capture_output=True, text=True, **options)

    return shell
