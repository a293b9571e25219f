"""Slips, and the truth of every explanation."""

import json
from collections import Counter
from random import Random

import pytest

from bench.stand_ins import stand_ins
from pocketgames import Position
from pocketgames.cli import main
from pocketgames.cli.ladder import play_game
from pocketgames.coach.hints import find_hint
from pocketgames.coach.slips import least_without_slip, slip_of
from pocketgames.coach.summary import exercise_for
from pocketgames.coach.words import hint_words, summary_words
from pocketgames.core.records import positions_of, read_record
from pocketgames.core.scores import WIN
from pocketgames.play.seats import seats_for
from tests import claims
from tests.examples import FIXTURES, FOUR, ORBIT

ROWS = list(map(json.loads, (FIXTURES / "slips.jsonl").read_text().splitlines()))


def games_of_people(game, count):
    players = stand_ins(game)
    pairs = [("child", "casual"), ("attentive", game.levels[1].key), (game.levels[2].key,) * 2]
    if game is ORBIT:  # Its last move passes over a line of its own, which few games do.
        yield read_record(game, "d4 a3 c2 d1 c4 c3 b1 b4 d2 b3 a1 d1 a2")
    for seed in range(count):
        pair = [players[name] for name in pairs[seed % 3]]
        yield play_game(game, pair[:: 1 - seed % 2 * 2], Random(seed))


def test_every_reference_game_has_the_same_verdicts_and_slips(game, capsys):
    rows = [row for row in ROWS if row["game"] == game.key]
    main(["review", game.key, "--json", *(row["record"] for row in rows)])
    answers = list(map(json.loads, capsys.readouterr().out.splitlines()))
    for row, answer in zip(rows, answers, strict=True):
        assert (answer["verdicts"], answer["slips"]) == (row["verdicts"], row["slips"])
    assert Position(game.key, rows[0]["record"]).review() == answers[0]


def test_the_command_never_calls_a_slip_good(capsys):
    main(["review", "four-in-a-row", "47127411721272"])
    assert " 13. x 7   slip (allowed): Three discs were in a line" in capsys.readouterr().out


def test_the_least_score_without_a_slip_parts_slips_from_the_rest():
    scores = [*range(1 - WIN, 14 - WIN), 0, *range(WIN - 13, WIN)]
    for best in scores:
        least = least_without_slip(best, FOUR.start)
        for played in (score for score in scores if score <= best):
            assert (played >= least) == (slip_of(best, played, FOUR.start) is None)


def test_every_claim_of_a_review_is_true(game, run):
    seen = Counter()
    for number, ending in enumerate(games_of_people(game, 210)):
        review, summary = run(claims.checked_review(game, ending, you=number % 2))
        assert len(summary.moments) <= 3 and summary_words(review, summary, seats_for(game))
        sides = [(moment.number - 1) % 2 != number % 2 for moment in summary.moments]
        assert sides == sorted(sides), "the player's own come first"
        for moment in summary.moments:
            if moment.kind != "best":
                best, played = review.scores(moment.number)
                assert played < exercise_for(review, moment.number).goal <= best
        if summary.story:  # From that move on, the loser is lost at every turn.
            later = review.numbers(1 - ending.outcome.winner)
            assert all(review.scores(n)[1] < 0 for n in later if n >= summary.lost_since)
        if summary.deciding_slip or summary.story:  # "Show why" ends as the game did.
            why = summary.story or run(review.demonstrate(summary.deciding_slip))
            assert why.line[-1].outcome == ending.outcome
        told = [*map(review.explanation, review.numbers()), *(summary.story or ((), ()))[1]]
        seen.update(explanation.pattern for explanation in told if explanation)
    assert set(seen) == {key for key, pattern in game.teacher.patterns.items() if pattern.name}


def test_every_claim_of_a_hint_is_true(game, run):
    seen = Counter()
    for ending in games_of_people(game, 120 if game is FOUR else 180):
        for position in positions_of(game, ending)[3:-1]:
            hint = run(find_hint(game, position))
            claims.check_pointer(hint.pointer, hint.move)
            claims.check_reason(position, hint)
            seen[hint.pointer.pattern] += 1
    hints = {key for key, pattern in game.teacher.patterns.items() if not pattern.name}
    assert set(seen) == hints | ({"squeeze"} if game is FOUR else set())
    assert seen.total() > 1500


@pytest.mark.parametrize(
    ("record", "words"),
    [
        # One threat, not two: the only reply is e3, and then e4 wins.
        ("5372641343365473773171174461461222226", "sets up a win that cannot be stopped."),
        # It blocks nothing: columns 3 and 5 would each give a four away.
        ("14174261215272271714477642456", "wins in 5 moves, with best play."),
    ],
)
def test_hints_that_were_untrue(run, record, words):
    position = read_record(FOUR, record)
    assert hint_words(FOUR, position, run(find_hint(FOUR, position))) == f"Column 6 {words}"


@pytest.mark.parametrize(("game", "record"), [(FOUR, "4"), (FOUR, "44444"), (ORBIT, "b2")])
def test_a_hint_does_not_speak_of_a_distant_loss(run, game, record):
    position = read_record(game, record)
    hint = run(find_hint(game, position))
    assert hint.score < 0 and hint_words(game, position, hint).endswith("is a strong move here.")


@pytest.mark.parametrize(("game", "record"), [(FOUR, "44553"), (ORBIT, "b1 d3 b3 d3 a2 b4 c2")])
def test_a_hint_promises_no_delay_when_every_move_loses_at_once(run, game, record):
    position = read_record(game, record)
    assert claims.forces_win(position, 1 - position.mover, 2)
    words = hint_words(game, position, run(find_hint(game, position)))
    assert words == "No move can hold off the loss now."
