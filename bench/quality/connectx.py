"""ConnectX agents under kaggle-environments and under our `match`: Kaggle's own, and one a rule.

It is no dependency of ours. For this alone: pip install --no-deps kaggle-environments, and then
pip install jsonschema numpy requests. The agents that test the clock take five minutes.
"""

import inspect
import itertools
import json
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

import kaggle_environments
from kaggle_environments.envs.connectx import connectx

SEEDS = range(5)
# Added to the agents' source. Their chance depends on the board alone, and every call is logged.
LAST_CALLABLE = """
def agent(observation, configuration):
    import json, random
    random.seed(str(({seed}, observation.board)))
    column = {name}_agent(observation, configuration)
    with open({log!r}, "a") as log:
        print(json.dumps([observation, configuration, column]), file=log)
    return column
"""
# Each plays the first free column unless its rule stops it, against one that plays the last.
AGENT = """
{top}
def agent(obs, config):
    column = obs.board.index(0)
    {line}
    return column
{end}
"""
RULES = {
    "a Python integer": {},
    "a NumPy integer": {"top": "import numpy", "line": "return numpy.int64(column)"},
    "an IntEnum": {"top": "import enum", "line": "return enum.IntEnum('C', {'c': column}).c"},
    "a bool": {"line": "return False"},
    "a string": {"line": "return '0'"},
    "None": {"line": "return None"},
    "column -1": {"line": "return -1"},
    "column 7": {"line": "return 7"},
    "__file__": {"top": "__file__"},
    "__name__": {"top": "assert __name__ == 'builtins'"},
    "a neighbour, imported at the top": {"top": "import beside"},
    "a neighbour, imported in a move": {"line": "import later"},
    "the current folder, imported from in a move": {"line": "import here"},
    "setting a field sets its key": {"line": "obs.mark = 9; assert obs['mark'] == 9"},
    "setting a key leaves its field": {"line": "obs['mark'] = 9; assert obs.mark == 1"},
    "actTimeout is the integer 2": {"line": "assert repr(config.actTimeout) == '2'"},
    "a helper comes last": {"end": "def helper(a, b, c): pass"},
    "the agent takes one argument": {"end": "def last(obs): return agent(obs, None)"},
    "3 s a move come out of the spare 60": {
        "top": "import time",
        "line": "assert round(obs.remainingOverageTime) == 60 - obs.step // 2; time.sleep(3)",
    },
    "16.5 s a move and 5 s to load": {
        "top": "import time; time.sleep(5)",
        "line": "time.sleep(16.5)",
    },
    "16.5 s a move": {"top": "import time", "line": "time.sleep(16.5)"},
}


def agent_file(folder: Path, name: str, seed: int) -> str:
    source = inspect.getsource(connectx).partition("\nagents = ")[0]
    file = folder / f"{name}_agent.py"
    file.write_text(source + LAST_CALLABLE.format(seed=seed, name=name, log=str(folder / "log")))
    return str(file)


def calls(folder: Path) -> list[Any]:
    lines = (folder / "log").read_text().splitlines()
    (folder / "log").unlink()
    return list(map(json.loads, lines))


def ours(files: list[str]) -> int | None:
    """The first agent's reward, which is None for a forfeit, as on Kaggle."""
    line = [sys.executable, "-m", "pocketgames", "match", "four-in-a-row", "--json"]
    line += [*(f"connectx:{file}" for file in files), "--games", "1", "--openings", "0"]
    done = subprocess.run(line, capture_output=True, text=True)
    if done.returncode:
        assert done.stderr.startswith("pocketgames: "), done.stderr
        return None
    score = json.loads(done.stdout)
    return None if score["timeouts"] else score["wins"] - score["losses"]


def theirs(files: list[str]) -> int | None:
    return kaggle_environments.make("connectx").run(files)[-1][0].reward


def compare_games(folder: Path) -> None:
    games = moves = 0
    for names, seed in itertools.product(itertools.product(connectx.agents, repeat=2), SEEDS):
        files = [agent_file(folder, name, seed) for name in names]
        reward, seen = theirs(files), calls(folder)
        assert (ours(files), calls(folder)) == (reward, seen), names
        games, moves = games + 1, moves + len(seen)
    print(f"The same: what Kaggle's agents saw and did in {moves} moves, and {games} results.")


def compare_rules(folder: Path) -> None:
    (far := folder / "far").mkdir()
    for module in far / "beside.py", far / "later.py", folder / "here.py":
        module.touch()
    agent, rival = far / "agent.py", far / "rival.py"
    rival.write_text("def agent(): return 6")
    sys.path.insert(0, str(folder))  # The current folder, as in a notebook.
    for rule, parts in RULES.items():
        agent.write_text(AGENT.format_map({"top": "", "line": "", "end": ""} | parts))
        usual_path = sys.path[:]
        reward = theirs([str(agent), str(rival)])
        sys.path[:] = usual_path  # A file that fails to load leaves its folder there.
        assert ours([str(agent), str(rival)]) == reward, rule
        print(f"  {rule}: {'wins' if reward else 'forfeits'} in both", flush=True)
    print(f"The same: {len(RULES)} agents that each try a rule.")


def main() -> None:
    print(f"Beside kaggle-environments {kaggle_environments.__version__}")
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        compare_games(Path(scratch).resolve())
        compare_rules(Path(scratch).resolve())


if __name__ == "__main__":
    main()
