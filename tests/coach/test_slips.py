"""Which moves are called mistakes and slips."""

import json

import pytest

from pocketgames import Position
from pocketgames.cli import main
from pocketgames.coach.slips import effect_of, least_without_slip, slip_of
from pocketgames.core.scores import WIN
from tests.support.examples import FIXTURES, FOUR, ORBIT

ROWS = list(map(json.loads, (FIXTURES / "slips.jsonl").read_text().splitlines()))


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


@pytest.mark.parametrize(
    ("best", "played", "effect"),
    [
        (9, 9, None),
        (9, 7, "won_later"),
        (9, 0, "gave_win"),
        (9, -7, "gave_win"),
        (0, -7, "gave_draw"),
        (-7, -9, "lost_sooner"),
    ],
)
def test_what_a_move_did_to_the_result(best, played, effect):
    assert effect_of(best, played) == effect
