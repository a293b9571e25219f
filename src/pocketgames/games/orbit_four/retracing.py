"""Finds moves that reach a given board, by turning it back and lifting a piece at a time."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from pocketgames.core.state import Move
from pocketgames.games.orbit_four.engine.rings import (
    BITS,
    BOARD,
    FINAL_SPINS,
    LINE_SQUARES,
    has_line,
    square_after,
)
from pocketgames.games.orbit_four.rules import GRID, Orbit
from pocketgames.notation.boards import unreachable

State = TypeVar("State", bound=Orbit)
# From the mover's pieces and the other side's: what may be written before a placing, and where
# the other side's pieces stood before that.
Openings = Callable[[int, int], Iterable[tuple[str, int]]]
SOURCES = [(bit, BITS[square_after(square, -1)]) for square, bit in BITS.items()]


def _placing_only(_mine: int, theirs: int) -> list[tuple[str, int]]:
    return [("", theirs)]


async def retrace(start: State, board: str, openings: Openings = _placing_only) -> State:
    owners = dict(zip((square for row in GRID for square in row), board, strict=True))
    first, second = (sum(BITS[s] for s in owners if owners[s] == letter) for letter in "xo")
    last, other = (first, second) if (first | second).bit_count() % 2 else (second, first)
    for _spins in range(1 + FINAL_SPINS * (first | second == BOARD)):
        moves = _moves_to(last, other, openings, set())
        end = start.after(moves or ())
        if end.board == board:
            return end
        last, other = _turned_back(last), _turned_back(other)
    raise unreachable(line for line in LINE_SQUARES if {*map(owners.get, line)} in ({"x"}, {"o"}))


def _turned_back(pieces: int) -> int:
    return sum(source for bit, source in SOURCES if pieces & bit)


def _moves_to(
    last: int, other: int, openings: Openings, dead_ends: set[tuple[int, int]]
) -> list[Move] | None:
    if not last:
        return []
    last, other = _turned_back(last), _turned_back(other)
    for square, bit in BITS.items():
        if last & bit and not has_line(last ^ bit):
            for opening, before in openings(last ^ bit, other):
                if has_line(before) or (before, last ^ bit) in dead_ends:
                    continue
                if (moves := _moves_to(before, last ^ bit, openings, dead_ends)) is not None:
                    return [*moves, opening + square]
                dead_ends.add((before, last ^ bit))
    return None
