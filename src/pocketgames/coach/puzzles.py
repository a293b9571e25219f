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
    # A line is the kind's one digit, a space, and the record, as in "2 4453".
    return [Puzzle(kind=int(line[0]), record=line[2:]) for line in lines]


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
        is_daily = bool(attempt.date)  # A day's puzzle is resumed only as that day's.
        can_be_resumed = not attempt.done and not is_daily
        if can_be_resumed and attempt.record in fitting:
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
    position = which
    record = write_record(game, position)
    is_unfinished = position.outcome is None
    if is_unfinished and record in progress.course_slips:
        # A slip in Beat Perfect is put right by any one move that keeps the win.
        exercise = Exercise(game, position, goal=DECIDED, length=1)
        return Posed(await resumed(exercise, progress), kind=None)
    is_waiting_slip = record in progress.slips
    if not is_waiting_slip:  # A position that is both a slip and a puzzle is posed as the slip.
        for puzzle in puzzles:
            if puzzle.record == record:
                return Posed(await resumed(exercise_of(game, puzzle), progress), puzzle.kind)
    # A solved position that is none of the puzzles must have been one of the player's slips.
    is_own_slip = is_waiting_slip or record in progress.tackled()
    if is_unfinished and is_own_slip:
        exercise = await slip_exercise(game, position, played)
        return Posed(await resumed(exercise, progress), kind=None)
    return None


def pattern_name(solved: Attempt) -> str:
    """The name for the way in which a solution wins."""
    game = solved.exercise.game
    line = positions_of(game, solved.position)
    win = how_it_wins(game, line[solved.exercise.start.ply :]).pattern.win
    board_has_turned = solved.position.turns > 0
    if win is Win.LINE and board_has_turned:
        # On a board that turns, the shape that a plain line grew from makes a better name.
        origin = game.teacher.origin(line)
        if origin:
            return origin.title
    return _(WIN_NAMES[win])
