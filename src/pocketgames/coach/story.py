"""A review as one idea in at most three pages: the ending, a question, and what lay behind it."""

from typing import Any, NamedTuple

from pocketgames.base.text import _
from pocketgames.coach.hints import cue
from pocketgames.coach.questions import Question, best_question
from pocketgames.coach.review import Review
from pocketgames.coach.slips import VISIBLE_LOSS, distance
from pocketgames.coach.words import colour_name, result_words
from pocketgames.core.game import Game
from pocketgames.core.marks import Marks
from pocketgames.core.prospects import Prospect, marks_of
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState, Side
from pocketgames.core.teaching import Origin, Plan, Remark

MOST_PAGES = 3


class Finish(NamedTuple):
    """The first page: how the game ended. It needs no search, so it is up at once."""

    position: GameState


Page = Finish | Question | Plan[Any] | Origin


async def tell(review: Review, you: Side | None, question: Question | None = None) -> list[Page]:
    """The story for one side, or else for the loser. It may be given its question."""
    await review.prove_game()
    winner, teacher = review.winner, review.game.teacher
    sides = [you] if you is not None else [1, 0] if winner == 0 else [0, 1]
    question = question or await best_question(review, sides)
    idea: Page | None = None
    if question and question.plan:
        idea = question.plan
    elif winner is not None and not (question and (teacher.find_plan or question.step)):
        # Beside a question a plan would be a second idea, but a shape is that question's line.
        idea = await deep_plan(review) or teacher.origin(review.line)
    return [Finish(review.line[-1]), *(page for page in (question, idea) if page)]


async def deep_plan(review: Review) -> Plan[Any] | None:
    """The winner's plan, unless it begins so late that the win can simply be seen."""
    plan = await review.winning_plan()
    deep = plan and distance(await review.prove(plan.position), plan.position) >= VISIBLE_LOSS
    return plan if deep else None


def told(game: Game[Any], page: Finish | Plan[Any] | Origin, seats: Seats) -> tuple[Remark, str]:
    """A page in words and marks, and the pattern for which a lesson may be offered."""
    if isinstance(page, Origin):
        marks = page.explanation.marks(page.position) + page.slide
        return Remark(page.position, page.title, page.text, marks), page.explanation.pattern
    if isinstance(page, Finish):
        return _finish(game, page.position, seats)
    owner, name = seats[page.winner], colour_name(game, seats[page.winner])
    title = (
        _("You had a winning plan") if owner.is_you else _("{name} had a winning plan", name=name)
    )
    if page.is_sure:
        title = (
            _("You could wait for this line")
            if owner.is_you
            else _("{name} could wait for this line", name=name)
        )
    text = page.words(name, colour_name(game, seats[1 - page.winner]))
    return Remark(page.position, title, text, page.goal.marks(page.position)), page.pattern


async def question_remark(question: Question, seats: Seats) -> Remark:
    asked = await cue(question.exercise.begun(), question.cue, seats)
    assert asked
    return asked._replace(text=_(question.wording) or asked.text)


def _finish(game: Game[Any], end: GameState, seats: Seats) -> tuple[Remark, str]:
    if not end.outcome:
        fullest = (line for seat in seats for line in game.teacher.prospects(end, seat.side)[:1])
        return Remark(end, _("The game is not over"), marks=marks_of(fullest, end)), ""
    how = game.view.ending(end, seats)
    if end.outcome.winner is None:
        return Remark(
            end, result_words(end.outcome, seats), how.summary, _near_misses(game, end)
        ), ""
    winner = seats[end.outcome.winner]
    title = (
        _("You made four!")
        if winner.is_you
        else _("{name} made four", name=colour_name(game, winner))
    )
    if {len(line) for line in game.teacher.lines} != {4}:
        title = result_words(end.outcome, seats)
    return Remark(end, title, how.cause or how.summary, how.marks), how.code or ""


def _near_misses(game: Game[Any], end: GameState) -> Marks:
    """For each side, a line that lacks one piece on a drawn board with no whole one."""
    marks: Marks = ()
    for side in () if game.teacher.made(end) else (0, 1):
        lines = [Prospect(side, line, end.turns) for line in game.teacher.lines]
        for nearest in sorted(lines, key=lambda line: len(line.gaps(end)))[:1]:
            marks += nearest.marks(end)
    return marks
