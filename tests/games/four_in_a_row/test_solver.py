"""Four in a Row's solver and its opening book."""

from random import Random

import pytest

from pocketgames.choosing.tactics import score_moves, score_position
from pocketgames.core.game import OutOfBudget
from pocketgames.core.scores import WIN
from pocketgames.games.four_in_a_row.engine import book, exact, parity, solver
from pocketgames.games.four_in_a_row.engine.bitboard import threats
from pocketgames.kernel import Table
from pocketgames.kernel.effort import UNLIMITED
from pocketgames.kernel.engines import read_data
from pocketgames.notation.records import read_record
from tests.support.examples import FOUR, minimax, random_positions


@pytest.mark.parametrize(("record", "score"), [("226744515337", 7), ("475772722323", 4), ("", 1)])
def test_known_scores(run, record, score):
    grid = read_record(FOUR, record)
    assert run(score_position(FOUR.solver, grid)) == exact.common_score(grid, score)


def test_the_solver_agrees_with_the_rules_in_any_window(run):
    rng = Random(1)
    for grid in random_positions(FOUR, 120, range(31, 42), quiet=True):
        truth = minimax(grid, {})
        low = truth + rng.randint(-4, 3)
        high = low + rng.randint(1, 4)
        bound = run(exact.by_search(grid, low, high, UNLIMITED))
        assert min(max(bound, low), high) == min(max(truth, low), high)
        assert run(score_position(exact.by_search, grid)) == truth


def test_no_proof_by_parity_is_wrong():
    proofs = set()
    for grid in random_positions(FOUR, 500, range(31, 39), quiet=True):
        limit = parity.ceiling(
            grid.mine, grid.filled, threats(grid.mine ^ grid.filled, grid.filled)
        )
        if limit != parity.NO_PROOF:
            proofs.add((grid.mover, limit))
            assert minimax(grid, {}) <= exact.common_score(grid, limit)
    assert proofs >= {(0, 0), (0, -1), (0, -2), (1, -1)}


def test_a_search_that_is_cut_short_says_so_and_spoils_nothing(run):
    grid = read_record(FOUR, "475772722323")
    for nodes in (1, 50, 2000):
        with pytest.raises(OutOfBudget):
            run(exact.by_search(grid.play("4"), -WIN, WIN, nodes))
    assert run(score_position(exact.by_search, grid)) == exact.common_score(grid, 4)


def test_book_entries_agree_with_their_children(run):
    for grid in random_positions(FOUR, 300, range(10)):
        best = max(run(score_moves(FOUR.solver, grid)).values())
        assert run(score_position(FOUR.solver, grid)) == best


def test_the_search_confirms_the_book(run):
    for grid in random_positions(FOUR, 20, [10], quiet=True):
        assert run(score_position(FOUR.solver, grid)) == run(score_position(exact.by_search, grid))


def test_the_book_is_read_only_once():
    assert read_data(book.FILE) is read_data(book.FILE)


def test_sizes():
    assert len(read_data(book.FILE)) <= 800_000
    tables = [table for table in vars(solver).values() if isinstance(table, Table)]
    assert sum(table.size for table in tables) * 8 <= 64_000_000


@pytest.mark.parametrize(
    "search",
    [
        lambda grid: FOUR.level("grandmaster").choose(grid, Random(0), 5000),
        lambda grid: score_position(FOUR.solver_without_book, grid),
    ],
)
def test_some_searches_never_open_the_book(run, monkeypatch, search):
    monkeypatch.delattr(book, "FILE")
    found = run(search(read_record(FOUR, "4455")))  # Either end makes an open three.
    assert found == WIN - 7 if isinstance(found, int) else found.move in ("3", "6")
