"""Gathers the files that the page loads, by their plain names."""

import json
import re
from importlib import resources

from pocketgames.games import GAMES
from pocketgames.kernel.compiler import compile_kernel
from pocketgames.kernel.engines import read_data
from pocketgames.site import tools
from pocketgames.site.bytecode import HERE, compile_for_page

# A distribution carries web/ inside the package. In a clone it lies at the top.
WEB = HERE / "web" if (HERE / "web").is_dir() else HERE.parents[2] / "web"
STYLES = ("theme", "controls", "start", "table", "review", "sheets")
LOADER = ("page", "trouble", "files", "python", "history", "early-taps", "offline", "main")
KERNELS = [kernel for game in GAMES.values() for kernel in game.kernels]


def runtime_files() -> dict[str, bytes]:
    """What the loader asks for. The scripts end in .js, since some hosts mislabel .mjs."""
    packed = compile_for_page()
    pyodide = tools.pyodide()
    data = [file for game in GAMES.values() for file in (game.puzzles, game.book) if file]
    return {
        "pyodide.js": re.sub(
            rb"//# sourceMappingURL=.*", b"", (pyodide / "pyodide.mjs").read_bytes()
        ),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "worker.js": (WEB / "worker.js").read_bytes(),
        "licences.txt": licences(),
        **packed,
        **{f"{kernel.__name__}.wasm": compile_kernel(kernel) for kernel in KERNELS},
        **{file.label: read_data(file) for file in data},
    }


def lock_file() -> object:
    """Pyodide's list of packages, with none in it."""
    lock = json.loads((tools.pyodide() / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def stylesheet() -> bytes:
    """The shell's styles, then the style.css beside each game's view."""
    sheets = [(WEB / "styles" / f"{name}.css").read_bytes() for name in STYLES]
    for game in GAMES.values():
        package = type(game.view).__module__
        sheets.append((resources.files(package) / "style.css").read_bytes())
    return b"\n".join(sheets)


def loader() -> bytes:
    parts = b"\n".join((WEB / "loader" / f"{name}.js").read_bytes() for name in LOADER)
    return b'(function () {\n"use strict";\n\n' + parts + b"})();\n"


def licences() -> bytes:
    return b"\n\n".join(path.read_bytes() for path in sorted((WEB / "licences").iterdir()))


def web_text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
