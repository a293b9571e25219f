"""How Matched's strength and the player's standing follow the results."""

import json

import pytest

from pocketgames.core.game import FIRST_STRENGTH, MATCHED
from pocketgames.profile.strength import adjusted, standing_words
from tests.support.examples import FOUR, ORBIT, SLIDES, WINS, saved_game
from tests.support.fake_host import Tab


def won_against(game, opponent):
    record, move = WINS[game]
    return Tab(f"#/{game.key}/play", saved_game(game, record, opponent)).play([move])


def test_its_strength_moves_quickly_at_first_and_then_steadily():
    steps = [adjusted(50, games, "win") - 50 for games in range(40)]
    assert steps == sorted(steps, reverse=True)
    assert steps[0] >= 3 * steps[-1] == 3 * steps[10] > 0
    assert (adjusted(3, 0, "loss"), adjusted(99, 0, "win"), adjusted(50, 0, "draw")) == (0, 100, 50)


def test_a_counted_result_moves_it_once(game):
    tab = won_against(game, MATCHED)
    for _ in range(2):
        assert tab.reload().wait().profile.statistics(game).strength == FIRST_STRENGTH + 14
    assert tab.click("new").profile.saved(game).strength == FIRST_STRENGTH + 14
    assert tab.wait().click("hint").confirm().finish().profile.statistics(game).strength == 29
    assert won_against(game, game.levels[0].key).profile.statistics(game).strength == FIRST_STRENGTH


def test_it_is_backed_up_reset_and_fixed_during_a_game(game):
    tab = won_against(game, MATCHED).click("new").wait().go("#/settings").click("export")
    stored = json.loads(tab.host.downloaded)["documents"][f"{game.key}:statistics"]
    assert stored["strength"] == 29
    assert tab.click("reset").confirm().profile.statistics(game).strength == FIRST_STRENGTH
    assert tab.profile.saved(game).strength == 29


@pytest.mark.parametrize(
    ("strength", "words"),
    [
        (0, "on the way to Beginner"),
        (41, "about Amateur"),
        (43, "about Amateur"),
        (44, "between Amateur and Master"),
        (55, "between Amateur and Master"),
        (100, "about Grandmaster"),
    ],
)
def test_where_a_player_stands(strength, words):
    assert standing_words(FOUR, strength, True) == f"Your level: {words}."
    assert standing_words(FOUR, strength, False) == f"A first guess at your level: {words}."


def test_a_first_win_offers_the_next_level(game):
    first, second = game.levels[:2]
    tab = won_against(game, first.key)
    assert tab.label("new") == f"Next: {second.name}"
    assert tab.click("new").wait().profile.saved(game).opponent == second.key


@pytest.mark.parametrize("games", [0, 4, 5, 30])
@pytest.mark.parametrize("wins", [True, False])
def test_standing_is_a_first_guess_until_it_has_settled(games, wins):
    storage = saved_game(FOUR, "121212", MATCHED)
    levels = {MATCHED: {"wins": games}}
    statistics = {"version": 2, "levels": levels, "strength": 55}
    storage.texts[f"pocketgames:{FOUR.key}:statistics"] = json.dumps(statistics)
    storage.texts[f"pocketgames:{FOUR.key}:save"] = storage.texts[
        f"pocketgames:{FOUR.key}:save"
    ].replace('"id"', '"strength": 55, "id"')
    tab = Tab(f"#/{FOUR.key}/play", storage).play("1" if wins else "7")
    assert tab.profile.saved(FOUR).result == ("win" if wins else "loss")
    opening = "Your level" if games >= 5 else "A first guess at your level"
    place = "between Amateur and Master"
    if games == 0:  # The first step is the longest.
        place = "about Master" if wins else "about Amateur"
    assert f"{opening}: {place}." in tab.status


# With the player to move: lost within six, won within six, and neither.
LEFT = {
    FOUR: ("44553", "4455", "44"),
    ORBIT: ("b3 b1 d2 d4 b1 b1 b2", "d1 d3 c3 d1 c1 d4", "b2 a4"),
    SLIDES: (
        "c2 c3-d3/b4 a4-b4/c4 c4-c3/c4 b4-c4/c2 c3-d3/d2 d3-d2/d3",
        "d1 d3 c3 d1 c1 d4",
        "b2 a4",
    ),
}


@pytest.mark.parametrize("way", ["new", "hint", "sheet"])
def test_a_game_left_with_a_loss_in_sight_eases_it_and_is_no_result(game, way):
    strengths = []
    for record in LEFT[game]:
        tab = Tab(f"#/{game.key}/play", saved_game(game, record, MATCHED))
        tab = tab.go("#/").pick(game, MATCHED) if way == "sheet" else tab.click(way)
        statistics = tab.confirm().wait().profile.statistics(game)
        assert statistics.games == 0
        assert not tab.profile.past_matches(game)
        assert way == "hint" or tab.profile.saved(game).strength == statistics.strength
        assert statistics.standings == (FIRST_STRENGTH,)
        strengths.append(statistics.strength)
    assert strengths == [FIRST_STRENGTH - 14, FIRST_STRENGTH, FIRST_STRENGTH]
