"""The strip under Orbit Four's board, in the player's hands and in the coach's."""

from itertools import groupby

import pytest

from pocketgames.notation.records import read_record
from tests.support.claims import turned
from tests.support.examples import FIFTH_SPIN_WIN, FOUR, ORBIT, SLIDES, saved_game
from tests.support.fake_host import Tab, walk
from tests.support.picture import bright_controls, check_every_stop, on_board, stops, time_shown

THREAT = "b2 a4 d4 b2 c1"  # Orange's line is three turns off, and only b3 stops it.
REVIEW = (
    "#/orbit-four/review?moves=b4+b2+b1+c2+d3+c2+a2+b2+a3+d2+b1+d3+a1"
    "&opponent=medium&side=second&colours=swapped"
)
turning_games = pytest.mark.parametrize("game", [ORBIT, SLIDES], ids=lambda game: game.key)


def for_two(record, game=ORBIT):
    return Tab(f"#/{game.key}/play?opponent=friend&moves={record}").wait()


def tap(tab, *controls):
    for control in controls:
        tab.app.press(control)
    return tab


def times_shown(tab):
    """The times that the board goes through by itself, in the next ten seconds."""
    times = [time_shown(tab), *(time_shown(tab.wait(100)) for _ in range(100))]
    return [turns for turns, _run in groupby(times)]


def until_time(tab, turns):
    for _ in range(1000):
        if time_shown(tab.wait(10)) == turns:
            return tab
    pytest.fail(f"The board never showed time {turns}.")


@turning_games
@pytest.mark.parametrize(
    "page", ["play?moves=b2", "learn", "puzzle", "review?moves=b2+a4&at=1", "invite"]
)
def test_every_board_that_turns_has_the_strip(game, page):
    tab = Tab(f"#/{game.key}/{page}").wait()
    assert [*check_every_stop(tab)] == [0, 1, 2, 3]
    assert "Look ahead" not in tab.text


def test_four_in_a_row_has_no_strip_and_keeps_its_number_keys():
    tab = for_two("44", FOUR)
    assert not stops(tab)
    assert tab.app.key("3", True)
    assert tab.wait().record == "443"


def test_a_player_has_a_move_where_the_board_turns(game):
    tab = Tab(f"#/{game.key}/play", saved_game(game, "", game.levels[0].key)).wait()
    assert tab.status.startswith("Your turn" if game is FOUR else "Your move")


@turning_games
def test_keys_turn_the_board_and_a_screen_reader_is_told(game):
    tab = for_two("a1", game)
    assert tab.app.key("2", True)
    assert tab.announced.startswith("In 2 turns")
    assert tab.find(data_ahead="2")[0].attributes["aria-pressed"] == "true"
    assert tab.find(data_move="d1")[0].attributes["aria-label"] == "d1, orange, comes from b1"
    assert not tab.app.key("4", True)
    assert tab.app.key("Escape", True)
    assert time_shown(tab) == 0
    assert tab.your_turn


def test_one_animation_takes_a_piece_round_the_corner_and_leaves_python_idle():
    tab = for_two("b1")
    tab.host.animations.clear()
    (animation,) = (it for it in tab.click("ahead", "3").host.animations if it.part == "piece-1")
    way = [
        "translate({}px, {}px)".format(*ORBIT.view.centre(it)) for it in ("c1", "d1", "d2", "d3")
    ]
    assert [place for place, _run in groupby(it["transform"] for it in animation.keyframes)] == way
    assert not tab.host.pending


@turning_games
@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_tap_on_the_future_never_plays_and_brings_an_empty_square_back(game, turns):
    position = read_record(game, THREAT)
    for square in game.view.squares:
        tab = tap(for_two(THREAT, game).click("ahead", str(turns)).wait(), square).wait()
        now = turned(square, -turns)
        assert (tab.record, time_shown(tab)) == (THREAT, 0)
        assert not tab.find(data_slide=True)
        if position.owner(now) is None:
            assert on_board(tab).marks == [["bright", now]]
            assert f"bright {now}" in [animation.part for animation in tab.host.animations]
            assert tap(tab, now).wait().record == f"{THREAT} {now}"
        else:
            assert not on_board(tab).marks


def test_enter_on_the_future_picks_and_a_second_enter_plays():
    tab = for_two(THREAT).click("ahead", "1")
    tab.app.point("a1")
    tab.app.key("Enter", True)
    assert tab.wait().record == THREAT
    tab.app.key("Enter", True)
    assert tab.wait().record == f"{THREAT} a2"


@turning_games
def test_looking_ahead_asks_nothing_stores_nothing_and_the_game_counts(game):
    tab = Tab().start_game(game, game.levels[0].key)
    stored = dict(tab.storage.texts)
    tap(tab.click("ahead", "3"), tab.open_moves()[0]).wait()
    assert not tab.shell.questions.open
    assert tab.storage.texts == stored
    assert tab.finish().games_counted(game) == 1


def test_near_the_end_it_goes_on_through_the_final_spins():
    moves = FIFTH_SPIN_WIN.split()
    assert stops(for_two(" ".join(moves[:12]))) == [0, 1, 2, 3]
    for free in 3, 2, 1:
        tab = for_two(" ".join(moves[:-free]))
        assert [*check_every_stop(tab)] == [*range(free + 6)]
        assert tab.click("ahead", str(free)).status.startswith(f"In {free} turn")
        assert tab.click("ahead", str(free + 5)).status.startswith("Final spin 5 of 5")
    last = on_board(tab).pieces
    assert last.items() < on_board(tab.click("ahead", "0").wait().play(moves[-1:])).pieces.items()
    assert not stops(tab)


def test_it_respects_a_half_entered_slide():
    tab = tap(for_two("b2", SLIDES), "c2", "c1").click("ahead", "2")
    assert on_board(tab).pieces == {1: "d2"}
    assert on_board(tap(tab, "b3").wait()).pieces == {1: "c1"}
    assert bright_controls(tab) == ["c2"]
    assert tap(tab, "c2").wait().record == "b2 c2-c1/c2"


@pytest.mark.parametrize("entry", [("c2",), ("c2", "c1")])
def test_no_tap_on_the_future_changes_a_half_entered_slide(entry):
    for square in SLIDES.view.squares:
        tab = tap(tap(for_two("b2", SLIDES), *entry).click("ahead", "1"), square).wait()
        assert tab.record == "b2"
        assert tab.find(data_slide="-".join(entry))
        assert on_board(tab).pieces == {1: entry[-1]}
        if len(entry) == 1:  # The next tap would slide, so it must not be said to play.
            assert "Tap it to play" not in tab.status


def test_the_coach_goes_to_a_line_and_back_and_the_small_boards_keep_it():
    tab = for_two(THREAT).click("hint")
    assert times_shown(tab) == [0, 3, 0]
    assert {mark[0] for mark in on_board(tab).marks} == {"lit"}
    for stop in tab.find(data_ahead=True):
        drawn = {node.attributes.get("class") for node in walk(stop)}
        assert ("line" in drawn) == ("bright" in drawn) == (stop.attributes["data-ahead"] == "3")


def test_a_tap_on_a_stop_replays_the_way_there():
    tab = for_two(THREAT).click("hint").wait().click("ahead", "3").wait()
    first = tab.host.animations[-6:]
    tab.host.animations.clear()
    assert tab.click("ahead", "3").host.animations == first


@pytest.mark.parametrize("delay", [200, 1500, 3000, 4500])
def test_the_player_can_take_the_board_from_the_coach(delay):
    tab = for_two(THREAT).click("hint").wait(delay)
    assert not tab.your_turn
    assert times_shown(tab.click("ahead", "1")) == [1]
    tab = for_two(THREAT).click("hint").wait(delay)
    assert tab.app.key("Escape", True)
    assert times_shown(tab) == [0]


def test_a_move_before_the_coach_has_turned_the_board_is_played():
    tab = tap(for_two(THREAT).click("hint").wait(200), "b3")
    assert times_shown(tab) == [0]
    assert tab.record == f"{THREAT} b3"


@pytest.mark.parametrize("is_turning_back", [False, True])
def test_a_tap_on_the_coachs_future_never_plays(is_turning_back):
    tab = until_time(for_two(THREAT).click("hint"), 3).wait(1500)
    (gap,) = bright_controls(tab)
    if is_turning_back:
        until_time(tab, 0).wait(100)
    assert times_shown(tap(tab, gap)) == [0]
    assert tab.record == THREAT
    assert bright_controls(tab) == ["b3"]


def test_no_tap_plays_while_the_coach_is_turning_the_rings():
    for delay in range(1000, 5200, 300):
        for square in "a1", "b3", "d3":
            assert tap(for_two(THREAT).click("hint").wait(delay), square).wait().record == THREAT


def test_the_second_step_of_a_hint_does_not_replay_the_line():
    tab = for_two(THREAT).click("hint").wait().click("hint")
    assert times_shown(tab) == [0]
    assert bright_controls(tab) == ["b3"]


def test_a_game_never_turns_ahead_by_itself():
    tab = for_two("")
    for move in THREAT.split():
        assert times_shown(tap(tab, move)) == [0]


def test_a_step_of_beat_perfect_shows_its_line_once_and_not_at_every_move(run):
    tab = Tab("#/orbit-four/road?step=3")
    aim = max(times_shown(tab))
    assert aim > 3
    assert times_shown(tap(tab, run(tab.app.screen.attempt.solution()))) == [0]
    assert aim - 2 in stops(tab)


def test_a_review_question_shows_its_gap_only_on_the_board_of_its_time():
    tab = Tab(REVIEW).wait().click("page", "2")
    (turns,) = {*times_shown(tab)} - {0}
    assert tab.status.endswith("Where can you block it?")
    assert [mark[0] for mark in on_board(tab).marks] == ["lit"] * 3
    assert "a2" not in on_board(tab).pieces.values()
    ahead = on_board(tab.click("ahead", str(turns)))
    (gap,) = bright_controls(tab)
    assert ahead.squares("outline") == ahead.squares("lit") | {gap}
    assert bright_controls(tap(tab, gap).wait()) == ["a2"]
    assert tab.play(["a2"]).status.startswith("Blocked!")


def test_a_first_game_says_how_to_slide_until_it_is_tried():
    tab = for_two("b2", SLIDES)
    assert "You may slide" in tab.status
    assert "You may slide" in tab.play(["c2-c1/b3"]).status
    assert "You may slide" not in tab.play(["a1"]).status
    assert "You may slide" not in for_two("", SLIDES).status


def test_a_newcomer_by_link_is_first_told_how_to_send_and_then_how_to_slide():
    host = tap(Tab(f"#/{SLIDES.key}/invite"), "b2").wait().click("send")
    guest = Tab(host.host.shared).confirm().wait()
    assert "send your move" in guest.status
    guest.play(["a1"]).click("send")
    host.go(guest.host.shared).wait().play(["d4"]).click("send")
    assert "You may slide" in guest.go(host.host.shared).wait().status


def test_the_other_sides_slide_can_be_seen_again_and_the_game_still_counts():
    tab = Tab(f"#/{SLIDES.key}/play", saved_game(SLIDES, "b2 c2-c1/b3", "easy")).wait()
    said = {tab.click("replay").status} | {tab.wait(100).status for _ in range(50)}
    assert any(words.startswith("First, a slide") for words in said)
    assert "last-slide" in [animation.part for animation in tab.host.animations]
    assert tab.record == "b2 c2-c1/b3"
    assert tab.finish().games_counted(SLIDES) == 1
