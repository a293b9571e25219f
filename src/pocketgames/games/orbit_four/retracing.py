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
SOURCES = {bit: BITS[square_after(square, -1)] for square, bit in BITS.items()}  # A turn ago.


def _placing_only(_mine: int, theirs: int) -> list[tuple[str, int]]:
    return [("", theirs)]


async def retrace(start: State, board: str, openings: Openings = _placing_only) -> State:
    """The end of some game that reaches a board. Raises BadBoard."""
    owners = dict(zip((square for row in GRID for square in row), board, strict=True))
    first = sum(BITS[square] for square in owners if owners[square] == "x")
    second = sum(BITS[square] for square in owners if owners[square] == "o")
    last, other = (first, second) if (first | second).bit_count() % 2 else (second, first)
    most_spins = FINAL_SPINS if first | second == BOARD else 0
    for _spins in range(most_spins + 1):
        moves = _moves_to(last, other, openings, dead_ends=set())
        end = start.after(moves or ())
        if end.board == board:
            return end
        last, other = _turned_back(last), _turned_back(other)
    letters = {line: "".join(owners[square] for square in line) for line in LINE_SQUARES}
    raise unreachable(line for line in LINE_SQUARES if letters[line] in ("xxxx", "oooo"))


def _turned_back(pieces: int) -> int:
    return sum(source for bit, source in SOURCES.items() if pieces & bit)


def _moves_to(
    last: int, other: int, openings: Openings, dead_ends: set[tuple[int, int]]
) -> list[Move] | None:
    """Moves that leave these pieces, or None. `last` are those of the side that has just moved."""
    if not last:
        return []
    last, other = _turned_back(last), _turned_back(other)
    for square, bit in BITS.items():
        lifted = last ^ bit
        if not last & bit or has_line(lifted):
            continue
        for opening, before in openings(lifted, other):
            if has_line(before) or (before, lifted) in dead_ends:
                continue
            moves = _moves_to(before, lifted, openings, dead_ends)
            if moves is not None:
                return [*moves, opening + square]
            dead_ends.add((before, lifted))
    return None
