"""Runs inside Pyodide at build time: installs our wheel, and writes the two archives."""

import importlib
import marshal
import sys
import sysconfig
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Imported only when first used, so that starting the games does not reveal them.
LATE_IMPORTS = (
    "encodings.ascii",
    "encodings.cp437",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
)
UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)  # Never compared with a source file.


async def pack(wheel: str, at_start: set[str]) -> None:
    sys.path.append("/tools")
    import micropip

    await micropip.install(f"emfs:{wheel}", deps=False)

    # Forget what the installer imported, and see what the games bring back.
    for name in set(sys.modules) - at_start:
        del sys.modules[name]
    for name in ("pocketgames.browser", *LATE_IMPORTS):
        importlib.import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    used = {Path(spec.origin).resolve() for spec in specs if spec and spec.has_location}

    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        names = [name for name in archive.namelist() if Path(library, name).resolve() in used]
        write("/stdlib.zip", {name: archive.read(name) for name in names})
    installed = Path(sysconfig.get_path("purelib"))
    ours = [path for path in installed.glob("pocketgames/**/*.py") if path.resolve() in used]
    write("/app.zip", {str(path.relative_to(installed)): path.read_bytes() for path in ours})


def write(target: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, source in sorted(sources.items()):
            # Level 2 drops docstrings, which nothing in the page reads.
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            archive.writestr(zipfile.ZipInfo(name + "c"), UNCHECKED_HEADER + marshal.dumps(code))
