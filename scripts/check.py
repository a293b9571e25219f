"""What `python3 build.py test` does: set up .venv and a browser, then lint and test."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from pocketgames.site import tools

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"


def prepare() -> Path:
    """The environment's Python, with the packages that the tests need."""
    tools.node()
    python = tools.make_environment(ENVIRONMENT)
    wanted, stamp = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / "installed.toml"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        tools.progress("Installing the test tools into .venv")
        tools.run([python, "-m", "pip", "install", "-e", ".[test]"], "install the test tools", ROOT)
        stamp.write_bytes(wanted)
    return python


def install_chromium(python: Path) -> None:
    tools.progress("Installing Chromium")
    try:
        tools.run([python, "-m", "playwright", "install", "chromium"], "download Chromium")
    except tools.BuildError as error:
        if not (shutil.which("apt-get") and os.geteuid() == 0):
            advice = "Or install Chromium yourself, so that `chromium` is on PATH."
            raise tools.BuildError(f"{error}\n{advice}") from None
        tools.run(["apt-get", "update"], "read Debian's package list")
        tools.run(["apt-get", "install", "-y", "chromium"], "install Debian's Chromium")


def main(pytest_arguments: list[str]) -> int:
    try:
        python = prepare()
        if not (shutil.which("chromium") or shutil.which("chromium-browser")):
            install_chromium(python)
        linters: list[list[str | Path]] = [
            [python, "-m", "ruff", "check"],
            [python, "-m", "ruff", "format", "--check"],
            [python, "-m", "mypy"],
            [python.with_name("lint-imports")],
            # Hundreds of commands are run, and each would compile it where bytecode is not kept.
            [python, "-m", "compileall", "-q", "src"],
        ]
        tests: list[str | Path] = [python, "-m", "pytest", *(pytest_arguments or ["-n", "3"])]
        for command in [tests] if pytest_arguments else [*linters, tests]:
            if status := subprocess.call(command, cwd=ROOT):
                return status
    except tools.BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
