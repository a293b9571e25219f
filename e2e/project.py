"""This checkout: a copy of its sources, or its built site."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pocketgames.site.builder import build_site

ROOT = Path(__file__).parent.parent


def copy_project(folder):
    """Copy all that a build needs into the folder."""
    for part in ("src", "web"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "build.py", folder)


@contextmanager
def built_site() -> Iterator[Path]:
    """A temporary folder that holds the site, freshly built."""
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        yield Path(folder)
