"""The ladder of opponents, the player's place on it, and the endings that lead up it."""

import json
from dataclasses import replace

import pytest

from pocketgames.core.game import MATCHED
from pocketgames.profile.ladder import Ladder
from pocketgames.profile.statistics import Statistics, Tally
from tests.support.examples import FIXTURES, FOUR, ORBIT, WINS, saved_game
from tests.support.fake_host import FakeStorage, Tab, text_of, walk

WIN, LOSS = "1", "7"  # After 121212.


def one_move_from_winning(game, opponent, standing=None, **tallies):
    storage = saved_game(game, WINS[game][0], opponent)
    tab = Tab(storage=storage)
    statistics = Statistics({key: Tally(*counts) for key, counts in tallies.items()})
    if standing is not None:
        statistics = replace(statistics, strength=standing, standings=(standing,))
    tab.profile.store.put(tab.profile.documents[game].statistics, statistics)
    saved = replace(tab.profile.saved(game), strength=100)  # So that Matched takes a win.
    tab.profile.store.put(tab.profile.documents[game].save, saved)
    return tab.go(f"#/{game.key}/play").wait()


def won(game, opponent, standing=None, **tallies):
    return one_move_from_winning(game, opponent, standing, **tallies).play([WINS[game][1]])


def ticked(tab, action):
    """The levels whose buttons carry a tick."""
    return [
        button.attributes["data-value"]
        for button in tab.find(data_action=action)
        if any(node.attributes.get("class") == "tick" for node in walk(button))
    ]


def percent(transform):
    return float(transform.removeprefix("translateX(").removesuffix("%)"))


def pin_height(tab):
    (pin,) = tab.find(data_part="pin")
    return percent(pin.attributes["data-glide"])


def first_offer(tab):
    return text_of(tab.find(class_="tools ending")[0].children[0])


def cheer(tab):
    return tab.find(class_="confetti")[0]


def test_after_a_game_the_faces_stand_in_order_and_a_tap_plays_one(game):
    keys = [level.key for level in game.levels]
    assert not one_move_from_winning(game, keys[1]).find(data_action="challenge")
    tab = won(game, keys[1])
    assert [it.attributes["data-value"] for it in tab.find(data_action="challenge")] == keys
    assert ticked(tab, "challenge") == [keys[1]]
    assert tab.click("challenge", keys[2]).wait().profile.saved(game).opponent == keys[2]


@pytest.mark.parametrize(
    ("tallies", "beaten", "following"),
    [
        ({}, [], None),
        ({"beginner": (0, 2, 3), MATCHED: (4, 0, 0)}, [], None),
        ({"beginner": (1, 0, 0)}, ["beginner"], "amateur"),
        ({"beginner": (1, 0, 0), "master": (2, 0, 9)}, ["beginner", "master"], "grandmaster"),
        ({"perfect": (1, 0, 0)}, ["perfect"], None),
    ],
)
def test_the_ticks_and_the_next_level_follow_the_statistics(tallies, beaten, following):
    tab = one_move_from_winning(FOUR, "beginner", **tallies).click("opponents")
    assert ticked(tab, "answer") == beaten
    assert bool(tab.find(data_value="next")) == bool(following)
    if following:
        assert tab.click("answer", "next").confirm().profile.saved(FOUR).opponent == following


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("storage_v*.json")), ids=lambda it: it.stem)
def test_what_earlier_releases_stored_is_on_the_ladder(file):
    texts = json.loads(file.read_text())
    tab = Tab(storage=FakeStorage(texts))
    stored = json.loads(texts[f"pocketgames:{FOUR.key}:statistics"])["levels"]
    beaten = [it.key for it in FOUR.levels if stored.get(it.key, {}).get("wins")]
    if tab.profile.lessons(FOUR).beat_perfect and "perfect" not in beaten:
        beaten.append("perfect")
    assert ticked(tab.click("opponents", FOUR.key), "answer") == beaten
    assert bool(tab.find(data_part="pin")) == any(stored.get(MATCHED, {}).values())


def test_the_pin_moves_after_each_counted_result_and_is_a_guess_until_it_has_settled():
    tab = one_move_from_winning(FOUR, MATCHED)
    unfinished, heights = tab.profile.saved(FOUR), []
    assert not tab.click("opponents").find(data_part="pin")
    for number, move in enumerate([WIN, WIN, LOSS, WIN, LOSS, WIN, WIN], start=1):
        match = replace(unfinished, id=f"game{number}")
        tab.profile.store.put(tab.profile.documents[FOUR].save, match)
        tab.reload().wait().play(move)
        (climb,) = (it for it in tab.host.animations if it.part == "pin")
        before, after = (percent(climb.keyframes[end]["transform"]) for end in (0, -1))
        assert after > before if move == WIN else after < before
        assert after == pin_height(tab)
        assert heights[-1:] in ([], [before])
        heights.append(after)
        assert ("A first guess at your level: " in tab.status) == (number < 6)
        assert ("Your level: " in tab.status) == (number >= 6)
        assert ("data-settled" in tab.find(data_part="pin")[0].attributes) == (number >= 6)


def test_the_pin_stands_under_the_level_that_the_words_name(game):
    for number, level in enumerate(game.levels):
        if level.key in game.matched.rungs:
            tab = one_move_from_winning(
                game, MATCHED, game.matched.rungs[level.key], **{MATCHED: (3, 0, 3)}
            )
            tab.profile.choose(game.card, variant=game.key if game.variant else "")
            assert f"Your level: about {level.name}." in tab.click("opponents").text
            assert pin_height(tab) == pytest.approx(100 * (number + 0.5) / len(game.levels))


def test_an_unbeaten_level_that_the_player_passes_is_offered():
    tab = won(FOUR, MATCHED, standing=35)
    assert tab.status.endswith("Ready for Amateur?")
    assert first_offer(tab) == "Next: Amateur"
    assert tab.click("new", "amateur").wait().profile.saved(FOUR).opponent == "amateur"


@pytest.mark.parametrize(
    ("standing", "tallies", "move"),
    [
        pytest.param(35, {"amateur": (1, 0, 0)}, WIN, id="beaten"),
        pytest.param(20, {}, WIN, id="not reached"),
        pytest.param(45, {}, WIN, id="passed before"),
        pytest.param(45, {}, LOSS, id="on the way down"),
    ],
)
def test_no_other_level_is_offered(standing, tallies, move):
    tab = one_move_from_winning(FOUR, MATCHED, standing, **tallies).play(move)
    assert "Ready for" not in tab.status
    assert "Next:" not in tab.text


def test_a_first_win_is_an_occasion_and_a_routine_one_is_brief(game):
    level, following = game.levels[:2]
    first, routine = won(game, level.key), won(game, level.key, **{level.key: (1, 0, 0)})
    assert len(cheer(first).children) > len(cheer(routine).children)
    for _visit in range(2):
        assert first.status == f"You beat {level.name}! / That is your first win at this level."
        assert first_offer(first) == f"Next: {following.name}"
        assert routine.status.startswith("You win! / ")
        assert "first" not in routine.status
        assert first_offer(routine) == "Play again"
        first.reload().wait()
        routine.reload().wait()


def test_a_win_is_not_called_the_first_when_my_games_holds_an_earlier_one():
    tab = one_move_from_winning(FOUR, "beginner")
    again = replace(tab.profile.saved(FOUR), id="again")
    tab.play(WIN).go("#/settings").click("reset").confirm()
    tab.profile.store.put(tab.profile.documents[FOUR].save, again)
    tab.go(f"#/{FOUR.key}/play").wait().play(WIN)
    assert [past.match.result for past in tab.profile.past_matches(FOUR)] == ["win", "win"]
    assert tab.status.startswith("You win! / ")


@pytest.mark.parametrize("opponent", ["beginner", "perfect", MATCHED])
def test_a_win_with_help_says_so_and_offers_the_same_game_without(opponent):
    tab = one_move_from_winning(FOUR, opponent).click("hint").confirm().wait().play(WIN)
    for _visit in range(2):
        assert tab.status == "You win, with help / Now try it without."
        assert first_offer(tab) == "Try without help"
        assert not ticked(tab, "challenge")
        assert not tab.find(data_part="pin")
        tab.reload().wait()
    match = tab.click("unaided").wait().profile.saved(FOUR)
    assert match.opponent == opponent
    assert match.counts
    assert tab.record == ""
    assert tab.your_turn


@pytest.mark.parametrize(
    ("opponent", "words"),
    [
        ("master", "Master wins / Four straight up. Good try!"),
        (MATCHED, "Matched wins / Good try! "),
    ],
)
def test_a_loss_is_kind_and_leads_to_its_review_or_another_try(opponent, words):
    tab = one_move_from_winning(FOUR, opponent).play(LOSS)
    assert not tab.find(class_="confetti")
    for _visit in range(2):
        assert tab.status.startswith(words)
        assert not ticked(tab, "challenge")
        assert tab.find(data_action="new")
        tab.reload().wait()
    assert tab.follow("Review").wait().address.startswith(f"#/{FOUR.key}/review")


def test_an_ending_against_matched_says_the_same_after_a_reload():
    tab = won(FOUR, MATCHED, standing=35)
    status, height = tab.status, pin_height(tab)
    assert tab.reload().wait().status == status
    assert pin_height(tab) == height
    assert not [it for it in tab.host.animations if it.part == "pin"]


def test_only_the_face_that_was_played_shows_the_result():
    rungs = won(FOUR, "amateur").find(data_action="challenge")
    for rung in rungs:
        (face,) = (node for node in walk(rung) if "data-face" in node.attributes)
        was_played = rung.attributes["data-value"] == "amateur"
        assert face.attributes["data-face"] == ("lost" if was_played else "rest")
    assert len(rungs) == len(FOUR.levels)


def test_the_level_at_which_everyone_begins_is_not_passed_by_a_first_win():
    statistics = Statistics(standings=(ORBIT.matched.rungs["easy"], 29))
    assert Ladder(ORBIT, statistics, frozenset()).just_passed is None
