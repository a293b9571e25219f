"""Two friends, far apart, with links that arrive twice, late, out of order or cut off."""

import json
import re
import zlib
from functools import reduce
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from pocketgames.base.markup import to_html
from pocketgames.notation.links import read_link
from pocketgames.play.by_link import read_friend_link
from pocketgames.play.seats import clean_name
from pocketgames.play.series import Series, invitation
from pocketgames.profile.kept_series import MOST_SERIES
from pocketgames.ui.addresses import friend_link
from tests.support.examples import DRAW_AFTER_FIVE, FOUR, LAST_DISC_WIN, ORBIT, SLIDES
from tests.support.fake_host import FakeStorage, Tab, text_of
from tests.support.games import SHORT
from tests.support.playing import solve

LONG = {FOUR: list(LAST_DISC_WIN), ORBIT: DRAW_AFTER_FIVE.split(), SLIDES: DRAW_AFTER_FIVE.split()}


def go_word(game):
    """Where the board turns, a player has a move."""
    return "turn" if game is FOUR else "move"


def send(tab):
    return tab.wait().click("send").host.shared


def receive(tab, link, whose="My friend"):
    """A browser that knows nothing of the game asks whose move it was."""
    if "Who made the last move?" in tab.go(link).text or "Who asked" in tab.text:
        tab.click("answer", {"Me": "other", "My friend": "yes"}[whose])
    return tab.wait()


def exchange(game, moves):
    """Both tabs after these moves, and every link that was sent."""
    tabs, links = (Tab(f"#/{game.key}/invite", seed=1), Tab(seed=2)), []
    for number, move in enumerate(moves):
        links.append(send(tabs[number % 2].play([move])))
        receive(tabs[1 - number % 2], links[-1])
    return *tabs, links


def stored(tab, game):
    return tab.profile.series(game)[0].latest


def test_a_whole_game_its_links_and_what_it_touches(game):
    host, guest, links = exchange(game, LONG[game])
    assert host.record == guest.record == game.notation.separator.join(LONG[game])
    assert host.board["data-status"] == ("second" if game is FOUR else "draw")
    assert max(map(len, links)) < 200
    assert all(link[-1].isalnum() for link in links)
    for tab in host, guest:
        assert {key.rpartition(":")[2] for key in tab.storage.texts} == {"links", "history"}
        assert len(tab.profile.past_matches(game)) == 1
        assert tab.follow("Review").wait().record == game.notation.separator.join(LONG[game])


def test_the_friend_sees_the_move_played_and_is_told_what_to_do(game):
    host = Tab(f"#/{game.key}/invite").play(SHORT[game][:1])
    assert not host.your_turn
    assert "Now send it" in host.status
    guest = Tab(send(host))
    assert f"{game.view.colours[0]} moved last" in guest.wait().text
    assert not guest.storage.texts
    guest.confirm()
    assert f"Play {game.name} with me" in host.host.message
    assert guest.host.animations
    assert "then send your move" in guest.wait().status
    assert guest.your_turn
    assert not any(word in guest.text for word in ("Hint", "Take back", "Review"))
    assert guest.follow("How to play").label("play") == "Back to the game"
    assert guest.click("play").wait().record == host.record
    assert guest.your_turn


def test_a_rematch_swaps_who_starts_and_keeps_the_score(game):
    host, guest, _ = exchange(game, SHORT[game])
    guest.click("rematch").wait()
    assert not host.click("rematch").wait().your_turn
    assert guest.go(send(host)).wait().your_turn
    assert host.go(send(guest.play(SHORT[game][:1]))).wait().your_turn
    assert not host.shell.questions.open
    assert host.find(aria_label="1\xa0win")
    assert guest.find(aria_label="1\xa0loss")


def test_older_and_own_links_open_the_game_as_it_stands(game):
    host, guest, links = exchange(game, SHORT[game][:3])
    record = host.record
    for tab, link, words in (
        (host, 0, "is an older one"),
        (host, 1, "is an older one"),
        (host, 2, "is your own link"),
        (guest, 2, "opened this link before"),
    ):
        assert words in tab.go(links[link]).wait().text
        assert tab.record == record
        assert tab.your_turn == (tab is guest)


def test_a_contradiction_is_explained_and_nothing_is_overwritten_unasked(game):
    host, _, links = exchange(game, SHORT[game][:3])
    before, forgetful = dict(host.storage.texts), receive(Tab(), links[0])
    other = send(forgetful.play(forgetful.open_moves()[-1:]))
    assert "differ from the game here" in host.go(other).wait().text
    assert "was not used" in host.click("answer", "no").text
    assert host.storage.texts == before
    assert host.click("doubt").click("answer", "other").wait().record == forgetful.record
    assert host.your_turn


def test_a_move_for_the_wrong_player_is_explained(game):
    host, _, links = exchange(game, SHORT[game][:2])
    cheat, before = receive(Tab(), links[1]).play(SHORT[game][2:3]), dict(host.storage.texts)
    for link in cheat.address, send(cheat):
        assert "move for your side" in host.go(link).text
        assert host.storage.texts == before
    assert not host.confirm().wait().your_turn
    assert stored(host, game).side == 0


@pytest.mark.parametrize("moves", [1, 2, 99])
def test_a_browser_that_knows_nothing_asks_once_whose_move_it_was(game, moves):
    *tabs, links = exchange(game, SHORT[game][:moves])
    sender, friend = tabs[:: 1 if len(links) % 2 else -1]
    for whose, twin in ("Me", sender), ("My friend", friend):
        elsewhere = receive(Tab(), links[-1], whose)
        assert stored(elsewhere, game).side == stored(twin, game).side
        assert elsewhere.status.split(" / ")[0] == twin.status.split(" / ")[0]
        assert not elsewhere.go(links[-1]).shell.questions.open
        assert not elsewhere.reload().shell.questions.open


def test_until_it_is_answered_nobody_is_said_to_have_won_and_nothing_is_stored(game):
    tab = Tab(exchange(game, SHORT[game])[2][-1]).click("answer", "no").wait()
    assert tab.status.startswith(f"{game.view.colours[0]} wins")
    assert not tab.storage.texts
    assert "Who made the last move?" in tab.reload().text


def test_a_wrong_answer_is_put_right_by_the_same_question(game):
    host, _, links = exchange(game, SHORT[game][:2])
    elsewhere = receive(Tab(), links[0]).go(links[1])
    assert "Who made the last move?" in elsewhere.text
    assert elsewhere.confirm().wait().your_turn
    assert stored(elsewhere, game).side == 0
    assert not host.find(data_action="change_sides")


@pytest.mark.parametrize("sent", [False, True])
def test_a_friend_who_was_sent_the_address_bar_is_asked_whose_move_it_was(game, sent):
    host = Tab(f"#/{game.key}/invite").play(SHORT[game][:1])
    if sent:
        send(host)
    assert "side=first" in host.address
    assert ("sent=1" in host.address) == sent
    guest = Tab(host.address).wait()
    assert "Who made the last move?" in guest.text
    assert not guest.storage.texts
    assert guest.confirm().wait().your_turn
    assert guest.reload().wait().your_turn
    assert host.go(send(guest.play(SHORT[game][1:2]))).wait().your_turn


def test_the_players_own_address_on_another_device_knows_whether_the_move_was_sent(game):
    host = Tab(f"#/{game.key}/invite").play(SHORT[game][:1])
    assert "Now send it" in receive(Tab(), host.address, "Me").status
    send(host)
    assert "sends back" in receive(Tab(), host.address, "Me").status


def test_a_friend_who_cancels_the_question_and_plays_takes_the_side_that_moved(game):
    host = Tab(f"#/{game.key}/invite").play(SHORT[game][:1])
    guest = Tab(host.address).wait().click("answer", "no").wait()
    assert not guest.find(data_action="send")
    assert "Now send it" in guest.play(SHORT[game][1:2]).status
    assert stored(guest, game).side == 1
    assert host.go(send(guest)).wait().your_turn


def test_changing_sides_sends_nothing(game):
    guest = receive(Tab(), exchange(game, SHORT[game][:1])[2][0]).play(SHORT[game][1:2])
    guest.click("change_sides").confirm().wait()
    assert "Now send it" in guest.click("change_sides").click("answer", "other").wait().status


def test_an_unsent_move_stays_unsent_over_a_reload_before_the_question_is_answered(game):
    host = Tab(f"#/{game.key}/invite").play(SHORT[game][:1])
    elsewhere = Tab(host.address).wait().reload().wait()
    assert "Now send it" in elsewhere.click("answer", "other").wait().status


def test_a_friend_who_claimed_the_move_and_sent_it_back_can_still_change_sides(game):
    guest = receive(Tab(), exchange(game, SHORT[game][:1])[2][0], "Me")
    send(guest)
    assert guest.click("change_sides").confirm().wait().your_turn


def test_a_late_ending_does_not_hide_that_a_move_is_unsent(game):
    tab, ending, rematch = rematch_and_ending(game)
    tab.go(rematch).wait().click("rematch").wait().play(tab.open_moves()[:1])
    assert "still needs your link" in tab.go(ending).wait().text
    (row, *_) = tab.go(f"#/{game.key}/games").find(class_="row game")
    assert text_of(row).startswith("Send your move")


def test_two_friends_answer_one_invitation_and_both_games_are_kept(game):
    host, _, links = exchange(game, SHORT[game][:2])
    second = receive(Tab(), links[0])
    host.go(send(second.play(second.open_moves()[-1:])))
    assert host.label("answer") == "Cancel"
    assert host.confirm().wait().record == second.record
    assert len(host.reload().profile.series(game)) == 2
    assert host.wait().record == second.record
    assert host.go("#/").click("waiting").text.count(f"Your {go_word(game)}") == 2


@pytest.mark.parametrize("moves", [1, 99])
def test_a_move_can_be_changed_until_it_has_been_sent_or_copied(game, moves):
    *opening, last = SHORT[game][: moves + 1]
    tabs = exchange(game, opening)[:2]
    tab = tabs[len(opening) % 2]
    record = tab.record
    assert tab.play([last]).reload().wait().click("take_back").wait().record == record
    assert tab.your_turn
    assert not tab.profile.past_matches(game)
    assert not tab.play([last]).click("send", "copy").find(data_action="take_back")
    assert tab.label("send") == "Send again"
    assert "Copy link" in tab.text


@pytest.mark.parametrize(("delivery", "sent"), [("shared", 1), ("closed", 0), ("failed", 0)])
def test_a_move_counts_as_sent_only_if_it_was_even_while_it_is_still_in_motion(
    game, delivery, sent
):
    *opening, last = SHORT[game]
    tab = exchange(game, opening)[len(opening) % 2]
    tab.host.delivery, tab.host.sheet_ms = delivery, 9000
    for control in game.view.taps(last):
        tab.app.press(control)
    assert tab.click("send").wait().profile.series(game)[0].sent == sent
    assert tab.reload().wait().label("send") == ("Send again" if sent else "Send your move")


def test_links_opened_in_one_tab_share_an_entry_and_a_removed_game_stays_away(game):
    _, guest, _ = exchange(game, SHORT[game][:6])
    assert guest.history.depth == 1
    guest.click("remove").confirm()
    while guest.history.ahead:
        guest.history.forward()
        assert guest.wait().find(class_="start")
        assert not guest.profile.series(game)


def test_an_invited_newcomer_who_takes_a_lesson_returns_to_the_friend(run, game):
    host = Tab(f"#/{game.key}/invite").play(SHORT[game][:1])
    for way in ("How to play", "Learn by playing"), ():
        guest = receive(Tab(), send(host))
        for words in way:
            guest.follow(words)
        if not way:
            guest.click("up").go(f"#/{game.key}/learn")
        assert solve(run, guest).label("play") == "Back to the game"
        assert guest.click("play").wait().record == host.record
        assert guest.your_turn


def test_a_tab_that_could_not_save_does_not_overwrite_a_newer_game(game):
    host, guest, _ = exchange(game, SHORT[game][:2])
    host.storage.refuses = lambda key: True
    reply = send(receive(guest, send(host.play(SHORT[game][2:3]))).play(SHORT[game][3:4]))
    host.storage.refuses = lambda key: False
    newer = Tab(reply, host.storage).confirm().wait()
    host.app.storage_changed()
    assert stored(newer.reload(), game).position.ply == 4
    assert host.record == guest.record


@pytest.mark.parametrize("bad", ["", "x", "\ud800", "0123456789AB-0"])
def test_a_stored_game_with_a_bad_id_is_set_aside_and_spares_the_rest(game, bad):
    host = exchange(game, SHORT[game][:2])[0].go(f"#/{game.key}/invite").play(SHORT[game][:1])
    data = json.loads(host.storage.texts[key := f"pocketgames:{game.key}:links"])
    data["games"][0]["match"]["id"], data["games"][1]["match"]["name"] = bad, "A\ud800da"
    tab = Tab(storage=FakeStorage({key: json.dumps(data)}))
    assert "A copy is kept" in tab.text
    assert [s.latest.name for s in tab.profile.series(game)] == ["Ada"]


def test_a_rematch_from_an_empty_browser_knows_its_own_link(game):
    tab = receive(Tab(), exchange(game, SHORT[game])[2][-1]).click("rematch").wait()
    if tab.your_turn:
        tab.play(SHORT[game][:1])
    tab.go(send(tab)).wait()
    assert not tab.shell.questions.open
    assert not tab.your_turn


def test_a_move_that_could_not_be_stored_is_offered_after_a_reload(game):
    host, guest, _ = exchange(game, SHORT[game][:1])
    host.storage.refuses = lambda key: True
    record = host.go(send(guest.play(SHORT[game][1:2]))).wait().play(SHORT[game][2:3]).record
    assert "has not stored" in host.reload().wait().text
    assert host.confirm().wait().record == record
    assert not host.your_turn
    assert "not letting Pocket Games save" in host.text


def test_a_name_keeps_its_emoji_and_loses_its_controls():
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    for emoji in "👩\u200d💻", scotland, "\U0001fae9":
        assert clean_name(f" {emoji}\u202e\x00\n") == emoji


def rematch_and_ending(game):
    """The tab that has seen neither, and the links of the last move and of the rematch."""
    tabs = exchange(game, SHORT[game][:-1])[:2]
    last, other = tabs[:: 1 if len(SHORT[game]) % 2 else -1]
    ending = send(last.play(SHORT[game][-1:]))
    last.click("rematch").wait()
    other.click("naming").app.act("name", "Ada")
    return other, ending, send(last.play(SHORT[game][:1]) if last.your_turn else last)


def test_a_rematch_shows_the_ending_that_it_overtook(game):
    tab, _, rematch = rematch_and_ending(game)
    assert (
        tab.go(rematch).reload().wait().status.startswith("Ada wins" if game is FOUR else "You win")
    )
    assert tab.profile.past_matches(game)[0].match.result == ("loss" if game is FOUR else "win")
    assert tab.click("rematch").wait().your_turn
    assert "Ada" in tab.text


def test_an_ending_that_arrives_after_the_rematch_is_shown(game):
    tab, ending, rematch = rematch_and_ending(game)
    assert "earlier link shows how" in tab.go(rematch.partition("&")[0]).wait().text
    record = tab.play(tab.open_moves()[:1]).record
    assert tab.go(ending).wait().board["data-status"] == "first"
    assert tab.profile.past_matches(game)
    assert tab.label("rematch") == "Back to the game"
    assert tab.click("rematch").wait().record == record


@pytest.mark.parametrize("order", [1, -1])
def test_a_pasted_rematch_that_quotes_the_old_link_opens_the_rematch(game, order):
    tab, ending, rematch = rematch_and_ending(game)
    tab.go(ending).wait().go("#/paste").app.act(
        "open", " > ".join([ending, rematch.partition("&")[0]][::order])
    )
    assert tab.wait().your_turn
    assert len(tab.record) <= 2


def test_a_removed_game_still_gives_its_rematch_the_friends_name(game):
    tab, ending, rematch = rematch_and_ending(game)
    tab.go(ending).wait().click("remove").confirm().go(rematch)
    assert tab.wait().your_turn
    assert stored(tab, game).name == "Ada"


def test_finished_games_leave_room_and_come_last():
    tab = Tab().go("#/four-in-a-row/invite").play("4")
    for seed in range(MOST_SERIES + 2):
        series = invitation(FOUR, Random(seed))
        receive(tab, friend_link(reduce(Series.play, SHORT[FOUR], series)))
    rows = [text_of(row) for row in tab.go("#/four-in-a-row/games").find(class_="row game")]
    assert len(rows) == MOST_SERIES + 1
    assert rows[0].startswith("Send your move")
    assert "is full" not in tab.go("#/four-in-a-row/invite").play("4").text


def test_with_storage_blocked_a_reload_on_an_older_link_loses_nothing(game):
    links, tab = exchange(game, SHORT[game][:1])[2], Tab()
    tab.storage.blocked = True
    record = receive(tab, links[0]).play(SHORT[game][1:2]).click("send").record
    assert tab.go(links[0]).reload().wait().record == record
    assert tab.label("send") == "Send again"


def test_a_share_sheet_that_closes_late_leaves_the_next_screen_alone(game):
    tab = Tab().go(f"#/{game.key}/invite").play(SHORT[game][:1])
    tab.host.delivery, tab.host.sheet_ms = "shared", 9000
    assert "Send your move" in tab.click("send").click("up").text
    tab.wait()
    assert tab.address == "#/"
    assert f"Friend’s {go_word(game)}" in tab.go(f"#/{game.key}/games").text


def test_a_cut_anywhere_is_noticed(game):
    link = exchange(game, SHORT[game][:5])[2][-1]
    for length in range(len("#/x"), len(link)):
        tab = Tab(link[:length])
        assert "does not work" in tab.text
        assert not tab.storage.texts
        assert length < link.index("?") or "cut off" in tab.text
    assert receive(Tab(), link + ").").your_turn


def test_a_link_of_the_documented_form_and_one_from_a_later_version():
    assert (
        Tab("#/four-in-a-row/friend?game=1-0123456789ab-1-0-0-445-fe3ed9fe").wait().record == "445"
    )
    later = f"2-x-{zlib.crc32(b'four-in-a-row/2-x'):08x}"
    assert "newer version" in Tab(f"#/four-in-a-row/friend?game={later}").text


def test_with_storage_blocked_a_reload_keeps_the_side(game):
    storage = FakeStorage()
    storage.blocked = True
    tab = Tab(f"#/{game.key}/invite", storage).play(SHORT[game][:1]).reload().wait()
    assert not tab.your_turn
    assert tab.find(data_action="send")


def test_the_list_naming_removing_and_backups(game):
    host, guest, _ = exchange(game, SHORT[game][:1])
    host.click("naming").app.act("name", " <b>Ada</b>\n")
    assert f"<b>Ada</b>’s {go_word(game)}" in host.go(f"#/{game.key}/games").text
    assert "<b>Ada" not in to_html(host.host.page)
    assert "Ada" not in send(host.follow("Ada"))
    assert f"Your {go_word(game)}" in guest.go("#/").text
    other = Tab("#/settings")
    other.host.file = host.go("#/settings").click("export").host.downloaded.encode()
    assert stored(other.click("import").confirm(), game) == stored(host, game)
    assert (
        "Games by link"
        not in guest.click("waiting").click("remove").confirm().go(f"#/{game.key}/games").text
    )
    assert guest.profile.series(game) == ()


def test_a_full_list_drops_nothing_and_says_so():
    tab = Tab()
    for _ in range(MOST_SERIES):
        tab.go("#/four-in-a-row/invite").play("4")
    before = dict(tab.storage.texts)
    assert "is full" in tab.go("#/four-in-a-row/invite").play("4").text
    assert receive(Tab(), send(tab)).your_turn
    assert tab.storage.texts == before
    assert len(json.loads(before["pocketgames:four-in-a-row:links"])["games"]) == MOST_SERIES


@pytest.mark.parametrize("site", ["http://127.0.0.1:8000/", "http://localhost/", "file:///a.html"])
def test_where_a_link_would_not_travel_it_says_so_and_sends_text_to_paste(game, site):
    host, guest = (
        Tab(f"#/{game.key}/invite"),
        Tab().click("opponents", game.card.key).follow("Paste a link"),
    )
    host.host.site = site
    host.app.report(one_file=site.startswith("file"))
    assert "would not work for your friend" in host.play(SHORT[game][:1]).text
    assert "://" not in host.click("send").host.message
    guest.app.act("open", host.host.message)
    assert guest.wait().confirm().wait().your_turn
    assert guest.record == host.record


def test_two_players_on_one_device_keep_a_running_score():
    tab = Tab().start_game(FOUR, "friend").play("1212121")
    assert "1 : 0" in tab.text
    assert "1 : 1" in tab.click("new").wait().play("1212121").reload().wait().text
    assert "1 : 1" in tab.click("new").wait().start_game(FOUR, "friend").text, "left unplayed"
    assert "2 : 1" in tab.play("1212121").start_game(FOUR, "friend").text, "by the start screen"
    assert not tab.click("reset_score").reload().find(class_="tally")


WHO = st.sampled_from([0, 1])


class Correspondence(RuleBasedStateMachine):
    @initialize(game=st.sampled_from([FOUR, ORBIT]), moves=st.integers(1, 7))
    def begin(self, game, moves):
        *self.tabs, self.links = exchange(game, SHORT[game][:moves])
        self.game = game

    def note_link(self, tab):
        if tab.wait().find(data_action="send"):
            self.links.append(send(tab))

    @rule(who=WHO, index=st.integers(0, 15))
    def move_or_rematch(self, who, index):
        tab = self.tabs[who].wait()
        if moves := tab.open_moves():
            tab.play([moves[index % len(moves)]])
        elif tab.find(data_action="rematch"):
            tab.click("rematch")
        self.note_link(tab)

    @rule(who=WHO)
    def lose_storage(self, who):
        self.tabs[who] = Tab()

    @rule(who=WHO, age=st.sampled_from([1, 1, 1, 2, 3, 5, 9]), accept=st.booleans())
    def open_a_link(self, who, age, accept):
        tab, link = self.tabs[who], self.links[-min(age, len(self.links))]
        sent = read_friend_link(self.game, read_link(link).query).match
        before = next((each.latest for each in tab.profile.series(self.game)), None)
        if before is None:
            receive(tab, link)
        else:
            tab.go(link).wait()
        if question := tab.shell.questions.open:
            assert stored(tab, self.game) == before
            uses = "other" if "Keep both games" in tab.text else "yes"
            tab.click("answer", uses if accept else "no").wait()
            if "Who made" in question.title and not accept:
                tab.go("#/")
                return
        now = stored(tab, self.game)
        if (now.score, now.position) != (sent.score, sent.position):
            assert re.search("was not used|an older one|how this game ended", tab.text)
            assert (
                question
                or sum(sent.score) < sum(now.score)
                or now.position.moves[: sent.position.ply] == sent.position.moves
            )
        if before and not (question and accept):
            assert now.you.colour == before.you.colour
            assert (
                sum(now.score) > sum(before.score)
                or now.position.moves[: before.position.ply] == before.position.moves
            )
        assert (
            tab.record.replace(" ", "") == "".join(now.position.moves) or "game ended" in tab.text
        )
        self.note_link(tab)


TestCorrespondence = Correspondence.TestCase
TestCorrespondence.settings = settings(max_examples=60, stateful_step_count=30)
