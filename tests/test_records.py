import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames.core.records import read_record, write_record
from pocketgames.core.state import IllegalMove
from tests.examples import FOUR, ORBIT


@pytest.mark.parametrize(
    ("game", "typed", "written"),
    [
        (FOUR, "4, 4; 5\t3\r\n", "4453"),
        (FOUR, "\ufeff4453", "4453"),
        (FOUR, " - ", ""),
        (ORBIT, "B2a4,D4", "b2 a4 d4"),
        (ORBIT, "b2\u00a0a4", "b2 a4"),
    ],
)
def test_records_are_read_as_typed(game, typed, written):
    assert write_record(game, read_record(game, typed)) == written


@pytest.mark.parametrize(
    ("game", "record", "at", "reason"),
    [
        (FOUR, "448", 3, "bad_column"),
        (FOUR, "4-4", 2, "bad_column"),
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
@given(text=st.text() | st.text("abcd1234567 ,;-"))
def test_any_text_is_a_position_or_a_named_error(game, text):
    try:
        position = read_record(game, text)
    except IllegalMove as error:
        assert str(error).startswith(f"Move {error.at} ") and len(str(error)) < 120
    else:
        assert read_record(game, write_record(game, position)) == position
