"""Writes the site into a folder that may hold an older one, or somebody else's files."""

import json
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from pocketgames.site.pages import site_files
from pocketgames.site.tools import BuildError

INVENTORY = ".pocketgames-files.json"


def build_site(folder: Path, address: str | None = None) -> None:
    try:
        write_site(folder, site_files(address))
    except OSError as error:
        place = error.filename or folder
        raise BuildError(f"Could not write to {place}: {error.strerror or error}.") from error


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files. Only those that an earlier build listed are ever replaced or removed."""
    ours = _inventory(folder)
    for name, content in files.items():
        path = folder / name
        if name not in ours and path.exists() and path.read_bytes() != content:
            raise BuildError(f"{path} is not from an earlier build. Choose another folder.")

    # Until the old files are gone, the inventory lists both them and the new.
    old_and_new = json.dumps(sorted({*ours, *files})).encode()
    _write_together(folder, {INVENTORY: old_and_new, **files})
    for name in ours - files.keys():
        (folder / name).unlink(missing_ok=True)
    (folder / INVENTORY).write_text(json.dumps(sorted(files)), encoding="utf-8")


def _write_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write every file aside and then move it in, so that a full disk leaves the old site whole."""
    folder.mkdir(parents=True, exist_ok=True)
    # It is not a temporary directory, whose private permissions the files would keep on Windows.
    draft = folder / f".draft-{os.getpid()}"
    draft.mkdir(exist_ok=True)
    try:
        for number, content in enumerate(files.values()):
            (draft / str(number)).write_bytes(content)
        for number, name in enumerate(files):
            (folder / name).parent.mkdir(exist_ok=True)
            (draft / str(number)).replace(folder / name)
    finally:
        shutil.rmtree(draft)


def _inventory(folder: Path) -> set[str]:
    """The files that an earlier build listed as its own, less any outside the folder."""
    try:
        names = json.loads((folder / INVENTORY).read_bytes())
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    except (FileNotFoundError, ValueError, TypeError):
        return set()
