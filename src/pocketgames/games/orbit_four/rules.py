"""The rules of Orbit Four."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from pocketgames.core.state import DRAW, GameState, IllegalMove, Move, Outcome, Side, check_not_over
from pocketgames.games.orbit_four.engine.rings import (
    BITS,
    FILES,
    LINE_SQUARES,
    RANKS,
    SQUARES,
    has_line,
    square_after,
    turn_after_placing,
    turned,
)

GRID = tuple(tuple(file + rank for file in FILES) for rank in reversed(RANKS))


@dataclass(frozen=True)
class Orbit(GameState):
    """A position of Orbit Four."""

    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None
    mine: int = 0  # The pieces of the side to move.
    theirs: int = 0
    spins: int = 0  # Final spins made.
    given: int = 0

    def legal_moves(self) -> list[Move]:
        return [] if self.outcome else [name for name in sorted(BITS) if self.owner(name) is None]

    def play(self, move: Move) -> Self:
        check_not_over(self)
        return self._placed(move, move, self.theirs)

    def _placed(self, move: Move, square: str, theirs: int) -> Self:
        """The position after placing on a square, with the other side's pieces at `theirs`."""
        if square not in BITS:
            explanation = f"{square!r} is not a square from a1 to d4"
            raise IllegalMove(self.ply + 1, "bad_square", explanation, square)
        if BITS[square] & (self.mine | theirs):
            raise IllegalMove(self.ply + 1, "occupied", f"{square} is taken", square)
        mine, theirs, spins = turn_after_placing(self.mine | BITS[square], theirs)
        i_have, they_have = has_line(mine), has_line(theirs)
        outcome = None
        if i_have != they_have:
            outcome = Outcome(self.mover if i_have else 1 - self.mover)
        elif i_have or self.ply + 1 == SQUARES:
            outcome = DRAW
        return type(self)((*self.moves, move), outcome, theirs, mine, spins, self.given)

    def owner(self, square: str) -> Side | None:
        if self.mine & BITS[square]:
            return self.mover
        return 1 - self.mover if self.theirs & BITS[square] else None

    def square_after(self, square: str, turns: int) -> str:
        return square_after(square, turns)

    def turned(self, turns: int) -> Self:
        if not turns:
            return self
        mine, theirs = self.mine, self.theirs
        for _ in range(turns):
            mine, theirs = turned(mine), turned(theirs)
        return replace(self, mine=mine, theirs=theirs, spins=self.spins + turns)

    @property
    def turns(self) -> int:
        return self.ply + self.spins

    def lines(self, side: Side) -> list[tuple[str, ...]]:
        """The lines of four that a side holds."""
        return [line for line in LINE_SQUARES if all(self.owner(name) == side for name in line)]

    def pieces(self) -> list[str]:
        return [square_after(move, self.turns - n) for n, move in enumerate(self.moves)]

    @cached_property
    def board(self) -> str:
        owners = (self.owner(name) for rank in GRID for name in rank)
        return "".join("." if owner is None else "xo"[owner] for owner in owners)

    @property
    def extras(self) -> dict[str, int]:
        return {"spins": self.spins}
