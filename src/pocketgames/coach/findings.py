"""A whole review as plain data, for the commands and Python.

Its sentences are its own, since the page's lean on a board that the reader can see.
"""

from collections.abc import Iterator
from typing import Any

from pocketgames.coach.best_play import how_it_wins
from pocketgames.coach.review import Review
from pocketgames.coach.slips import plies_to_end
from pocketgames.core.game import Game
from pocketgames.core.patterns import Win
from pocketgames.core.state import FIRST, SECOND, GameState
from pocketgames.core.teaching import Plan
from pocketgames.notation.diagram import ENDINGS
from pocketgames.notation.records import write_record
from pocketgames.play.seats import seats_for

HOW_IT_ENDED = {
    "two_threats": "{winner} had more than one winning square, and {loser} could block only one.",
    "stacked": "{loser} blocked one winning square, and {winner} won right above it.",
    "unblocked": "{winner} had three, and {loser} did not block the fourth square.",
    "no_safe_move": "Every move left to {loser} lay right under a winning square.",
    "underneath": "{loser} played right under a winning square, though another column was safe.",
    "spins": "The board filled, and the final spins made the line.",
    "own_goal": "{loser}'s own move turned {winner}'s pieces into a line.",
    "placed": "{winner} placed a piece, and the turn made the line.",
}
# How each pattern wins. One that is not listed goes unnamed.
WAYS = {
    Win.THREE: "by finishing a three that was not blocked",
    Win.UNDER: "on the square right above",
    Win.DOUBLE: "with two threats at once",
    Win.STACKED: "with one threat right above another",
    Win.SQUEEZE: "by leaving no safe move",
    Win.OWN_GOAL: "as the loser's own move finishes the line",
    Win.SPINS: "in the final spins",
}
LETTERS = "xo"  # Of each side.


async def findings(game: Game[Any], position: GameState) -> dict[str, Any]:
    """The review of the game that led to a position, as docs/commands.md describes it."""
    review = Review(game, position)
    numbers = range(0) if position.given else review.numbers()
    if numbers:
        await review.prove_game()
    plan = await _plan(review)
    is_won = review.winner is not None and not position.given
    ending = game.view.ending(position, seats_for(game)).code if is_won else None
    return {
        "record": write_record(game, position),
        "status": position.status,
        "verdicts": [review.verdict(number) for number in numbers],
        "slips": [review.slip(number) for number in numbers],
        "explanations": [await _explained(review, n) if review.slip(n) else None for n in numbers],
        "summary": "\n".join(_summary(review, ending, plan)),
        "ending": ending,
        "plan": plan and {"ply": plan.position.ply, "board": plan.board},
    }


async def slip_words(game: Game[Any], position: GameState) -> str:
    """The explanation of a position's last move, which is a slip."""
    review = Review(game, position)
    await review.prove_move(position.ply)
    return await _explained(review, position.ply)


async def _plan(review: Review) -> Plan[Any] | None:
    """The winner's plan in a game, or the one against the side to move on a board alone."""
    end = review.line[-1]
    find_plan = review.game.teacher.find_plan
    if not end.given:
        return await review.winning_plan()
    lost = not end.outcome and await review.prove(end) < 0
    return await find_plan([end]) if lost and find_plan else None


def _summary(review: Review, ending: str | None, plan: Plan[Any] | None) -> Iterator[str]:
    """The summary's sentences: the result, how it came, the last mistake and any plan."""
    end = review.line[-1]
    if end.given:
        yield "This board came without its moves, so there is no game to review."
        return
    winning_side = SECOND if review.winner == SECOND else FIRST
    winner, loser = LETTERS[winning_side], LETTERS[1 - winning_side]
    yield ENDINGS.get(end.status, "The game is not over.")
    if ending in HOW_IT_ENDED:
        yield HOW_IT_ENDED[ending].format(winner=winner, loser=loser)
    if number := review.last_mistake:
        side = LETTERS[review.before(number).mover]
        thrown = "win" if review.scores(number).best > 0 else "draw"
        move = review.moves[number - 1]
        yield f"The last mistake was move {number}: {side} played {move}, and gave away a {thrown}."
    elif end.ply:
        yield "No move changed the result of best play."
    if plan:
        yield f"After move {plan.position.ply}, {winner} had a plan that wins against every reply."


async def _explained(review: Review, number: int) -> str:
    """The win that a slip missed or allowed."""
    win = how_it_wins(review.game, await review.best_line(number)).pattern.win
    before = review.before(number)
    best, played = review.scores(number)
    if review.slip(number) == "missed":
        what = f"{LETTERS[before.mover]} could have won"
        plies = plies_to_end(best, before)
    else:
        what = f"It lets {LETTERS[1 - before.mover]} win"
        plies = plies_to_end(played, before) - 1
    when = f"within {plies} plies" if plies > 1 else "at once"
    way = f", {WAYS[win]}" if win in WAYS else ""
    return f"{what} {when}{way}."
