"""The list of past games, and the chart of the player's strength."""

import json
from dataclasses import replace

from pocketgames.notation.records import read_record
from pocketgames.profile import past
from pocketgames.profile.own_match import next_match, note_left_losing, save_match
from tests.support.examples import FOUR
from tests.support.fake_host import Tab, text_of

HISTORY = f"pocketgames:{FOUR.key}:history"
STATISTICS = f"pocketgames:{FOUR.key}:statistics"


def chart(tab, top=70):
    """The strengths that it draws. Its top is a level's strength, by default the master's."""
    heights = tab.find(points=True)[0].attributes["points"].split()[1::2]
    return [round(top * (1 - float(y) / 96)) for y in heights]


def after_games(results):
    """Against Matched: W is a win, L a loss and - a lost game left. Also gives its strengths."""
    tab, strengths = Tab(), []
    for result in results:
        match = next_match(tab.profile, FOUR, tab.rng)
        if result == "-":
            note_left_losing(tab.profile, match)
            continue
        ending = read_record(FOUR, "1212121")
        save_match(tab.profile, replace(match, position=ending, side=int(result == "L")))
        strengths.append(match.strength)
    return tab.reload().go(f"#/{FOUR.key}/games"), strengths


def test_the_last_200_are_kept_and_every_one_can_be_reached():
    tab, _ = after_games("L" * 5 + "W" * 200)
    tiles = tab.find(class_="tile")
    while "Older games" in tab.text:
        tab.app.act("page", tab.find(data_action="page")[-1].attributes["data-value"])
        tiles += tab.wait().find(class_="tile")
    assert [text_of(tile) for tile in tiles] == ["You won Matched 14.03.2027"] * 200


def test_a_launch_replays_only_the_recent_ones(monkeypatch):
    tab, _ = after_games("W" * 60)
    replayed, read_match = [], past.read_match
    monkeypatch.setattr(past, "read_match", lambda *given: replayed.append(1) or read_match(*given))
    Tab(storage=tab.storage)
    assert len(replayed) == past.RECENT


def test_an_old_game_that_is_damaged_is_passed_over_and_kept():
    tab, _ = after_games("W" * 30)
    history = json.loads(tab.storage.texts[HISTORY])
    history["games"][25]["moves"] = "1111111"
    tab.storage.texts[HISTORY] = json.dumps(history)
    assert len(tab.reload().go(f"#/{FOUR.key}/games?page=2").find(class_="tile")) == 11
    assert "1111111" in tab.go("#/settings").click("export").host.downloaded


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


def test_the_paste_form_shows_what_it_has_read_before_anything_opens():
    tab = Tab(f"#/{FOUR.key}/games").follow("Paste a record")
    tab.app.act("typing", "b2 a4 d4")
    assert "Orbit Four · 3 moves" in tab.text
    assert tab.address.endswith("/paste")
    tab.app.act("typing", "448")
    assert not tab.find(class_="picture")
