"""Orbit Four's rules, with one more: before placing, a player may slide one of the other side's."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from pocketgames.core.state import IllegalMove, Move, Outcome, check_not_over
from pocketgames.games.orbit_four.engine.rings import BITS, SQUARES, has_line, square_after, turned
from pocketgames.games.orbit_four.rules import Orbit

Slide = tuple[str, str]


def _distance(start: str, end: str) -> int:
    """The steps from one square to another, along ranks and files."""
    return abs(ord(start[0]) - ord(end[0])) + abs(int(start[1]) - int(end[1]))


BESIDE = {
    start: [end for end in sorted(BITS) if _distance(start, end) == 1] for start in sorted(BITS)
}


def slide_of(move: Move) -> Slide | None:
    """The slide of a move such as "c2-c1/b3", from and to, or None if it only places."""
    start, _dash, end = move.partition("/")[0].partition("-")
    return (start, end) if "/" in move or "-" in move else None


@dataclass(frozen=True)
class Sliding(Orbit):
    """A position of Orbit Four with slides."""

    def slides(self) -> list[Slide]:
        taken = self.mine | self.theirs
        theirs = (square for square in BESIDE if BITS[square] & self.theirs)
        return [(start, end) for start in theirs for end in BESIDE[start] if not BITS[end] & taken]

    def legal_moves(self) -> list[Move]:
        free = super().legal_moves()
        if not free:
            return []
        return free + [
            f"{start}-{end}/{square}"
            for start, end in self.slides()
            for square in (start, *free)
            if square != end
        ]

    def play(self, move: Move) -> Self:
        check_not_over(self)
        return self._placed(move, self.square_of(move), self.theirs_after(slide_of(move)))

    def theirs_after(self, slide: Slide | None) -> int:
        """The other side's pieces after a slide. Raises IllegalMove."""
        if slide is None:
            return self.theirs
        start, end = slide
        if end not in BESIDE.get(start, ()):
            why = "a piece slides one square up, down, left or right"
        elif not BITS[start] & self.theirs:
            why = f"the other side has no piece on {start}"
        elif BITS[end] & (self.mine | self.theirs):
            why = f"{end} is taken"
        else:
            return self.theirs ^ BITS[start] ^ BITS[end]
        raise IllegalMove(self.ply + 1, "bad_slide", why, f"{start}-{end}")

    def square_of(self, move: Move) -> str:
        return move.rpartition("/")[2]

    def slides_of(self, move: Move) -> list[Slide]:
        slide = slide_of(move)
        return [slide] if slide else []

    def winning_moves(self) -> list[Move]:
        """The moves that win at once. For speed, it tries only those whose piece makes a line."""
        is_last = self.ply + 1 == SQUARES  # Then a final spin may make one.
        squares = {
            square for square, bit in BITS.items() if is_last or has_line(turned(self.mine | bit))
        }
        if not squares:
            return []
        moves = (move for move in self.legal_moves() if self.square_of(move) in squares)
        return [move for move in moves if self.play(move).outcome == Outcome(self.mover)]

    def pieces(self) -> list[str]:
        squares: list[str] = []
        for move in self.moves:
            moved = dict(self.slides_of(move))
            squares = [*(moved.get(square, square) for square in squares), self.square_of(move)]
            squares = [square_after(square, 1) for square in squares]
        return [square_after(square, self.spins) for square in squares]


def slides_to(mine: int, theirs: int) -> Iterator[tuple[str, int]]:
    """Each slide that a move may have begun with, given where the pieces stood after it.

    It gives the start of the move's text ("c2-c1/", or "" for no slide), and where the other
    side's pieces stood before that slide.
    """
    yield "", theirs
    for end, start in Sliding(mine=mine, theirs=theirs).slides():
        yield f"{start}-{end}/", theirs ^ BITS[start] ^ BITS[end]
