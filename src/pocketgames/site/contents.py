"""Gathers the files that the page loads, by their plain names."""

import inspect
import json
import re
from pathlib import Path

from pocketgames.base.text import catalogue_file
from pocketgames.base.waiting import DataFile
from pocketgames.core.game import cards
from pocketgames.games import GAMES
from pocketgames.kernel.compiler import compile_kernel
from pocketgames.kernel.engines import path_of
from pocketgames.site import tools
from pocketgames.site.bytecode import HERE, compile_for_page
from pocketgames.site.languages import languages
from pocketgames.ui.screens.licences import NOTICES, PAGE_BREAK

# A distribution carries web/ inside the package. In a clone it lies at the top.
WEB = HERE / "web" if (HERE / "web").is_dir() else HERE.parents[2] / "web"
STYLES = (
    "theme",
    "controls",
    "start",
    "board",
    "strip",
    "board-page",
    "board-page-sizes",
    "review",
    "sheets",
    "menus",
    "faces",
    "course",
    "ladder",
)
LOADER = (
    "page",
    "trouble",
    "files",
    "python",
    "nodes",
    "history",
    "early-taps",
    "early-data",
    "offline",
    "main",
)
KERNELS = [kernel for game in GAMES.values() for kernel in game.kernels]


def runtime_files() -> dict[str, bytes]:
    """What the loader asks for. The scripts end in .js, since some hosts mislabel .mjs."""
    packed = compile_for_page()
    pyodide = tools.pyodide()
    runtime = (pyodide / "pyodide.asm.mjs").read_bytes()
    return {
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": _as_classic_script(_without_linking(runtime)),
        "pyodide.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "worker.js": tools.source(WEB / "worker.js"),
        NOTICES.label: licences(),
        **packed,
        **{catalogue_file(code).label: language.compiled for code, language in languages().items()},
        **{f"{kernel.__name__}.wasm": compile_kernel(kernel) for kernel in KERNELS},
        **{file.label: tools.source(path_of(file)) for file in _data_files()},
    }


def _data_files() -> list[DataFile]:
    """The games' puzzles and opening books, and the courses' repertoires."""
    files = []
    for game in GAMES.values():
        files += [file for file in (game.puzzles, game.book) if file]
    for game in GAMES.values():
        if game.teacher.course:
            files.append(game.teacher.course.repertoire)
    return files


def _edited(script: bytes, pattern: str, replacement: bytes) -> bytes:
    """The script with every match replaced. Raises BuildError if there is none."""
    edited, count = re.subn(pattern.encode(), replacement, script)
    if not count:
        raise tools.BuildError(
            f"Pyodide's script has no match for {pattern}. Update site/contents.py."
        )
    return edited


def _without_linking(script: bytes) -> bytes:
    """The script without its work for extension modules, which the page never loads.

    So that such modules can link to them, Emscripten gives an address to 8,500 exports, and to all
    of OpenGL.
    """
    # This call gives the exports their addresses.
    script = _edited(script, r"updateGOT\(origExports\);", replacement=b"")
    # This test picks the symbols that still lack an address. It is made to pass over OpenGL's.
    lacks_address = r"if\(entry\.value==-1"
    and_is_not_opengl = rb"&&!/^emscripten_gl/.test(symName)"
    whole_match = rb"\g<0>"
    return _edited(script, lacks_address, replacement=whole_match + and_is_not_opengl)


def _as_classic_script(module: bytes) -> bytes:
    """The module as a classic script, whose compiled code Chromium keeps in the offline copy."""
    script = _edited(module, r"export default \w+;\s*\Z", replacement=b"")
    return b'"use strict";' + _edited(script, r"import\.meta\.url", b"location.href")


def lock_file() -> object:
    """Pyodide's list of packages, with none in it."""
    lock = json.loads((tools.pyodide() / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def stylesheet() -> bytes:
    """The shell's styles, then the style.css beside each game's view."""
    sheets = [WEB / "styles" / f"{name}.css" for name in STYLES]
    views = (inspect.getfile(type(game.view)) for game in cards(GAMES.values()))
    sheets += (Path(view).with_name("style.css") for view in views)
    return b"\n".join(map(tools.source, sheets))


def loader() -> bytes:
    """The loader's parts, joined into one script with a scope of its own."""
    parts = b"\n".join(tools.source(WEB / "loader" / f"{name}.js") for name in LOADER)
    return b'(function () {\n"use strict";\n\n' + parts + b"})();\n"


def licences() -> bytes:
    return f"\n{PAGE_BREAK}\n".encode().join(web_files("licences", "txt").values())


def icons() -> dict[str, bytes]:
    return web_files("icons", "png") | web_files("icons", "svg")


def web_files(folder: str, suffix: str) -> dict[str, bytes]:
    """The files of a folder in web/, by name, without hidden ones such as .DS_Store."""
    return {
        path.name: tools.source(path) for path in sorted((WEB / folder).glob(f"[!.]*.{suffix}"))
    }


def web_text(name: str) -> str:
    return tools.source(WEB / name).decode()
