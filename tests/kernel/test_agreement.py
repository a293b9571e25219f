"""Compiled and interpreted, every search gives the same answer after the same work."""

from random import Random

import pytest

from pocketgames.choosing.tactics import score_moves
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import read_record
from tests.support.examples import FOUR, ORBIT, random_positions
from tests.support.interpreter import Interpreted


def assert_agree(search):
    interpreted, compiled = Interpreted(), Compiled()
    assert interpreted.run(search()) == compiled.run(search())
    assert interpreted.nodes == compiled.nodes > 0


@pytest.mark.parametrize(
    ("game", "level", "record"),
    [
        (FOUR, "amateur", "4453"),
        (FOUR, "master", "44453533425224"),
        (FOUR, "grandmaster", ""),
        (FOUR, "grandmaster", "4444443265555536"),
        (ORBIT, "medium", "b2 a4"),
        (ORBIT, "hard", "b2 a4 d4 b2 c1"),
        (ORBIT, "perfect", "b1 d2 b4 c1 c2 b3 d2"),
    ],
)
def test_moves_depths_and_nodes(game, level, record):
    position = read_record(game, record)
    assert_agree(lambda: game.level(level).choose(position, Random(7), 15_000))


@pytest.mark.parametrize("game", [FOUR, ORBIT], ids=lambda game: game.key)  # Slides use a table.
def test_exact_scores_and_nodes(game):
    late = len(game.start.board) * 2 // 3
    positions = random_positions(game, 12, [late - 1, late], quiet=True)

    async def analyse_all():
        return [await score_moves(game.solver_without_book, position) for position in positions]

    assert_agree(analyse_all)
