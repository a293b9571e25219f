"""Help a player, in a game for two."""

import pytest

from pocketgames.base.waiting import DataFile
from pocketgames.coach.helping import look_out
from pocketgames.core.marks import Bright, Cross, Lit, Outline
from pocketgames.games import GAMES
from pocketgames.notation.records import read_record
from tests.support.examples import FOUR, ORBIT, SLIDES, random_positions, saved_game
from tests.support.fake_host import Tab
from tests.support.picture import bright_controls, lit_moves
from tests.support.playing import marks
from tests.support.stand_ins import loses_within

ORBIT_LESSON = "b2 a4 d4 b2 c1"
OPEN_TWO = "Red has two in a row / Block it at one end."


def with_help(tab, colour):
    return tab.click("choose_help").click("answer", str(colour)).wait()


def for_two(record, game=FOUR):
    """A saved game in which the player to move has help."""
    tab = Tab(f"#/{game.key}/play", saved_game(game, record, "friend")).wait()
    return with_help(tab, read_record(game, record).mover)


def place(square):
    return ord(square[0]), int(square[1])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_just_the_moves_that_lose_within_four_plies_are_held_back_and_safe_ones_lit(run, game):
    warnings = held = 0
    for position in random_positions(game, 40, range(11, 14) if game is SLIDES else range(5, 14)):
        lookout, moves = run(look_out(game, position, "Them")), position.legal_moves()
        shown, wins = lookout.remark, position.winning_moves()
        losing = {move for move in moves if loses_within(position, move, 4)}
        if len(losing) == len(moves):
            assert lookout == ((position, "", "", ()), frozenset())
            continue
        assert lookout.losing == losing
        held += len(losing)
        assert (shown.title == "You can win now") == bool(wins)
        lit, plain = set(lit_moves(shown)), {it for it in moves if not position.slides_of(it)}
        assert bool(lit) == bool(wins or losing & plain)
        assert lit <= (set(wins) or set(moves) - losing)
        if lit and not wins:
            warnings += 1
            assert lit >= plain - losing
            for move in lit:
                assert Bright(position.square_of(move), position.mover) in shown.marks
        for move in losing:
            crossed = {it.square for it in lookout.warning(move, "").marks if isinstance(it, Cross)}
            assert crossed <= position.squares_in_reach()
            assert not crossed & {position.square_of(it) for it in lit | (plain - losing)}
    assert warnings >= 3
    assert held > 5


def test_two_in_a_row_and_its_ends_are_spoken_of_only_where_the_board_has_them(run):
    texts = []
    for position in random_positions(FOUR, 400, range(3, 16), quiet=True):
        shown = run(look_out(FOUR, position, "Them")).remark
        lit = sorted({it.square for it in shown.marks if isinstance(it, Lit)})
        safe = sorted(place(position.square_of(move)) for move in lit_moves(shown))
        texts.append(shown.text)
        if shown.title == "Them has two in a row":
            assert [position.owner(square) for square in lit] == [1 - position.mover] * 2
            (x, y), (next_x, next_y) = map(place, lit)
            assert max(next_x - x, abs(next_y - y)) == 1
            ends = [(2 * x - next_x, 2 * y - next_y), (2 * next_x - x, 2 * next_y - y)]
            assert (shown.text == "Block it at one end.") == (safe == ends)
        if shown.text == "Block it here.":
            (line,) = (it for it in shown.marks if isinstance(it, Outline))
            assert [place(it) for it in line.squares if it not in lit] == safe
    assert {"Block it at one end.", "Block it here."} <= {*texts}


@pytest.mark.parametrize(
    ("game", "record", "words", "bright"),
    [
        (FOUR, "445", OPEN_TWO, ["3", "6"]),
        (FOUR, "141424", "Yellow has three / Block it here.", ["4"]),
        (ORBIT, ORBIT_LESSON, "Orange has three / Block it here.", ["b3"]),
    ],
)
def test_a_danger_is_shown_and_only_play_it_anyway_plays_a_losing_move(game, record, words, bright):
    tab = for_two(record, game)
    assert tab.status == words
    assert not tab.find(data_action="play_anyway")
    losing = [move for move in tab.open_moves() if move not in bright]
    for move in losing:
        assert tab.play([move] * 3).record == record
        assert tab.status.endswith("could win / Not there. Try another square.")
        assert bright_controls(tab) == bright
    tab.click("play_anyway").wait()
    assert read_record(game, tab.record) == read_record(game, record).play(losing[-1])
    assert not marks(tab)
    assert for_two(record, game).play(bright[:1]).record != record


def test_the_square_under_the_other_sides_winning_square_is_crossed_out():
    tab = for_two("3442243")
    assert "cross a1" in marks(tab)
    assert "1" not in bright_controls(tab)


def test_this_square_can_mean_only_the_safe_one():
    tab = for_two("133322327221255313")
    assert tab.status == "Yellow could make two threats / This square is safe for now."
    assert [mark for mark in marks(tab) if mark.startswith("bright")] == ["bright f1"]


def test_nothing_is_said_or_held_back_once_every_move_loses():
    tab = for_two("44553")
    assert not marks(tab)
    assert tab.play("7").record == "445537"


def test_a_careless_slide_is_held_back_and_its_square_is_not_blamed(run):
    position = read_record(SLIDES, ORBIT_LESSON)
    careless = min(run(look_out(SLIDES, position, "")).losing)
    tab = for_two(ORBIT_LESSON, SLIDES).play([careless] * 2)
    assert tab.record == ORBIT_LESSON
    assert tab.status == "Careful: Orange could win / Try it without that slide."
    tab.app.press(SLIDES.view.taps(careless)[0])
    assert not tab.find(data_action="play_anyway")
    tab.app.press(SLIDES.view.taps(careless)[0])
    assert tab.play([careless]).click("play_anyway").record == f"{ORBIT_LESSON} {careless}"


def test_it_works_in_a_game_for_two_from_a_link():
    tab = with_help(Tab("#/four-in-a-row/play?opponent=friend&moves=445").wait(), 1)
    assert tab.status == OPEN_TWO
    assert tab.reload().wait().play("11").record == "445"
    assert tab.click("play_anyway").wait().record == "4451"


def test_the_other_player_is_shown_nothing_and_never_held_back():
    tab = with_help(for_two("445").play("1"), 0)
    assert not marks(tab)
    assert not tab.find(data_action="play_anyway")
    assert tab.play("1").record == "4451"


def test_switched_on_while_a_disc_falls_it_speaks_once_that_has_landed():
    tab = Tab("#/four-in-a-row/play", saved_game(FOUR, "44", "friend")).wait()
    tab.app.press("5")
    assert with_help(tab, 1).status == OPEN_TWO


def test_it_follows_a_switch_in_another_tab():
    tab = for_two("445").play("1")
    other = Tab(tab.address, tab.storage).wait()
    with_help(other, "off")
    tab.app.storage_changed()
    assert not marks(tab.wait())
    assert not tab.find(data_action="play_anyway")
    with_help(other, 1)
    tab.app.storage_changed()
    assert tab.wait().status == OPEN_TWO


def test_a_hint_does_not_let_a_losing_move_through():
    tab = for_two("445").click("hint").wait().click("hint").wait()
    assert tab.app.screen.board.cursor in "36"
    assert tab.play("11").record == "445"
    assert bright_controls(tab) == ["3", "6"]


def test_a_hint_that_arrives_after_a_warning_takes_play_it_anyway_away():
    tab = for_two("445").click("hint")
    tab.app.press("1")
    assert tab.find(data_action="play_anyway")
    assert not tab.wait().find(data_action="play_anyway")


@pytest.mark.parametrize("fault", ["offline", "slow"])
def test_a_table_that_does_not_arrive_does_not_lock_the_board(monkeypatch, fault):
    async def needs_a_table(*_arguments):
        await DataFile("pocketgames.games.orbit_four", "missing")

    monkeypatch.setattr("pocketgames.ui.screens.play.helping_hand.look_out", needs_a_table)
    tab = Tab("#/four-in-a-row/play", saved_game(FOUR, "445", "friend")).wait()
    tab.host.online = False
    if fault == "slow":
        tab.host.call_ms = 600_000
    assert with_help(tab, 1).play("1").record == "4451"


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
