"""What the side to move has to watch out for."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from pocketgames.coach.best_play import SIGHT, best_line, how_it_wins, near_move_score
from pocketgames.core.game import Game
from pocketgames.core.patterns import Merit, Reason, Win
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import GameState, Move, Side

# The most moves that are searched for a danger that they allow. With slides, there can be 100.
MOVES_WEIGHED = 8
NEAR = 4  # Moves of both sides, within which a danger can be seen on the board itself.
# What a move must do to stop each way of winning. For any other, it must stop the line.
DEFENCES = {
    Win.THREE: Merit.BLOCK,
    Win.UNDER: Merit.KEEPS_SHUT,
    Win.DOUBLE: Merit.PREVENTS_DOUBLE,
    Win.STACKED: Merit.PREVENTS_DOUBLE,
}


def threats(game: Game[Any], position: GameState, side: Side) -> tuple[Prospect, ...]:
    """The lines that need at most one more of a side's pieces, on a square that can be played."""
    in_reach = position.squares_in_reach()
    found = []
    for line in game.teacher.prospects(position, side):
        gaps = line.gaps(position)
        if len(gaps) <= 1 and in_reach.issuperset(gaps):
            found.append(line)
    return tuple(found)


async def dangers(
    game: Game[Any], position: GameState, moves: Iterable[Move], sight: int = SIGHT
) -> list[Reason]:
    """The defences that those moves neglect. Blocks come first, then the most needed."""
    found: Counter[Reason] = Counter()
    # A block that loses all the same shows up a second danger, so those are weighed first.
    gaps = {
        gap for line in threats(game, position, 1 - position.mover) for gap in line.gaps(position)
    }
    for move in sorted(moves, key=lambda move: move not in gaps)[:MOVES_WEIGHED]:
        score = await near_move_score(game, position, move, sight)
        if score < 0:
            found[await danger_of(game, position, move, score)] += 1
    shown = [danger for danger in found if danger.prospects]
    shown.sort(key=lambda danger: (-found[danger], danger.merit.rank))
    blocks = [danger for danger in shown if danger.merit is Merit.BLOCK]
    others = [danger for danger in shown if danger.merit is not Merit.BLOCK]
    return blocks + others


async def danger_of(game: Game[Any], position: GameState, move: Move, score: int) -> Reason:
    """The defence that a move of that losing score neglects, on lines that are half made."""
    after = position.play(move)
    winning_squares = {after.square_of(reply) for reply in after.winning_moves()}
    for three in threats(game, position, after.mover):
        is_due_at_the_reply = three.turn - after.turns <= 1  # The reply turns the board once more.
        if is_due_at_the_reply and winning_squares.intersection(three.gaps(after)):
            return Reason(Merit.BLOCK if three.gaps(position) else Merit.STOPS_LINE, (three,))
    best_play = await best_line(game, position, move, score)
    pattern = how_it_wins(game, best_play).pattern
    plies = len(best_play) - 1
    lines = tuple(
        line
        for line in pattern.prospects
        if line.is_open(position) and len(line.gaps(position)) <= 2
    )
    is_three = len(lines) == 1 and len(lines[0].gaps(position)) == 1
    is_quick_own_goal = pattern.win is Win.OWN_GOAL and plies < NEAR
    if is_quick_own_goal and is_three:
        return Reason(Merit.BLOCK, lines)  # It only needs one more turn than other threes do.
    if plies <= NEAR:
        return Reason(DEFENCES.get(pattern.win, Merit.STOPS_LINE), lines)
    return Reason(Merit.STOPS_LINE, lines)


def meets_danger(danger: Reason, before: GameState, after: GameState) -> bool:
    """Whether a move deals with that very danger, be it safe otherwise or not."""
    if danger.merit is Merit.KEEPS_SHUT:
        wanted = {gap for line in danger.prospects for gap in line.gaps(before)}
        return not wanted & after.squares_in_reach()
    return any(line.is_stopped(before, after) for line in danger.prospects)


def points_the_way(danger: Reason, position: GameState, right: Collection[Move]) -> bool:
    """Whether a right move answers a danger, and no wrong one plainly blocks it."""
    gaps_by_line = (line.gaps(position) for line in danger.prospects)
    last_gaps = {gaps[0] for gaps in gaps_by_line if len(gaps) == 1}
    for move in position.legal_moves():
        is_plain_block = position.square_of(move) in last_gaps and not position.slides_of(move)
        if is_plain_block and move not in right:
            return False
    return any(meets_danger(danger, position, position.play(move)) for move in right)
