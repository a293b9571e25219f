"""Slips, and the truth of every explanation."""

import json
from collections import Counter
from random import Random

import pytest

from bench.stand_ins import play_game, stand_ins
from pocketgames import Position
from pocketgames.cli import main
from pocketgames.coach.hints import game_hint
from pocketgames.coach.slips import least_without_slip, loses_visibly, slip_of
from pocketgames.core.records import positions_of, read_record
from pocketgames.core.scores import WIN, result_of
from pocketgames.core.tactics import score_move, score_position
from pocketgames.play.seats import seats_for
from tests import claims
from tests.examples import FIXTURES, FOUR, ORBIT, SLIDES, ending_code
from tests.fake_host import ENGINE
from tests.story_claims import checked_story

ROWS = list(map(json.loads, (FIXTURES / "slips.jsonl").read_text().splitlines()))


def games_of_people(game, count):
    players = stand_ins(game)
    pairs = [("child", "casual"), ("attentive", game.levels[1].key), (game.levels[2].key,) * 2]
    if game is ORBIT:  # Its last move passes over a line of its own, which few games do.
        yield read_record(game, "d4 a3 c2 d1 c4 c3 b1 b4 d2 b3 a1 d1 a2")
    for seed in range(count):
        pair = [players[name] for name in pairs[seed % 3]]
        yield play_game(game, pair[:: 1 - seed % 2 * 2], Random(seed))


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


@pytest.mark.parametrize("game", [FOUR, ORBIT])
def test_every_reference_game_has_the_same_verdicts_and_slips(game, capsys):
    rows = [row for row in ROWS if row["game"] == game.key]
    main(["review", game.key, "--json", *(row["record"] for row in rows)])
    answers = list(map(json.loads, capsys.readouterr().out.splitlines()))
    for row, answer in zip(rows, answers, strict=True):
        assert (answer["verdicts"], answer["slips"]) == (row["verdicts"], row["slips"])
    assert Position(game.key, rows[0]["record"]).review() == answers[0]


def test_the_command_never_calls_a_slip_good(capsys):
    main(["review", "four-in-a-row", "47127411721272"])
    assert " 13. x 7   slip (allowed): It lets o win at once" in capsys.readouterr().out


def test_the_least_score_without_a_slip_parts_slips_from_the_rest():
    scores = [*range(1 - WIN, 14 - WIN), 0, *range(WIN - 13, WIN)]
    for best in scores:
        least = least_without_slip(best, FOUR.start)
        for played in (score for score in scores if score <= best):
            assert (played >= least) == (slip_of(best, played, FOUR.start) is None)


def test_every_claim_of_a_review_is_true(game):
    seen, kinds, endings = Counter(), Counter(), set()
    count = {FOUR: 45, ORBIT: 90, SLIDES: 24}[game]
    for number, end in enumerate([*games_of_people(game, count), *upsets(game, count // 3)]):
        pages = checked_story(game, end, (0, 1, 1, 0, None)[number % 5], seen)
        kinds.update(type(page).__name__ for page in pages)
        if game is not FOUR and end.outcome.winner is not None:
            assert type(pages[-1]).__name__ in ("Origin", "Question"), end.moves
        endings.add(ending_code(game, end))
    assert len(endings - {None}) >= {FOUR: 5, ORBIT: 3, SLIDES: 2}[game]
    assert kinds["Question"] > count / 3 and kinds["GridPlan" if game is FOUR else "Origin"] > 3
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


def test_every_claim_of_a_hint_is_true_and_it_invites_no_wrong_move(game, run):
    seen, seats = Counter(), seats_for(game)
    for end in games_of_people(game, {FOUR: 24, ORBIT: 45, SLIDES: 9}[game]):
        for position in positions_of(game, end)[3:-1]:
            hint = run(game_hint(game, position, seats))
            best = run(score_position(game.solver, position))
            for remark in filter(None, (hint.idea, hint.answer)):
                seen.update(claims.check(game, position, hint.move, remark))
                for move in hint.move, *claims.invited(remark):
                    worth = run(score_move(game.solver, position, move))
                    assert result_of(worth) == result_of(best), (position.moves, move)
                    assert loses_visibly(worth, position) <= (worth == best)
    assert len(seen) >= {FOUR: 22, ORBIT: 15, SLIDES: 9}[game]


def test_a_plans_marks_are_not_shown_a_move_early(run):
    position = read_record(FOUR, "355151552323367222342444311564")
    hint = run(game_hint(FOUR, position, seats_for(FOUR)))
    assert hint.plan and hint.idea.title == "Aim for this line"
    assert {*claims.invited(hint.idea)} <= {
        *Position(FOUR.key, "".join(position.moves)).best_moves()
    }


@pytest.mark.parametrize(("game", "record"), [(FOUR, "4"), (FOUR, "44444"), (ORBIT, "b2")])
def test_a_hint_does_not_speak_of_a_distant_loss(run, game, record):
    hint = run(game_hint(game, read_record(game, record), seats_for(game)))
    assert hint.answer.text.endswith(("to remember.", "your line.", "’s line."))


@pytest.mark.parametrize(
    ("game", "record"),
    [(FOUR, "44553"), (FOUR, "24271653334"), (ORBIT, "b1 d3 b3 d3 a2 b4 c2")],
)
def test_a_hint_promises_no_delay_when_every_move_loses_at_once(run, game, record):
    hint = run(game_hint(game, read_record(game, record), seats_for(game)))
    assert hint.idea.text == hint.answer.text and hint.idea.text.startswith("No move can stop")
