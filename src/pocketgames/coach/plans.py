"""Finding a plan for the side to move, and showing one at work."""

from typing import Any

from pocketgames.base.text import _
from pocketgames.choosing.tactics import achieves, best_moves, score_position
from pocketgames.coach.sentences import RULES
from pocketgames.coach.slips import VISIBLE_LOSS, plies_to_end
from pocketgames.coach.words import colour_name
from pocketgames.core.game import Game
from pocketgames.core.marks import Bright, Marks, Spare
from pocketgames.core.scores import DECIDED
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Plan, Remark

ANSWERS_SHOWN = 3  # How many of a plan's answers "Watch" shows before it skips to the four.


async def plan_from(
    game: Game[Any], position: GameState, only: Move | None = None
) -> Plan[Any] | None:
    """A plan that a winning move begins, unless the win is near enough to be simply seen.

    With `only`, which must be a winning move, no other is tried.
    """
    find_plan = game.teacher.find_plan
    score = await score_position(game.solver, position)
    if not find_plan or score <= 0 or plies_to_end(score, position) < VISIBLE_LOSS:
        return None
    if only:
        return await find_plan([position.play(only)])
    best = await best_moves(game.solver, position, score)
    best_first = sorted(position.legal_moves(), key=lambda move: move not in best)
    for move in best_first:
        wins = move in best or await achieves(game.solver, position, move, DECIDED)
        if not wins:
            continue
        plan = await find_plan([position.play(move)])
        if plan:
            return plan
    return None


def _goal_marks(plan: Plan[Any], position: GameState) -> Marks:
    """The marks for the line that a plan is heading for, as long as that is open."""
    return plan.goal.marks(position) if plan.goal.is_open(position) else ()


def rule_to_follow(game: Game[Any], plan: Plan[Any], position: GameState, seats: Seats) -> Remark:
    """What the plan tells its winner to do now. Only the moves that it allows are marked."""
    moves, rule = plan.answers(position)
    in_reach = {Bright(position.square_of(move), plan.winner) for move in position.legal_moves()}
    marks = tuple(mark for mark in _goal_marks(plan, position) if mark not in in_reach)
    if rule == "spare":
        marks += tuple(Spare(position.square_of(move)) for move in moves)
    elif moves:
        marks += (Bright(position.square_of(moves[0]), plan.winner),)
    text = _(RULES[rule].to_follow, name=colour_name(game, seats[1 - plan.winner]))
    return Remark(position, text=text, marks=marks)


def _rule_followed(game: Game[Any], plan: Plan[Any], before: GameState, seats: Seats) -> Remark:
    """The plan's answer on a board, and the rule that it came from."""
    moves, rule = plan.answers(before)
    move = moves[0]
    after = before.play(move)
    text = _(RULES[rule].followed, name=colour_name(game, seats[plan.winner]))
    spare = (Spare(before.square_of(move)),) if rule == "spare" else ()
    if after.outcome:
        return Remark(after, text)
    return Remark(after, text=text, marks=(*_goal_marks(plan, after), *spare))


def demonstration(game: Game[Any], plan: Plan[Any], seats: Seats, title: str) -> list[Remark]:
    """The plan's first answers, one by one, and then its four."""
    winner_to_move = plan.example[1::2]  # The example begins with the loser to move.
    *answers, four = (_rule_followed(game, plan, before, seats) for before in winner_to_move)
    start = Remark(plan.position, title, marks=_goal_marks(plan, plan.position))
    return [start, *(answer._replace(title=title) for answer in answers[:ANSWERS_SHOWN]), four]
