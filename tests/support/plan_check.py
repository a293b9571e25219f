"""Checks Four in a Row plans by playing them out. It shares no code with the package.

A board is 42 characters, top row first: x and o for discs, c and s for the claimed and spare
squares, and a dot for any other. The side to move is the loser.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

WIDTH, HEIGHT = 7, 6
NAMES = [f"{file}{row}" for row in range(HEIGHT, 0, -1) for file in "abcdefg"]
FOURS = [
    [(row + n * down) * WIDTH + column + n * across for n in range(4)]
    for row in range(HEIGHT)
    for column in range(WIDTH)
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if row + 3 * down < HEIGHT and 0 <= column + 3 * across < WIDTH
]
# For each square, the other three of every four through it.
TRIOS = [
    [tuple(other for other in four if other != square) for four in FOURS if square in four]
    for square in range(WIDTH * HEIGHT)
]


class CarefulLines(NamedTuple):
    taken: set[str]
    some: set[frozenset[str]]


def put(discs: str, square: int, side: str) -> str:
    return discs[:square] + side + discs[square + 1 :]


def landings(discs: str) -> list[int]:
    rows = [discs[column::WIDTH].rfind(".") for column in range(WIDTH)]
    return [row * WIDTH + column for column, row in enumerate(rows) if row >= 0]


def wins_at(discs: str, square: int, side: str) -> bool:
    for a, b, c in TRIOS[square]:
        if discs[a] == side and discs[b] == side and discs[c] == side:
            return True
    return False


def under_a_win(discs: str, square: int, side: str) -> bool:
    return square >= WIDTH and wins_at(discs, square - WIDTH, side)


class Plan:
    def __init__(self, board: str) -> None:
        self.marks = board
        self.start = board.replace("c", ".").replace("s", ".")
        self.loser, self.winner = "xo" if board.count("x") == board.count("o") else "ox"

    def replies(self, discs: str) -> tuple[list[int], bool]:
        """The moves given by the first rule that gives any, and whether they make four."""
        squares = landings(discs)
        for side in self.winner, self.loser:
            if fours := [square for square in squares if wins_at(discs, square, side)]:
                return fours, side == self.winner
        for mark in "cs":
            marked = [square for square in squares if self.marks[square] == mark]
            if safe := [square for square in marked if not under_a_win(discs, square, self.loser)]:
                return safe, False
        return [], False

    def careful_moves(self, discs: str) -> list[int]:
        squares = landings(discs)
        return (
            [square for square in squares if wins_at(discs, square, self.winner)]
            or [square for square in squares if not under_a_win(discs, square, self.winner)]
            or squares
        )


def holds(board: str) -> bool:
    plan = Plan(board)

    @cache
    def lost(discs: str) -> bool:
        squares = landings(discs)
        if not squares or any(wins_at(discs, square, plan.loser) for square in squares):
            return False
        return all(won(put(discs, square, plan.loser)) for square in squares)

    def won(discs: str) -> bool:
        replies, four = plan.replies(discs)
        return four or (bool(replies) and all(lost(put(discs, r, plan.winner)) for r in replies))

    return lost(plan.start)


def careful_lines(board: str) -> CarefulLines:
    """What happens when a plan that holds meets a careful loser."""
    plan = Plan(board)
    taken: set[str] = set()
    endings: set[frozenset[frozenset[str]]] = set()
    waiting, seen = [plan.start], set()
    while waiting:
        discs = waiting.pop()
        for square in plan.careful_moves(discs):
            taken.add(NAMES[square])
            after = put(discs, square, plan.loser)
            replies, four = plan.replies(after)
            for reply in replies:
                if four:
                    endings.add(frozenset(fours_made(after, reply, plan.winner)))
                elif (position := put(after, reply, plan.winner)) not in seen:
                    seen.add(position)
                    waiting.append(position)
    some = {four for ending in endings for four in ending}
    return CarefulLines(taken, some)


def fours_made(discs: str, square: int, side: str) -> Iterator[frozenset[str]]:
    for trio in TRIOS[square]:
        if all(discs[other] == side for other in trio):
            yield frozenset(NAMES[member] for member in (square, *trio))
