"""Help a player, in a game for two."""

import pytest

from bench.stand_ins import hands_over
from pocketgames.coach.helping import lookout, warning
from pocketgames.core.marks import Bright, Cross, Outline
from pocketgames.games import GAMES
from tests.examples import FOUR, ORBIT, random_positions, saved_game
from tests.fake_host import Tab


def for_two(record, helped="0", game=FOUR):
    tab = Tab(f"#/{game.key}/play", saved_game(game, record, "friend")).wait()
    return tab.click("choose_help").click("answer", helped).wait()


def marks(tab):
    return [it.attributes["data-mark"] for it in tab.find(data_mark=True)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_what_is_shown_is_true_and_every_losing_move_is_held_back(game):
    held = 0
    for position in random_positions(game, 25, range(8, 14)):
        if position.outcome:
            continue
        shown, moves = lookout(game, position, "Them"), position.legal_moves()
        losing = [move for move in moves if hands_over(position, move)]
        assert (shown.text == "You can win now") == bool(position.winning_moves())
        assert losing or "Them" not in shown.text
        for move in moves[:16]:
            why = warning(game, position, move, "Them")
            assert bool(why) == (move in losing and losing != moves)
            if why:
                held += 1
                assert Cross(position.square_of(move)) in why.marks
                assert {it.side for it in why.marks if isinstance(it, Bright | Outline)} == {
                    1 - position.mover
                }
    assert held > 5


def test_the_helped_side_sees_a_threat_and_the_other_sees_nothing():
    tab = for_two("141424")
    assert "Yellow’s line is coming" in tab.status and any("d4" in it for it in marks(tab))
    assert not marks(for_two("141424", "1")) and "Yellow has help" in for_two("", "1").text
    assert not marks(tab.click("choose_help").click("answer", "off")) and "has help" not in tab.text


def test_a_move_that_loses_at_once_is_held_back_once():
    tab = for_two("141424")
    tab.app.screen.board.press("7")
    assert (
        tab.wait().record == "141424" and "Careful: Yellow could win" in tab.click("sound").status
    )
    assert tab.play("6").record == "141424" and tab.play("6").record == "1414246"
    assert for_two("141424", "1").play("7").record == "1414247"


def test_orbit_four_holds_the_move_before_it_is_made_and_has_no_undo():
    position, move = next(
        (it, move)
        for it in random_positions(ORBIT, 40, [8])
        for move in it.legal_moves()
        if warning(ORBIT, it, move, "")
    )
    tab = for_two(record := " ".join(position.moves), game=ORBIT)
    assert tab.play([move]).record == record and not tab.find(data_action="take_back")
    assert tab.play([move]).record == f"{record} {move}"


def test_it_is_offered_once_after_three_losses_in_a_row_and_then_lasts():
    def red_wins():
        red_starts = tab.app.screen.board.seats[0].colour == 0
        return tab.play("1212121" if red_starts else "12121272")

    tab = Tab().start_game(FOUR, "friend")
    for _ in range(2):
        assert "a little help" not in red_wins().text
        tab.click("new").wait()
    assert "Would Yellow like a little help?" in red_wins().text
    assert "Yellow has help" in tab.click("help", "1").click("new").wait().reload().text
    tab.wait().click("choose_help").click("answer", "off")
    assert "a little help" not in red_wins().text
    assert not tab.start_game(FOUR, "master").find(data_action="choose_help")
