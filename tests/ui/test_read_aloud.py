"""Reading aloud: what is spoken, and when it stops."""

import pytest

from pocketgames.ui.addresses import lesson_link
from tests.support.examples import FOUR, ORBIT
from tests.support.fake_host import Tab

LESSON = lesson_link(FOUR, FOUR.teacher.lessons[0].key)


def with_voice(address):
    tab = Tab()
    tab.host.voice.available = True
    return tab.go(address).wait()


@pytest.fixture
def tab():
    return with_voice("#/settings").click("read_aloud")


@pytest.mark.parametrize("address", ["#/settings", LESSON])
def test_it_is_offered_only_with_a_voice_and_is_off_at_first(address):
    assert not Tab(address).wait().find(data_action="read_aloud")
    tab = with_voice(address)
    assert tab.label("read_aloud").startswith("Read aloud")
    assert tab.host.voice.said == []


def test_switching_it_on_is_heard_and_kept(tab):
    assert tab.host.voice.said == ["Read aloud"]
    assert tab.reload().profile.settings.read_aloud


@pytest.mark.parametrize("game", [FOUR, ORBIT], ids=lambda game: game.key)
def test_every_lessons_first_screen_offers_to_read_its_sentence(game):
    for lesson in game.teacher.lessons:
        tab = with_voice(lesson_link(game, lesson.key)).click("read_aloud")
        assert tab.host.voice.said == [tab.status]
        assert tab.click("read_aloud").host.voice.saying is None


def test_it_stops_when_the_screen_changes(tab):
    assert tab.go(LESSON).wait().status == tab.host.voice.saying
    assert tab.go("#/").wait().host.voice.saying is None


def test_it_obeys_the_sound_switch(tab):
    voice = tab.go(LESSON).wait().click("sound").host.voice
    assert voice.saying is None
    tab.click("hint").wait()
    assert len(voice.said) == 2
    assert tab.click("sound").status == voice.saying


def test_the_same_words_are_not_read_twice(tab):
    commentary = tab.go(LESSON).wait().app.screen.commentary
    commentary.say(commentary.remark._replace(marks=()), "Red played column 1.")
    tab.app.draw()
    assert tab.host.voice.said[1:] == [tab.status]


@pytest.mark.parametrize("ends", [True, False])
def test_the_next_remark_waits_for_the_voice_but_not_for_ever(tab, ends):
    commentary = tab.go(LESSON).wait().app.screen.commentary
    remarks = [commentary.remark._replace(title=title, text="") for title in ("One", "Two")]
    tab.shell.task().start(commentary.play(remarks))
    tab.app.draw()
    assert tab.wait(6000).host.voice.saying == "One"
    if ends:
        tab.host.voice.hush()
    assert tab.wait(300 if ends else 12_000).host.voice.saying == "Two"


def test_a_hint_is_read_until_the_board_changes(tab):
    tab.start_game(FOUR, "beginner").play("4").click("hint").confirm().wait()
    assert tab.host.voice.saying.endswith(tab.status.split(" / ")[1])
    assert tab.play("4").host.voice.saying is None


def test_of_a_game_only_the_ending_is_read(tab):
    tab.start_game(FOUR, "friend").play("1212121")
    assert tab.host.voice.said[1:] == [tab.status]
    assert "wins" in tab.status


@pytest.mark.parametrize("game", [FOUR, ORBIT], ids=lambda game: game.key)
def test_the_reason_for_a_move_is_heard_to_its_end_before_the_reply(tab, game, run):
    voice = tab.host.voice
    voice.clock = tab.host.now
    tab.go(f"#/{game.key}/puzzle?date=2027-03-04").wait()  # A Thursday: a win in three.
    while not tab.app.screen.attempt.solved:
        tab.play([run(tab.app.screen.attempt.solution())])
    assert len(voice.said) >= 6
    assert voice.cut_off == ["Read aloud"]


def test_a_helped_child_is_told_of_a_danger(tab):
    tab.start_game(FOUR, "friend").click("choose_help").click("answer", "1").wait().play("445")
    tab.app.press("1")
    assert tab.host.voice.said[1:] == [
        "Red has two in a row / Block it at one end.",
        "Careful: Red could win / Not there. Try another square.",
    ]
