"""A review in up to three pages: the ending, and then a question, an idea or a turning point."""

from itertools import groupby
from typing import Any, NamedTuple

from pocketgames.base.text import _, ngettext, sentences
from pocketgames.choosing.tactics import moves_worth
from pocketgames.coach.best_play import SIGHT
from pocketgames.coach.hints import cue
from pocketgames.coach.questions import Question, best_question
from pocketgames.coach.review import Review
from pocketgames.coach.slips import VISIBLE_LOSS, plies_to_end
from pocketgames.coach.words import colour_name, result_words
from pocketgames.core.game import Game
from pocketgames.core.marks import Cross, Marks
from pocketgames.core.prospects import Prospect, marks_of
from pocketgames.core.scores import DECIDED
from pocketgames.core.seat import Seats
from pocketgames.core.state import FIRST, SECOND, GameState, Move, Side
from pocketgames.core.teaching import Lesson, Origin, Plan, Remark

MOST_PAGES = 3
MOVES_HELD = 3  # A win that lasted for so many of a player's moves was really theirs.


class Finish(NamedTuple):
    """The first page: how the game ended. It needs no search, so it is up at once."""

    position: GameState


class LostWin(NamedTuple):
    """The last board on which a player stood to win, and the move that let it go."""

    position: GameState
    move: Move
    ways: int  # How many moves would have kept the win.


class NoChance(NamedTuple):
    """The board of a player's first move, in a game that was lost from there on."""

    position: GameState


Page = Finish | Question | Plan[Any] | Origin | LostWin | NoChance


class Telling(NamedTuple):
    """A page in words and marks, and the lesson that goes with it."""

    remark: Remark
    lesson: Lesson | None = None


def board_of(page: Page) -> GameState:
    return page.exercise.start if isinstance(page, Question) else page.position


async def tell(review: Review, you: Side | None, question: Question | None = None) -> list[Page]:
    """The story for one side, or else for the loser. It may be given its question."""
    await review.prove_game()
    if you is not None:
        sides = [you]
    elif review.winner == FIRST:
        sides = [SECOND, FIRST]
    else:
        sides = [FIRST, SECOND]
    question = question or await best_question(review, sides)
    moment: Page | None = await lost_win(review, sides[0])
    if moment and question and board_of(moment) == board_of(question):
        moment = None  # The question says so.
    if you is not None and _never_had_a_chance(review, you):
        moment = NoChance(review.line[you])
    is_full = question and moment  # With the finish, those two make MOST_PAGES.
    idea = None if is_full else await _idea(review, question)
    return [Finish(review.line[-1]), *(page for page in (question, idea, moment) if page)]


async def _idea(review: Review, question: Question | None) -> Page | None:
    """The page about the idea behind a win: a plan, or the origin of its line."""
    teacher = review.game.teacher
    if question and question.plan:
        return question.plan
    if review.winner is None:
        return None
    # Beside a question a plan would be a second idea, but an origin is that question's line.
    if question and (teacher.find_plan or question.step):
        return None
    return await deep_plan(review) or teacher.origin(review.line)


async def lost_win(review: Review, side: Side) -> LostWin | None:
    """The last win that a side held for some moves after the opening, or had in sight."""
    if review.winner == side:
        return None
    found = None
    spells = groupby(review.numbers(side), key=lambda number: review.scores(number).best > 0)
    for is_winning, spell in spells:
        numbers = list(spell)
        before = review.before(numbers[-1])
        best, played = review.scores(numbers[-1])
        was_held = len(numbers) >= MOVES_HELD and before.ply >= review.game.teacher.opening
        was_in_sight = plies_to_end(best, before) <= SIGHT
        let_it_go = is_winning and played <= 0
        if let_it_go and (was_held or was_in_sight):
            found = before
    if found is None:
        return None
    ways = await moves_worth(review.game.solver, found, DECIDED)
    return LostWin(found, review.moves[found.ply], len(ways))


async def deep_plan(review: Review) -> Plan[Any] | None:
    """The winner's plan, unless it begins so late that the win can simply be seen."""
    plan = await review.winning_plan()
    if not plan:
        return None
    score = await review.prove(plan.position)
    return plan if plies_to_end(score, plan.position) >= VISIBLE_LOSS else None


def told(game: Game[Any], page: Page, seats: Seats) -> Telling:
    """Put a page into words and marks. A question goes to `question_remark` instead."""
    match page:
        case Finish():
            return _finish_told(game, page.position, seats)
        case Origin():
            marks = marks_of(page.prospects, page.position) + page.pointer
            remark = Remark(page.position, page.title, page.text, marks)
            return Telling(remark, game.teacher.lesson(page.lesson))
        case LostWin():
            return Telling(_lost_win_remark(game, page, seats))
        case NoChance():
            name = colour_name(game, seats[1 - page.position.mover])
            text = _("{name} started, and never gave you a chance.", name=name)
            return Telling(Remark(page.position, _("It was not your fault"), text))
    assert isinstance(page, Plan)
    return Telling(_plan_remark(game, page, seats), game.teacher.lesson(page.lesson))


async def question_remark(question: Question, seats: Seats) -> Remark:
    """The words and marks that ask a question."""
    asked = await cue(question.exercise.begun(), question.cue, seats)
    assert asked
    return asked._replace(text=_(question.wording) or asked.text)


def _never_had_a_chance(review: Review, side: Side) -> bool:
    is_whole_loss = review.winner == 1 - side and not review.first
    return is_whole_loss and review.last_chance(side) is None


def _lost_win_remark(game: Game[Any], page: LostWin, seats: Seats) -> Remark:
    position = page.position
    seat = seats[position.mover]
    title = _("{name} was winning here", name=colour_name(game, seat))
    if seat.is_you:
        title = _("You were winning here")
    text = sentences(
        _("{move} let the win go.", move=game.view.move_name(page.move)),
        ngettext(
            "{count} other move would have kept the win.",
            "{count} other moves would have kept the win.",
            page.ways,
        ),
    )
    return Remark(position, title, text, (Cross(position.square_of(page.move)),))


def _plan_remark(game: Game[Any], plan: Plan[Any], seats: Seats) -> Remark:
    owner = seats[plan.winner]
    name = colour_name(game, owner)
    if plan.is_sure and owner.is_you:
        title = _("You could wait for this line")
    elif plan.is_sure:
        title = _("{name} could wait for this line", name=name)
    elif owner.is_you:
        title = _("You had a winning plan")
    else:
        title = _("{name} had a winning plan", name=name)
    text = plan.words(name, colour_name(game, seats[1 - plan.winner]))
    return Remark(plan.position, title, text, plan.goal.marks(plan.position))


def _finish_told(game: Game[Any], end: GameState, seats: Seats) -> Telling:
    if not end.outcome:
        fullest = (line for seat in seats for line in game.teacher.prospects(end, seat.side)[:1])
        return Telling(Remark(end, _("The game is not over"), marks=marks_of(fullest, end)))
    how = game.view.ending(end, seats)
    title = result_words(end.outcome, seats)
    if end.outcome.winner is None:
        return Telling(Remark(end, title, how.summary, _near_misses(game, end)))
    winner = seats[end.outcome.winner]
    is_won_by_four = {len(line) for line in game.teacher.lines} == {4}
    if is_won_by_four:
        title = _("{name} made four", name=colour_name(game, winner))
        if winner.is_you:
            title = _("You made four!")
    remark = Remark(end, title, how.cause or how.summary, how.marks)
    return Telling(remark, game.teacher.lesson_about(how.win))


def _near_misses(game: Game[Any], end: GameState) -> Marks:
    """For each side, a line that lacks one piece on a drawn board with no whole one."""
    if game.teacher.made(end) or not game.teacher.lines:
        return ()
    marks: Marks = ()
    for side in (FIRST, SECOND):
        lines = [Prospect(side, line, end.turns) for line in game.teacher.lines]
        marks += min(lines, key=lambda line: len(line.gaps(end))).marks(end)
    return marks
