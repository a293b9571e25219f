"""Strong games of Four in a Row, and the plan that the coach finds in each."""

import json

from pocketgames.notation.records import positions_of, read_record
from tests.support.examples import FIXTURES, FOUR

STRONG_GAMES = [json.loads(line) for line in (FIXTURES / "plans.jsonl").read_text().splitlines()]


def plan_of(run, row):
    line = positions_of(FOUR, read_record(FOUR, row["record"]))
    lost = [p for p in line[row["settled"] : -1] if p.mover != line[-1].outcome.winner]
    return run(FOUR.teacher.find_plan(lost))
