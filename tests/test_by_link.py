"""Two friends, far apart, with links that arrive twice, late, out of order or cut off."""

import json
import re
import zlib

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from pocketgames.base.markup import to_html
from pocketgames.core.links import read_link
from pocketgames.play.by_link import MOST_GAMES, clean_name, read_token
from tests.examples import DRAW_AFTER_FIVE, FOUR, LAST_DISC_WIN, ORBIT, WIN_ON_THEIR_MOVE
from tests.fake_host import FakeStorage, Tab

SHORT = {FOUR: list("1212121"), ORBIT: WIN_ON_THEIR_MOVE.split()}  # The first player wins.
LONG = {FOUR: list(LAST_DISC_WIN), ORBIT: DRAW_AFTER_FIVE.split()}


def send(tab):
    return tab.wait().click("send").host.shared


def exchange(game, moves):
    """Both tabs after these moves, and every link that was sent."""
    tabs, links = (Tab(f"#/{game.key}/invite", seed=1), Tab(seed=2)), []
    for number, move in enumerate(moves):
        links.append(send(tabs[number % 2].play([move])))
        tabs[1 - number % 2].go(links[-1]).wait()
    return *tabs, links


def stored(tab, game):
    return tab.profile.link_games(game)[0].match


def test_a_whole_game_its_links_and_what_it_touches(game):
    host, guest, links = exchange(game, LONG[game])
    assert host.record == guest.record and host.board["data-status"] != "playing"
    assert all(len(link) < 200 and link[-1].isalnum() for link in links)
    for tab in host, guest:
        assert {key.rpartition(":")[2] for key in tab.storage.texts} == {"links", "history"}
        assert (
            len(tab.profile.past_games(game)) == 1 and "Review" in tab.follow("Review").wait().text
        )


def test_the_friend_sees_the_move_played_and_is_told_what_to_do(game):
    host = Tab(f"#/{game.key}/invite").play(SHORT[game][:1])
    assert not host.your_turn and "Now send it" in host.status
    guest = Tab(send(host))
    assert f"Play {game.name} with me" in host.host.message and guest.host.animations
    assert "then send your move" in guest.wait().status and guest.your_turn
    assert not any(word in guest.text for word in ("Hint", "Take back", "Look ahead", "Review"))
    assert guest.follow("How to play").find(data_action="up")[-1].children == ("Back to the game",)
    assert guest.click("up").wait().record == host.record and guest.your_turn


def test_a_rematch_swaps_who_starts_and_keeps_the_score(game):
    host, guest, _ = exchange(game, SHORT[game])
    guest.click("rematch").wait()
    assert not host.click("rematch").wait().your_turn and guest.go(send(host)).wait().your_turn
    assert host.go(send(guest.play(SHORT[game][:1]))).wait().your_turn and not host.shell.question
    assert host.find(aria_label="1 win, 0 draws, 0 losses")
    assert guest.find(aria_label="0 wins, 0 draws, 1 loss")


def test_older_and_own_links_open_the_game_as_it_stands(game):
    host, guest, links = exchange(game, SHORT[game][:3])
    record = host.record
    for tab, link, words in (
        (host, 0, "older"),
        (host, 1, "older"),
        (host, 2, "your own"),
        (guest, 2, "before"),
    ):
        assert words in tab.go(links[link]).wait().text and tab.record == record
        assert tab.your_turn == (tab is guest)


def test_a_contradiction_is_explained_and_nothing_is_overwritten_unasked(game):
    host, _, links = exchange(game, SHORT[game][:3])
    before, forgetful = dict(host.storage.texts), Tab(links[0]).wait()
    other = send(forgetful.play(forgetful.open_moves()[-1:]))
    assert "differ from the game here" in host.go(other).wait().text
    assert "was not used" in host.click("answer", "no").text and host.storage.texts == before
    assert host.go(other).confirm().wait().record == forgetful.record and host.your_turn


def test_a_move_for_the_wrong_player_is_explained(game):
    host, _, links = exchange(game, SHORT[game][:2])
    cheat, before = Tab(links[1]).wait().play(SHORT[game][2:3]), dict(host.storage.texts)
    for link in cheat.address, send(cheat):
        assert "move for your side" in host.go(link).text and host.storage.texts == before
    assert not host.confirm().wait().your_turn and stored(host, game).side == 0


def test_an_inviter_who_opened_their_own_link_elsewhere_can_change_sides(game):
    _, _, links = exchange(game, SHORT[game][:2])
    elsewhere = Tab(links[0]).wait().go(links[1])
    assert "change sides" in elsewhere.text and elsewhere.confirm().wait().your_turn


def test_a_friend_who_was_sent_the_address_bar_can_change_sides(game):
    host = Tab(f"#/{game.key}/invite").play(SHORT[game][:1])
    guest = Tab(host.address).wait().go(send(host))
    assert guest.confirm().wait().your_turn and not host.find(data_action="change_sides")
    guest = Tab(host.address).wait().click("change_sides").wait()
    assert guest.your_turn and guest.reload().wait().your_turn
    assert host.go(send(guest.play(SHORT[game][1:2]))).wait().your_turn


def test_a_rematch_from_an_empty_browser_knows_its_own_link(game):
    tab = Tab(exchange(game, SHORT[game])[2][-1]).wait().click("rematch").wait()
    if tab.your_turn:
        tab.play(SHORT[game][:1])
    tab.go(send(tab)).wait()
    assert not tab.shell.question and not tab.your_turn


def test_a_move_that_could_not_be_stored_is_offered_after_a_reload(game):
    host, guest, _ = exchange(game, SHORT[game][:1])
    host.storage.refuses = lambda key: True
    record = host.go(send(guest.play(SHORT[game][1:2]))).wait().play(SHORT[game][2:3]).record
    assert "has not stored" in host.reload().wait().text and host.confirm().wait().record == record
    assert not host.your_turn and "not letting Pocket Games save" in host.text


def test_a_name_keeps_its_joiners_and_loses_its_controls():
    assert clean_name(" 👩\u200d💻\u202e\x00\n") == "👩\u200d💻"


def test_an_ending_that_the_rematch_overtook_is_still_listed(game):
    tabs = exchange(game, SHORT[game][:-1])[:2]
    last, other = tabs[:: 1 if len(SHORT[game]) % 2 else -1]
    ending = send(last.play(SHORT[game][-1:]))
    if last.click("rematch").wait().your_turn:
        last.play(SHORT[game][:1])
    else:
        assert last.label("send") == "Send the rematch"
    other.go(send(last)).confirm().wait().go(ending)
    assert other.profile.past_games(game)[0].match.result == ("win" if game is ORBIT else "loss")


def test_a_share_sheet_that_closes_late_leaves_the_next_screen_alone(game):
    tab, answers = Tab().go(f"#/{game.key}/invite").play(SHORT[game][:1]), []
    tab.host.share = lambda title, text, link, done: answers.append(done)
    tab.click("send").click("up")
    answers[0]("shared")
    assert tab.address == "#/" and "Friend’s turn" in tab.text


def test_a_cut_anywhere_is_noticed(game):
    link = exchange(game, SHORT[game][:5])[2][-1]
    for length in range(len("#/x"), len(link)):
        tab = Tab(link[:length])
        assert "does not work" in tab.text and not tab.storage.texts
        assert length < link.index("?") or "cut off" in tab.text
    assert Tab(link + ").").wait().your_turn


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
    assert not tab.your_turn and tab.find(data_action="send")


def test_the_list_naming_removing_and_backups(game):
    host, guest, _ = exchange(game, SHORT[game][:1])
    host.click("naming").app.act("name", " <b>Ada</b>\n")
    assert "<b>Ada</b>’s turn" in host.go("#/").text and "<b>Ada" not in to_html(host.host.page)
    assert "Ada" not in send(host.follow("Ada")) and "Your turn" in guest.go("#/").text
    other = Tab("#/settings")
    other.host.file = host.go("#/settings").click("export").host.downloaded.encode()
    assert stored(other.click("import").confirm(), game) == stored(host, game)
    assert "Games by link" not in guest.follow("Your turn").click("remove").confirm().text


def test_a_full_list_drops_nothing_and_says_so():
    tab = Tab()
    for _ in range(MOST_GAMES):
        tab.go("#/four-in-a-row/invite").play("4")
    before = dict(tab.storage.texts)
    assert "is full" in tab.go("#/four-in-a-row/invite").play("4").text
    assert Tab(send(tab)).wait().your_turn and tab.storage.texts == before
    assert len(json.loads(before["pocketgames:four-in-a-row:links"])["games"]) == MOST_GAMES


@pytest.mark.parametrize("site", ["http://127.0.0.1:8000/", "http://localhost/", "file:///a.html"])
def test_where_a_link_would_not_travel_it_says_so_and_sends_text_to_paste(game, site):
    host, guest = Tab(f"#/{game.key}/invite"), Tab().follow("Paste a link")
    host.host.site = site
    host.app.report(one_file=site.startswith("file"))
    assert "would not work for your friend" in host.play(SHORT[game][:1]).text
    assert "://" not in host.click("send").host.message
    guest.app.act("open", host.host.message)
    assert guest.wait().your_turn and guest.record == host.record


def test_two_players_on_one_device_keep_a_running_score():
    tab = Tab().start_game(FOUR, "friend").play("1212121")
    assert "1 : 0" in tab.text
    assert "1 : 1" in tab.click("new").wait().play("1212121").reload().wait().text
    assert "1 : 1" in tab.click("new").wait().start_game(FOUR, "friend").text, "left unplayed"
    assert " : " not in tab.play("1212121").start_game(FOUR, "friend").text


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
        sent = read_token(self.game, read_link(link).query["game"])
        before = next((each.match for each in tab.profile.link_games(self.game)), None)
        tab.go(link).wait()
        if question := tab.shell.question:
            assert stored(tab, self.game) == before
            tab.click("answer", "yes" if accept else "no").wait()
        now = stored(tab, self.game)
        if (now.score, now.position) != (sent.score, sent.position):
            assert re.search("was not used|an older one", tab.text)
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
        assert tab.record.replace(" ", "") == "".join(now.position.moves)
        self.note_link(tab)


TestCorrespondence = Correspondence.TestCase
TestCorrespondence.settings = settings(max_examples=60, stateful_step_count=30)
