"""Games for the coach to speak about, and what it makes of them."""

from collections import Counter
from random import Random

from pocketgames.coach.review import Review
from pocketgames.notation.records import read_record
from tests.support.examples import ORBIT
from tests.support.fake_host import ENGINE
from tests.support.stand_ins import play_game, stand_ins
from tests.support.story_claims import checked_story


def games_of_people(game, count):
    players = stand_ins(game)
    pairs = [("child", "casual"), ("attentive", game.levels[1].key), (game.levels[2].key,) * 2]
    if game is ORBIT:  # Its last move passes over a line of its own, which few games do.
        yield read_record(game, "d4 a3 c2 d1 c4 c3 b1 b4 d2 b3 a1 d1 a2")
    for seed in range(count):
        pair = [players[name] for name in pairs[seed % 3]]
        yield play_game(game, pair[:: 1 - seed % 2 * 2], Random(seed))


def proved(game, end):
    review = Review(game, end)
    ENGINE.run(review.prove_game())
    return review


def page_of(kind, game, record, you):
    pages = checked_story(game, read_record(game, record), you, Counter())
    (page,) = (page for page in pages if isinstance(page, kind))
    return page
