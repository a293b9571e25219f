"""Short exact searches of a position that is nearly decided, and the pattern of its win."""

from collections.abc import Sequence
from typing import Any

from pocketgames.coach.slips import distance
from pocketgames.core.game import Game
from pocketgames.core.patterns import Pattern, Win
from pocketgames.core.scores import WIN
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import best_move, score_position

SIGHT = 8  # How many moves of both sides a person can be asked to work out.


async def near_score(game: Game[Any], position: GameState, sight: int = SIGHT) -> int:
    """The exact score if the game is decided within `sight` moves, and otherwise 0."""
    judge, beyond = game.solver_without_book, WIN - position.ply - sight - 1
    if (score := await score_position(judge, position, beyond, WIN)) > beyond:
        return score
    score = await score_position(judge, position, -WIN, -beyond)
    return score if score < -beyond else 0


async def near_move_score(
    game: Game[Any], position: GameState, move: Move, sight: int = SIGHT
) -> int:
    return -await near_score(game, position.play(move), sight - 1)


async def best_line(
    game: Game[Any], position: GameState, move: Move, score: int
) -> list[GameState]:
    """A position, the one after a move of that score, and then best play to the end."""
    line, is_near = [position, position.play(move)], distance(score, position) <= SIGHT
    judge = game.solver_without_book if is_near else game.solver
    while not line[-1].outcome:
        score = -score
        line.append(line[-1].play(await best_move(judge, line[-1], score)))
    return line


def how_it_wins(game: Game[Any], line: Sequence[GameState]) -> tuple[Pattern, GameState]:
    """The pattern by which a line of play is won, and the board on which that is plain to see."""
    start, before, end = line[0], line[-2], line[-1]
    if len(line) > 3 and (bind := game.teacher.bind(line[-3])):
        return bind, line[-3]
    four = game.teacher.made(end)[:1]
    if not four or end.turns - before.turns > 1:
        return Pattern(Win.SPINS if four else Win.LINE, four), end
    own_goal = four[0].side != before.mover
    if len(four[0].gaps(before)) != (0 if own_goal else 1) or not four[0].is_open(before):
        return Pattern(Win.LINE, four), end  # A slide was part of it.
    win = Win.OWN_GOAL if own_goal else Win.LINE
    if start.mover != four[0].side and len(line) == 3:
        gaps = four[0].gaps(start)
        if len(gaps) == 1 and four[0].is_open(start):
            win = Win.THREE if gaps[0] in start.squares_in_reach() else Win.UNDER
    return Pattern(win, four), before if len(line) > 2 else end
