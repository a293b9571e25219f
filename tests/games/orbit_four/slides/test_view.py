"""Entering a slide by taps or a drag, and how a half-entered move is shown."""

import pytest

from pocketgames import Position
from pocketgames.notation.records import read_record
from tests.support.examples import ORBIT, SLIDES, saved_game
from tests.support.fake_host import Tab, text_of

FRIENDS = f"#/{SLIDES.key}/play?opponent=friend&moves="


def tap(tab, *controls):
    for control in controls:
        tab.app.press(control)
    return tab.wait()


def test_three_taps_make_a_move_and_nothing_is_stored_until_the_last():
    tab = Tab().click("opponents", ORBIT.key).click("answer", SLIDES.key).click("answer", "friend")
    assert "With slides" in tab.text
    assert "with slides" in tab.click("play", ORBIT.key).wait().text
    stored = dict(tap(tab, "b2").storage.texts)
    assert {n.attributes["data-target"] for n in tap(tab, "c2").find(data_target=True)} == {
        "b2",
        "c1",
        "c3",
        "d2",
    }
    assert tap(tab, "a4").status.count("Tap a free square beside it.") == 1
    assert tab.record == "b2"
    assert "Now place" in tap(tab, "c1").status
    assert tab.storage.texts == stored
    assert "c1 is taken" not in tap(tab, "c1").status
    assert not tab.find(data_slide=True)
    assert tap(tab, "c2", "c1").app.key("Escape", True)
    assert not tab.find(data_slide=True)
    assert tap(tab, "c2", "c1", "b3").record == "b2 c2-c1/b3"
    assert not tab.find(data_slide=True)
    assert "The piece on c2 slid to c1." in tab.announced
    assert not tab.profile.saved(ORBIT)
    assert tab.go("#/").click("continue", ORBIT.key).record == "b2 c2-c1/b3"


def drag(tab, start, end):
    tab.app.drag(start)
    tab.app.press(end, dragged=True)
    return tab.wait()


@pytest.mark.parametrize("game", [ORBIT, SLIDES], ids=lambda game: game.key)
@pytest.mark.parametrize("entry", [(), ("a3",), ("a3", "a2")])
def test_a_drag_never_places_a_piece(game, entry):
    tab = Tab(f"#/{game.key}/play?opponent=friend&moves=b2 a4")
    for start in game.view.squares:
        for end in game.view.squares:
            tab.app.screen.board.entry = entry if game is SLIDES else ()
            assert drag(tab, start, end).record == "b2 a4"


def test_a_slid_piece_can_be_dragged_back_or_elsewhere():
    tab = drag(Tab(FRIENDS + "b2"), "c2", "c1")
    assert not drag(tab, "c1", "c2").find(data_slide=True)
    assert tap(drag(drag(tab, "c2", "c1"), "c1", "d2"), "a1").record == "b2 c2-d2/a1"


def test_help_neither_drops_nor_ignores_a_half_entered_move():
    tab = tap(Tab(f"#/{SLIDES.key}/play", saved_game(SLIDES, "b2", "easy")), "c2", "c1")
    assert "put that piece back" in tab.click("hint").status
    assert not tab.shell.questions.open
    assert tab.find(data_slide="c2-c1")
    assert not tab.profile.saved(SLIDES).practice
    assert tab.click("ahead", "1").find(data_slide="c3-d1")
    assert tap(tap(tab, "b2"), "b3").record.startswith("b2 c2-c1/b3")


def test_new_game_on_a_linked_board_hides_no_saved_game():
    tab = Tab(FRIENDS + "b2", saved_game(ORBIT, "b2 a4", "easy")).click("new")
    assert "You have a game of your own" in tab.text
    assert tab.confirm().wait().record == "b2 a4"
    tab.go(f"#/{SLIDES.key}/play").wait()
    assert tab.go("#/").click("continue", ORBIT.key).record == "b2 a4"


def test_a_slide_is_shown_before_the_piece_and_the_turn_unless_it_was_just_tapped_in():
    tab = tap(Tab(FRIENDS + "b2"), "c2", "c1", "b3")
    shown = SLIDES.view.move_scene(read_record(SLIDES, tab.record), False)
    (entered,), (slid,) = (
        [a for a in each if a.part == "piece-1"] for each in (tab.host.animations, shown.animations)
    )
    assert (
        entered.keyframes[0]["transform"]
        == slid.keyframes[2]["transform"]
        != slid.keyframes[0]["transform"]
    )
    arrives, turns = (slid.keyframes[n]["offset"] * slid.duration for n in (2, 4))
    assert arrives < shown.touch < turns


def test_values_follow_the_half_entered_move(run):
    record = "b1 c1-b1/a3 a2-a3/c3 b3-b2/b4 b3 c3-c4/d4 a2-b2/a4 b2"
    tab = Tab(f"#/{SLIDES.key}/review?moves={record}&at=8").wait()
    values = Position(SLIDES.key, record).analyse()
    for entry, prefix in (((), ""), (("c3",), "c3-"), (("c4",), "c3-c4/")):
        tiles = {
            n.attributes["data-move"]: n.children[0]
            for n in tap(tab, *entry).find(data_move=True)
            if n.children
        }
        onward = {move.removeprefix(prefix)[:2] for move in values if move.startswith(prefix)}
        assert tiles.keys() == onward
        for control, tile in tiles.items():
            results = {v.result for move, v in values.items() if move.startswith(prefix + control)}
            assert (
                text_of(tile)
                .lower()
                .startswith(next(r for r in ("win", "draw", "loss") if r in results))
            )


def test_a_game_by_link_carries_slides():
    host = tap(Tab(f"#/{SLIDES.key}/invite"), "b2").click("send")
    guest = Tab(host.host.shared).confirm().wait().play(["c2-c1/b3"]).click("send")
    assert host.go(guest.host.shared).wait().record == "b2 c2-c1/b3"
    assert host.your_turn
