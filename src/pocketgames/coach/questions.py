"""A review's question: a move of the game that the player could have worked out."""

from typing import Any, NamedTuple

from pocketgames.choosing.tactics import moves_worth
from pocketgames.coach.best_play import SIGHT
from pocketgames.coach.dangers import NEAR, dangers, meets_danger, points_the_way
from pocketgames.coach.exercise import Exercise
from pocketgames.coach.plans import plan_from
from pocketgames.coach.reasons import way_to_win
from pocketgames.coach.review import Review
from pocketgames.coach.sentences import SAFE_MOVE, SAVING_MOVE, SOONEST
from pocketgames.coach.slips import least_safe_score, loses_visibly, plies_to_end
from pocketgames.core.patterns import Merit, Reason
from pocketgames.core.prospects import Prospect
from pocketgames.core.scores import DECIDED, WIN
from pocketgames.core.state import Move, Side
from pocketgames.core.teaching import Plan

# At how many of the last moves that gave away a win a plan is sought. Each search takes a while.
PLANS_SOUGHT = 2
WINS_WEIGHED = 4  # How many of the quickest wins are compared, to see if they all go one way.
# The ways to win that a question can name. Two threats go by one name, however they lie.
NAMED_WINS = ({Merit.FOUR}, {Merit.DOUBLE, Merit.STACKED}, {Merit.OWN_GOAL})


class Question(NamedTuple):
    """A move to find again. Its exercise accepts exactly the moves that do what it asks."""

    number: int
    exercise: Exercise
    wording: str = ""  # In the place of its cue's own question, if that would not be exact.
    plan: Plan[Any] | None = None  # One that the right move starts.
    step: int | None = None  # The step of Beat Perfect that teaches it.

    @property
    def cue(self) -> Reason:
        assert self.exercise.asked
        return self.exercise.asked


class Preference(NamedTuple):
    """How well a move suits a review's question. They are compared field by field."""

    missed_a_four: bool
    is_last_chance: bool
    is_own: bool
    could_help: bool  # Its best answer does not lose within sight.
    plainness: int
    changed_the_result: bool
    number: int


async def best_question(review: Review, sides: list[Side]) -> Question | None:
    """The question for a proved game's story, about a move of the first side if possible."""
    numbers = [
        number
        for side in sides
        for number in review.numbers(side)
        if _reach(review, number) <= SIGHT
    ]
    numbers.sort(key=lambda number: _preference(review, number, sides[0]), reverse=True)
    futile = None
    for number in numbers:
        question = await question_at(review, number)
        if question and not is_futile(review, number):
            return question
        futile = futile or question
    latest_first = reversed(review.numbers(sides[0]))
    given_away = [number for number in latest_first if review.effect(number) == "gave_win"]
    for number in given_away[:PLANS_SOUGHT]:
        if question := await _starting_a_plan(review, number):
            return question
    # An unblocked three is worth seeing even if the game was lost anyway, but only on a board
    # that has not turned, where it lay in plain sight.
    return futile if futile and not futile.exercise.start.turns else None


async def fatal_question(review: Review, side: Side) -> Question | None:
    """The question at a loser's last chance, or else at the last move that hastened the end.

    It proves only the moves that have the end in sight.
    """
    if review.winner != 1 - side:
        return None
    found = None
    for number in reversed(review.numbers(side)):
        await review.prove_move(number)
        if not _loses_within(review, number, SIGHT):
            break
        question = await question_at(review, number)
        if review.scores(number).best >= 0:
            return question or found
        found = found or question
    return found


async def question_at(review: Review, number: int) -> Question | None:
    """The fair question about a proved move, if there is one."""
    if _missed_a_win(review, number):
        return await _winning(review, number)
    if _loses_within(review, number, SIGHT):
        return await _defending(review, number)
    return None


async def second_try(review: Review, number: int) -> Question | None:
    """A question about any mistake, however deep: the fair one, or else just to do better."""
    if question := await question_at(review, number):
        return question
    if not review.is_mistake(number):
        return None
    best, played = review.scores(number)
    if best < 0:
        return _question(review, number, goal=played + 1, cue=Reason(Merit.HOLDS_OUT))
    if best == 0:
        return _question(review, number, goal=0, cue=Reason(Merit.KEEPS_DRAW))
    if played <= 0:
        return _question(review, number, goal=DECIDED, cue=Reason(Merit.KEEPS_WIN))
    return _question(review, number, goal=best, cue=Reason(Merit.WINS_SOON), wording=SOONEST)


def is_futile(review: Review, number: int) -> bool:
    """Whether even the best move would have lost within sight."""
    return loses_visibly(review.scores(number).best, review.before(number))


def _preference(review: Review, number: int, side: Side) -> Preference:
    reach = _reach(review, number)
    is_own = review.before(number).mover == side
    return Preference(
        missed_a_four=_missed_a_win(review, number) and reach == 1,
        is_last_chance=is_own and number == review.last_chance(side),
        is_own=is_own,
        could_help=not is_futile(review, number),
        plainness=-(reach // 2),  # The fewer pairs of moves to look ahead, the plainer.
        changed_the_result=review.verdict(number) == "mistake",
        number=number,
    )


def _missed_a_win(review: Review, number: int) -> bool:
    """Whether a move gave away a win that was in sight, or slipped by putting it off."""
    before = review.before(number)
    best, played = review.scores(number)
    in_sight = best > 0 and plies_to_end(best, before) <= SIGHT
    return in_sight and (played <= 0 or review.slip(number) == "missed")


def _loses_within(review: Review, number: int, moves: int) -> bool:
    played = review.scores(number).played
    return played < 0 and plies_to_end(played, review.before(number)) <= moves


def _reach(review: Review, number: int) -> int:
    """How far ahead lies the win that a move missed, or else the loss that it allowed."""
    before = review.before(number)
    best, played = review.scores(number)
    if _missed_a_win(review, number):
        return plies_to_end(best, before)
    if played < min(best, 0):
        return plies_to_end(played, before)
    return plies_to_end(0, before)  # It did neither, and a draw is out of all reach.


def _question(review: Review, number: int, goal: int, cue: Reason, wording: str = "") -> Question:
    exercise = Exercise(review.game, review.before(number), goal, length=1, asked=cue)
    return Question(number, exercise, wording)


async def _moves_worth(review: Review, number: int, goal: int) -> list[Move]:
    return await moves_worth(review.game.solver, review.before(number), goal)


async def _winning(review: Review, number: int) -> Question | None:
    """The question about a missed win.

    It names the way to win if every quickest move takes that way. Otherwise any near win will do.
    """
    before = review.before(number)
    best, played = review.scores(number)
    quickest = await _moves_worth(review, number, best)
    ways = [await way_to_win(review.game, before, move, best) for move in quickest[:WINS_WEIGHED]]
    cue = ways[0]
    is_named = any(named.issuperset(way.merit for way in ways) for named in NAMED_WINS)
    if is_named and cue.merit is Merit.OWN_GOAL:
        is_named = quickest == _moves_that_line_up(review, number)
    if is_named:
        return _question(review, number, best, cue)
    if not any(line.is_open(before) and len(line.gaps(before)) < 4 for line in cue.prospects):
        return None  # Slides would bring its pieces together, and there is nothing to show yet.
    cue = cue._replace(merit=Merit.WINS_SOON)
    if played > 0:  # The move that was played wins too, and must not pass.
        return _question(review, number, best, cue, SOONEST)
    return _question(review, number, WIN - before.ply - SIGHT, cue)


def _moves_that_line_up(review: Review, number: int) -> list[Move]:
    """The moves that leave four pieces one turn from a line, which may be spoilt or one of two."""
    before = review.before(number)
    moves = []
    for move in before.legal_moves():
        after = before.play(move)
        lines = (
            Prospect(before.mover, squares, after.turns + 1)
            for squares in review.game.teacher.lines
        )
        if not after.outcome and any(not line.gaps(after) for line in lines):
            moves.append(move)
    return moves


async def _defending(review: Review, number: int) -> Question | None:
    """The question about a move that allowed a loss.

    It is about the danger that decides, and asks for exactly the moves that it accepts.
    """
    before = review.before(number)
    best, played = review.scores(number)
    is_near = _loses_within(review, number, NEAR)
    could_be_saved = best >= 0
    is_worth_asking = is_near or could_be_saved
    if best == played or not is_worth_asking:
        return None
    goal = 0  # If the loss is far, a move that only puts it off must not pass.
    if is_near:
        goal = played + 1 if is_futile(review, number) else least_safe_score(before)
    right = await _moves_worth(review, number, goal)
    move = review.moves[number - 1]
    wrong = [move, *(other for other in before.legal_moves() if other not in (move, *right))]
    found = await dangers(review.game, before, wrong)
    found = [danger for danger in found if points_the_way(danger, before, right)]
    if not found:
        return None
    if not is_near:  # The game could still be saved, so the question is not futile.
        return _question(review, number, goal, found[0], SAVING_MOVE)
    for danger in found:
        if await _asks_exactly(review, number, danger, right):
            is_asked_for = danger.merit is Merit.BLOCK or not is_futile(review, number)
            return _question(review, number, goal, danger) if is_asked_for else None
    if is_futile(review, number):
        return None
    return _question(review, number, goal, found[0], SAFE_MOVE)


async def _asks_exactly(review: Review, number: int, danger: Reason, right: list[Move]) -> bool:
    """Whether the right moves are just those that do what that danger's own question asks."""
    before = review.before(number)
    if danger.merit is Merit.PREVENTS_DOUBLE:
        return right == await _moves_worth(review, number, least_safe_score(before, NEAR))
    doing = [
        move for move in before.legal_moves() if meets_danger(danger, before, before.play(move))
    ]
    return danger.merit is not Merit.STOPS_LINE and right == doing


async def _starting_a_plan(review: Review, number: int) -> Question | None:
    """The question about a position whose only winning move starts a sure plan."""
    game = review.game
    if not game.teacher.find_plan:
        return None
    wins = await _moves_worth(review, number, DECIDED)
    if len(wins) != 1:
        return None
    before = review.before(number)
    plan = await plan_from(game, before, only=wins[0])
    if not plan or not plan.is_sure:
        return None
    cue = Reason(Merit.PLAN, (plan.goal,))
    exercise = Exercise(game, before, DECIDED, length=1, asked=cue, plan=plan)
    return Question(number, exercise, plan=plan)
