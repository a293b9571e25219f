"""What the how-to-play claims, checked against the solver."""

from pocketgames.coach.hints import reason_for
from pocketgames.core.records import read_record
from pocketgames.core.tactics import score_moves
from pocketgames.games.four_in_a_row.engine.bitboard import threats
from pocketgames.games.orbit_four.engine.rings import CENTRE, square_after
from tests.examples import FOUR, ORBIT


def tip(run, game, title):
    lesson = next(lesson for lesson in game.view.tips if lesson.title == title)
    position = read_record(game, lesson.record)
    return position, run(score_moves(game.solver, position))


def test_every_recommended_move_is_a_best_one(run, game):
    for lesson in game.view.tips:
        _, scores = tip(run, game, lesson.title)
        assert lesson.move is None or scores[lesson.move] == max(scores.values())


def test_four_in_a_row(run):
    _, scores = tip(run, FOUR, "Start in the middle")
    assert [move for move in scores if scores[move] > 0] == ["4"]
    grid, _ = tip(run, FOUR, "Threaten twice")
    assert reason_for(FOUR, grid, "3") == "two_threats"
    grid, _ = tip(run, FOUR, "Look one square up")
    assert [move for move in grid.legal_moves() if grid.play(move).winning_moves()] == ["1"]
    grid, scores = tip(run, FOUR, "Know your rows")
    assert threats(grid.mine, grid.filled) == 1 << 3 * 7 + 2
    assert grid.mover == 0 and max(scores.values()) > 0


def test_orbit_four(run):
    orbit, _ = tip(run, ORBIT, "Aim one square back")
    assert orbit.winning_moves() == ["c2"]
    _, scores = tip(run, ORBIT, "Take the centre")
    assert all(score > 0 if move in CENTRE else score == 0 for move, score in scores.items())
    orbit, _ = tip(run, ORBIT, "Build chains on the edge")
    assert {"a1", *orbit.pieces()[::2]} == {square_after("a1", n) for n in range(4)}
    _, scores = tip(run, ORBIT, "Block early")
    assert [move for move in scores if scores[move] >= 0] == ["b3"]
