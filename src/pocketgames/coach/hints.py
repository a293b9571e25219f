"""What the coach says of one move: a hint for it, the reason for it, or what is wrong with it."""

from typing import Any, NamedTuple

from pocketgames.base.text import N_, _
from pocketgames.coach.best_play import SIGHT, best_line, how_it_wins
from pocketgames.coach.exercise import Attempt, Exercise
from pocketgames.coach.patterns import ADVICE, WARNINGS
from pocketgames.coach.plans import plan_from, rule_to_follow
from pocketgames.coach.reasons import answers, reason_for
from pocketgames.coach.slips import distance, surviving
from pocketgames.coach.words import colour_name
from pocketgames.core.game import Game
from pocketgames.core.marks import (
    Bright,
    Cross,
    Marks,
    Spare,
    bright_squares,
    move_marks,
    without_answer,
    without_bright,
)
from pocketgames.core.prospects import marks_of
from pocketgames.core.scores import DECIDED
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import best_move, score_move, score_position
from pocketgames.core.teaching import Explanation, Plan, Remark

LOOSE = ("three", "build", "spoil")  # These invite a move on any gap of their line.
SLIDE_WORDS = {
    (0, 1): N_("First slide this piece up"),
    (0, -1): N_("First slide this piece down"),
    (-1, 0): N_("First slide this piece left"),
    (1, 0): N_("First slide this piece right"),
}


class Hint(NamedTuple):
    """Help in two steps: the idea, if there is one, and then the move with its reason."""

    move: Move
    idea: Remark | None
    answer: Remark
    plan: Plan[Any] | None = None  # One that the move starts or follows.


async def game_hint(game: Game[Any], position: GameState, seats: Seats) -> Hint:
    """A hint in a game. It leads to a best move, and invites none that is much worse."""
    score = await score_position(game.solver, position)
    goal = DECIDED if score > 0 and distance(score, position) > 3 else score
    exercise = Exercise(game, position, min(goal, surviving(position)) if score < 0 else goal)
    return await find_hint(exercise.begun(), seats)


async def find_hint(attempt: Attempt, seats: Seats) -> Hint:
    game, position, move = attempt.exercise.game, attempt.position, await attempt.solution()
    if plan := attempt.plan_under_way:
        why, idea = rule_to_follow(game, plan, position, seats), None
        marks, text = why.marks, why.text
    else:
        plan = attempt.after(move).plan
        if attempt.exercise.goal == DECIDED and not (plan or attempt.exercise.plans):
            plan = await plan_from(game, position, move)
        reason = await _reason(attempt, move, plan)
        idea = await cue(attempt, reason, seats)
        marks = await inviting(attempt, reason.marks(position))
        text = _reason_words(game, reason, plan, seats, position)
    answer = Remark(position, _first_step(position, move), text, pointing(position, move, marks))
    return Hint(move, idea, answer, plan)


def pointing(position: GameState, move: Move, marks: Marks) -> Marks:
    """The marks, with a move's arrows in the place of any other square that could be played now."""
    square = position.square_of(move)
    kept = tuple(it for it in without_answer(position, marks) if it != Spare(square))
    if position.shifts_of(move):  # Those were chosen for the board without the slide.
        kept = without_bright(position, kept, bright_squares(position, kept))
    return *kept, Bright(square, position.mover), *move_marks(position, move)


def _first_step(position: GameState, move: Move) -> str:
    for start, end in position.shifts_of(move):
        across, up = ord(end[0]) - ord(start[0]), int(end[1]) - int(start[1])
        return _(SLIDE_WORDS[across, up])
    return _("Play here")


async def cue(attempt: Attempt, reason: Explanation, seats: Seats) -> Remark | None:
    """The idea behind a right move. There is none if it would invite a wrong one too."""
    game, position, advice = attempt.exercise.game, attempt.position, ADVICE[reason.pattern]
    for line in reason.prospects if reason.pattern in LOOSE else ():
        gaps = tuple(Bright(gap, line.side) for gap in line.gaps(position))
        if await inviting(attempt, gaps) != gaps:
            return None
    name = colour_name(game, seats[1 - position.mover])
    marks = without_answer(position, await inviting(attempt, reason.marks(position)))
    idea = Remark(position, _(advice.title, name=name), _(advice.question, name=name), marks)
    return idea if idea.title else None


async def inviting(attempt: Attempt, marks: Marks) -> Marks:
    """The marks, less any bright square on which a tap would be a wrong move."""
    position = attempt.position
    taps = {
        position.square_of(it): it for it in position.legal_moves() if not position.shifts_of(it)
    }
    wanted = [square for square in bright_squares(position, marks) if square in taps]
    wrong = [square for square in wanted if not await attempt.accepts(taps[square])]
    return without_bright(position, marks, wrong)


async def approval(attempt: Attempt, move: Move, seats: Seats) -> Remark:
    """Why a right move is right, on the board that it has made."""
    game, position, after = attempt.exercise.game, attempt.position, attempt.position.play(move)
    plan = None if attempt.plan_under_way else attempt.after(move).plan
    reason = await _reason(attempt, move, plan)
    text = _reason_words(game, reason, plan, seats, position)
    return Remark(after, _(ADVICE[reason.pattern].cheer), text, marks_of(reason.prospects, after))


async def refutation(attempt: Attempt, move: Move, seats: Seats) -> Remark:
    """What is wrong with a move, on the first board that shows it. It never shows the answer."""
    game, position = attempt.exercise.game, attempt.position
    board, marks = position.play(move), Marks()
    score = await score_move(game.solver, position, move)
    if score < 0 and distance(score, position) <= SIGHT:
        (pattern, lines, _key), board = how_it_wins(
            game, await best_line(game, position, move, score)
        )
        marks = marks_of(lines, board)
    elif board.outcome:
        pattern = "draw"
    elif position.winning_moves():
        pattern = "not_four"
    elif score > 0:
        pattern = "slower"
    else:
        mine, before = game.teacher.prospects(board, position.mover), board
        board = before.play(await best_move(game.solver, before))
        stopped = [it for it in mine if len(it.gaps(before)) <= 2 and it.is_stopped(before, board)]
        far = "win_gone" if attempt.exercise.goal > 0 else "lost"
        is_blocked = stopped and not board.outcome  # A finished board cannot turn to the line.
        pattern, marks = ("blocked", stopped[0].marks(board)) if is_blocked else (far, ())
    text = _(WARNINGS[pattern], name=colour_name(game, seats[1 - position.mover]))
    return Remark(board, _("Not there"), text, (*marks, Cross(board.pieces()[position.ply])))


def departure_words(attempt: Attempt) -> str:
    """What is said of a winning move that is not the one being taught."""
    if not (before := attempt.departure):
        return ""
    move = attempt.exercise.game.view.move_name(before.scripted or "")
    return _("That wins too. The move to remember: {move}.", move=move)


async def _reason(attempt: Attempt, move: Move, plan: Plan[Any] | None) -> Explanation:
    """Why a move is right. The danger that was asked about comes first, and a step's aim last."""
    position, danger = attempt.position, attempt.exercise.danger
    after = position.play(move)
    if danger and not after.outcome and answers(danger, position, after):
        return danger
    exercise, aim = attempt.exercise, attempt.exercise.aim
    reason = await reason_for(exercise.game, position, move, plan, exercise.goal < 0)
    if reason.pattern != "remember" or not (aim and aim.is_open(after)):
        return reason
    if len(aim.gaps(after)) < len(aim.gaps(position)):
        return Explanation("aimed", (aim,))
    is_on_top = position.moves[-1:] == (move,) and not after.turns
    return Explanation("follow", (aim,)) if is_on_top else reason


def _reason_words(
    game: Game[Any], reason: Explanation, plan: Plan[Any] | None, seats: Seats, position: GameState
) -> str:
    if plan and reason.pattern == "plan":
        return plan.words(*(colour_name(game, seats[position.mover ^ n]) for n in (0, 1)))
    return _(ADVICE[reason.pattern].reason, name=colour_name(game, seats[1 - position.mover]))
