"""Setting up a board without its moves, and playing or reviewing from it."""

from pocketgames import Position
from pocketgames.notation.records import read_record
from tests.support.examples import (
    FOUR,
)
from tests.support.fake_host import Tab

PLANNED = "34543444"  # The side to move has lost to a plan.


def tap(tab, *squares):
    for square in squares:
        tab.click("square", str(tab.app.screen.game.view.squares.index(square))).wait()
    return tab


def test_setting_up_asks_whose_turn_only_when_the_counts_leave_it_open():
    tab = Tab(f"#/{FOUR.key}/review").follow("Set up a board").wait()
    assert tap(tab, "d1", "d1").status.startswith("Red’s turn")
    assert not tab.find(data_action="turn")
    assert "nothing under it" in tap(tab, "a3").status
    assert tab.find(data_mark="cross a3")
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
        assert start.board.replace(".", "0") == board
        assert not history(tab)
        assert tab.your_turn
        undoing = tab.find(data_action="back") + tab.find(data_action="take_back")
        assert all("aria-disabled" in button.attributes for button in undoing)
        move = next(move for move in start.legal_moves() if not start.play(move).outcome)
        assert len(history(tab.play([move]).reload().wait())) == 1
        tab.app.key("Home", True)
        assert tab.app.screen.board.position.ply == start.ply + (page == "play")
    tab.finish().follow("Explore").wait()
    assert "Explore" in tab.text
    assert not tab.find(data_ply=True)


def test_a_board_has_its_best_move_its_values_and_its_plan():
    position = Position(FOUR.key, PLANNED)
    tab = Tab(f"#/{FOUR.key}/review?board={position.board.replace('.', '0')}").wait()
    assert f"A best move: Column {position.best_moves()[0]}." in tab.status
    assert len(tab.find(class_="badge")) == 7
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


def test_clearing_a_board_that_was_set_up_can_be_undone(game):
    tab = Tab(f"#/{game.key}/setup")
    assert not tab.click("clear").find(data_action="restore")
    board = tab.click("square", str(len(game.start.board) - 1)).wait().address
    assert tab.click("clear").wait().address != board
    assert tab.click("restore").wait().address == board
    assert tab.find(data_action="clear")
