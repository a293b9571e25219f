"""Reading a board without its moves, and finding a game that reaches it."""

import pickle
from itertools import product
from random import Random

import pytest

from pocketgames import IllegalMove, Position
from pocketgames.notation.boards import BadBoard, reach
from pocketgames.notation.records import positions_of, read_record
from tests.support.commands import printed
from tests.support.examples import (
    DRAW_AFTER_FIVE,
    FIFTH_SPIN_WIN,
    FOUR,
    LAST_DISC_WIN,
    ORBIT,
    SLIDES,
)


def four(*rows):
    return "".join(rows).rjust(42, ".")


def test_every_board_of_a_real_game_is_reached_with_its_result(game, run):
    ends = {FOUR: [LAST_DISC_WIN], ORBIT: [FIFTH_SPIN_WIN, DRAW_AFTER_FIVE]}.get(game, [])
    games = [read_record(game, record) for record in ends]
    for rng in map(Random, range(40)):
        games.append(game.start)
        while not games[-1].outcome:
            games[-1] = games[-1].play(rng.choice(games[-1].legal_moves()))
    for position in (each for end in games for each in positions_of(game, end)):
        found = run(reach(game, position.board))
        assert (found.board, found.status) == (position.board, position.status)


def test_exactly_the_boards_that_some_game_reaches_are_taken(run):
    """All those of eight discs in two columns."""
    reached, layer = set(), {FOUR.start.board: FOUR.start}
    for _ in range(8):
        moves = (p.play(m) for p in layer.values() for m in p.legal_moves() if m in "12")
        layer = {position.board: position for position in moves}
    for height, discs in product(range(2, 7), product("xo", repeat=8)):
        columns = ("".join(each).ljust(6, ".") for each in (discs[:height], discs[height:]))
        board = "".join(a + b + "....." for a, b in zip(*(c[::-1] for c in columns), strict=True))
        try:
            reached.add(run(reach(FOUR, board)).board)
        except BadBoard:
            assert board not in layer
    assert reached == layer.keys()


@pytest.mark.parametrize("game", [ORBIT, SLIDES], ids=lambda game: game.key)
def test_two_lines_that_no_one_move_could_make_are_unreachable(game):
    """Turned back one step, x has the top and the bottom row."""
    with pytest.raises(IllegalMove) as caught:
        Position.from_board(game.key, "xxxo/xoo./ooox/oxxx")
    assert caught.value.reason == "unreachable"


def test_every_form_of_a_board():
    position = Position(FOUR.key, "4453")
    rows = [position.board[at : at + 7] for at in range(0, 42, 7)]
    numbers = [[".xo".index(letter) for letter in row] for row in rows]
    flat = [number for row in numbers for number in row]
    for form in position.board, "/".join(rows).upper(), "\r\n ".join(rows), numbers, flat:
        found = Position.from_board(FOUR.key, form)
        assert Position(FOUR.key, found.record).board == found.board == position.board
    assert "last-move" not in pickle.loads(pickle.dumps(found)).svg()
    assert "last-move" in found.play("1").svg()


@pytest.mark.parametrize(
    ("board", "reason", "words"),
    [
        ("x" + "." * 40, "bad_board", "6 rows of 7"),
        (four("xx....."), "bad_board", "x has 2 and o has 0"),
        (four("o......"), "bad_board", "x has 0 and o has 1"),
        (four("x......", "......."), "bad_board", "a2 has nothing under it"),
        (four("x......", "o......"), "unreachable", "no game leads there"),
        (four("oooo...", "xxxx..."), "unreachable", "no game leads there"),
    ],
)
def test_a_refusal_names_its_cause(capsys, board, reason, words):
    with pytest.raises(IllegalMove, match=words) as caught:
        Position.from_board(FOUR.key, board)
    assert (caught.value.at, pickle.loads(pickle.dumps(caught.value)).reason) == (None, reason)
    assert printed(capsys, "show", FOUR.key, board) == [
        {"record": board, "status": "illegal", "reason": reason}
    ]


@pytest.mark.parametrize("board", [[3] * 42, [[0] * 6] * 7, [None] * 42, [[[0]] * 7] * 6, "?" * 42])
def test_a_list_of_anything_else_is_a_bad_board(board):
    with pytest.raises(IllegalMove) as caught:
        Position.from_board(FOUR.key, board)
    assert caught.value.reason == "bad_board"


def test_the_commands_solve_a_board_and_review_none_of_its_made_up_moves(capsys, game):
    position = Position(game.key, game.view.sample)
    by_moves, by_board = printed(capsys, "analyse", game.key, position.record, position.board)
    assert by_board | {"record": position.record} == by_moves
    (review,) = printed(capsys, "review", game.key, position.board)
    assert review["verdicts"] == []
    assert review == Position.from_board(game.key, position.board).review()
