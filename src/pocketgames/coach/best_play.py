"""Short exact searches of a position that is nearly decided, and the pattern of its win."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pocketgames.choosing.tactics import best_move, score_position
from pocketgames.coach.slips import plies_to_end
from pocketgames.core.game import Game
from pocketgames.core.patterns import Pattern, Win
from pocketgames.core.prospects import Prospect
from pocketgames.core.scores import WIN
from pocketgames.core.state import GameState, Move

SIGHT = 8  # How many moves of both sides a person can be asked to work out.


class ShownWin(NamedTuple):
    """The pattern of a win, and the board on which it is plain to see."""

    pattern: Pattern
    board: GameState


async def near_score(game: Game[Any], position: GameState, sight: int = SIGHT) -> int:
    """The exact score if the game is decided within `sight` moves, and otherwise 0."""
    judge = game.solver_without_book
    beyond = WIN - position.ply - sight - 1  # The score of a win that is just out of sight.
    score = await score_position(judge, position, beyond, WIN)
    if score > beyond:
        return score
    score = await score_position(judge, position, -WIN, -beyond)
    return score if score < -beyond else 0


async def near_move_score(
    game: Game[Any], position: GameState, move: Move, sight: int = SIGHT
) -> int:
    """A move's exact score if the game is decided within `sight` moves, and otherwise 0."""
    return -await near_score(game, position.play(move), sight - 1)


async def best_line(
    game: Game[Any], position: GameState, move: Move, score: int
) -> list[GameState]:
    """A position, the one after a move of that score, and then best play to the end."""
    line = [position, position.play(move)]
    is_near = plies_to_end(score, position) <= SIGHT
    judge = game.solver_without_book if is_near else game.solver
    while not line[-1].outcome:
        score = -score
        line.append(line[-1].play(await best_move(judge, line[-1], score)))
    return line


def how_it_wins(game: Game[Any], line: Sequence[GameState]) -> ShownWin:
    """How a line of play is won. It runs from any position to the end of the game."""
    start = line[0]
    before, end = line[-2:]
    plies = len(line) - 1
    if plies > 2 and (bind := game.teacher.bind(line[-3])):
        return ShownWin(bind, line[-3])
    made = game.teacher.made(end)
    if not made:
        return ShownWin(Pattern(Win.LINE, ()), end)
    four = made[0]
    if end.turns - before.turns > 1:
        return ShownWin(Pattern(Win.SPINS, (four,)), end)
    is_own_goal = four.side != before.mover
    pieces_placed = 0 if is_own_goal else 1
    if len(four.gaps(before)) != pieces_placed or not four.is_open(before):
        return ShownWin(Pattern(Win.LINE, (four,)), end)  # A slide was part of it.
    win = Win.OWN_GOAL if is_own_goal else Win.LINE
    if plies == 2 and start.mover != four.side:
        win = _waiting_three(four, start) or win
    return ShownWin(Pattern(win, (four,)), before if plies > 1 else end)


def _waiting_three(four: Prospect, position: GameState) -> Win | None:
    """If a line lacks just one piece, whether its square is open or still has to be opened."""
    gaps = four.gaps(position)
    if len(gaps) != 1 or not four.is_open(position):
        return None
    return Win.THREE if gaps[0] in position.squares_in_reach() else Win.UNDER
