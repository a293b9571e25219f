"""A day's practice: its puzzle, up to two of the player's own slips, and one that suits them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from pocketgames.coach.exercise import Attempt
from pocketgames.coach.own_slips import playable_slips
from pocketgames.coach.puzzles import KINDS, Puzzle, daily_puzzle, puzzle_of_kind
from pocketgames.core.game import Game
from pocketgames.notation.records import read_record
from pocketgames.profile.progress import Puzzles

SLIPS_A_DAY = 2


def with_days_practice(
    game: Game[Any], progress: Puzzles, puzzles: Sequence[Puzzle], today: date
) -> Puzzles:
    """The progress with today's practice planned. Once it is stored, it stays all day."""
    waiting = playable_slips(game, progress)
    if progress.is_planned(today):
        # A planned record may be damaged, or no longer among the puzzles. It is dropped, since
        # the day's practice could otherwise never be finished.
        known = {*waiting, *progress.tackled(), *(puzzle.record for puzzle in puzzles)}
        practice = tuple(record for record in progress.practice if record in known)
        return replace(progress, practice=practice)
    boards = {read_record(game, daily_puzzle(puzzles, today).record).board}
    slips: list[str] = []  # Newest first.
    for record in reversed(waiting):
        if len(slips) == SLIPS_A_DAY:
            break
        board = read_record(game, record).board
        if board not in boards:
            boards.add(board)
            slips.append(record)
    records = (*slips, _suited_puzzle(game, progress, puzzles, today, boards).record)
    finished = {key: misses for key, misses in progress.finished.items() if key not in slips}
    afresh = progress.with_slips_first(*reversed(slips))
    return replace(afresh, finished=finished, practice_day=str(today), practice=records)


def _suited_puzzle(
    game: Game[Any],
    progress: Puzzles,
    puzzles: Sequence[Puzzle],
    today: date,
    boards: Collection[str],
) -> Puzzle:
    """A puzzle of the player's difficulty, on none of those boards."""
    kind = KINDS[min(progress.difficulty, len(KINDS) - 1)]
    rng = Random(str(today))
    while True:
        puzzle = puzzle_of_kind(puzzles, kind, progress, rng)
        if read_record(game, puzzle.record).board not in boards:
            return puzzle
        puzzles = [other for other in puzzles if other != puzzle]


def with_result(progress: Puzzles, kind: int, solved: Attempt) -> Puzzles:
    """The progress with its difficulty adjusted for a solved puzzle.

    It rises after a clean solution at or above it, and falls after a struggle at or below it.
    """
    difficulty = progress.difficulty
    rank = KINDS.index(kind)
    struggled = solved.helped or solved.misses > 1
    if solved.is_clean and rank >= difficulty:
        difficulty = min(max(difficulty + 1, rank), len(KINDS) - 1)
    elif struggled and rank <= difficulty:
        difficulty = max(difficulty - 1, 0)
    return replace(progress, difficulty=difficulty)
