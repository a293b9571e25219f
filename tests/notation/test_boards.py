"""A board without its moves: in Python, in the commands and in the page."""

import json
import pickle
from itertools import product
from random import Random

import pytest

from pocketgames import IllegalMove, Position
from pocketgames.cli import main
from pocketgames.notation.boards import BadBoard, reach
from pocketgames.notation.records import positions_of, read_record
from tests.support.examples import (
    DRAW_AFTER_FIVE,
    FIFTH_SPIN_WIN,
    FOUR,
    LAST_DISC_WIN,
    ORBIT,
    SLIDES,
)
from tests.support.fake_host import Tab

PLANNED = "34543444"  # The side to move has lost to a plan.


def four(*rows):
    return "".join(rows).rjust(42, ".")


def printed(capsys, *arguments):
    main([*arguments, "--json"])
    return [*map(json.loads, capsys.readouterr().out.splitlines())]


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
    assert (
        "last-move" not in pickle.loads(pickle.dumps(found)).svg()
        and "last-move" in found.play("1").svg()
    )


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
    assert (
        review["verdicts"] == []
        and review == Position.from_board(game.key, position.board).review()
    )


@pytest.mark.parametrize("result", [" 1-0", " 0-1.", " 1/2-1/2", ", ½–½", " (1-0)"])
def test_a_result_at_the_end_is_dropped(result):
    assert Position(FOUR.key, "4 4 5 3" + result).record == "4453"
    assert Position(SLIDES.key, "b2 c2-c1/b3" + result).record == "b2 c2-c1/b3"


def test_columns_from_zero_are_read_only_when_asked_for(capsys):
    lines = printed(
        capsys,
        "show",
        FOUR.key,
        "--from-zero",
        "[3, 3, 0, 6]",
        "7",
        "#/four-in-a-row/play?moves=44",
    )
    assert [(it["record"], it["status"]) for it in lines] == [
        ("4417", "playing"),
        ("7", "illegal"),
        ("44", "playing"),
    ]
    main(["show", FOUR.key, "[3,3,3,3,3,3,3,0]", "3333333"])
    assert ["--from-zero" in line for line in capsys.readouterr().out.splitlines()] == [True, False]
    assert "add 1 to each" in Tab(f"#/{FOUR.key}/play?moves=33333330").text


def tap(tab, *squares):
    for square in squares:
        tab.click("square", str(tab.app.screen.game.view.squares.index(square))).wait()
    return tab


def test_setting_up_asks_whose_turn_only_when_the_counts_leave_it_open():
    tab = Tab(f"#/{FOUR.key}/review").follow("Set up a board").wait()
    assert tap(tab, "d1", "d1").status.startswith("Red’s turn") and not tab.find(data_action="turn")
    assert "nothing under it" in tap(tab, "a3").status and tab.find(data_mark="cross a3")
    assert tap(tab, "a3", "a3", "d2").status.startswith("Whose move is it?")
    assert "No game leads" in tab.click("turn", "0").wait().status
    assert tab.click("turn", "1").wait().reload().wait().status.startswith("Yellow’s turn")
    assert "as many pieces" in tap(tab, "a1", "b1").status
    assert tap(tab, "b1", "a1", "a1").click("go", "review").wait().status.startswith("Red’s turn")


def test_a_made_up_order_is_never_shown_as_history(game):
    board = read_record(game, game.view.sample).board.replace(".", "0")

    def history(tab):
        marks = ("last-move", "just-placed", "graph", "where")
        return [mark for mark in marks if tab.find(class_=mark)] + tab.find(data_ply=True)

    for page in ("review", "play"):
        tab = Tab(f"#/{game.key}/{page}?opponent=friend&board={board}").wait()
        start = tab.app.screen.board.position
        assert start.board.replace(".", "0") == board and not history(tab) and tab.your_turn
        undoing = tab.find(data_action="back") + tab.find(data_action="take_back")
        assert all("aria-disabled" in button.attributes for button in undoing)
        move = next(move for move in start.legal_moves() if not start.play(move).outcome)
        assert len(history(tab.play([move]).reload().wait())) == 1
        tab.app.key("Home", True)
        assert tab.app.screen.board.position.ply == start.ply + (page == "play")
    tab.finish().follow("Explore").wait()
    assert "Explore" in tab.text and not tab.find(data_ply=True)


def test_a_board_has_its_best_move_its_values_and_its_plan():
    position = Position(FOUR.key, PLANNED)
    tab = Tab(f"#/{FOUR.key}/review?board={position.board.replace('.', '0')}").wait()
    assert (
        f"A best move: Column {position.best_moves()[0]}." in tab.status
        and len(tab.find(class_="badge")) == 7
    )
    assert tab.click("plan").wait().status.startswith("Yellow had a winning plan")
    assert tab.find(data_mark=True)
    assert "board=" in tab.click("up").wait().click("share").host.shared


def test_the_paste_form_reads_our_emoji_boards(game):
    position = read_record(game, game.view.sample)
    message = (
        Tab(f"#/{game.key}/play?moves={game.view.sample}&opponent=friend&colours=swapped")
        .click("share")
        .host.message
    )
    tab, board = Tab("#/paste"), "\n".join(message.splitlines()[:-1])
    tab.app.act("typing", board)
    assert len(tab.find(data_mark=True)) == position.ply
    tab.app.act("open", board)
    assert tab.wait().app.screen.squares == position.board.translate(str.maketrans("xo", "ox"))
