"""Runs inside Pyodide at build time, where it installs our wheel and writes the bundles."""

import importlib
import marshal
import sys
import sysconfig
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)  # Never compared with a source file.
BOOT = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")

# In the place of what Pyodide imports as it starts, and the page never uses. The originals bring
# in asyncio, ssl, subprocess, logging and zipfile. So browser/bridge.py never awaits a promise.
STAND_INS = {
    # Methods such as scrollTo return a promise in some browsers. Those are simply let go.
    "asyncio": "class get_event_loop:\n create_future = done = lambda self: self",
    "pyodide": "",
    "pyodide.code": "from _pyodide._base import eval_code",
    "pyodide._package_loader": "SITE_PACKAGES = DSO_DIR = init_loaded_packages = lambda: None",
    "_pyodide": "from . import _base, _importhook\ndef set_excepthook(): pass",
    "_pyodide.docstring": "dedent_docstring = get_cmeth_docstring = lambda _: ''",
    "ipaddress": "",  # urllib.parse wants it only for hosts, and we read no host.
}
# With docstrings dropped, dataclasses would write each class one from its signature, slowly.
DOCSTRING_WRITER = b"if not getattr(cls, '__doc__'):"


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
    write_bundle("/app.marshal", ours)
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
    if DOCSTRING_WRITER not in library.get("dataclasses.py", b""):
        raise LookupError("Pyodide's dataclasses.py has no DOCSTRING_WRITER. Update site/pack.py.")
    return {
        **library,
        **{files[name]: source.encode() for name, source in STAND_INS.items()},
        "dataclasses.py": library["dataclasses.py"].replace(DOCSTRING_WRITER, b"if False:"),
    }


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compiled(file: str, source: bytes) -> bytes:
    # Level 2 drops docstrings, which nothing in the page reads.
    return marshal.dumps(compile(source, file, "exec", dont_inherit=True, optimize=2))


def write_bundle(target: str, sources: dict[str, bytes]) -> None:
    modules = {
        module_name(file): (file.endswith("__init__.py"), compiled(file, source))
        for file, source in sorted(sources.items())
    }
    Path(target).write_bytes(marshal.dumps(modules, 2))  # That version has no shared references.


def trim(used: list[str]) -> None:
    modules = marshal.loads(Path("/stdlib.marshal").read_bytes())
    Path("/stdlib.marshal").write_bytes(
        marshal.dumps({n: m for n, m in modules.items() if n in used}, 2)
    )
