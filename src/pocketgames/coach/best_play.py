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
    if plies > 2:
        # The line is long enough to hold a move that left the loser with no safe answer.
        two_plies_from_end = line[-3]
        bind = game.teacher.bind(two_plies_from_end)
        if bind:
            return ShownWin(bind, two_plies_from_end)
    made = game.teacher.made(end)
    if not made:  # The game's teacher knows no lines.
        return ShownWin(Pattern(Win.LINE, prospects=()), end)
    four = made[0]
    had_final_spins = end.turns - before.turns > 1  # A move itself turns the board at most once.
    if had_final_spins:
        return ShownWin(Pattern(Win.SPINS, (four,)), end)
    is_own_goal = four.side != before.mover
    pieces_placed = 0 if is_own_goal else 1  # The winner's, in the last move.
    lacked_only_those = len(four.gaps(before)) == pieces_placed
    needed_a_slide = not lacked_only_those or not four.is_open(before)
    if needed_a_slide:  # The board before the last move does not show the line coming.
        return ShownWin(Pattern(Win.LINE, (four,)), end)
    win = Win.OWN_GOAL if is_own_goal else Win.LINE
    loser_moves_first = start.mover != four.side
    if plies == 2 and loser_moves_first:
        # The win was the very reply, so the loser may have left a three or played under one.
        win = _waiting_three(four, start) or win
    return ShownWin(Pattern(win, (four,)), before if plies > 1 else end)


def _waiting_three(four: Prospect, position: GameState) -> Win | None:
    """How a line that lacks just one piece wins, or None for any other line.

    It is THREE if the missing square can be played now, and UNDER if the one below it is empty.
    """
    gaps = four.gaps(position)
    if len(gaps) != 1 or not four.is_open(position):
        return None
    return Win.THREE if gaps[0] in position.squares_in_reach() else Win.UNDER
