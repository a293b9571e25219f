"""Python for the page: our package and the part of the standard library that it uses, compiled.

Bytecode is tied to Python's version, so Pyodide itself does the work, under Node.
"""

import base64
import hashlib
import io
import shutil
import tempfile
import zipfile
from pathlib import Path

from pocketgames import __version__
from pocketgames.site import tools

HERE = Path(__file__).parent
PACKAGE = HERE.parent
NOT_FOR_THE_PAGE = ("site/", "cli/", "kernel/", "api.py", "__main__.py", "coach/findings.py")
KERNEL_RUNTIME = ("kernel/__init__.py", "kernel/effort.py")
BUILDS_KEPT = 5
ARCHIVES = {"boot.bin": "boot.zip", "stdlib.bin": "stdlib.marshal", "app.bin": "app.marshal"}
WHEEL_NAME = f"pocketgames-{__version__}-py3-none-any.whl"


def repack_wheel() -> bytes:
    """A wheel of this very copy of the package, installed or not, less what the page never runs."""
    modules = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("[!.]*.py"))
    files = {
        f"pocketgames/{module.as_posix()}": tools.source(PACKAGE / module)
        for module in modules
        if _is_for_the_page(module.as_posix())
    }
    files["pocketgames/__init__.py"] = b""  # It would import the Python interface.
    info = f"pocketgames-{__version__}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: pocketgames\nVersion: {__version__}\n"
    files[f"{info}/METADATA"] = metadata.encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return wheel.getvalue()


def _is_for_the_page(module: str) -> bool:
    return module in KERNEL_RUNTIME or not module.startswith(NOT_FOR_THE_PAGE)


def compile_for_page() -> dict[str, bytes]:
    """The archives of bytecode, by name: several, as a release seldom changes Python's own.

    Each is gzipped whole, which the browser unpacks faster than Python would. The name hides the
    gzip from hosts, some of which would undo it on the way, and is one that every host serves.
    """
    node = tools.node()
    pyodide = tools.pyodide()
    micropip = tools.micropip()
    wheel = repack_wheel()
    driver = HERE / "pack.mjs"
    scripts = (tools.source(HERE / name) for name in ("pack.mjs", "pack.py", "sitecustomize.py"))
    inputs = b"".join((wheel, *scripts, tools.PYODIDE.encode()))

    def pack(folder: Path) -> None:
        tools.progress("Installing the games into Pyodide")
        with tempfile.TemporaryDirectory() as scratch:
            ours = Path(scratch, WHEEL_NAME)
            ours.write_bytes(wheel)
            command: list[str | Path] = [node, driver, pyodide, micropip, ours, folder]
            tools.run(command, "install the games into Pyodide")

    folder = tools.cached(f"bytecode-{hashlib.sha256(inputs).hexdigest()[:16]}", pack)
    packed = {name: tools.gzipped((folder / made).read_bytes()) for name, made in ARCHIVES.items()}
    _forget_old_builds(folder)
    return packed


def _forget_old_builds(latest: Path) -> None:
    latest.touch()
    builds = sorted(latest.parent.glob("bytecode-*"), key=lambda folder: folder.stat().st_mtime)
    for folder in builds[:-BUILDS_KEPT]:
        shutil.rmtree(folder, ignore_errors=True)


def _digest(content: bytes) -> str:
    """The content's hash, as a wheel's RECORD writes it."""
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
