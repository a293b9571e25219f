"""What a drawn board shows, read from the page alone and checked against the rules."""

import re
from typing import NamedTuple

from pocketgames.core.marks import Slide, bright_squares
from tests.support.claims import all_lines, is_straight, owner, turned
from tests.support.fake_host import walk

ONLY_NOW = ("arrow", "slide", "cross", "spare", "numbered")


class Picture(NamedTuple):
    pieces: dict  # The square of each, by its number in the order of placing.
    dimmed: set  # Squares.
    marks: list  # Each is its kind and then its squares.
    is_tinted: bool

    def squares(self, kind):
        return {square for name, *squares in self.marks if name == kind for square in squares}

    def outlines(self):
        return [squares for name, *squares in self.marks if name == "outline"]

    def numbers(self, squares):
        return {number for number, square in self.pieces.items() if square in squares}


def read(game, node):
    """The picture of the board that is drawn in a part of the page."""
    squares = {game.view.centre(square): square for square in game.view.squares}
    pieces, dimmed, marks, is_tinted = {}, set(), [], False
    for attributes in (each.attributes for each in walk(node)):
        if number := re.fullmatch(r"piece-(\d+)", attributes.get("data-part", "")):
            square = squares[tuple(map(int, re.findall(r"\d+", attributes["transform"])))]
            pieces[int(number[1])] = square
            if "opacity" in attributes:
                dimmed.add(square)
        if "data-mark" in attributes:
            marks.append(attributes["data-mark"].split())
        if attributes.get("href") == "#orbit-tint":
            is_tinted = True
    return Picture(pieces, dimmed, marks, is_tinted)


def on_board(tab):
    return read(tab.app.screen.board.game, tab.find(data_board=True)[0])


def stops(tab):
    return [int(stop.attributes["data-ahead"]) for stop in tab.find(data_ahead=True)]


def time_shown(tab):
    return int(tab.board.get("data-turns-ahead", 0))


def bright_controls(tab):
    return [control.attributes["data-move"] for control in tab.find(data_bright=True)]


def lit_moves(shown):
    """The moves that a remark's marks invite."""
    position = shown.position
    bright = bright_squares(position, shown.marks)
    slides = [(mark.start, mark.end) for mark in shown.marks if isinstance(mark, Slide)]
    moves = (move for move in position.legal_moves() if [*position.slides_of(move)] == slides)
    return [move for move in moves if position.square_of(move) in bright]


def check(picture, position, turns):
    """The pieces stand where so many turns take them, and each mark is true of those pieces."""
    taken = {*picture.pieces.values()}
    assert len(taken) == position.ply
    for number, square in picture.pieces.items():
        assert owner(position, turned(square, -turns) if turns else square) == (number - 1) % 2
    assert picture.is_tinted == (turns > 0)
    lit = picture.squares("lit")
    assert lit <= taken
    assert picture.dimmed == (taken - lit - picture.squares("slide") if lit else set())
    assert not picture.squares("bright") & taken
    assert not picture.squares("arrow") & taken
    for line in picture.outlines():
        assert is_straight(line)
        if turns:
            assert {*line} & taken <= lit
    if turns:
        assert not [mark for mark in picture.marks if mark[0] in ONLY_NOW]


def shows_two_in_a_row(picture, position):
    """Whether just two neighbours of the other side's are lit, which can grow either way."""
    lit = picture.squares("lit")
    is_theirs = {owner(position, square) for square in lit} == {1 - position.mover}
    return is_theirs and any(lit == {*line[1:3]} for line in all_lines(position))


def squares_of_fours(position):
    lines = (line for line in all_lines(position) if owner(position, line[0]) is not None)
    whole = (line for line in lines if len({owner(position, square) for square in line}) == 1)
    return {square for line in whole for square in line}


def check_times(pictures, position):
    """Check a board at each stop. Lit pieces are in a four, arrive in a line, or are a bare two."""
    arrived = set()
    for turns, picture in pictures.items():
        check(picture, position, turns)
        arrived |= picture.numbers(picture.squares("outline"))
    now = pictures[0]
    lit = now.numbers(now.squares("lit"))
    fours = now.numbers(squares_of_fours(position)) if position.outcome else set()
    assert fours <= lit
    if len(pictures) > 1 or now.outlines() or not shows_two_in_a_row(now, position):
        assert lit <= fours | arrived | now.numbers(now.squares("slide"))
    for picture in pictures.values():
        assert picture.numbers(picture.squares("lit")) == lit


def check_every_stop(tab):
    """Check the board at rest, and turn it through the strip and back. Gives its pictures."""
    assert time_shown(tab.wait()) == 0
    pictures = {0: on_board(tab)}
    for turns in stops(tab)[1:]:
        assert time_shown(tab.click("ahead", str(turns))) == turns
        pictures[turns] = on_board(tab)
    if stops(tab):
        assert on_board(tab.click("ahead", "0").wait()) == pictures[0]
    check_times(pictures, tab.app.screen.board.position)
    return pictures
