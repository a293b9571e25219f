"""The screen of a game: its turns, its saving and its ending."""

import json

import pytest

from tests.support.examples import FIFTH_SPIN_WIN, FOUR, ORBIT, WIN_ON_THEIR_MOVE, saved_game
from tests.support.fake_host import Tab, text_of


def ply(tab):
    return tab.app.screen.runner.match.position.ply


@pytest.mark.parametrize("opponent", ["friend", "perfect"])
def test_taps_out_of_turn_play_nothing_and_queue_nothing(game, opponent):
    tab = Tab().start_game(game, opponent)
    for move in tab.open_moves()[:3]:
        tab.app.press(move)
        tab.wait(100)
    assert ply(tab.wait()) == (1 if opponent == "friend" else 2)


@pytest.mark.parametrize("escape", ["new game", "back", "other level"])
def test_a_late_reply_never_lands_in_another_game(game, escape):
    tab = Tab().start_game(game, "perfect")
    tab.host.call_ms = 5000
    tab.app.press(tab.open_moves()[0])
    assert "is thinking" in tab.wait(2000).status
    if escape == "new game":
        tab.click("new").confirm()
    elif escape == "back":
        tab.go("#/")
    else:
        tab.start_game(game, "friend")
    tab.wait(10**7)
    assert tab.app.profile.saved(game).position.ply == (escape == "back")


def test_thinking_counts_towards_the_bots_pause():
    def reply_time(call_ms):
        tab = Tab("#/four-in-a-row/play?moves=4&opponent=amateur&side=first")
        tab.host.call_ms = call_ms
        while ply(tab) == 1:
            tab.wait(5)
        return tab.host.time

    assert reply_time(1) == reply_time(20) > 600


def test_the_bot_sometimes_stops_over_another_column():
    def stops(seed):
        tab, seen = (
            Tab("#/four-in-a-row/play?moves=27272&opponent=master&side=first", seed=seed),
            [],
        )
        while ply(tab) == 5:
            seen.append(tab.find(data_glide=True)[0].attributes["data-glide"])
            tab.wait(50)
        assert tab.record.endswith("2")
        assert tab.board["data-depth"] == "7"
        return len(set(seen))

    assert {stops(seed) for seed in range(12)} == {2, 3}


def test_a_move_is_saved_before_its_animation_and_resumes_on_the_bots_turn(game):
    tab = Tab().start_game(game, "perfect")
    tab.app.press(tab.open_moves()[0])
    tab.reload()
    assert (ply(tab), ply(tab.wait())) == (1, 2)


def test_the_final_spins_carry_on_after_a_reload():
    *moves, last = FIFTH_SPIN_WIN.split()
    tab = Tab().start_game(ORBIT, "friend").play(moves)
    tab.app.press(last)
    assert tab.wait(2200).status == "Final spin 2 of 5 / "
    tab.reload()
    assert "Final spin 1" in tab.wait(1200).status
    assert "Final spin 5 decided it" in tab.wait().status
    tab.reload()
    assert "Final spin 5 decided it" in tab.status


def test_pieces_in_hand_and_a_win_on_the_other_players_turn():
    tab = Tab().start_game(ORBIT, "friend").play(WIN_ON_THEIR_MOVE.split()[:3])
    assert sorted(hand.attributes["aria-label"][0] for hand in tab.find(class_="hand")) == [
        "6",
        "7",
    ]
    assert "any move would finish it" in tab.play(WIN_ON_THEIR_MOVE.split()[3:]).status
    assert not tab.find(data_action="take_back")


def test_a_missing_file_is_reported_and_nothing_is_guessed():
    tab = Tab("#/four-in-a-row/play?moves=4&opponent=perfect&side=first")
    tab.host.online = False
    assert tab.wait().record == "4"
    assert "could not be downloaded" in tab.text


@pytest.mark.parametrize(
    ("game", "record", "slip"), [(FOUR, "121232", "7"), (ORBIT, "a3 d4 a3 b2 d1", "a4")]
)
def test_after_a_slip_the_first_offer_is_that_move_again_as_a_question(game, record, slip):
    tab = Tab(f"#/{game.key}/play", saved_game(game, record, game.levels[2].key)).play([slip])
    tab = tab.finish() if tab.your_turn else tab
    stored = dict(tab.storage.texts)
    assert text_of(tab.find(class_="tools ending")[0].children[0]) == "Try that move again"
    assert tab.follow("Try that move again").wait().record == record
    assert tab.your_turn
    assert tab.play([slip]).find(data_action="retry")
    assert tab.storage.texts == stored
    assert tab.games_counted(game) == 1


def test_a_loss_with_no_slip_offers_none():
    record = "6442343433644332777667667117111122"
    tab = Tab(f"#/{FOUR.key}/play", saved_game(FOUR, record[:-2], "master")).play(record[-2])
    assert "Master wins" in tab.status
    assert "Try that move" not in tab.text


def test_no_new_game_can_skip_the_final_spins():
    *moves, last = FIFTH_SPIN_WIN.split()
    tab = Tab().start_game(ORBIT, "friend").play(moves)
    tab.app.press(last)
    assert "aria-disabled" in tab.wait(2000).find(data_action="new")[0].attributes
    assert tab.wait().label("new") == "Play again"


@pytest.mark.parametrize("order", ["save", "history", "statistics", "save history"])
@pytest.mark.parametrize("pause", [0, 60_000])
def test_two_tabs_that_move_at_the_same_instant_end_in_agreement(order, pause):
    """Each tab writes to its own view of the storage, and then some of the loser's writes win."""
    winner, loser = (Tab(f"#/{FOUR.key}/play", saved_game(FOUR, "121212", "master")) for _ in "ab")
    winner.app.press("1")
    loser.app.press("3")
    loser.wait(pause)
    theirs = {k: v for k, v in loser.storage.texts.items() if k.rpartition(":")[2] in order}
    loser.storage.texts = winner.storage.texts = winner.storage.texts | theirs
    for tab in (loser, winner, loser):
        tab.app.storage_changed()
        tab.wait()

    stored = {key.rpartition(":")[2]: json.loads(text) for key, text in loser.storage.texts.items()}
    (listed,) = stored["history"]["games"]
    assert listed["moves"] == stored["save"]["match"]["moves"] == winner.record == loser.record
    assert listed["moves"][:7] in ("1212121", "1212123")
    assert winner.board["data-status"] != "playing"
    won = listed["moves"] == "1212121"
    assert stored["statistics"]["levels"] == {
        "master": {"wins": won, "draws": 0, "losses": not won}
    }
