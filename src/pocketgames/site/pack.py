"""Runs inside Pyodide at build time, where it installs our wheel and writes the bundles."""

import ast
import importlib
import marshal
import math
import sys
import sysconfig
import zipfile
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

Code = str | bytes | ast.Module

DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)  # Never compared with a source file.
# An entry of CPython's table of locations: the next eight instructions stay on the same line.
SAME_LINE = b"\xef\x00"
BYTES_TO_AN_ENTRY = 16
BOOT = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")

# In the place of what Pyodide imports as it starts, and the page never uses. The originals bring
# in asyncio, ssl, logging and zipfile. So browser/bridge.py never awaits a promise.
STAND_INS = {
    # Methods such as scrollTo return a promise in some browsers. Those are simply let go.
    "asyncio": "class get_event_loop:\n create_future = done = lambda self: self",
    "pyodide": "",
    "pyodide._package_loader": "SITE_PACKAGES = DSO_DIR = init_loaded_packages = lambda: None",
}
# These write methods as source, which the page would have to compile at every start. Each is given
# the code of that very source instead.
PRECOMPILED = {"dataclasses.py": b"exec(txt,", "collections/__init__.py": b"eval(code,"}


async def pack(wheel: str, sitecustomize: str, late_imports: list[str]) -> None:
    """Install our wheel, and bundle it with every library module that stock Pyodide would load."""
    sys.path.append("/tools")
    import micropip

    await micropip.install(f"emfs:{wheel}", deps=False)
    installed = Path(sysconfig.get_path("purelib"))
    ours = {
        str(path.relative_to(installed)): path.read_bytes()
        for path in installed.glob("pocketgames/**/*.py")
    }
    for name in (*map(module_name, ours), *late_imports):
        importlib.import_module(name)
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as library:
        loaded = (name for name in library.namelist() if module_name(name) in sys.modules)
        theirs = {name: library.read(name) for name in loaded if name.endswith(".py")}
    write_bundle("/stdlib.marshal", edited(theirs), optimize=2)
    # Ours keeps its assertions, as in the tests.
    write_bundle("/app.marshal", {file: stripped(ours[file]) for file in ours}, optimize=0)
    first_files = {name: theirs[name] for name in BOOT} | {
        "sitecustomize.py": sitecustomize.encode()
    }
    with zipfile.ZipFile("/boot.zip", "w") as boot:
        for name, source in first_files.items():
            bytecode = UNCHECKED_HEADER + marshal.dumps(compiled(name, source))
            boot.writestr(zipfile.ZipInfo(name + "c"), bytecode)


def edited(library: dict[str, bytes]) -> dict[str, bytes]:
    """With our changes. One that no longer applies would only show as a slower start."""
    files = {module_name(file): file for file in library}
    if absent := ", ".join(sorted(STAND_INS.keys() - files.keys())):
        raise LookupError(f"Pyodide no longer loads {absent}. Update STAND_INS in site/pack.py.")
    changed = library | {files[name]: source.encode() for name, source in STAND_INS.items()}
    for file, call in PRECOMPILED.items():
        if changed.get(file, b"").count(call) != 1:
            raise LookupError(f"An edit no longer fits Pyodide's {file}. Update site/pack.py.")
        wrapped = call.replace(b"(", b"(__import__('sitecustomize').precompiled(")
        changed[file] = changed[file].replace(call, wrapped.replace(b",", b"),"))
    return changed


def stripped(source: bytes) -> ast.Module:
    """A module without what only its readers need: docstrings, and the types of its functions."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            # A dataclass with no docstring would write itself one, which is slow.
            shorter = ast.Expr(ast.Constant("-")) if isinstance(node, ast.ClassDef) else ast.Pass()
            node.body[0] = ast.copy_location(shorter, node.body[0])
    return ast.fix_missing_locations(module)


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compiled(file: str, source: Code, mode: str = "exec", optimize: int = 2) -> CodeType:
    """Bytecode. Level 2 is Python's -OO, which drops docstrings and assertions."""
    return on_first_lines(compile(source, file, mode, dont_inherit=True, optimize=optimize))


def on_first_lines(code: CodeType) -> CodeType:
    """The code with every instruction put on its function's first line.

    That makes the bundles a sixth smaller. A traceback still names each function and its place.
    """
    constants = tuple(
        on_first_lines(constant) if isinstance(constant, CodeType) else constant
        for constant in code.co_consts
    )
    entries = math.ceil(len(code.co_code) / BYTES_TO_AN_ENTRY)
    return code.replace(co_consts=constants, co_linetable=SAME_LINE * entries)


def write_bundle(target: str, sources: Mapping[str, Code], optimize: int) -> None:
    modules = {
        module_name(file): (file.endswith("__init__.py"), compiled(file, source, optimize=optimize))
        for file, source in sorted(sources.items())
    }
    Path(target).write_bytes(marshal.dumps(modules))  # As one object, so that they share names.


def finish(first: list[str], later: list[str]) -> None:
    """Leave in the library's bundle only what Pyodide needs `first`, in order to start.

    What is needed `later` joins our bundle, which arrives meanwhile, and the rest is dropped. Each
    list holds the names of modules, and the sources of methods that were generated.
    """
    library_file = Path("/stdlib.marshal")
    app_file = Path("/app.marshal")
    app = marshal.loads(app_file.read_bytes())
    modules = marshal.loads(library_file.read_bytes()) | app

    def entry(name: str) -> tuple[bool, CodeType]:
        if name in modules:
            found: tuple[bool, CodeType] = modules[name]
            return found
        return False, compiled("<string>", name, "exec" if name.startswith("def ") else "eval")

    library = {name: entry(name) for name in sorted(first)}
    app |= {name: entry(name) for name in sorted(later) if name not in library}
    library_file.write_bytes(marshal.dumps(library))
    app_file.write_bytes(marshal.dumps(app))
