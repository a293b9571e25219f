"""How a game was decided, and the few moments that are worth a look."""

from typing import Literal, NamedTuple

from pocketgames.coach.demonstration import Demonstration
from pocketgames.coach.exercise import Exercise, keeping_result
from pocketgames.coach.review import Review
from pocketgames.coach.slips import VISIBLE_LOSS, distance, least_without_slip
from pocketgames.core.state import Side

MOST_MOMENTS = 3
WORTH_RESISTING = 6  # Moves of both sides that a better defence would have gained.


class Moment(NamedTuple):
    number: int
    kind: Literal["slip", "mistake", "hasty", "best"]  # A hasty move made a lost game shorter.


class Summary(NamedTuple):
    moments: list[Moment]
    deciding_slip: int | None = None
    story: Demonstration | None = None  # How it was lost, unless that slip's own line shows it.
    lost_since: int | None = None  # The loser's last mistake, or 0 if they never had a draw.


async def summarise(review: Review, you: Side | None) -> Summary:
    for position in review.unproved():
        await review.prove(position)
    outcome = review.line[-1].outcome
    winner = outcome.winner if outcome else None
    summary = Summary([]) if winner is None else await _decision(review, 1 - winner)
    first = you if you is not None or winner is None else 1 - winner
    moments = _faults(review, first, summary.deciding_slip)
    if winner is not None and first == winner:
        moments.insert(0, Moment(_best_moment(review, winner), "best"))
    elif winner is not None and not moments:
        moments = _hastiest(review, 1 - winner)
    if first is not None:
        theirs = _faults(review, 1 - first, summary.deciding_slip)
        moments += [moment for moment in theirs if moment.kind == "slip"][:1]
    summary = summary._replace(moments=moments[:MOST_MOMENTS])
    quick = (moment.number for moment in summary.moments if moment.kind in ("slip", "best"))
    for number in filter(None, (summary.deciding_slip, *quick)):
        await review.demonstrate(number)
    return summary


def exercise_for(review: Review, number: int) -> Exercise:
    """Any move that avoids what went wrong is a right answer."""
    before, (best, played) = review.line[number - 1], review.scores(number)
    if review.slip(number):
        goal = least_without_slip(best, before)
    elif review.verdict(number) == "mistake":
        goal = keeping_result(best)
    else:
        goal = min(best, played + WORTH_RESISTING)
    return Exercise(review.game, before, goal, length=1)


async def _decision(review: Review, loser: Side) -> Summary:
    own = review.numbers(loser)
    lost_since = max((n for n in own if review.scores(n)[0] >= 0), default=0)
    # A slip decided the game only if the end followed from it.
    recent = (n for n in own if n >= lost_since and len(review.moves) - n < VISIBLE_LOSS)
    slip = max(
        filter(review.slip, recent), key=lambda n: (not review.was_doomed(n), n), default=None
    )
    if slip and review.slip(slip) == "missed":  # The win that it missed is not why it lost.
        return Summary([], slip, await review.consequence(slip), lost_since)
    if slip:
        return Summary([], slip, lost_since=lost_since)
    explanations = review.game.teacher.explain_defeat(review.line)
    start = explanations[0].position.ply - 1 if explanations else -VISIBLE_LOSS
    return Summary([], None, Demonstration(review.line[start:], explanations), lost_since)


def _faults(review: Review, side: Side | None, deciding: int | None) -> list[Moment]:
    """Slips, the deciding one and the costliest first, or else the last mistake."""
    numbers = review.numbers(side)[::-1]
    slips = [n for n in numbers if review.slip(n)]
    slips.sort(key=lambda n: (n != deciding, review.verdict(n) != "mistake"))
    mistakes = [] if slips else [n for n in numbers if review.verdict(n) == "mistake"][:1]
    return [*(Moment(n, "slip") for n in slips), *(Moment(n, "mistake") for n in mistakes)]


def _hastiest(review: Review, loser: Side) -> list[Moment]:
    lost = {n: review.scores(n)[0] - review.scores(n)[1] for n in review.numbers(loser)}
    number = max(lost, key=lambda n: lost[n])
    return [Moment(number, "hasty")] if lost[number] >= WORTH_RESISTING else []


def _best_moment(review: Review, winner: Side) -> int:
    """Where the winner's last run of best moves began, as near the end as a person can see."""
    last, *earlier = review.numbers(winner)[::-1]
    for number in earlier:
        best, played = review.scores(number)
        if not 0 < played == best or distance(best, review.line[number - 1]) >= VISIBLE_LOSS:
            break
        last = number
    return last
