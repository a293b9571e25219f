"""The ways to name a programmer's bot, and the code that each name stands for."""

import re
from pathlib import Path
from typing import NamedTuple

FORMS = "module:function, PATH.py:function, connectx:PATH.py or connectx:PATH.py:function"
CONNECTX = re.compile(r"connectx:(?P<file>.+\.py)(:(?P<function>\w+))?")
FUNCTION = re.compile(r"(?!connectx:.*:)(?P<module>.+):(?P<function>[\w.]+)(?<!\.py)")


class Source(NamedTuple):
    """Where a bot's code is."""

    name: str
    folder: Path  # Where its imports are looked for first.
    module: Path | str
    function: str  # A ConnectX agent's name need not say.


def is_bot(name: str) -> bool:
    return is_connectx(name) or bool(FUNCTION.fullmatch(name))


def is_connectx(name: str) -> bool:
    return bool(CONNECTX.fullmatch(name))


def source_of(name: str) -> Source:
    if agent := CONNECTX.fullmatch(name):
        file = Path(agent["file"]).expanduser().resolve()
        return Source(name, Path.cwd(), file, agent["function"] or "")
    module, _, function = name.rpartition(":")
    file = Path(module).expanduser().resolve()
    if module.endswith(".py") and (file.is_file() or Path(module).name != module):
        return Source(name, file.parent, file, function)
    return Source(name, Path.cwd(), module.removesuffix(".py"), function)
