"""Matched as the default opponent, and what it plays at each strength."""

from collections import Counter
from random import Random

from pocketgames.choosing.perception import notices
from pocketgames.core.game import MATCHED, TOP_STRENGTH
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import read_record
from tests.support.examples import FOUR, STORED, random_positions
from tests.support.fake_host import FakeStorage, Tab
from tests.support.stand_ins import hands_over


def choose(run, game, strength, position, seed=0):
    return run(game.level(MATCHED, strength).choose(position, Random(seed), 20_000)).move


def test_it_is_the_default_and_a_returning_player_keeps_their_choice(game):
    assert Tab(f"#/{game.key}/play").profile.saved(game).opponent == MATCHED
    returning = Tab(storage=FakeStorage(STORED)).profile  # From before there were slides.
    assert returning.choices(game.card).opponent == game.levels[2].key


def test_from_the_second_level_up_it_never_misses_a_four_or_a_block(game, run):
    least = game.matched.rungs[game.levels[1].key]
    for seed, position in enumerate(random_positions(game, 150, range(5, 15))):
        safe = [move for move in position.legal_moves() if not hands_over(position, move)]
        move = choose(run, game, least + seed % (TOP_STRENGTH + 1 - least), position, seed)
        assert move in (position.winning_moves() or safe or position.legal_moves())


def test_it_overlooks_a_diagonal_or_a_distant_line_sooner_than_a_plain_one(run):
    def blocks(record, move):
        position = read_record(FOUR, record)
        return Counter(choose(run, FOUR, 25, position, seed) for seed in range(600))[move]

    def seen(line, last):
        return sum(notices(0.5, line.split(), last, Random(seed)) for seed in range(500))

    plain = seen("a1 b1 c1 d1", "c1")
    assert plain > seen("a1 b1 c1 d1", "g6") + 80
    assert plain > seen("a1 b2 c3 d4", "c3") + 50
    assert blocks("17273", "4") > blocks("12234334747", "4") + 40


def test_at_the_top_it_is_the_top_level(game):
    top, position = game.level([*game.matched.rungs][-1]), read_record(game, game.view.sample)
    for seed in range(3):
        expected = Compiled().run(top.choose(position, Random(seed), 20_000)).move
        assert choose(Compiled().run, game, TOP_STRENGTH, position, seed) == expected
