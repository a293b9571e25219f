"""Whole games on the fake host."""

import pytest

from tests.support.examples import FIFTH_SPIN_WIN, FOUR, ORBIT, WIN_ON_THEIR_MOVE
from tests.support.fake_host import Tab, text_of


def ply(tab):
    return tab.app.screen.runner.match.position.ply


def test_the_first_move_alternates_from_game_to_game():
    tab, openings = Tab().start_game(FOUR, "beginner"), []
    for _ in range(4):
        openings.append(len(tab.record))
        tab.finish().click("new").wait()
    assert openings == [0, 1, 0, 1]


def test_between_friends_the_colours_take_turns_to_start():
    tab = Tab().start_game(FOUR, "friend")
    assert tab.status.startswith("Red’s turn")
    assert tab.play("7171717").status == "Red wins / Four straight up."
    assert tab.click("new").wait().status.startswith("Yellow’s turn")
    assert tab.games_counted(FOUR) == 0


def test_lots_decide_colour_and_first_move_and_are_announced():
    def drawn(opponent):
        tabs = (Tab(seed=seed) for seed in range(24))
        tabs = [tab.pick(ORBIT, opponent).click("play", ORBIT.key) for tab in tabs]
        return {tab.status.partition("Who starts was picked at random. ")[2] for tab in tabs}

    starts, colours = ("You start", "Easy starts"), ("orange", "blue")
    assert drawn("easy") == {f"Your colour: {c}. {s}." for c in colours for s in starts}
    assert drawn("friend") == {"Orange starts.", "Blue starts."}


def test_against_perfect_the_player_chooses_who_starts(game):
    tab = Tab()
    assert "only if you go first" in tab.click("opponents", game.card.key).text
    assert [ply(tab.start_game(game, "perfect")) for _ in range(2)] == [0, 0]
    tab.go("#/")
    tab.pick(game, "starter").click("answer", "no")
    assert [ply(tab.start_game(game, "perfect")) for _ in range(2)] == [1, 1]
    assert tab.finish().app.profile.statistics(game).tally("perfect").losses == 1


@pytest.mark.parametrize("opponent", ["friend", "perfect"])
def test_taps_out_of_turn_play_nothing_and_queue_nothing(game, opponent):
    tab = Tab().start_game(game, opponent)
    for move in tab.open_moves()[:3]:
        tab.app.press(move)
        tab.wait(100)
    assert ply(tab.wait()) == (1 if opponent == "friend" else 2)


def test_keys():
    tab = Tab().start_game(FOUR, "friend")
    for key in ("ArrowLeft", "Enter", "7", "ArrowRight", " ", "8"):
        tab.app.key(key, True)
        tab.wait()
    assert tab.record == "377"
    tab.start_game(ORBIT, "friend")
    for key in ("ArrowUp", "ArrowUp", "ArrowRight", "Enter"):
        tab.app.key(key, True)
    assert tab.record == "c4"
    assert "played c4, and it landed on b4" in tab.wait().announced


def test_a_full_column_refuses_to_the_eye_and_the_ear():
    tab = Tab().start_game(FOUR, "friend").play("1111111")
    assert tab.record == "111111"
    assert "Column 1 is full" in tab.status
    assert "Column 1 is full" in tab.announced
    assert tab.host.animations[-1].part == "move-1"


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


def test_replacing_an_unfinished_game_asks_and_counts_nothing(game):
    tab = Tab().start_game(game, game.levels[0].key)
    record = tab.play(tab.open_moves()[:1]).record
    assert tab.click("new").click("answer", "no").wait().record == record
    assert ply(tab.click("new").confirm()) == 0
    assert tab.games_counted(game) == 0


def test_the_start_screen_remembers_and_offers_the_game_again(game):
    tab = Tab().start_game(game, game.levels[2].key)
    record = tab.play(tab.open_moves()[:1]).record
    tab.go("#/")
    tab.reload()
    assert (
        text_of(tab.find(data_action="opponents", data_value=game.card.key)[0])
        == game.levels[2].name
    )
    assert "Continue" in tab.text
    assert tab.click("continue", game.card.key).record == record


def test_statistics_reset_after_a_question_and_stay_reset(game):
    tab = Tab().start_game(game, game.levels[0].key).finish()
    tab.go("#/settings")
    assert tab.click("reset").games_counted(game) == 1
    tab.confirm().reload()
    assert tab.games_counted(game) == 0


def test_the_sound_switch_is_remembered():
    tab = Tab().start_game(FOUR, "friend").play("4")
    assert tab.host.sounds
    assert tab.host.vibrations
    tab.click("sound").reload()
    assert tab.play("4").record == "44"
    assert not tab.host.sounds


def test_persistent_storage_is_asked_for_after_a_few_games():
    tab, requests = Tab(), []
    for _ in range(4):
        requests.append(tab.start_game(FOUR, "beginner").finish().host.persist_requests)
    assert requests == [0, 0, 1, 1]


def test_an_update_is_offered_only_between_games():
    tab = Tab().start_game(FOUR, "friend")
    tab.app.report(update_ready=True)
    assert not tab.find(data_action="update")
    assert tab.play("7171717").find(data_action="update")
