"""Runs inside Pyodide at build time, where it installs our wheel and writes the bundles."""

import ast
import importlib
import marshal
import sys
import sysconfig
import zipfile
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path

UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)  # Never compared with a source file.
BOOT = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")

# In the place of what Pyodide imports as it starts, and the page never uses. The originals bring
# in asyncio, ssl, inspect, logging and zipfile. So browser/bridge.py never awaits a promise.
STAND_INS = {
    # Methods such as scrollTo return a promise in some browsers. Those are simply let go.
    "asyncio": "class get_event_loop:\n create_future = done = lambda self: self",
    "pyodide": "",
    "pyodide._package_loader": "SITE_PACKAGES = DSO_DIR = init_loaded_packages = lambda: None",
    "_pyodide": "from . import _base, _importhook\ndef set_excepthook(): pass",
    # Enough for the one-liners that Pyodide starts with. The original becomes pyodide.code.
    "_pyodide._base": """
from importlib import import_module as pyimport_impl
def eval_code(source, names=None):
    statement, _, expression = source.rpartition("; ")
    exec(statement, names := {})
    return eval(expression, names)""",
    # No JavaScript function is given a signature, so each has the one for (*args, **kwargs).
    "_pyodide.jsbind": """
from _pyodide_core import JsFuncSignature, js2py_default_call_result as result, py2js_default as any
no_default = object()
default_signature = JsFuncSignature(None, False, 0, (), (), any, (), (), (), any, result)""",
    "_pyodide.docstring": "dedent_docstring = get_cmeth_docstring = lambda _: ''",
    "inspect": "iscoroutinefunction = lambda _: False",  # dataclasses needs it only for slots.
    "ipaddress": "",  # urllib.parse wants it only for hosts, and we read no host.
}
EDITS = (
    # With docstrings dropped, dataclasses would write each class one from its signature, slowly.
    ("dataclasses.py", b"if not getattr(cls, '__doc__'):", b"if False:"),
    # These two write methods as source, which the page would have to compile at every start.
    ("dataclasses.py", b"exec(txt,", b"exec(__import__('sitecustomize').precompiled(txt),"),
    (
        "collections/__init__.py",
        b"eval(code,",
        b"eval(__import__('sitecustomize').precompiled(code),",
    ),
)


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
    write_bundle("/stdlib.marshal", edited(theirs))
    write_bundle("/app.marshal", {file: untyped(source) for file, source in ours.items()})
    with zipfile.ZipFile("/boot.zip", "w") as boot:
        for name, source in [
            *((n, theirs[n]) for n in BOOT),
            ("sitecustomize.py", sitecustomize.encode()),
        ]:
            boot.writestr(zipfile.ZipInfo(name + "c"), UNCHECKED_HEADER + compiled(name, source))


def edited(library: dict[str, bytes]) -> dict[str, bytes]:
    """With our changes. One that no longer applies would only show as a slower start."""
    files = {module_name(file): file for file in library}
    if absent := ", ".join(sorted(STAND_INS.keys() - files.keys())):
        raise LookupError(f"Pyodide no longer loads {absent}. Update STAND_INS in site/pack.py.")
    changed = library | {files[name]: source.encode() for name, source in STAND_INS.items()}
    for file, old, new in EDITS:
        if changed.get(file, b"").count(old) != 1:
            raise LookupError(f"An edit no longer fits Pyodide's {file}. Update site/pack.py.")
        changed[file] = changed[file].replace(old, new)
    return changed | {"pyodide/code.py": library["_pyodide/_base.py"]}


def untyped(source: bytes) -> ast.Module:
    """Annotations are a tenth of our bytecode, and the page reads only which fields there are."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and "ClassVar" not in ast.unparse(node.annotation):
            node.annotation = ast.copy_location(ast.Constant(None), node)
    return tree


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compiled(file: str, source: str | bytes | ast.Module, mode: str = "exec") -> bytes:
    # Level 2 drops docstrings, which nothing in the page reads.
    return marshal.dumps(compile(source, file, mode, dont_inherit=True, optimize=2))


def write_bundle(target: str, sources: Mapping[str, bytes | ast.Module]) -> None:
    modules = {
        module_name(file): (file.endswith("__init__.py"), compiled(file, source))
        for file, source in sorted(sources.items())
    }
    Path(target).write_bytes(marshal.dumps(modules, 2))  # That version has no shared references.


def finish(used: list[str], generated: list[str]) -> None:
    """Drop the library modules that a start did not load, and add the source that it generated."""
    library, app = Path("/stdlib.marshal"), Path("/app.marshal")
    kept = {name: it for name, it in marshal.loads(library.read_bytes()).items() if name in used}
    library.write_bytes(marshal.dumps(kept, 2))
    methods = {
        source: (False, compiled("<string>", source, "exec" if source[:4] == "def " else "eval"))
        for source in sorted(generated)
    }
    app.write_bytes(marshal.dumps(marshal.loads(app.read_bytes()) | methods, 2))
