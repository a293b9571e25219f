"""What the coach says of one move: a hint for it, the reason for it, or what is wrong with it."""

from typing import Any, NamedTuple

from pocketgames.base.text import N_, _, sentences
from pocketgames.choosing.tactics import best_move, moves_worth, score_move, score_position
from pocketgames.coach.best_play import SIGHT, best_line, how_it_wins, near_score
from pocketgames.coach.dangers import meets_danger
from pocketgames.coach.exercise import Attempt, Exercise
from pocketgames.coach.plans import plan_from, rule_to_follow
from pocketgames.coach.reasons import few_to_avoid, find_right_moves, reason_for, way_to_win
from pocketgames.coach.sentences import ADVICE, SAFE_MOVE, THREATS, Fault
from pocketgames.coach.slips import VISIBLE_WIN, least_safe_score, loses_visibly, plies_to_end
from pocketgames.coach.words import colour_name
from pocketgames.core.game import Game
from pocketgames.core.marks import (
    Bright,
    Cross,
    Mark,
    Marks,
    Numbered,
    Spare,
    bright_squares,
    move_marks,
    without_answer,
    without_bright,
)
from pocketgames.core.patterns import Merit, Reason
from pocketgames.core.prospects import Prospect, marks_of
from pocketgames.core.scores import DECIDED
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Lesson, Plan, Remark

# The questions of these merits invite a move on any gap that their lines share.
LOOSE = (Merit.TWO_LINES, Merit.THREE, Merit.OWN_ROW, Merit.BUILDS, Merit.SPOILS)
DEFENDING = (Merit.BLOCK, Merit.PREVENTS_DOUBLE, Merit.STOPS_LINE, Merit.KEEPS_SHUT)
KEEPING = (Merit.KEEPS_WIN, Merit.KEEPS_DRAW, Merit.HOLDS_OUT)
# These speak of the piece that is placed, which comes after any slide.
PLACING = (Merit.FOUR, Merit.TWO_LINES, Merit.THREE, Merit.BUILDS, Merit.AIMED)
# By the squares that the piece moves to the right, and up.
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


class ShownFault(NamedTuple):
    """What is wrong with a move, with the board and any line that show it."""

    fault: Fault
    board: GameState
    lines: tuple[Prospect, ...] = ()


async def game_hint(game: Game[Any], position: GameState, seats: Seats) -> Hint:
    """A hint in a game. It leads to a move that keeps the result, and invites no other."""
    score = await score_position(game.solver, position)
    if score < 0:
        goal = min(score, least_safe_score(position))
    elif score > 0 and plies_to_end(score, position) > VISIBLE_WIN:
        goal = DECIDED  # Any win will do.
    else:
        goal = score
    return await find_hint(Exercise(game, position, goal).begun(), seats)


async def find_hint(attempt: Attempt, seats: Seats) -> Hint:
    """The hint for an attempt's next move."""
    lesson = attempt.exercise.lesson
    if lesson and lesson.clue and not attempt.line:
        return await _lesson_hint(attempt, lesson)
    game = attempt.exercise.game
    position = attempt.position
    move = await _hinted_move(attempt)
    if plan := attempt.plan_under_way:
        rule = rule_to_follow(game, plan, position, seats)
        idea = None
        marks = rule.marks
        text = rule.text
    else:
        plan = attempt.after(move).plan
        if attempt.exercise.goal == DECIDED and not (plan or attempt.exercise.plans):
            plan = await plan_from(game, position, move)
        reason = await _reason(attempt, move, plan)
        idea = await cue(attempt, reason, seats)
        marks = await without_wrong_squares(attempt, marks_of(reason.prospects, position))
        marks += tuple(Cross(position.square_of(wrong)) for wrong in reason.avoid)
        text = _reason_words(game, reason, plan, seats, position)
        if position.slides_of(move) and reason.merit in PLACING:
            text = sentences(_("Then place your piece."), text)
    answer = Remark(
        position, first_step(position, move), text, with_move_marks(position, move, marks)
    )
    return Hint(move, idea, answer, plan)


async def lesson_marks(attempt: Attempt, lesson: Lesson, move: Move) -> Marks:
    """The marks that show a lesson's idea round a right move."""
    if not lesson.show:
        return ()
    return await without_wrong_squares(attempt, await lesson.show(attempt.position, move))


async def _lesson_hint(attempt: Attempt, lesson: Lesson) -> Hint:
    """A hint with the lesson's own idea, although the move may have other merits."""
    position = attempt.position
    move = await attempt.solution()
    shown = await lesson_marks(attempt, lesson, move)
    marks = tuple(mark for mark in shown if not stands_for(mark, position.square_of(move)))
    # Crosses and numbers would give the move away.
    clues = tuple(mark for mark in marks if not isinstance(mark, Cross | Numbered))
    text = _(lesson.clue)
    idea = Remark(position, _(lesson.title), text, without_answer(position, clues))
    answer = Remark(
        position, first_step(position, move), text, with_move_marks(position, move, marks)
    )
    return Hint(move, idea, answer, await plan_from(attempt.exercise.game, position, move))


def stands_for(mark: Mark, square: str) -> bool:
    """Whether a mark shows a move on that square, as an arrow would."""
    return isinstance(mark, Numbered | Spare) and mark.square == square


async def _hinted_move(attempt: Attempt) -> Move:
    """The move that is being taught, or wins soon or by a plan, or else the best explained."""
    game = attempt.exercise.game
    position = attempt.position
    goal = attempt.exercise.goal
    if attempt.planned or attempt.scripted:
        return await attempt.solution()
    wins_soon = await near_score(game, position) > 0
    if wins_soon:
        return await attempt.solution()
    plan = await plan_from(game, position) if goal == DECIDED else None
    if plan:
        start: Move = plan.position.moves[-1]
        return start
    right_moves = await find_right_moves(game, position, goal)
    asked = attempt.exercise.asked
    if asked and _is_defence(asked):
        for move in right_moves.sound:
            if meets_danger(asked, position, position.play(move)):
                return move
    return right_moves.best_explained()


def with_move_marks(position: GameState, move: Move, marks: Marks) -> Marks:
    """The marks, with a move's arrows in the place of any other square that could be played now."""
    square = position.square_of(move)
    kept = tuple(mark for mark in without_answer(position, marks) if mark != Spare(square))
    others = position.squares_in_reach() - {square}
    if position.slides_of(move):  # Those were chosen for the board without the slide.
        others = set(bright_squares(position, kept))
    kept = without_bright(position, kept, others)
    return *kept, Bright(square, position.mover), *move_marks(position, move)


def first_step(position: GameState, move: Move) -> str:
    """What to do first, to play a move."""
    slides = position.slides_of(move)
    if not slides:
        return _("Play here")
    start, end = slides[0]
    across = ord(end[0]) - ord(start[0])
    up = int(end[1]) - int(start[1])
    return _(SLIDE_WORDS[across, up])


async def cue(attempt: Attempt, reason: Reason, seats: Seats) -> Remark | None:
    """The idea behind a right move. There is none if it would invite a wrong one too."""
    game = attempt.exercise.game
    position = attempt.position
    advice = ADVICE[reason.merit]
    is_asked = reason is attempt.exercise.asked
    if advice.question == SAFE_MOVE and attempt.exercise.goal < least_safe_score(position):
        return None  # No move is safe.
    if reason.merit in KEEPING and not is_asked:
        return None  # It has nothing to show.
    if not is_asked:
        would_mislead = await _invites_a_wrong_move(attempt, reason)
        if would_mislead:
            return None
    name = colour_name(game, seats[1 - position.mover])
    marks = without_answer(
        position, await without_wrong_squares(attempt, marks_of(reason.prospects, position))
    )
    idea = Remark(position, _(advice.title, name=name), _(advice.question, name=name), marks)
    return idea if idea.title else None


async def _invites_a_wrong_move(attempt: Attempt, reason: Reason) -> bool:
    """Whether a wrong move would also do what a reason's question asks."""
    position = attempt.position
    if reason.merit in LOOSE:
        shared = set.intersection(*(set(line.gaps(position)) for line in reason.prospects))
        gaps = tuple(Bright(gap, position.mover) for gap in shared)
        return await without_wrong_squares(attempt, gaps) != gaps
    if reason.merit is Merit.KEEPS_SHUT and not attempt.exercise.lesson:
        for move in position.legal_moves():
            if not meets_danger(reason, position, position.play(move)):
                continue
            is_right = await attempt.accepts(move)
            if not is_right:
                return True
    return False


async def without_wrong_squares(attempt: Attempt, marks: Marks) -> Marks:
    """The marks, less any bright square on which a tap would be a wrong move."""
    position = attempt.position
    taps = {
        position.square_of(move): move
        for move in position.legal_moves()
        if not position.slides_of(move)
    }
    wanted = [square for square in bright_squares(position, marks) if square in taps]
    wrong = [square for square in wanted if not await attempt.accepts(taps[square])]
    return without_bright(position, marks, wrong)


async def approval(attempt: Attempt, move: Move, seats: Seats) -> Remark:
    """Why a right move is right, on the board that it has made."""
    game = attempt.exercise.game
    position = attempt.position
    after = position.play(move)
    plan = None if attempt.plan_under_way else attempt.after(move).plan
    reason = await _reason(attempt, move, plan)
    asked = attempt.exercise.asked
    cheered = asked if asked and asked.merit in KEEPING else reason
    title = _(ADVICE[cheered.merit].cheer)
    text = _reason_words(game, reason, plan, seats, position)
    if reason.merit is Merit.NONE:
        text = departure_words(attempt.after(move)) or text
    if reason.merit is Merit.AVOIDS and after.turns:  # The squares to avoid have moved on.
        text = _("Most squares would do, and so does yours.")
    # A move that is safe for another reason leaves the danger standing, so that is not drawn.
    lines = () if reason.merit in (Merit.SAFE, Merit.SAVES) else reason.prospects
    score = await score_move(game.solver, position, move) if _is_defence(asked) else 0
    if score < 0:  # It is no rescue.
        title = _("That holds for now")
    if loses_visibly(score, position):
        name = colour_name(game, seats[after.mover])
        title = _(ADVICE[Merit.HOLDS_OUT].cheer)
        text = _("This blocks {name}’s line, but {name} can still win soon.", name=name)
    return Remark(after, title, text, marks_of(lines, after))


async def refutation(attempt: Attempt, move: Move, seats: Seats) -> Remark:
    """What is wrong with a move, on the first board that shows it. It never shows the answer."""
    game = attempt.exercise.game
    position = attempt.position
    score = await score_move(game.solver, position, move)
    if score < 0 and plies_to_end(score, position) <= SIGHT:
        pattern, board = how_it_wins(game, await best_line(game, position, move, score))
        words = THREATS[pattern.win]
        lines = pattern.prospects
    else:
        fault, board, lines = await _fault(attempt, move, score)
        words = fault.value
    text = _(words, name=colour_name(game, seats[1 - position.mover]))
    marks = (*marks_of(lines, board), Cross(board.pieces()[position.ply]))
    return Remark(board, _("Not there"), text, marks)


async def _fault(attempt: Attempt, move: Move, score: int) -> ShownFault:
    """What is wrong with a move that loses nothing soon."""
    game = attempt.exercise.game
    position = attempt.position
    after = position.play(move)
    if after.outcome:
        return ShownFault(Fault.DRAWS, after)
    if position.winning_moves():
        return ShownFault(Fault.NO_FOUR, after)
    if score > 0:
        return ShownFault(Fault.SLOWER, after)
    replied = after.play(await best_move(game.solver, after))
    for line in game.teacher.prospects(after, position.mover):
        is_half_made = len(line.gaps(after)) <= 2
        is_blocked = is_half_made and line.is_stopped(after, replied)
        if is_blocked and not replied.outcome:  # A finished board cannot be turned to the line.
            return ShownFault(Fault.BLOCKED, replied, (line,))
    return ShownFault(Fault.WIN_GONE if attempt.exercise.goal > 0 else Fault.LOSES, replied)


def departure_words(attempt: Attempt) -> str:
    """What is said of a winning move that is not the one being taught."""
    before = attempt.departure
    if not before:
        return ""
    move = attempt.exercise.game.view.move_name(before.scripted or "")
    return _("That wins too. The move to remember: {move}.", move=move)


def _is_defence(asked: Reason | None) -> bool:
    return asked is not None and asked.merit in DEFENDING


async def _reason(attempt: Attempt, move: Move, plan: Plan[Any] | None) -> Reason:
    """Why a move is right. What a question asked about comes first, and a step's aim last."""
    exercise = attempt.exercise
    game = exercise.game
    asked = exercise.asked
    position = attempt.position
    after = position.play(move)
    if asked and _is_defence(asked) and not after.outcome:
        if meets_danger(asked, position, after):
            return asked
        wrong = few_to_avoid(position, await moves_worth(game.solver, position, exercise.goal))
        if wrong and not position.slides_of(move):
            return Reason(Merit.AVOIDS, asked.prospects, wrong)
        return Reason(Merit.SAFE if exercise.goal < 0 else Merit.SAVES, asked.prospects)
    if asked and asked.merit is Merit.HOLDS_OUT:
        return asked
    if exercise.goal > DECIDED:  # The task is to win soon, whatever else a move does.
        return await way_to_win(game, position, move, await score_move(game.solver, position, move))
    topics = exercise.lesson.topics if exercise.lesson else ()
    reason = await reason_for(game, position, move, exercise.goal, plan, topics)
    aim = exercise.aim
    is_weak = reason.merit.rank >= Merit.CENTRE.rank
    if aim and aim.is_added_to(position, after) and is_weak:
        return Reason(Merit.AIMED, (aim,))
    if asked and reason.merit is Merit.NONE:
        return Reason(Merit.KEEPS_WIN) if asked.merit is Merit.PLAN else asked
    return reason


def _reason_words(
    game: Game[Any], reason: Reason, plan: Plan[Any] | None, seats: Seats, position: GameState
) -> str:
    own = colour_name(game, seats[position.mover])
    other = colour_name(game, seats[1 - position.mover])
    if plan and reason.merit is Merit.PLAN:
        return plan.words(own, other)
    if reason.merit is Merit.AVOIDS:
        return game.view.avoid_words(reason.avoid)
    if reason.merit in (Merit.ANY_MOVE, Merit.ALL_SAFE) and len(position.legal_moves()) == 1:
        return _("There is no other move left.")
    return _(ADVICE[reason.merit].reason, name=other)
