"""Orbit Four's rules, with one more: before placing, a player may slide one of the other side's."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from pocketgames.core.state import IllegalMove, Move, Outcome, check_not_over
from pocketgames.games.orbit_four.engine.rings import BITS, SQUARES, has_line, square_after, turned
from pocketgames.games.orbit_four.rules import Orbit

Slide = tuple[str, str]
BESIDE = {
    a: [b for b in sorted(BITS) if abs(ord(a[0]) - ord(b[0])) + abs(int(a[1]) - int(b[1])) == 1]
    for a in sorted(BITS)
}


def slide_of(move: Move) -> Slide | None:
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
        return free + [
            f"{start}-{end}/{square}"
            for start, end in (self.slides() if free else ())
            for square in (start, *free)
            if square != end
        ]

    def play(self, move: Move) -> Self:
        check_not_over(self)
        return self._placed(move, self.square_of(move), self.theirs_after(slide_of(move)))

    def theirs_after(self, slide: Slide | None) -> int:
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

    def shifts_of(self, move: Move) -> list[Slide]:
        return [slide] if (slide := slide_of(move)) else []

    def winning_moves(self) -> list[Move]:
        """Trying a hundred moves is slow, so it tries only those whose piece makes a line."""
        is_last = self.ply + 1 == SQUARES  # Then a final spin may make one.
        squares = {it for it in BITS if is_last or has_line(turned(self.mine | BITS[it]))}
        moves = (
            (it for it in self.legal_moves() if self.square_of(it) in squares) if squares else ()
        )
        return [move for move in moves if self.play(move).outcome == Outcome(self.mover)]

    def pieces(self) -> list[str]:
        squares: list[str] = []
        for move in self.moves:
            moved = dict(self.shifts_of(move))
            squares = [*(moved.get(square, square) for square in squares), self.square_of(move)]
            squares = [square_after(square, 1) for square in squares]
        return [square_after(square, self.spins) for square in squares]


def slides_to(mine: int, theirs: int) -> Iterator[tuple[str, int]]:
    """Each way in which the other side's pieces may have come to stand so, as a move begins."""
    yield "", theirs
    for end, start in Sliding((), None, mine, theirs).slides():
        yield f"{start}-{end}/", theirs ^ BITS[start] ^ BITS[end]
