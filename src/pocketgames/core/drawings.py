"""Finds the rows of a drawn board among its frame, its labels and the words around it.

A text field or a chat may have joined the lines, so nothing here relies on them.
"""

import re
import unicodedata
from typing import Any

from pocketgames.core.game import Game

EMPTIES = ".0-_*⚪⚫⬜⬛◯○□◻◼"
# In the order in which they stand for the games' own: from red and orange to yellow and blue.
COLOURS = "r🔴🟥🟠🟧og🟢🟩🟣🟪🟤🟫wy🟡🟨b🔵🟦"
SQUARE = f"[{re.escape(EMPTIES + COLOURS)}x12]"
# Each of these may be an empty square, or else a part of the frame.
DOUBTFUL = ("", "-", "_", " ")
LOOK_ALIKES = str.maketrans(
    "│┃║·•∙\u2013\u2014\u2212\xd7❌⭕\r", "|||...---xxo\n", "\ufe0f\u20e3\ufeff\u200b"
)

# These are compiled when first used, since the page imports this module as it starts.
WRAPPED = r"""\[(.?)\]|\((.?)\)|'(.?)'|"(.?)\""""  # One square: [ ] or 'x'.
RULE = r"[\u2500-\u257f]+|\+[-=+]+\+|={3,}|\|(?: ?:?-{3,}:? ?[|+]){2,}"
DASHED_RULE = r"\|-{3,}\||-{3,}+(?:[|+]-+)*"
MINUS_ONE = r"(?<![^\s,;\[])-1\b"
FRAME = r"[\s|,;:=+()\[\]{}'\"`>\\]"
WORD = r"\b(?=\w*[^\W\d_xorygbw])[^\W\d_]{2}\w*+"
PROSE = rf"{WORD}(?:.{{1,8}}?{WORD})*[.!?:。]*"
UNSPACED_ROW = rf"(?<!\S)(?:\d[ :|]+)?(?![a-z]{{3}}\s){SQUARE}{{3,}}(?!\S)"
IN_NO_RECORD = rf"^\.|[.*_-]{{2}}|(?![012bg.*_-]){SQUARE}"
LONGEST_DRAWING = 4000  # Characters.


def rows_in(game: Game[Any], text: str, empty: str = "-") -> list[str]:
    """The signs of each row, labels included, if `empty` is the doubtful sign that is a square."""
    if len(text) > LONGEST_DRAWING:
        return []
    width, height = len(game.view.columns), len(game.view.rows)
    plain = _without_lines(game, _plain(text), empty)
    if "\n" not in text.strip():
        plain = re.sub(UNSPACED_ROW, "\n\\g<0>\n", plain)
    if plain.count(";") in (height - 1, height) and len(plain) > width * height:
        plain = plain.replace(";", "\n")
    rows = []
    for line in re.split(r"[\n/\]]", plain):
        bare, has_words = re.subn(PROSE, "", line)
        signs = re.sub(FRAME, "", _blanks_filled(bare, width) if empty == " " else bare)
        is_rule = len(signs) > width and re.fullmatch(r"-+|_+", line.strip())
        if len(signs) >= (width if has_words else 1) and not is_rule:
            rows.append(signs)
    return rows


def grid_in(game: Game[Any], text: str) -> str | None:
    """The sign on each square from the top row down, if the text has the shape of the board."""
    width, height = len(game.view.columns), len(game.view.rows)
    if len(text) == width * height and set(text) <= set("xo0"):
        return text  # As our own links write it, so that following one compiles no pattern.
    for empty in DOUBTFUL if len(text) >= width * height else ():
        rows = rows_in(game, text, empty)
        if len(rows) == 1:
            rows = _unfolded(rows[0], width, height, empty)
        if len(rows) == height:
            rows = _without_labels(rows, width)
            grid = "".join(rows)
            is_even = all(len(row) == width for row in rows)
            if is_even and _mostly_squares(grid) and not re.search("[3-9ac-f]", grid):
                return grid
    return None


def is_drawing(game: Game[Any], text: str) -> bool:
    """Whether the text is a board or a part of one, however broken, and so cannot be moves."""
    width, rows = len(game.view.columns), shape_of(game, text)
    signs = "".join(rows)
    if len(signs) < 3 or not _mostly_squares(signs) or re.search(r"[a-g]\d", text.lower()):
        return False
    if signs.isdecimal():  # Moves in the first three columns look the same, until those are full.
        return len(re.findall(SQUARE, signs)) > 3 * len(game.view.rows)
    if len(rows) > 1 and all(len(row) == width for row in rows):
        return True
    if re.fullmatch(f"{SQUARE}{{{width}}}", signs) and len(text.split()) in (1, width):
        return not re.fullmatch(r"\d(?:\W\d)+|[bg]+", signs)  # A lone row, unless it is 1.2.1.2.
    return bool(re.search(IN_NO_RECORD, signs.removesuffix("...") or signs))


def shape_of(game: Game[Any], text: str) -> list[str]:
    """The rows that the text would have as a drawing."""
    width, spaced = len(game.view.columns), rows_in(game, text, " ")
    has_blanks = any(len(row) in (width, width + 1) and "." in row for row in spaced)
    return spaced if has_blanks else rows_in(game, text)


def _plain(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).lower().translate(LOOK_ALIKES)
    # Floats, as NumPy or a spreadsheet writes them.
    if re.search(r"\[|\.0", plain) and not re.search(r"(?<!\d)\.", plain):
        plain = re.sub(r"\.0*", "", plain)
    if "2" not in plain and len(re.findall(MINUS_ONE, plain)) == plain.count("-"):
        plain = re.sub(MINUS_ONE, "2", plain)
    return re.sub(WRAPPED, lambda square: square[square.lastindex or 0].strip() or ".", plain)


def _without_lines(game: Game[Any], text: str, empty: str) -> str:
    """With a line break in the place of each border, and of the columns' names."""
    for names in ("123456789", "012345678", "abcdefghi"):
        header = names[: len(game.view.columns)]
        barred = r"\| *" + r" *\| *".join(header) + r" *\|"
        text = re.sub(barred + "|" + r"[ \t,;|]*".join(header), "\n", text)
    text = re.sub(RULE, "\n", text)
    if empty != "-":
        text = re.sub(DASHED_RULE, "\n", text).replace("-", " ")
    return text if empty in ("-", "_") else text.replace("_", " ")


def _blanks_filled(line: str, width: int) -> str:
    cells = re.split("[|,;\t]", line)
    if len(cells) == width:  # No bar stands at either end.
        cells = ["", *cells, ""]
    return "".join(cell.strip() or "." * (0 < n < len(cells) - 1) for n, cell in enumerate(cells))


def _unfolded(signs: str, width: int, height: int, empty: str) -> list[str]:
    if empty == " " and len(signs) == (width + 1) * height - 1:  # Each two rows' bars made a blank.
        return re.findall(rf"(.{{{width}}})(?:\.|$)", signs)
    length = max(len(signs) // height, 1)
    return [signs[at : at + length] for at in range(0, len(signs), length)]


def _without_labels(rows: list[str], width: int) -> list[str]:
    for end, rest in (0, slice(1, None)), (-1, slice(-1)):
        has_room = all(len(row) > width for row in rows)
        if has_room and "".join(row[end] for row in rows) in "0123456789876543210 abcdefgfedcba":
            rows = [row[rest] for row in rows]
    return rows


def _mostly_squares(signs: str) -> bool:
    """The rest may be labels, or slips of the hand."""
    return len(re.findall(SQUARE, signs)) >= 0.7 * len(signs)
