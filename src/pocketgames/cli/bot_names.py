"""The ways to name a programmer's bot, and the code that each name stands for."""

import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

FORMS = "module:function, PATH.py:function or connectx:PATH.py"


class Source(NamedTuple):
    name: str
    folder: Path  # Where its imports are looked for first.
    module: Path | str
    function: str | None  # A ConnectX agent's name does not say.


def is_bot(name: str) -> bool:
    return (":" in name and not name.endswith(".py")) or is_connectx(name)


def is_connectx(name: str) -> bool:
    return name.startswith("connectx:") and name.endswith(".py")


def source_of(name: str) -> Source:
    """Paths are made whole here, since a bot may change folder before the next is loaded."""
    if is_connectx(name):
        file = Path(name.removeprefix("connectx:")).expanduser().resolve()
        return Source(name, file.parent, file, None)
    module, _, function = name.rpartition(":")
    file = Path(module).expanduser().resolve()
    if module.endswith(".py") and (file.is_file() or Path(module).name != module):
        return Source(name, file.parent, file, function)
    return Source(name, Path.cwd(), module.removesuffix(".py"), function)


def imported(module: Path | str) -> ModuleType:
    if isinstance(module, str):
        return importlib.import_module(module)
    name = module.stem
    while name in sys.modules:
        if getattr(sys.modules[name], "__file__", None) == str(module):
            return sys.modules[name]
        name += "_"  # A file called random.py must not replace Python's.
    spec = importlib.util.spec_from_file_location(name, module)
    assert spec and spec.loader
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]
