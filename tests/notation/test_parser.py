"""The page, the commands and Python read every text alike."""

import io
import json
import pickle
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames import IllegalMove, Position
from pocketgames.cli import main
from pocketgames.core.state import GameState
from pocketgames.games import GAMES
from pocketgames.notation.parser import parse
from tests.support.examples import FOUR, LAST_DISC_WIN, ORBIT, SLIDES
from tests.support.fake_host import Tab

FIXTURE = Path(__file__).parents[1] / "fixtures" / "written.jsonl"
WRITTEN = [*map(json.loads, FIXTURE.read_text("utf-8").splitlines())]
RECORDS = {FOUR: "4453367", ORBIT: "b2 a4 d4 c1 b1", SLIDES: "b2 c2-c1/b3 a1"}


def rows(board, signs=".xo", gap="", form="{row}"):
    width = 7 if len(board) == 42 else 4
    height = len(board) // width
    squares = [signs[".xo".index(letter)] for letter in board]
    return "\n".join(
        form.format(row=gap.join(squares[n * width : (n + 1) * width]), up=height - n, down=n)
        for n in range(height)
    )


def header(board, names="1234567", gap=" "):
    return gap.join(names[: 7 if len(board) == 42 else 4])


def ruled(board, rule, row_form, gap):
    return f"{rule}\n" + rows(board, " XO", gap, f"{row_form}\n{rule}")


STYLES = {
    "digits": lambda b: rows(b, "012"),
    "dots and digits": lambda b: rows(b, ".12", " "),
    "dashes": lambda b: rows(b, "-XO"),
    "dashes and digits": lambda b: rows(b, "-12", " "),
    "underscores": lambda b: rows(b, "_xo", " "),
    "underscores in bars": lambda b: rows(b, "_XO", "|", "|{row}|"),
    "blanks in bars": lambda b: rows(b, " XO", "|", "|{row}|"),
    "blanks, digits and labels": lambda b: rows(b, " 12", " | ", "{up} | {row} |"),
    "side walls": lambda b: rows(b, ".xo", " ", "| {row} |") + "\n+---------------+",
    "a floor": lambda b: rows(b, ".xo", " ") + "\n-------------\n" + header(b),
    "ruled": lambda b: ruled(b, "+---+---+---+---+", "| {row} |", " | "),
    "box drawing": lambda b: ruled(b, "├───┼───┼───┼───┤", "│ {row} │", " │ "),
    "markdown": lambda b: (
        f"| {header(b, gap=' | ')} |\n|---|---|---|---|\n" + rows(b, " XO", " | ", "| {row} |")
    ),
    "boxes": lambda b: rows(b, " XO", "][", "[{row}]"),
    "header from 0": lambda b: header(b, "0123456") + "\n" + rows(b, ".xo", " ", "{down} {row}"),
    "letters below": lambda b: rows(b, ".RB", " ", "{up} {row} {up}") + "\n" + header(b, "ABCDEFG"),
    "unspaced header": lambda b: header(b, gap="") + "\n" + rows(b, ".12"),
    "orange and blue": lambda b: rows(b, ".BO"),
    "numpy": lambda b: "[" + rows(b, "012", " ", " [{row}]")[1:] + "]",
    "numpy floats": lambda b: "[" + rows(b, ["0.", "1.", "2."], " ", " [{row}]")[1:] + "]",
    "numpy repr": lambda b: f"array([{rows(b, '012', ', ', '[{row}],')[:-1]}], dtype=int8)",
    "minus one": lambda b: "[" + rows(b, [" 0", " 1", "-1"], " ", "[{row}]") + "]",
    "source code": lambda b: "board = [\n" + rows(b, " XO", "', '", "    ['{row}'],") + "\n]",
    "csv": lambda b: rows(b, "012", ","),
    "csv floats": lambda b: rows(b, ["0.0", "1.0", "2.0"], ","),
    "semicolons": lambda b: rows(b, "012", ";"),
    "crlf": lambda b: rows(b).replace("\n", "\r\n") + "\r\n",
    "double spaced": lambda b: rows(b, ".12").replace("\n", "\n\n"),
    "fenced, with a title": lambda b: f"Who wins here?\n```\n{rows(b, '·XO', ' ')}\n```",
    "keycaps": lambda b: (
        header(b, gap="\ufe0f\u20e3") + "\ufe0f\u20e3\n" + rows(b, ["⚪\ufe0f", "🟡", "🔴"])
    ),
    "squares": lambda b: rows(b, "⬜🟥🟨", " "),
    "a blue frame": lambda b: rows(b, "🟦🔴🟡"),
    "noughts and crosses": lambda b: rows(b, "⬜❌⭕"),
    "a spreadsheet": lambda b: rows(b, ["", "X", "O"], ","),
    "borders as wide as a row": lambda b: "{0}\n{1}\n{0}".format(
        "-" * len(header(b, gap="")), rows(b)
    ),
    "empty rows of a spreadsheet": lambda b: (
        rows(b, "012", ",") + ("\n" + "," * header(b).count(" ")) * 2
    ),
    "underscores, commas and labels": lambda b: rows(b, "_xo", ",", "{up} {row}"),
    "a floor of sixteen": lambda b: rows(b, ".xo", " ") + "\n" + "-" * 16,
    "a link with slashes": lambda b: (
        "#/GAME/review?board=" + rows(b, "0xo").replace("\n", "/") + "."
    ),
    "a link with dots": lambda b: "See #/GAME/play?board=" + rows(b).replace("\n", "/"),
}


@pytest.fixture
def piped(capsys, monkeypatch):
    """The board or the reason of each answer to that standard input, or to those arguments."""

    def show(game, text, *arguments):
        source = io.TextIOWrapper(io.BufferedReader(io.BytesIO(text.encode())))
        monkeypatch.setattr(sys, "stdin", source)
        main(["show", game.key, "--json", *arguments])
        answers = map(json.loads, capsys.readouterr().out.splitlines())
        return [answer.get("board") or answer["reason"] for answer in answers]

    return show


def in_python(make, game, text):
    try:
        return make(game.key, text).board
    except IllegalMove as error:
        assert pickle.loads(pickle.dumps(error)).reason == error.reason
        return error.reason


def in_the_form(game, text):
    tab = Tab(f"#/{game.key}/paste")
    tab.app.act("open", text)
    screen = tab.wait(0).app.screen
    if fault := getattr(screen, "fault", ""):
        return "ambiguous" if "may not be a move" in fault else "square" in fault and "bad_board"
    screen = tab.wait().app.screen
    position = getattr(screen, "found", None) or screen.board.position
    return isinstance(position, GameState) and position.board


def check_everywhere(piped, game, text, expected):
    assert in_python(Position, game, text) == expected
    assert in_python(Position.from_board, game, text) == expected
    assert piped(game, "", "--", text) == [expected]
    assert piped(game, text) == [expected]
    assert in_the_form(game, text) == expected


@pytest.mark.parametrize("row", WRITTEN, ids=lambda row: row["kind"])
def test_what_people_write_is_read_alike_everywhere(piped, row):
    check_everywhere(piped, GAMES[row["game"]], row["text"], row.get("board") or row["reason"])


@pytest.mark.parametrize("style", STYLES)
def test_a_board_in_any_style_is_read_alike_everywhere(piped, game, style):
    board = Position(game.key, RECORDS[game]).board
    check_everywhere(piped, game, STYLES[style](board).replace("GAME", game.key), board)


@pytest.mark.parametrize("signs", [".xo", "012", "-XO", "⚪🔴🟡"])
@pytest.mark.parametrize(
    "chat",
    [
        "[1/2/21, 12:10 PM] Rory: {}",
        "10.1.21, 20:01 - Bob: {}\nx to move?",
        "Sam, 12:01\n{}\n12:02",
        "Hmm....\n\n{}?\n🔴 or 🟡",
        "小明\uff1a{}\n轮到你了",
        "Game 2 of 10\n{} your turn!",
    ],
)
def test_a_chats_words_round_a_board_are_ignored(piped, game, signs, chat):
    board = Position(game.key, RECORDS[game]).board
    check_everywhere(piped, game, chat.format(rows(board, signs)), board)


def test_a_board_on_one_line_or_wrapped(piped, game):
    board = Position(game.key, RECORDS[game]).board
    digits = rows(board, "012", " ")
    check_everywhere(piped, game, f"Who wins? {board} Tell me!", board)
    check_everywhere(piped, game, "b = [" + digits.replace("\n", "; ") + "];", board)
    wrapped = f"[{textwrap.fill(digits, 74)}]"  # As NumPy prints a flat list.
    assert Position(game.key, wrapped).board == board
    assert in_the_form(game, wrapped) == board


@pytest.mark.parametrize(
    ("text", "in_english", "on_the_page"),
    [
        (".......\n" * 5 + "..xz...", "'z' is neither", "which squares are whose"),
        (".......\n" * 5 + "..x3...", "'3' is neither", "which squares are whose"),
        ("🔲🔲🔲🔲🔲🔲🔲\n" * 5 + "🔲🔲🔲🔴🔲🔲🔲", "'🔲' is neither", "which squares are whose"),
        ("Sam: " + ".......\n" * 4 + "...x...", "6 rows of 7", "6 rows of 7"),
        (".......\n" * 6 + "xoxoxox", "6 rows of 7", "6 rows of 7"),
        ("0 0 0 0 0 0 0 0\n" * 5 + "0 0 0 1 0 0 0 0", "6 rows of 7", "6 rows of 7"),
        ("....\n.x..\n....", "Orbit Four", "4 rows of 4"),
        ((".......\n" * 5 + "...x...\nor\n") * 2, "2 boards", "more than one board"),
        ("a bad egg", "or a word", "Part of this may not be a move"),
        ("Hi Bob ... how are you?", "Move 1", "Move 1"),
    ],
)
def test_a_refusal_names_its_true_cause(text, in_english, on_the_page):
    with pytest.raises(IllegalMove, match=in_english):
        Position(FOUR.key, text)
    tab = Tab("#/paste")
    tab.app.act("open", text)
    assert on_the_page in tab.app.screen.fault


def test_a_record_with_a_line_for_each_round_is_no_board():
    assert Position(FOUR.key, "1. 4 4\n2. 5 3\n3. 1 2\n4. 2 1").record == "44531221"
    assert Position(FOUR.key, "1. 1 2\n2. 2 1\n3. 1 2\n4. 2 1").record == "12211221"


@pytest.mark.parametrize("style", [name for name in STYLES if "link" not in name])
def test_no_part_of_a_board_passes_for_a_record(piped, style):
    lines = STYLES[style](Position(FOUR.key, "1234567123").board).strip().splitlines()
    full = max(n for n, line in enumerate(lines) if len(set(line) - set("+-─├┼┤")) > 1)
    for cut in lines[: full - 2], lines[3:]:
        assert set(piped(FOUR, "\n".join(cut))) <= {"bad_board", "bad_column"}


@pytest.mark.parametrize(
    "text",
    [
        *(
            "..1112.",
            "1112...",
            "121212.",
            ". . 1 1 1 2 .",
            "1 2 - 1 2 1 2",
            "..11",
            "⚪⚪🔴🟡⚪⚪⚪",
        ),
        *("|   |   | 1 | 2 |   |   |   |", "1 | . . x x x o .", str([0] * 40 + [1])),
        *("......\n" * 6 + "..12..", "." * 7 + "\n.......\n" * 5 + "..x2...", "0" * 42 + "1"),
    ],
)
def test_a_lone_row_or_a_misshapen_board_is_a_bad_board(piped, text):
    assert in_python(Position, FOUR, text) == in_the_form(FOUR, text) == "bad_board"
    assert set(piped(FOUR, text)) == {"bad_board"}


def test_records_and_boards_may_be_mixed_on_standard_input(piped):
    first, second, full = (Position(FOUR.key, it) for it in ("44536", "1234567", LAST_DISC_WIN))
    broken = ".......\n1212121\n121212"
    texts = [
        ("1234567", second.board),
        ("44536", first.board),
        ("ddecf", first.board),
        (f"{first}", first.board),
        (rows(second.board, ".12"), second.board),
        ("-", FOUR.start.board),
        (f"{broken}\n", "bad_board"),
        (rows(full.board, "012") + "\n", full.board),
        ("1122112\n", Position(FOUR.key, "1122112").board),
        (rows(first.board), first.board),
        (first.board, first.board),
        ("#/four-in-a-row/play?moves=44536", first.board),
    ]
    assert piped(FOUR, "\n".join(text for text, _ in texts)) == [answer for _, answer in texts]


def test_records_that_resemble_rows_stay_records(piped):
    for game, lines in (
        (FOUR, ["1212", "1.2.1.2", "1. 1 2 2. 1 2", "1-2-1-2-1-2", "12...", "bb", "1 2 1 2 1-0"]),
        (FOUR, ["3,2,1,1...", "1-2-1-2-2-1-2-1-1-2", "2-1-2-1-2-1-2 1-0"]),
        (ORBIT, ["b2 b1", "b1 b1", "b1 b2", "b2 b2"]),
        (FOUR, ["ggg", "bgbgbgb", "121212!", "“1212”", "1_2_1", "1. 1 2 2. 3 2 3. 1 1 4. 2 1"]),
    ):
        assert piped(game, "\n".join(lines)) == [Position(game.key, it).board for it in lines]
    assert piped(
        FOUR, "0011220\n[0, 0, 1, 1, 2, 2, 0, 1, 2, 2, 0, 1, 1, 0, 2, 0]", "--from-zero"
    ) == [Position(FOUR.key, record).board for record in ("1122331", "1122331233122131")]


def test_a_tables_rule_is_not_taken_for_empty_squares(piped):
    """Its twelve dashes and the four pieces would make sixteen."""
    check_everywhere(piped, ORBIT, STYLES["markdown"]("..o.x........x.o"), "..o.x........x.o")


def test_colours_with_equal_counts_are_asked_about_or_refused():
    text = rows(Position(FOUR.key, "45").board, "⚪🔴🟡")
    with pytest.raises(IllegalMove, match="write x for whoever started") as caught:
        Position.from_board(FOUR.key, text)
    tab = Tab("#/paste")
    tab.app.act("open", text)
    assert caught.value.reason == "bad_board"
    assert tab.wait().status.startswith("Whose move")


def test_a_friends_whole_message_is_read(piped, game):
    tab = Tab(f"#/{game.key}/invite").wait()
    message = tab.play(tab.open_moves()[:1]).click("send").host.message
    board = Position(game.key, tab.record).board
    assert "/friend?" in message
    assert in_python(Position, game, message) == board
    assert piped(game, message) == [board]
    with pytest.raises(IllegalMove, match="cut off"):
        Position(game.key, message[:-3])


@pytest.mark.parametrize(
    ("game", "text", "other"),
    [
        (ORBIT, "b2 c2-c1/b3", SLIDES),
        (FOUR, "b2 c2-c1/b3", SLIDES),
        (FOUR, "..1./.1../2.../....", ORBIT),
        (ORBIT, "." * 41 + "x", FOUR),
    ],
)
def test_another_games_text_is_named_in_python_and_opened_in_the_form(game, text, other):
    with pytest.raises(IllegalMove, match=rf"\({other.key}\)"):
        Position(game.key, text)
    assert in_the_form(game, text) == Position(other.key, text).board


def test_equal_positions_review_alike():
    found = Position.from_board(FOUR.key, Position(FOUR.key, "4453").board)
    assert found != Position(FOUR.key, found.record)
    assert found.review()["verdicts"] == []
    for position in found, found.play("4").play("1"):
        assert position == eval(repr(position)) == pickle.loads(pickle.dumps(position))


@pytest.mark.parametrize("filler", ["4", " ", ".", "\ufdfa"])
def test_a_huge_line_is_refused_and_the_next_is_read(piped, filler):
    assert piped(FOUR, "4" + filler * 10**6 + "\n-") == ["bad_column", FOUR.start.board]
    with pytest.raises(IllegalMove, match="longer than 10,000"):
        Position(FOUR.key, "4" + filler * 10**6)


@given(text=st.text() | st.text("012xo.-_ |/[];\n", min_size=10))
def test_any_text_gives_an_answer(text):
    game, found, _link = parse(text, FOUR, GAMES.values())
    assert game in GAMES.values()
    assert found is not None or "/" in text or "pos" in text
