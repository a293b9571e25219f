"""The opponent across the table: where it looks, how it reacts, and what a tap on it does."""

import re
from collections import defaultdict

import pytest

from pocketgames.coach.dangers import threats
from pocketgames.ui.reactions import reaction
from tests.support.examples import FOUR, ORBIT, random_positions, saved_game
from tests.support.fake_host import Tab, walk


def playing(game, record, opponent, seed=0):
    return Tab(f"#/{game.key}/play", saved_game(game, record, opponent), seed=seed).wait()


def face_of(tab):
    (portrait,) = tab.find(class_="across")
    return portrait.children[0]


def faces_until_the_reply(tab, move):
    """The face in each frame, from the player's tap until the bot has moved."""
    runner, faces = tab.app.screen.runner, []
    replied = runner.match.position.ply + 2
    for control in runner.match.game.view.taps(move):
        tab.app.press(control)
    while runner.match.position.ply < replied:
        faces.append(face_of(tab))
        tab.wait(50)
    return faces


def gaze_of(face):
    """How far its features are turned, across and down."""
    glide = next(it.attributes["data-glide"] for it in walk(face) if "data-glide" in it.attributes)
    shift = re.search(r"--sweep\) \* (-?[\d.]+)\).*, (-?[\d.]+)px\)", glide)
    return [float(shift[1]), float(shift[2])]


def test_it_looks_where_it_then_plays(game):
    grid, looks = game.view.controls, {}
    for seed in range(16):
        tab = playing(game, "", game.levels[0].key, seed)
        last_face = faces_until_the_reply(tab, tab.open_moves()[0])[-1]
        reply = tab.profile.saved(game).position.moves[-1]
        control = game.view.taps(reply)[0]
        row = next(number for number, controls in enumerate(grid) if control in controls)
        place = grid[row].index(control), row
        assert looks.setdefault(place, gaze_of(last_face)) == gaze_of(last_face)
    assert len(looks) >= 4
    for (column, row), (across, down) in looks.items():
        assert (across < 0) == (column < (len(grid[0]) - 1) / 2)
        for (other_column, other_row), (other_across, other_down) in looks.items():
            assert (across < other_across) == (column < other_column)
            assert (down < other_down) == (row < other_row)


def test_it_looks_at_no_move_on_the_players_turn(game):
    tab = playing(game, "", game.levels[0].key)
    assert gaze_of(face_of(tab.play(tab.open_moves()[:1]))) == [0, 0]
    assert face_of(tab).attributes["data-face"] == "rest"


@pytest.mark.parametrize(
    ("record", "move", "shown"),
    [
        pytest.param("44", "1", "thinking", id="a quiet move"),
        pytest.param("1717", "1", "alert", id="a threat"),
        pytest.param("172757", "7", "foiled", id="a block"),
        pytest.param("4455", "3", "worried", id="two threats"),
        pytest.param("172757", "5", "thinking", id="a missed block"),
        pytest.param("171716", "4", "thinking", id="a threat that was there before"),
        pytest.param("171727", "1", "alert", id="a threat that comes too late"),
    ],
)
def test_it_reacts_to_what_the_player_has_just_done(record, move, shown):
    faces = faces_until_the_reply(playing(FOUR, record, "master"), move)
    assert {face.attributes["data-face"] for face in faces} == {"rest", shown}


def test_its_expression_is_the_same_whatever_threats_of_its_own_it_has(game):
    shown = defaultdict(lambda: defaultdict(set))
    for before in random_positions(game, 150, range(5, 13 if game.card is ORBIT else 26), seed=42):
        blockable = threats(game, before, 1 - before.mover)
        earlier = threats(game, before, before.mover)
        for after in map(before.play, before.legal_moves()[-7:]):
            if after.outcome:
                continue
            lines = threats(game, after, before.mover)
            is_new = any(line not in earlier for line in lines)
            made = {tuple(line.gaps(after)) for line in lines if is_new}
            blocked = any(line.is_stopped(before, after) for line in blockable)
            can_win = bool(after.winning_moves())
            shown[min(len(made), 2), blocked][can_win].add(reaction(game, before, after))
    compared = [each for each in shown.values() if len(each) == 2]
    assert len(compared) >= 4
    for expressions in compared:
        assert expressions[True] == expressions[False]
        assert len(expressions[True]) == 1


def test_a_tap_on_it_opens_the_opponents_without_going_home(game):
    first, second = game.levels[:2]
    tab = Tab().start_game(game, first.key)
    history = list(tab.history.entries)
    tab.click("opponents")
    assert all(tab.find(data_action="answer", data_value=level.key) for level in game.bots())
    assert tab.click("answer", second.key).wait().profile.saved(game).opponent == second.key
    assert not tab.shell.questions.open
    assert tab.history.entries == history
    assert tab.find(aria_label=f"{second.name}: choose another opponent")


def test_another_opponent_ends_a_game_only_after_a_question():
    tab = playing(FOUR, "4453", "master")
    stored = dict(tab.storage.texts)
    tab.click("opponents").click("answer", "amateur")
    assert "Your game against Master will be gone" in tab.text
    assert tab.click("answer", "no").wait().record == "4453"
    assert tab.storage.texts == stored
    tab.click("opponents").click("answer", "amateur").confirm().wait()
    assert tab.profile.saved(FOUR).opponent == "amateur"
    assert not tab.profile.saved(FOUR).begun
    assert tab.games_counted(FOUR) == 0


def test_from_a_linked_position_it_asks_before_ending_the_saved_game():
    address = f"#/{FOUR.key}/play?moves=11&opponent=beginner&side=first"
    tab = Tab(address, saved_game(FOUR, "4453", "master")).wait()
    tab.click("opponents").click("answer", "amateur")
    assert "Your game against Master will be gone" in tab.text
    assert tab.confirm().wait().address == f"#/{FOUR.key}/play"
    assert tab.profile.saved(FOUR).opponent == "amateur"


def test_two_players_have_no_face_between_them(game):
    assert not Tab().start_game(game, "friend").find(data_face=True)
