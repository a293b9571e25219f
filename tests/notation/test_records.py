"""Reading a record of moves as people type it."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames import Position
from pocketgames.core.state import IllegalMove
from pocketgames.games import GAMES
from pocketgames.notation.records import read_record, tokens_of, write_record
from tests.support.examples import (
    FOUR,
    LAST_DISC_WIN,
    ORBIT,
    SLIDES,
)

WAYS_TO_WRITE_4453 = [
    *("1. 4 4 2. 5 3", "1.4 4 2.5 3", "1.442.53", "1) 4,4 2) 5,3.", "1. 4 2. 4 3. 5 4. 3"),
    *("4-4-5-3", "4.4.5.3", "[4, 4, 5, 3]", "“4453”!", "4→4→5→3", "4:4:5:3", "(4)(4)(5)(3)"),
    *(
        "\uff14\uff14\uff0c\uff15\uff13\u3002",
        "1. d1 d2 2. e1 c1",
        "1.d1d22.e1c1",
        "DDEC",
        "1.dd2.ec",
    ),
    "try #connect-four/fun https://example.org/#/four-in-a-row/play?moves=4453 d1 was bad",
    "# round 1, see https://example.org\n4453",
    "https://connect4.gamesolver.org/en/?pos=4453.",
    "Game 2 (https://example.org/?x=1#/four-in-a-row/review?moves=4453&amp;at=2), at 7",
]


@pytest.mark.parametrize(
    ("game", "typed", "written"),
    [
        (FOUR, "4, 4; 5\t3\r\n", "4453"),
        (FOUR, "\ufeff4453", "4453"),
        (FOUR, " - ", ""),
        *((FOUR, typed, "4453") for typed in WAYS_TO_WRITE_4453),
        (FOUR, "1.2.3.4", "1234"),
        (FOUR, "1. 4 4 2.", "44"),
        (FOUR, "1. 4 2 2. 3 3 3. 4", "42334"),
        (FOUR, "44 53 6", "44536"),
        (FOUR, "dd ec f", "44536"),
        (FOUR, "445 361", "445361"),
        (
            FOUR,
            "".join(f"{n + 1}.{LAST_DISC_WIN[2 * n : 2 * n + 2]}" for n in range(21)),
            LAST_DISC_WIN,
        ),
        (ORBIT, "1. b2 a4 2. d4", "b2 a4 d4"),
        (ORBIT, "1.b2a42.d4", "b2 a4 d4"),
        (ORBIT, "“b2-a4/d4”.", "b2 a4 d4"),
        (ORBIT, "\uff42\uff12\u3001\uff41\uff14", "b2 a4"),
        (ORBIT, "See example.org/#/orbit-four/play?moves=b2 a4&side=first now", "b2 a4"),
        (ORBIT, "#/orbit-four/play?moves=b2+a4 b3 is next?", "b2 a4"),
        (ORBIT, "B2a4,D4", "b2 a4 d4"),
        (ORBIT, "b2\u00a0a4", "b2 a4"),
    ],
)
def test_records_are_read_as_typed(game, typed, written):
    assert Position(game.key, typed).record == written


@pytest.mark.parametrize(
    ("game", "typed", "words"),
    [
        (FOUR, "33420", "columns count from 1"),
        *((FOUR, it, "ambiguous") for it in ("3342 0", "44 -12", "4 +2", "ddec 2", "7;4453")),
        *((FOUR, it, "ambiguous") for it in ("a bad egg", "ddec gg", "d de c")),
        (FOUR, "d1 d3", "lands on d2, not on d3"),
        (FOUR, "44x", "A record looks like 4453."),
        (FOUR, "b2 a4 d4", "a game of Orbit Four"),
        (ORBIT, "4453", "a game of Four in a Row"),
        (ORBIT, "https://connect4.gamesolver.org/?pos=4453", "a game of Four in a Row"),
        (FOUR, "https://example.org/1/2", "holds no moves"),
        (FOUR, "1. 4 4 3. 5 3", "Move 3 is not possible: '3.'"),
        (FOUR, "5. 4 4 6. 5 3", "Move 1 is not possible: '5.'"),
        (FOUR, "???", "Move 1 is not possible"),
        pytest.param(ORBIT, "a" + "1" * 1000, "'a11111111111…' is not a square", id="long"),
    ],
)
def test_an_error_says_what_would_help(game, typed, words):
    with pytest.raises(IllegalMove, match=re.escape(words)):
        Position(game.key, typed)


@given(moves=st.lists(st.sampled_from("1234567"), max_size=6), data=st.data())
def test_moves_may_be_parted_by_any_gaps(moves, data):
    gaps = st.text(" \t\n,;", min_size=1, max_size=2)
    typed = data.draw(gaps) + "".join(move + data.draw(gaps) for move in moves)
    assert Position(FOUR.key, typed).record == "".join(moves)


@pytest.mark.parametrize(
    ("game", "record", "at", "reason"),
    [
        (FOUR, "448", 3, "bad_column"),
        (FOUR, "4\ufffd4", 2, "bad_column"),
        (FOUR, "4\u0664", 2, "bad_column"),
        (FOUR, "1111111", 7, "column_full"),
        (FOUR, "71717171", 8, "game_over"),
        (ORBIT, "b2 a10", 2, "bad_square"),
        (ORBIT, "b2 b", 2, "bad_square"),
        (ORBIT, "b2 c2", 2, "occupied"),
    ],
)
def test_an_illegal_record_names_the_move_and_the_reason(game, record, at, reason):
    with pytest.raises(IllegalMove) as caught:
        read_record(game, record)
    assert (caught.value.at, caught.value.reason) == (at, reason)


@pytest.mark.parametrize("game", [FOUR, ORBIT])
@given(text=st.text() | st.text("abcd1234567 ,;-.):#"))
def test_any_text_is_a_position_or_a_named_error(game, text):
    try:
        position = read_record(game, text)
    except IllegalMove as error:
        start = f"Move {error.at} " if error.at else "That record is ambiguous"
        assert str(error).startswith(start)
        assert len(str(error)) < 120
    else:
        assert read_record(game, write_record(game, position)) == position


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@given(data=st.data())
def test_the_short_way_for_our_own_records_reads_what_the_long_way_would(game, data):
    move = st.from_regex(re.compile(game.notation.move_pattern, re.ASCII), fullmatch=True)
    record = game.notation.separator.join(data.draw(st.lists(move, max_size=8)))
    assert list(tokens_of(game, record)) == list(tokens_of(game, record + "\n"))


def test_a_record_is_read_from_a_message_and_plain_orbit_four_is_as_it_was():
    link = "Look https://example.org/#/orbit-four-slide/play?moves=b2+c2-c1%2Fb3...nice!"
    assert (
        Position(SLIDES.key, link).record
        == Position(SLIDES.key, "B2C2-C1/B3").record
        == "b2 c2-c1/b3"
    )
    assert Position(ORBIT.key, "a1-a1/a1").record == "a1 a1 a1"


@pytest.mark.parametrize("result", [" 1-0", " 0-1.", " 1/2-1/2", ", ½–½", " (1-0)"])
def test_a_result_at_the_end_is_dropped(result):
    assert Position(FOUR.key, "4 4 5 3" + result).record == "4453"
    assert Position(SLIDES.key, "b2 c2-c1/b3" + result).record == "b2 c2-c1/b3"
