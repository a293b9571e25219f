"""Why a move is good, as a pattern and the lines that show it."""

from typing import Any

from pocketgames.coach.best_play import best_line, how_it_wins, near_move_score
from pocketgames.coach.patterns import ADVICE_AGAINST
from pocketgames.coach.slips import distance
from pocketgames.core.game import Game
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import GameState, Move, Side
from pocketgames.core.teaching import Explanation, Plan

MOVES_WEIGHED = 8  # For a danger that they would allow. Some games have a hundred.


async def reason_for(
    game: Game[Any],
    position: GameState,
    move: Move,
    plan: Plan[Any] | None = None,
    defending: bool = False,
) -> Explanation:
    """The most telling thing that a good move does. `plan` is one that it starts."""
    teacher, after, me = game.teacher, position.play(move), position.mover
    if after.outcome and after.outcome.winner != 1 - me:
        return Explanation("finish" if after.outcome.winner == me else "draw", teacher.made(after))
    score = await near_move_score(game, position, move)
    plies, theirs = distance(score, position), threats(game, position, 1 - me)
    if score < 0 and plies <= 2:
        return Explanation(
            "hopeless", (teacher.bind(position) or Explanation("", theirs)).prospects
        )
    stopped = tuple(each for each in theirs if each.is_stopped(position, after))
    if stopped and not (score > 0 and plies <= 3):
        return Explanation("block" if stopped[0].gaps(position) else "danger", stopped[:2])
    if score > 0:
        return await way_to_win(game, position, move, score)
    if plan:
        return Explanation("plan", (plan.goal,))
    dangers = await _dangers(game, position, move) if score == 0 else []
    answered = [each for each in dangers if answers(each, position, after)]
    found = answered if answered and defending else answered + _on_a_line(game, position, after)
    return min(found, key=_rank, default=Explanation("remember"))


def threats(game: Game[Any], position: GameState, side: Side) -> tuple[Prospect, ...]:
    """The lines that need at most one more of a side's pieces, on a square that can be played."""
    in_reach = {position.square_of(move) for move in position.legal_moves()}
    lines = ((each, each.gaps(position)) for each in game.teacher.prospects(position, side))
    return tuple(each for each, gaps in lines if len(gaps) <= 1 and in_reach.issuperset(gaps))


async def danger_of(game: Game[Any], position: GameState, move: Move, score: int) -> Explanation:
    """What a move of that losing score would allow, on the lines that are already half made."""
    line = await best_line(game, position, move, score)
    (pattern, prospects, _key), _board = how_it_wins(game, line)
    prospects = tuple(
        it for it in prospects if it.is_open(position) and len(it.gaps(position)) <= 2
    )
    if (
        pattern == "own_goal"
        and len(line) <= 4
        and [len(it.gaps(position)) for it in prospects] == [1]
    ):
        pattern = "three"  # It only needs one more turn than others do.
    advice = ADVICE_AGAINST.get(pattern, "danger") if len(line) <= 5 else "danger"
    makes_two = advice == "prevent" and prospects
    return Explanation(advice, prospects, line[2].pieces()[-1] if makes_two else "")


def answers(danger: Explanation, before: GameState, after: GameState) -> bool:
    """Whether a safe move deals with that very danger."""
    return danger.pattern == "under" or any(it.is_stopped(before, after) for it in danger.prospects)


async def way_to_win(game: Game[Any], position: GameState, move: Move, score: int) -> Explanation:
    """How a move wins soon, in a game that it does not end."""
    line = await best_line(game, position, move, score)
    how, board = how_it_wins(game, line)
    if board is line[1] and how.pattern not in ("line", "spins"):
        return how
    forcing = not line[1].turns and threats(game, line[1], position.mover)
    return Explanation("forcing", forcing) if forcing else how._replace(pattern="coming")


async def _dangers(game: Game[Any], position: GameState, move: Move) -> list[Explanation]:
    found = []
    for other in [each for each in position.legal_moves() if each != move][:MOVES_WEIGHED]:
        if (score := await near_move_score(game, position, other)) < 0:
            found.append(await danger_of(game, position, other, score))
    return found


def _on_a_line(game: Game[Any], position: GameState, after: GameState) -> list[Explanation]:
    """The fullest line of each side that the move is on, if it has two pieces in it."""
    teacher, me, found = game.teacher, position.mover, []
    for line in teacher.prospects(position, me):
        gaps = len(line.gaps(after))
        if gaps < len(line.gaps(position)) and 0 < gaps <= 2:
            found.append(Explanation("three" if gaps == 1 else "build", (line,)))
    theirs = (line for line in teacher.prospects(position, 1 - me) if len(line.gaps(position)) <= 2)
    return found + [Explanation("spoil", (it,)) for it in theirs if it.is_stopped(position, after)]


def _rank(explanation: Explanation) -> int:
    order = "block", "prevent", "danger", "three", "under", "spoil", "build"
    return order.index(explanation.pattern)
