"""The ways to name a programmer's bot, and the code that each name stands for."""

import re
from pathlib import Path
from typing import NamedTuple

FORMS = "module:function, PATH.py:function, connectx:PATH.py or connectx:PATH.py:function"
CONNECTX = re.compile(r"connectx:(?P<file>.+\.py)(:(?P<function>\w+))?")
FUNCTION = re.compile(r"(?!connectx:.*:)(?P<module>.+):(?P<function>[\w.]+)(?<!\.py)")


class BotLocation(NamedTuple):
    """Where a bot's code is."""

    name: str
    folder: Path  # Where its imports are looked for first.
    module: Path | str
    function: str  # A ConnectX agent's name need not say.


def is_bot(name: str) -> bool:
    """Whether it names a programmer's bot, and not a level."""
    return is_connectx(name) or bool(FUNCTION.fullmatch(name))


def is_connectx(name: str) -> bool:
    return bool(CONNECTX.fullmatch(name))


def locate(name: str) -> BotLocation:
    agent = CONNECTX.fullmatch(name)
    if agent:
        file = Path(agent["file"]).expanduser().resolve()
        return BotLocation(name, Path.cwd(), file, agent["function"] or "")
    module, _, function = name.rpartition(":")
    file = Path(module).expanduser().resolve()
    has_folder = Path(module).name != module
    if module.endswith(".py") and (file.is_file() or has_folder):
        return BotLocation(name, file.parent, file, function)
    return BotLocation(name, Path.cwd(), module.removesuffix(".py"), function)
