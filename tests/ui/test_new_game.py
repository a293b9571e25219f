"""Starting a game: against whom, who opens, and what it may replace."""

import pytest

from tests.support.examples import FOUR, ORBIT
from tests.support.fake_host import Tab, text_of


def ply(tab):
    return tab.app.screen.runner.match.position.ply


@pytest.mark.parametrize(
    ("against_a_bot", "finished", "has_room"),
    [(True, False, True), (False, True, True), (True, True, False)],
)
def test_a_new_game_is_against_the_opponent_last_picked_and_says_so(
    game, against_a_bot, finished, has_room
):
    weak, picked = game.levels[:2]
    for seed in range(8):  # Not every ending makes another offer, which would take the room.
        tab = Tab(seed=seed).start_game(game, weak.key if against_a_bot else "friend")
        tab.play(tab.open_moves()[:1])
        tab.profile.choose(game, opponent=picked.key)  # As another tab may.
        tab.go("#/").click("continue", game.card.key)
        if finished:
            tab.finish()
        if bool(tab.find(data_key="ending-True")) != has_room:
            break
    assert bool(tab.find(data_key="ending-True")) != has_room
    buttons = [
        text_of(node) for node in tab.find(data_action="new") if "data-value" not in node.attributes
    ]
    assert buttons == [f"New game against {picked.name}" if has_room else "New game"]
    tab.click("new")
    if not finished:
        tab.confirm()
    assert tab.wait().profile.saved(game).opponent == picked.key
    assert tab.label("new") == "New game"


def test_a_game_in_which_only_the_bot_has_moved_is_not_offered(game):
    tab = Tab().pick(game, "perfect").pick(game, "starter").click("answer", "no")
    assert len(tab.click("play", game.card.key).wait().record) == len(game.view.first_aim)
    assert not tab.go("#/").find(data_action="continue")
    tab.pick(game, "friend").click("play", game.card.key)
    assert not tab.shell.questions.open
    assert tab.profile.saved(game).opponent == "friend"


@pytest.mark.parametrize("seed", range(4))
def test_leaving_before_your_first_move_does_not_change_who_opens(game, seed):
    tab = Tab(seed=seed)
    for _ in range(seed % 2):
        tab.start_game(game, game.levels[0].key).finish()
    keys = [level.key for level in game.levels[:2]] * 3
    assert len({tab.start_game(game, key).profile.saved(game).side for key in keys}) == 1


def test_play_never_opens_or_replaces_a_saved_game_unasked(game):
    tab = Tab().start_game(game, "friend")
    record = tab.play(tab.open_moves()[:1]).record
    assert not tab.go("#/").find(data_action="play", data_value=game.card.key)
    assert "Start another game with" in tab.click("opponents", game.card.key).text
    assert "will be gone" in tab.click("answer", "perfect").text
    assert tab.profile.choices(game).opponent == "friend"
    assert tab.click("answer", "no").click("continue", game.card.key).record == record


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


def test_replacing_an_unfinished_game_asks_and_counts_nothing(game):
    tab = Tab().start_game(game, game.levels[0].key)
    record = tab.play(tab.open_moves()[:1]).record
    assert tab.click("new").click("answer", "no").wait().record == record
    assert ply(tab.click("new").confirm()) == 0
    assert tab.games_counted(game) == 0
