"""An agent for Kaggle's ConnectX, run by Kaggle's rules."""

import sys
from functools import cache
from pathlib import Path
from typing import Any

from pocketgames.api import Position
from pocketgames.cli.terminal import warn

SECONDS_A_MOVE = 2
SPARE_SECONDS = 60  # For a whole game. What a move takes beyond its own time comes out of these.
RULES = {"rows": 6, "columns": 7, "inarow": 4}
SIZE = RULES["rows"], RULES["columns"]
LIMITS = {"agentTimeout": SPARE_SECONDS, "episodeSteps": 1000, "runTimeout": 1200}
_warn_once = cache(warn)


class AttributeDict(dict[str, Any]):
    """A dictionary whose entries are attributes too."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        vars(self).update(fields)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value
        vars(self)[name] = value


class Agent:
    """The named function of a file, or else its last callable, which `note` then names."""

    def __init__(self, file: Path, function: str) -> None:
        self.file = file
        self.name = function
        self.note = ""
        self.function: Any = None

    def load(self) -> object:
        """Runs the file afresh, and returns the function."""
        names: dict[str, Any] = {}
        sys.path.append(str(self.file.parent))
        exec(compile(self.file.read_text("utf-8"), self.file, "exec"), names)
        sys.path.pop()
        last = next((name for name in reversed(names) if callable(names[name])), "")
        self.function = names.get(self.name or last)
        if not self.name:
            self.note = f"Kaggle runs the last callable in {self.file.name}, which is {last!r}."
            if not _is_agent(self.function) and any(map(_is_agent, names.values())):
                _warn_once(f"{self.note} If that is a helper, move the agent to the end.")
        return self.function

    def __call__(self, position: Position, seconds: float, spare: float) -> object:
        observation = AttributeDict(
            remainingOverageTime=spare,
            step=len(position.record),
            board=[".xo".index(square) for square in position.board],
            mark=1 if position.to_move == "first" else 2,
        )
        configuration = AttributeDict(**RULES, **LIMITS, actTimeout=seconds, timeout=seconds)
        configuration["__raw_path__"] = str(self.file)
        agent = self.function
        wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
        arguments = [observation, configuration][:wanted]
        answer = agent(*arguments)
        if answer is None:
            _warn_once(f"{self.file.name} returned None, which plays column 0. {self.note}")
            return 0
        return answer

    def advice(self, error: BaseException) -> str:
        """What to change, if the error comes of one of Kaggle's rules."""
        if isinstance(error, NameError) and error.name == "__file__":
            return 'Kaggle defines no __file__. Use configuration["__raw_path__"] in the agent.'
        if isinstance(error, ModuleNotFoundError) and any(self.file.parent.glob(f"{error.name}*")):
            return f"Import {error.name} at the top: Kaggle finds it only while the file loads."
        return self.note

    def refusal(self, answer: object, position: Position) -> str:
        """What to tell the author of an agent whose answer was not a legal move."""
        columns = [int(move) - 1 for move in position.legal_moves()]
        demand = f"It must return one of the integers {columns}"
        if move_of(answer) is None:
            demand += ", and Kaggle takes only Python's own: return int(...)"
        return f"{demand}. {self.note}"


def move_of(answer: object) -> str | None:
    """Our name for an agent's column, which counts from 0. None if it is no integer."""
    if isinstance(answer, int) and not isinstance(answer, bool):
        return str(answer + 1)
    return None


def _is_agent(function: Any) -> bool:
    """Whether its first parameter is called something like `observation`."""
    code = getattr(function, "__code__", None)
    if not code or not code.co_argcount:
        return False
    parameter: str = code.co_varnames[0]
    return parameter in ("o", "ob") or parameter.startswith("obs")
