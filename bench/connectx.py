"""Kaggle's own ConnectX agents, under kaggle-environments and under our `match`, compared.

It is no dependency of ours. For this alone: pip install --no-deps kaggle-environments, and then
pip install jsonschema requests.
"""

import inspect
import itertools
import json
import subprocess
import sys
import tempfile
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
    seen = [observation[key] for key in ("board", "mark", "step")]
    rules = [configuration.rows, configuration["columns"], configuration.inarow]
    with open({log!r}, "a") as log:
        print(json.dumps([seen, rules, column]), file=log)
    return column
"""


def agent_file(folder: Path, name: str, seed: int) -> str:
    source = inspect.getsource(connectx).partition("\nagents = ")[0]
    file = folder / f"{name}_agent.py"
    file.write_text(source + LAST_CALLABLE.format(seed=seed, name=name, log=str(folder / "log")))
    return str(file)


def calls(folder: Path) -> list[Any]:
    lines = (folder / "log").read_text().splitlines()
    (folder / "log").unlink()
    return list(map(json.loads, lines))


def main() -> None:
    games = moves = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for names, seed in itertools.product(itertools.product(connectx.agents, repeat=2), SEEDS):
            files = [agent_file(folder, name, seed) for name in names]
            reward = kaggle_environments.make("connectx").run(files)[-1][0].reward
            theirs = calls(folder)
            line = [sys.executable, "-m", "pocketgames", "match", "four-in-a-row", "--json"]
            line += [*(f"connectx:{file}" for file in files), "--games", "1"]
            score = json.loads(subprocess.check_output(line))
            assert (calls(folder), score["wins"] - score["losses"]) == (theirs, reward), names
            games, moves = games + 1, moves + len(theirs)
    version = kaggle_environments.__version__
    print(f"As under {version}: what agents saw and did in {moves} moves, and {games} results.")


if __name__ == "__main__":
    main()
