"""Positions with exactly one move that wins in time. scripts/mine_puzzles.py finds them."""

from collections.abc import Collection, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple

from pocketgames.core.game import Game

DIFFICULTIES = (2, 3, 4, 5)  # Moves to win, counting only the player's own.


class Puzzle(NamedTuple):
    moves_to_win: int
    record: str


async def load_puzzles(game: Game[Any]) -> list[Puzzle]:
    if game.puzzles is None:
        return []
    lines = (await game.puzzles).decode().splitlines()
    return [Puzzle(int(line[0]), line[2:]) for line in lines]


def daily_puzzle(puzzles: Sequence[Puzzle], today: date) -> Puzzle:
    """The file is shuffled, so taking it in order repeats nothing until all are used."""
    return puzzles[today.toordinal() % len(puzzles)]


def another_puzzle(
    puzzles: Sequence[Puzzle], moves_to_win: int, seen: Collection[str], rng: Random
) -> Puzzle:
    """One that is new to the player, for as long as there is one."""
    fitting = [puzzle for puzzle in puzzles if puzzle.moves_to_win == moves_to_win]
    return rng.choice([puzzle for puzzle in fitting if puzzle.record not in seen] or fitting)
