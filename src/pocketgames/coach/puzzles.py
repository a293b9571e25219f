"""The puzzles: positions with one right idea. scripts/mine_puzzles.py finds them."""

from collections.abc import Collection, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple

from pocketgames.base.text import _
from pocketgames.coach.best_play import how_it_wins
from pocketgames.coach.exercise import Attempt, Exercise, resumed
from pocketgames.coach.own_slips import slip_exercise
from pocketgames.coach.sentences import WIN_NAMES
from pocketgames.coach.slips import least_safe_score
from pocketgames.core.game import Game
from pocketgames.core.patterns import Win
from pocketgames.core.scores import DECIDED, win_within
from pocketgames.core.state import GameState, Move
from pocketgames.notation.records import positions_of, read_record, write_record
from pocketgames.profile.progress import Puzzles

SURVIVE = 0
KINDS = (1, SURVIVE, 2, 3, 4, 5)  # Moves to win, counting only the player's own. Easiest first.
WEEK = (*KINDS, KINDS[-1])  # From Monday on.


class Puzzle(NamedTuple):
    """A line of a game's file of puzzles: its kind, and the moves that lead to it."""

    kind: int
    record: str


async def load_puzzles(game: Game[Any]) -> list[Puzzle]:
    if game.puzzles is None:
        return []
    lines = (await game.puzzles).decode().splitlines()
    return [Puzzle(int(line[0]), line[2:]) for line in lines]


def daily_puzzle(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """A day's puzzle. Each kind is taken in the file's order, and is used up before it repeats."""
    week, weekday = divmod(day.toordinal() - 1, 7)
    kind = WEEK[weekday]
    fitting = [puzzle for puzzle in puzzles if puzzle.kind == kind]
    already_used = week * WEEK.count(kind) + WEEK[:weekday].count(kind)
    return fitting[already_used % len(fitting)]


def puzzle_of_kind(puzzles: Sequence[Puzzle], kind: int, progress: Puzzles, rng: Random) -> Puzzle:
    """A puzzle that the player has begun, or else one that is new to them, while there is one."""
    fitting = {puzzle.record: puzzle for puzzle in puzzles if puzzle.kind == kind}
    for attempt in reversed(progress.attempts):
        if attempt.record in fitting and not (attempt.done or attempt.date):
            return fitting[attempt.record]
    seen = progress.tackled()
    unseen = [record for record in fitting if record not in seen]
    return fitting[rng.choice(unseen or list(fitting))]


def exercise_of(game: Game[Any], puzzle: Puzzle) -> Exercise:
    start = read_record(game, puzzle.record)
    if puzzle.kind == SURVIVE:
        return Exercise(game, start, least_safe_score(start), length=1)
    return Exercise(game, start, win_within(puzzle.kind, start))


class Posed(NamedTuple):
    """A puzzle or an own slip, as far as the player has got with it."""

    attempt: Attempt
    kind: int | None  # None for one of the player's own slips.


async def pose(
    game: Game[Any], progress: Puzzles, which: date | GameState, played: Collection[Move] = ()
) -> Posed | None:
    """A day's puzzle, or the puzzle or own slip at a position, as far as the player has got.

    `played` has the moves that the player made from that position in their games.
    """
    puzzles = await load_puzzles(game)
    if isinstance(which, date):
        puzzle = daily_puzzle(puzzles, which)
        return Posed(await resumed(exercise_of(game, puzzle), progress, str(which)), puzzle.kind)
    record = write_record(game, which)
    if record in progress.course_slips and not which.outcome:
        return Posed(await resumed(Exercise(game, which, DECIDED, length=1), progress), kind=None)
    for puzzle in puzzles:
        if puzzle.record == record and record not in progress.slips:
            return Posed(await resumed(exercise_of(game, puzzle), progress), puzzle.kind)
    if (record in progress.slips or record in progress.tackled()) and not which.outcome:
        return Posed(await resumed(await slip_exercise(game, which, played), progress), kind=None)
    return None


def pattern_name(solved: Attempt) -> str:
    """The name for the way in which a solution wins."""
    game = solved.exercise.game
    line = positions_of(game, solved.position)
    win = how_it_wins(game, line[solved.exercise.start.ply :]).pattern.win
    origin = game.teacher.origin(line) if win is Win.LINE and solved.position.turns else None
    return origin.title if origin else _(WIN_NAMES[win])
