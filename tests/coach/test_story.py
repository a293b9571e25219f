"""The truth of the story that a review tells of a game."""

from collections import Counter
from random import Random

import pytest

from pocketgames import Position
from pocketgames.choosing.tactics import PERFECT
from pocketgames.coach.story import LostWin, NoChance
from pocketgames.notation.records import read_record
from tests.support.coached_games import games_of_people, page_of, proved
from tests.support.examples import FOUR, ORBIT, SLIDES, ending_code
from tests.support.fake_host import ENGINE
from tests.support.stand_ins import play_game, stand_ins
from tests.support.story_claims import checked_story


def upsets(game, count):
    """A strong player who blunders once, so that the weak one often wins."""
    players = stand_ins(game)
    for seed in range(count):
        rng, position = Random(seed), game.start
        while not position.outcome:
            name = "child" if position.ply in range(6 + seed % 9, 99, 5) else "keen"
            player = players[name if position.mover == seed % 2 else "casual"]
            position = position.play(ENGINE.run(player.choose(position, rng, None)).move)
        yield position


def test_every_claim_of_a_review_is_true(game):
    seen, kinds, endings = Counter(), Counter(), set()
    count = {FOUR: 45, ORBIT: 90, SLIDES: 24}[game]
    for number, end in enumerate([*games_of_people(game, count), *upsets(game, count // 3)]):
        pages = checked_story(game, end, (0, 1, 1, 0, None)[number % 5], seen)
        kinds.update(type(page).__name__ for page in pages)
        if game is not FOUR and end.outcome.winner is not None:
            assert len(pages) > 1, end.moves
        endings.add(ending_code(game, end))
    assert len(endings - {None}) >= {FOUR: 5, ORBIT: 3, SLIDES: 2}[game]
    assert kinds["Question"] > count / 3
    assert kinds["GridPlan" if game is FOUR else "Origin"] > 3
    assert kinds["LostWin"] > 0
    assert len(seen) >= {FOUR: 22, ORBIT: 17, SLIDES: 9}[game]


@pytest.mark.parametrize(
    ("game", "record", "ending"),
    [
        (FOUR, "75417465627766534", "unblocked"),
        (FOUR, "4156445523764616", "unblocked"),
        (FOUR, "12121653217324661435", "unblocked"),
        (FOUR, "43413214152", "unblocked"),
        (FOUR, "4455663", "two_threats"),
        (FOUR, "37314221564544337462", "unblocked"),
        (FOUR, "434434572263157546", "two_threats"),
        (ORBIT, "b2 a3 b2 c3 c2 d4 d2 b1 a1 a1 d4", "placed"),
        (ORBIT, "b3 b4 b3 b4 c3 d2 a4 b3 d3", "placed"),
        (ORBIT, "c1 a4 b4 b1 a4 b2 a3 a3 b4 d2 b3 b3 a4", "own_goal"),
        (ORBIT, "b3 d4 c1 b2 c3 a1 d2 b1 a4 b1 c3", "own_goal"),
        (ORBIT, "a2 b3 a1 b3 b1 d4 b1 a2 d2 c1", "own_goal"),
    ],
)
def test_games_that_were_once_told_wrongly(run, game, record, ending):
    assert Position(game.key, record).review()["ending"] == ending
    for you in 0, 1, None:
        checked_story(game, read_record(game, record), you, Counter())


def test_a_draw_or_an_unfinished_game_has_no_ending_and_no_plan():
    for game, record in (ORBIT, "b3 b3 a4 c4 d3 c2 b3 d3"), (FOUR, "34543444"):
        found = Position(game.key, record).review()
        assert (found["ending"], found["plan"]) == (None, None)


def test_a_win_that_was_held_against_the_grandmaster_is_shown():
    page = page_of(LostWin, FOUR, "44446555455676664512111116222223333", 1)
    assert page.position.ply + 1 == 14


def test_a_win_that_came_and_went_in_the_opening_is_not_shown():
    end = read_record(FOUR, "1122334")
    assert proved(FOUR, end).scores(2)[0] > 0
    pages = checked_story(FOUR, end, 1, Counter())
    assert not any(isinstance(page, LostWin) for page in pages)


@pytest.mark.parametrize("game", [FOUR, ORBIT])
def test_a_loss_to_a_faultless_first_player_was_no_fault(game):
    end = play_game(game, [game.level(PERFECT), game.levels[1]], Random(0))
    assert isinstance(checked_story(game, end, 1, Counter())[-1], NoChance)
