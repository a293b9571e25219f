"""The outside programs that a build needs, and the pinned downloads that they fetch."""

import base64
import functools
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipimport
import zlib
from collections.abc import Callable
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

# 314.0.8 drops a workaround for a crash on iOS 18.
PYODIDE = "pyodide@314.0.7"
PYODIDE_INTEGRITY = (
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+"
    "HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A=="
)
MICROPIP = "micropip==0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
POLIB = "polib==1.2.0"
POLIB_SHA256 = "1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d"
BINARY_SUFFIXES = (".png", ".jpg", ".bin")
GZIP_FORMAT = 31  # As zlib's `wbits`: the largest window, with gzip's header.
OLDEST_NODE = 20
GET_NODE = f"Get Node {OLDEST_NODE} or later, which includes npm, from https://nodejs.org"


class BuildError(Exception):
    """A failed build. The message names the cause, and what to do about it."""


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def cache_folder() -> Path:
    if chosen := os.environ.get("POCKETGAMES_CACHE"):
        return Path(chosen).absolute()
    usual = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(usual or Path.home() / ".cache") / "pocketgames"


def integrity_of(content: bytes) -> str:
    """The content's hash, as npm and a page's `integrity` attribute write it."""
    return "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()


def source(path: Path) -> bytes:
    """A file of ours. Text has the same line ends, whatever Git made of them on checking it out."""
    content = path.read_bytes()
    if path.suffix in BINARY_SUFFIXES:
        return content
    return content.replace(b"\r\n", b"\n")


def run(command: list[str | Path], doing: str, folder: Path | None = None) -> str:
    """Run a program and return its output. If it fails, the error says "Could not {doing}"."""
    # Outside a virtual environment, pip is only ever asked to download.
    environment = os.environ | {"PIP_REQUIRE_VIRTUALENV": "0", "PIP_REQUIRE_VENV": "0"}
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        last_lines = (done.stderr or done.stdout).strip().splitlines()[-12:]
        ending = "\n".join(line[:300] for line in last_lines)
        raise BuildError(f"Could not {doing}. {Path(command[0]).name} said:\n{ending}")
    return done.stdout


def node() -> str:
    """The path of Node. Raises BuildError if it is missing or too old."""
    program = _program("node")
    version = run([program, "--version"], "start Node").strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"Node {version} is too old. {GET_NODE}")
    return program


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder in the cache, which `make` fills if it is not there.

    It appears whole or not at all, even with two builds at once.
    """
    folder = cache_folder() / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():
                    raise
    return folder


def npm_package(package: str, integrity: str) -> Path:
    """The top-level files of an npm package, by name and exact version."""

    def fetch(folder: Path) -> None:
        progress(f"Fetching {package}")
        command: list[str | Path] = [_program("npm"), "pack", package, "--fetch-retries=1"]
        command += ["--pack-destination", folder]  # A user's own setting would move the file.
        run(command, f"download {package}; check the connection", folder)
        download = _checked(next(folder.glob("*.tgz")), integrity)
        with tarfile.open(download) as archive:
            for member in archive:
                is_top_level = member.name.count("/") == 1  # All are under package/.
                content = archive.extractfile(member)
                if is_top_level and content:
                    (folder / Path(member.name).name).write_bytes(content.read())
        download.unlink()

    return cached(package.replace("@", "-"), fetch)


def pyodide() -> Path:
    return npm_package(PYODIDE, PYODIDE_INTEGRITY)


def wheel(package: str, sha256: str) -> Path:
    """A pure-Python wheel, by name and exact version."""

    def fetch(folder: Path) -> None:
        progress(f"Fetching {package}")
        # Given the hash, pip passes over another index's file of the same version.
        wanted = folder / "wanted.txt"
        wanted.write_text(f"{package} --hash=sha256:{sha256}")
        command: list[str | Path] = [_python_with_pip(), "-m", "pip", "download", "--dest", folder]
        command += ["--python-version", "3.14", "--only-binary", ":all:", "--no-deps"]
        command += ["--require-hashes", "--requirement", wanted]
        run(command, f"download {package}; check the connection")

    return next(cached(package.replace("==", "-"), fetch).glob("*.whl"))


def micropip() -> Path:
    return wheel(MICROPIP, MICROPIP_SHA256)


@functools.cache
def polib() -> ModuleType:
    """The polib module, imported straight from its wheel so that a build installs nothing."""
    spec = zipimport.zipimporter(str(wheel(POLIB, POLIB_SHA256))).find_spec("polib")
    assert spec
    assert spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def make_environment(folder: Path) -> Path:
    """Make a virtual environment, unless it is there, and give its Python."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (python.exists() and any(python.parent.glob("pip*"))):
        doing = "make a virtual environment (on Debian and Ubuntu, install python3-venv)"
        run([sys.executable, "-m", "venv", folder], doing)
    return python


def _python_with_pip() -> str | Path:
    return sys.executable if find_spec("pip") else make_environment(cache_folder() / "pip")


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(f"{name} is missing, and the build needs it. {GET_NODE}")


def _checked(download: Path, integrity: str) -> Path:
    if integrity_of(download.read_bytes()) != integrity:
        raise BuildError(f"{download.name} does not match its pinned hash. Try again later.")
    return download


def gzipped(data: bytes, level: int = 9) -> bytes:
    """The data in gzip's format. The gzip module's header differs between Pythons."""
    return zlib.compress(data, level, wbits=GZIP_FORMAT)
