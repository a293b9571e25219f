"""Finds the rows of a drawn board among the lines of a text, and ignores the rest."""

import re
import unicodedata
from typing import Any

from pocketgames.core.game import Game

EMPTIES = ".0-_*⚪⚫⬜⬛◯○□◻◼▫▪◽◾"
# In the order in which they stand for the games' own: from red and orange to yellow and blue.
COLOURS = "r🔴🟥🟠🟧og🟢🟩🟣🟪🟤🟫wy🟡🟨b🔵🟦"
SQUARE = f"[{re.escape(EMPTIES + COLOURS)}x12]"
LABEL = "[0-9a-f]?"
# Labels that count up or down, such as "123456" or "dcba", are found somewhere in this text.
LABEL_ORDERS = "0123456789876543210 abcdefgfedcba"
LOOK_ALIKES = str.maketrans(
    "│┃║·•∙\u2013\u2014\u2212\u2796\xd7❌⭕\r", "|||...----xxo\n", "\ufe0f\u20e3\ufeff\u200b\u200e"
)

# These are compiled when first used, since the page imports this module as it starts.
WRAPPED = r"""\[(.?)\]|\((.?)\)|'(.?)'|"(.?)\""""  # One square: [ ] or 'x'.
NUMBER = r"(?<![^\s,;\[(])([-+]?\d)(?:\.0*)?(?![^\s,;\])])"  # One square: -1 or 2.0.
FLAT_LIST = r"\[[\d\s,]+\]"  # NumPy wraps a long one.
WORD = (
    r"(?<!\.)\b(?=\w*[^\W\d_xorygbw])[^\W\d_]{2}\w*+\.*"  # Two letters, that are not all pieces.
    r"|(?<!\S)[a-z]{2,3}(?!\S)"  # Too short for a row: "or", "go".
    r"|\b[^\W\d_]++:"  # A sender, who may be called Rory.
    r"|\b(?:\d++[./-]\d++[./-]\d++,? )?\d++:\d\d"  # A time, and its date.
    r"|\b[a-g]\d\w*"  # A move.
    r"|(?<=\s)(?:1-0|0-1)\b"  # A result.
)
ROW_END = (
    r"[\n/:=()\[\]{}]"
    rf"|[?!](?!{SQUARE})"  # The end of a sentence. Before a square it is a strange sign in a row.
    rf"|;(?=(?:[ ,]*{SQUARE}){{3}})"  # Between rows, as in "0 1 2; 1 2 0", but not between squares.
)
FRAME = r"[\s|,;'\"“”`>\\]"
# What a drawing may have, but a record of moves never does.
IN_NO_RECORD = (
    r"^\."  # A dot at the start.
    r"|[.*_-]{2}"  # Two empty squares together.
    rf"|(?![012bg.*_-]){SQUARE}"  # A square's sign that is neither a column nor punctuation.
)


def grid_in(game: Game[Any], text: str) -> str | None:
    """The sign on each square from the top row down, if the text holds one board of this size."""
    width, height = len(game.view.columns), len(game.view.rows)
    if len(text) == width * height and set(text) <= set("xo0"):
        return text  # As our own links write it, so that following one compiles no pattern.
    lines = signs_by_line(game, text)
    found = _rows(game, lines)
    if len(found) >= 2 * height:  # There are rows enough for a second board.
        return None
    labelled = [row for row in found if len(row) > width]
    bare = [row for row in found if len(row) == width]
    for rows in _without_labels(labelled, width), _without_strays(bare, height):
        if [len(row) for row in rows] == [width] * height:
            return "".join(rows)
    run_together = [line for line in lines if re.fullmatch(f"{SQUARE}{{{width * height}}}", line)]
    if len(run_together) == 1 and (len(lines) == 1 or not _is_rule(run_together[0])):
        return run_together[0]
    return None


def rows_in(game: Game[Any], text: str) -> list[str]:
    """The signs of each line that has a row's squares, perhaps between labels."""
    return _rows(game, signs_by_line(game, text))


def strange_signs(game: Game[Any], text: str) -> set[str]:
    """The signs that stand for no square, if the text would be a board but for those."""
    lines = [line for line in signs_by_line(game, text) if len(line) == len(game.view.columns)]
    rows = [line for line in lines if line not in LABEL_ORDERS]
    if len(rows) != len(game.view.rows):
        return set()
    return set(re.sub(SQUARE, "", "".join(rows)))


def is_drawing(game: Game[Any], text: str) -> bool:
    """Whether the text is a board or a part of one, however broken, and so cannot be moves."""
    width = len(game.view.columns)
    lines = signs_by_line(game, text)
    drawn = [line for line in lines if re.fullmatch(f"{LABEL}{SQUARE}{{3,}}{LABEL}", line)]
    drawn = [line for line in drawn if len(lines) == 1 or not _is_rule(line)]
    not_words = (line.removesuffix("...") for line in drawn if not line.isalpha())
    if any(re.search(IN_NO_RECORD, line) for line in not_words):
        return True
    # Moves in the first three columns look like squares, until those columns are full.
    unlabelled = [line for line in drawn if re.fullmatch(f"{SQUARE}+", line)]
    if sum(len(line) for line in unlabelled if line.isalnum()) > 3 * len(game.view.rows):
        return True
    rows = [line for line in unlabelled if len(line) == width and not line.isalnum()]
    if len(rows) == 1 and len(text.split()) in (1, width):
        return not re.fullmatch(r"\d(?:\W\d)+", rows[0])  # A lone row, unless it is 1.2.1.2.
    return len(rows) > 1 or any(not sign.isascii() for sign in strange_signs(game, text))


def signs_by_line(game: Game[Any], text: str) -> list[str]:
    """What each line holds, without its frame. A word, a slash or a bracket also ends a line."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(LOOK_ALIKES)
    plain = re.sub(NUMBER, _sign_of_number, plain)
    plain = re.sub(WRAPPED, _unwrapped, plain)
    plain = re.sub(FLAT_LIST, lambda numbers: numbers[0].replace("\n", " "), plain)
    lines = (_signs(game, line) for line in re.split(f"{WORD}|{ROW_END}", plain))
    return [line for line in lines if line]


def _sign_of_number(number: re.Match[str]) -> str:
    """The digit that stands for a numbered square. Programs write the second side as -1 or 2."""
    return "2" if number[1] == "-1" else number[1].lstrip("+-")


def _unwrapped(square: re.Match[str]) -> str:
    """The sign between brackets or quotes, or a dot for a blank."""
    inside = square[square.lastindex or 0]
    return inside.strip() or "."


def _signs(game: Game[Any], line: str) -> str:
    """A line without its frame. A blank between bars becomes a dot, if that makes a row."""
    cells = [re.sub(FRAME, "", cell) for cell in re.split("[|,;\t]", line)]
    if len(cells) == len(game.view.columns):  # No bar stands at either end.
        cells = ["", *cells, ""]
    if len(cells) > len(game.view.columns):
        inner = (re.sub("^_(.)_$", r"\1", cell) or "." for cell in cells[1:-1])  # Also |_x_|.
        filled = cells[0] + "".join(inner) + cells[-1]
        if _rows(game, [filled]):
            return filled.replace("_", ".")
    return "".join(cells)


def _rows(game: Game[Any], lines: list[str]) -> list[str]:
    row = f"{LABEL}{SQUARE}{{{len(game.view.columns)}}}{LABEL}"
    return [line for line in lines if re.fullmatch(row, line)]


def _without_labels(rows: list[str], width: int) -> list[str]:
    """The rows without the numbers or letters that run down either side."""
    if all(len(row) > width for row in rows) and "".join(row[0] for row in rows) in LABEL_ORDERS:
        rows = [row[1:] for row in rows]
    if all(len(row) > width for row in rows) and "".join(row[-1] for row in rows) in LABEL_ORDERS:
        rows = [row[:-1] for row in rows]
    return rows


def _without_strays(rows: list[str], height: int) -> list[str]:
    """The rows without any border or caption: extra lines that share no sign with the rest.

    Beside rows that are all empty, though, such lines may hold the board's only pieces.
    """
    for top in range(len(rows) - height + 1):
        board = rows[top : top + height]
        signs = set("".join(board))
        strays = "".join(rows[:top] + rows[top + height :])
        if signs.isdisjoint(strays) and (len(signs) > 1 or _is_rule(strays)):
            return board
    return rows


def _is_rule(line: str) -> bool:
    """Whether the line is a ruled border, such as -------."""
    return not line.strip("-_*")
