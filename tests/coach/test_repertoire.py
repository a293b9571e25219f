"""The repertoires beat Perfect as it plays today. scripts/make_repertoire.py writes them anew."""

import pytest

from pocketgames.choosing.tactics import achieves
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import read_record, write_record
from scripts.make_repertoire import (
    MOST_MOVES,
    defences,
    in_sight,
    likeness,
    read_rows,
    rule_wins,
    taught,
)
from tests.support.plan_check import Plan, careful_lines, holds

FOUR, ORBIT = GAMES["four-in-a-row"], GAMES["orbit-four"]
each_game = pytest.mark.parametrize("game", [FOUR, ORBIT], ids=lambda game: game.key)


@each_game
def test_every_defence_of_perfect_is_met_and_no_row_is_idle(game):
    rows, warm = taught(game), Compiled()
    waiting, met = [game.start], set()
    while waiting:
        position = waiting.pop()
        if game is ORBIT and in_sight(game, position, warm):
            continue
        assert position.board in rows, f"Perfect now leaves it by {write_record(game, position)}"
        met.add(rows[position.board]["record"])
        if "plan" not in rows[position.board]:
            after = position.play(rows[position.board]["move"])
            waiting += map(after.play, defences(game, after, warm))
    assert met == {row["record"] for row in read_rows(game)}


@each_game
def test_the_moves_are_few_and_each_wins(game):
    rows, engine = read_rows(game), Compiled()
    positions = [read_record(game, row["record"]) for row in rows]
    assert len(set(map(likeness, positions))) == len(rows) <= MOST_MOVES[game.key]
    for position, row in zip(positions, rows, strict=True):
        assert engine.run(achieves(game.solver, position, row["move"], 1)), row


@each_game
def test_each_record_is_played_by_the_repertoires_own_moves(game):
    rows = taught(game)
    for row in read_rows(game):
        position = game.start
        for move in read_record(game, row["record"]).moves:
            assert position.mover or move == rows[position.board]["move"], row
            position = position.play(move)


def test_every_plan_holds_and_one_rule_wins_it_for_the_same_four():
    leaves = [row for row in read_rows(FOUR) if "plan" in row]
    assert leaves
    goal = frozenset({"c5", "d5", "e5", "f5"})
    for row in leaves:
        board = read_record(FOUR, row["record"]).play(row["move"]).board
        assert Plan(row["plan"]).start == board
        assert holds(row["plan"]), row
        assert rule_wins(board), row
        lines = careful_lines(row["plan"])
        assert goal in lines.some, row
        assert not goal & lines.taken, row


def test_the_rule_does_not_win_before_its_time():
    assert not rule_wins(read_record(FOUR, "44444222266662643").board)
