"""Four in a Row's rules, against known counts and every line."""

from itertools import combinations

import pytest

from pocketgames.games.four_in_a_row.engine.bitboard import BOARD, LINES, has_four, threats
from pocketgames.notation.records import read_record
from tests.support.examples import FOUR, LAST_DISC_WIN, random_positions

SQUARES = [1 << n for n in range(49) if BOARD >> n & 1]


def test_position_counts():
    layer, counts = [FOUR.start], [1]
    for _ in range(8):
        children = (position.play(move) for position in layer for move in position.legal_moves())
        layer = {(child.mine, child.filled): child for child in children}.values()
        counts.append(len(layer))
    assert counts == [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]


def test_exactly_the_69_lines_win():
    straight = {
        sum(1 << column * 7 + row for column, row in cells)
        for c in range(7)
        for r in range(6)
        for dc, dr in [(0, 1), (1, 0), (1, 1), (1, -1)]
        if (cells := [(c + n * dc, r + n * dr) for n in range(4)])
        and all(0 <= column < 7 and 0 <= row < 6 for column, row in cells)
    }
    winning = {sum(four) for four in combinations(SQUARES, 4) if has_four(sum(four))}
    assert winning == straight == set(LINES)
    assert len(winning) == 69


@pytest.mark.parametrize(
    ("record", "status"),
    [
        (LAST_DISC_WIN, "second"),
        (LAST_DISC_WIN[:-2] + "12", "draw"),
        ("7171717", "first"),
        ("4453", "playing"),
    ],
)
def test_status(record, status):
    assert read_record(FOUR, record).status == status


def test_the_board_reads_from_the_top():
    assert read_record(FOUR, "4453").board == "." * 28 + "...o..." + "..oxx.."


def test_threats_are_the_free_squares_that_make_four():
    for grid in random_positions(FOUR, 60, range(8, 34)):
        expected = [s for s in SQUARES if not s & grid.filled and has_four(grid.mine | s)]
        assert threats(grid.mine, grid.filled) == sum(expected)
