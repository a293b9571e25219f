"""A day's practice: its puzzle, up to two of the player's own slips, and one that suits them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random

from pocketgames.coach.exercise import Attempt
from pocketgames.coach.puzzles import KINDS, Puzzle, puzzle_of_kind
from pocketgames.play.progress import Puzzles

SLIPS_A_DAY = 2


def with_days_practice(
    progress: Puzzles, slips: Sequence[str], puzzles: Sequence[Puzzle], today: date
) -> Puzzles:
    """With the records that follow today's puzzle. Once they are stored, they stay all day."""
    if progress.practice_day == str(today):
        # One may be damaged, or no longer among the puzzles, and would then bar the way on.
        known = {*slips, *(puzzle.record for puzzle in puzzles)}
        kept = (it for it in progress.practice if it in known or progress.attempt(it, "").done)
        return replace(progress, practice=tuple(kept))
    slips, kind = slips[-SLIPS_A_DAY:], KINDS[min(progress.difficulty, len(KINDS) - 1)]
    puzzle = puzzle_of_kind(puzzles, kind, progress, Random(str(today)))
    records = tuple(dict.fromkeys((*reversed(slips), puzzle.record)))
    finished = {key: misses for key, misses in progress.finished.items() if key not in slips}
    afresh = progress.with_slips_first(*slips)
    return replace(afresh, finished=finished, practice_day=str(today), practice=records)


def done_in(progress: Puzzles) -> list[bool]:
    """For the day's puzzle, and then for each that is planned. Reopening one undoes nothing."""
    rest = (it in progress.finished or progress.attempt(it, "").done for it in progress.practice)
    return [progress.is_done(progress.practice_day), *rest]


def with_result(progress: Puzzles, kind: int, solved: Attempt) -> Puzzles:
    """The difficulty rises after a clean solution at or above it. A struggle below lowers it."""
    difficulty, rank = progress.difficulty, KINDS.index(kind)
    if solved.is_clean and rank >= difficulty:
        difficulty = min(max(difficulty + 1, rank), len(KINDS) - 1)
    elif (solved.helped or solved.misses > 1) and rank <= difficulty:
        difficulty = max(difficulty - 1, 0)
    return replace(progress, difficulty=difficulty)
