"""What each game's how-to-play shows and claims, checked against the solver."""

from pocketgames.choosing.tactics import score_moves
from pocketgames.coach.reasons import reason_for
from pocketgames.core.marks import Bright, Outline
from pocketgames.core.patterns import Merit
from pocketgames.core.scores import DECIDED
from pocketgames.core.teaching import Remark
from pocketgames.games.orbit_four.engine.rings import CENTRE, square_after
from pocketgames.notation.records import read_record
from tests.support import claims
from tests.support.claims import is_straight, winning_squares
from tests.support.examples import FOUR, ORBIT, SLIDES
from tests.support.fake_host import Tab


def tip(run, game, title):
    topic = next(topic for topic in game.teacher.tips if topic.title == title)
    position = read_record(game, topic.record)
    return position, run(score_moves(game.solver, position))


def test_a_picture_plays_its_move_and_puts_it_back(game):
    tab = Tab(f"#/{game.key}/help").wait()
    number = next(n for n, topic in enumerate(game.teacher.rules) if topic.line)
    before = tab.find(class_="picture")[number]
    assert tab.click("picture", str(number)).wait().find(class_="winning-line")
    assert tab.host.animations
    assert tab.click("picture", str(number)).find(class_="picture")[number] == before


def test_every_recommended_move_is_a_best_one(run, game):
    for topic in game.teacher.tips:
        _, scores = tip(run, game, topic.title)
        assert scores[topic.move] == max(scores.values())


def test_a_pictures_marks_are_true_of_it(game):
    for topic in (*game.teacher.rules, *game.teacher.tips):
        after = read_record(game, topic.record).play(topic.move)
        for mark in topic.marks:
            if isinstance(mark, Outline):
                assert is_straight(mark.squares)
                assert claims.held(after, mark, mark.turns) == 3
            if isinstance(mark, Bright):
                assert mark.square in winning_squares(after, mark.side)


# A topic's line: the turns until it is straight, and its pieces before the move and after it.
SPOILT = -1
TOPIC_LINES = {
    ("Make four", FOUR): (0, 3, 4),
    ("Mind the square above", FOUR): (0, 3, 3),
    ("Lines count after the turn", ORBIT): (1, 4, 4),
    ("Aim one square back", ORBIT): (1, 3, 4),
    ("Build a chain", ORBIT): (3, 3, 4),
    ("Block in time", ORBIT): (3, 3, SPOILT),
    ("Lines count after the turn", SLIDES): (1, 4, 4),
    ("Break a line", SLIDES): (1, 4, SPOILT),
}


def test_a_topics_line_is_made_or_stopped_as_its_words_say(game):
    found = {}
    for topic in (*game.teacher.rules, *game.teacher.tips):
        if topic.line:
            before = read_record(game, topic.record)
            after = before.play(topic.move)
            remark = Remark(before, marks=topic.line.marks(before))
            claims.check_marks(remark)
            (line,) = claims.of_kind(remark, Outline)
            found[topic.title, game] = (
                line.turns,
                claims.held(before, line, line.turns),
                claims.held(after, line, max(line.turns - 1, 0)),
            )
    assert found == {key: facts for key, facts in TOPIC_LINES.items() if key[1] is game}


def test_the_tips_of_four_in_a_row_are_true(run):
    _, scores = tip(run, FOUR, "Start in the middle")
    assert [move for move in scores if scores[move] > 0] == ["4"]
    grid, _ = tip(run, FOUR, "Make two threats")
    assert run(reason_for(FOUR, grid, "3", DECIDED)).merit is Merit.DOUBLE
    grid, _ = tip(run, FOUR, "Mind the square above")
    assert [move for move in grid.legal_moves() if grid.play(move).winning_moves()] == ["1"]


def test_the_tips_of_orbit_four_are_true(run):
    orbit, _ = tip(run, ORBIT, "Aim one square back")
    assert orbit.winning_moves() == ["c2"]
    _, scores = tip(run, ORBIT, "Take the centre")
    assert len(scores) == 16
    assert all(score > 0 if move in CENTRE else score == 0 for move, score in scores.items())
    orbit, _ = tip(run, ORBIT, "Build a chain")
    assert {"a1", *orbit.pieces()[::2]} == {square_after("a1", n) for n in range(4)}
    _, scores = tip(run, ORBIT, "Block in time")
    assert [move for move in scores if scores[move] >= 0] == ["b3"]
