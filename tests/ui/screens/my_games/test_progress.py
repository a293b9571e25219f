"""The panels of progress in My games: the player's level, results and commonest slip."""

import json
import re
from dataclasses import replace

from pocketgames.coach.habits import SLIP_NAMES, named_kinds
from pocketgames.notation.records import read_record
from pocketgames.play.match import Match
from pocketgames.profile.own_match import next_match, save_match
from pocketgames.profile.results import list_as_past
from tests.support.examples import FOUR, ORBIT, saved_game
from tests.support.fake_host import Tab, text_of
from tests.support.games import CLEAN_WIN, UNBLOCKED
from tests.support.playing import after_games, with_past

STATISTICS = f"pocketgames:{FOUR.key}:statistics"


def chart(tab, top=70):
    """The strengths that it draws. Its top is a level's strength, by default the master's."""
    heights = tab.find(points=True)[0].attributes["points"].split()[1::2]
    return [round(top * (1 - float(y) / 96)) for y in heights]


def test_stored_kinds_that_orbit_four_cannot_tell_apart_count_as_one():
    stored = {"three": 8, "own_goal": 10, "missed": 6, "line": 4}
    assert named_kinds(ORBIT, stored) == {"line": 10, "missed": 6}
    assert named_kinds(FOUR, {"three": 8, "line": 6, "under": 4}) == {"three": 8, "under": 4}
    tab, end = Tab(), read_record(ORBIT, "b3 b1 d2 d4 b1 b1 b2 b1")
    kinds = {str(n): {kind: 7} for n, kind in enumerate(["three", "own_goal", "line"] * 4)}
    for name in kinds:
        list_as_past(tab.profile, Match(ORBIT, name, end, "hard", side=1))
    tab.profile.change_puzzles(ORBIT, lambda old: replace(old, kinds=kinds))
    text = tab.reload().go("#/orbit-four/games").wait().text
    assert f"commonest mistake: {SLIP_NAMES['line']}. It was in 12 of your last 12" in text


def test_my_games_names_the_commonest_slip_with_true_counts_and_practises_it(run):
    tab = with_past(Tab(), [UNBLOCKED] * 7 + [CLEAN_WIN] * 5)
    with_past(tab, [UNBLOCKED] * 3, "friend").go("#/four-in-a-row/games").wait()
    assert f"{SLIP_NAMES['three']}. It was in 7 of your last 12 games." in tab.text
    assert tab.find(data_mark=True)
    assert "7 of your last 12" in tab.reload().text
    tab.profile.change_puzzles(FOUR, lambda old: replace(old, slips=()))
    assert tab.wait().click("practise").wait().record == UNBLOCKED[:-2]
    assert "Solved!" in tab.play("4").status


def test_a_slip_that_has_become_rarer_is_told_with_its_counts():
    tab = with_past(Tab(), [UNBLOCKED] * 22 + [CLEAN_WIN] * 18).go("#/four-in-a-row/games").wait()
    assert "in 2 of your last 20 games, and in 20 of the 20 before" in tab.text
    with_past(tab, [CLEAN_WIN] * 2).reload().wait()
    assert "in none of your last 20 games, and in 20 of the 20 before" in tab.text


def test_slips_that_were_solved_before_kinds_were_kept_stay_solved():
    tab = with_past(Tab(), [UNBLOCKED])
    tab.profile.change_puzzles(FOUR, lambda old: replace(old, examined=("0",)))
    progress = tab.go("#/four-in-a-row/games").wait().profile.puzzles(FOUR)
    assert "three" in progress.kinds["0"]
    assert not progress.slips


def test_my_games_guesses_the_level_after_one_game_and_lists_the_results():
    tab = Tab("#/four-in-a-row/play", saved_game(FOUR, CLEAN_WIN[:-1], "matched")).play("1")
    guess = "A first guess at your level: between Beginner and Amateur."
    assert guess in tab.go("#/four-in-a-row/games").text
    assert re.fullmatch(r"Matched\s*1\s*win", text_of(tab.find(class_="panel results")[0]).strip())


def test_the_chart_is_the_strength_before_each_game_and_now():
    unplayed = Tab(f"#/{FOUR.key}/games")
    assert not unplayed.find(points=True)
    for results, top in (("W", 40), ("WWLWL", 70), ("WWLWLLW", 70)):
        tab, strengths = after_games(results)
        strengths.append(tab.profile.statistics(FOUR).strength)
        assert chart(tab, top) == strengths


def test_games_that_were_left_ease_matched_but_not_the_level_or_its_chart():
    (plain, usual), (left, eased) = after_games("WWLWLLWW"), after_games("WWLW-LL--WW-")
    assert chart(left) == chart(plain)
    assert left.text == plain.text
    assert "Your level" in left.text
    assert eased[:4] == usual[:4]
    assert all(map(int.__lt__, eased[4:], usual[4:]))


def test_wins_bring_an_eased_matched_back_to_the_players_level():
    statistics = after_games("WLWLWLWLWW--WWW")[0].profile.statistics(FOUR)
    assert statistics.strength == statistics.standing


def test_the_chart_goes_on_from_statistics_that_kept_no_standings():
    tab, _ = after_games("WWLWLL")
    before, statistics = chart(tab), json.loads(tab.storage.texts[STATISTICS])
    del statistics["standings"]
    tab.storage.texts[STATISTICS] = json.dumps(statistics | {"version": 2})
    assert chart(tab.reload()) == before
    match = next_match(tab.profile, FOUR, tab.rng)
    save_match(tab.profile, replace(match, position=read_record(FOUR, "1212121"), side=0))
    assert chart(tab.reload()) == [*before, before[-1] + 6]
