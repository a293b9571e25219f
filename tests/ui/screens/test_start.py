"""The start screen, and the sheets that its cards open."""

from random import Random

import pytest

from pocketgames.play.series import invitation
from pocketgames.profile.kept_series import keep_series
from tests.support.examples import FOUR, ORBIT, STORED, saved_game
from tests.support.fake_host import FakeStorage, Tab, text_of, walk


def controls(tab):
    return [node for node in walk(tab.host.page) if node.tag in ("a", "button", "input")]


def with_unsent_moves(tab, count):
    for seed in range(count):
        keep_series(tab.profile, invitation(FOUR, Random(seed)).play("4"))
    return tab.go("#/")


def test_a_first_visit_has_thirteen_controls():
    assert len(controls(Tab())) == 13


@pytest.mark.parametrize("stored", [{}, STORED], ids=["new", "returning"])
@pytest.mark.parametrize("waiting", [0, 1, 9])
@pytest.mark.parametrize("update_ready", [False, True])
@pytest.mark.parametrize("platform", [{}, {"install": "offered"}, {"ios_app": True}], ids=str)
def test_it_has_at_most_fourteen_controls_in_every_state(stored, waiting, update_ready, platform):
    tab = with_unsent_moves(Tab(storage=FakeStorage(stored)), waiting)
    tab.app.report(update_ready=update_ready, **platform)
    assert len(controls(tab)) <= 14


def test_an_update_gives_way_to_a_waiting_friend_and_is_offered_elsewhere():
    tab = Tab()
    tab.app.report(update_ready=True)
    assert tab.find(data_action="update")
    assert not with_unsent_moves(tab, 1).find(data_action="update")
    assert tab.go("#/settings").find(data_action="update")


def two_players_sheet(game):
    tab = Tab().click("two_players", game.card.key)
    return tab.click("answer", game.key) if game.variant else tab


def test_each_card_starts_a_game_for_two(game):
    tab = two_players_sheet(game).click("answer", "friend").wait()
    assert tab.address == f"#/{game.key}/play"
    assert tab.profile.saved(game).opponent == "friend"


def test_the_control_for_two_also_leads_to_a_friend_by_link(game):
    tab = two_players_sheet(game).follow("A friend, by link").wait()
    tab.play(tab.open_moves()[:1])
    assert len(tab.profile.series(game)) == 1
    assert tab.click("send", "copy").host.shared.startswith(f"#/{game.key}/")


def test_a_game_for_two_asks_before_it_ends_another():
    tab = Tab(storage=saved_game(FOUR, "4453", "master"))
    tab.click("two_players", FOUR.key).click("answer", "friend")
    assert "Your game against Master will be gone" in tab.text
    assert tab.click("answer", "no").profile.saved(FOUR).opponent == "master"


@pytest.mark.parametrize("sheet", ["opponents", "two_players"])
@pytest.mark.parametrize("card", [FOUR, ORBIT], ids=lambda card: card.key)
def test_both_sheets_offer_to_set_up_a_board(card, sheet):
    tab = Tab().click(sheet, card.key).follow("Set up a board").wait()
    assert tab.address.startswith(f"#/{card.key}/setup")
    assert tab.app.screen.title == "Set up a board"
    assert not tab.shell.questions.open


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("card", [FOUR, ORBIT], ids=lambda card: card.key)
def test_the_offer_of_lessons_leaves_after_two_moves(card, seed):
    tab, offered = Tab(seed=seed).click("play", card.key).wait(), []
    for _ in range(3):
        offered.append("New here? Learn to play" in tab.text)
        tab.play(tab.open_moves()[:1])
    assert offered == [True, True, False]


def test_games_that_wait_for_the_player_come_first():
    tab = with_unsent_moves(Tab(), 1)
    assert controls(tab)[1].attributes["data-action"] == "waiting"
    assert tab.click("waiting").wait().record == "4"
    assert not tab.click("send", "copy").go("#/").find(data_action="waiting")
    assert "Friend’s turn" in tab.go(f"#/{FOUR.key}/games").text
    assert with_unsent_moves(Tab(), 3).label("waiting") == "3 games by link wait for you"


def test_a_card_shows_the_picked_opponents_tally_without_its_zeros():
    tab = Tab(f"#/{FOUR.key}/play", saved_game(FOUR, "121212", "beginner")).play("1").go("#/")
    assert "Beginner1\xa0win" in tab.text
    assert "draw" not in tab.text
    sheet = tab.click("opponents", FOUR.key).find(class_="row")
    assert [text_of(row.children[-1])[-4:] for row in sheet if row.children[2:]] == ["1win"]
    assert f"Master{FOUR.tagline}" in tab.click("answer", "master").text


def test_with_a_saved_game_the_card_shows_that_game_and_its_opponent():
    tab = Tab(storage=saved_game(FOUR, "4453", "master"))
    tab.profile.choose(FOUR, opponent="beginner")
    assert tab.go("#/").label("opponents") == "Master"
    pieces = [node for node in walk(tab.find(class_="picture")[0]) if node.tag == "use"]
    assert len(pieces) == 4
    assert tab.pick(FOUR, "amateur").confirm().wait().profile.saved(FOUR).opponent == "amateur"


def test_a_game_with_slides_that_began_at_its_address_is_on_the_card():
    tab = Tab("#/orbit-four-slide/play").wait().play(["b2"]).wait()
    record = tab.record
    assert tab.go("#/").click("continue", "orbit-four").wait().record == record
    assert tab.address == "#/orbit-four-slide/play"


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
