"""A whole review as plain data, for the commands and Python."""

from typing import Any

from pocketgames.base.text import sentences
from pocketgames.coach.review import Review
from pocketgames.coach.story import Happened, Origin, Page, Planned, tell
from pocketgames.coach.telling import told
from pocketgames.coach.words import move_words
from pocketgames.core.game import Game
from pocketgames.core.records import write_record
from pocketgames.core.seat import Seat
from pocketgames.core.state import FIRST, SECOND, GameState
from pocketgames.core.tactics import score_position

SEATS = Seat(FIRST, 0, "guest", "Player 1"), Seat(SECOND, 1, "guest", "Player 2")


async def findings(game: Game[Any], position: GameState) -> dict[str, Any]:
    if position.given:
        return await _of_a_board(game, position)
    review = Review(game, position)
    pages, plan = await tell(review, you=None)
    for number in filter(review.slip, review.numbers()):
        await review.demonstrate(number)
    return {
        "record": write_record(game, position),
        "status": position.status,
        "verdicts": [review.verdict(number) for number in review.numbers()],
        "slips": [review.slip(number) for number in review.numbers()],
        "explanations": [
            move_words(review, n) if review.slip(n) else None for n in review.numbers()
        ],
        "summary": "\n".join(_line(review, page) for page in pages),
        "ending": None if review.winner is None else game.teacher.ending(review.line),
        "plan": plan and {"ply": plan.position.ply, "board": plan.board},
    }


async def _of_a_board(game: Game[Any], position: GameState) -> dict[str, Any]:
    lost = not position.outcome and await score_position(game.solver, position) < 0
    plan = await game.teacher.find_plan([position]) if lost else None
    return {
        "record": write_record(game, position),
        "status": position.status,
        **{name: [] for name in ("verdicts", "slips", "explanations")},
        "summary": "This board came without its moves, so there is no game to review.",
        "ending": None,
        "plan": plan and {"ply": position.ply, "board": plan.board},
    }


def _line(review: Review, page: Page) -> str:
    """With no board to look at, a page names its move and leaves its marks out."""
    shown = told(review, page, SEATS)
    title = shown.title if shown.title.endswith("!") else f"{shown.title}."
    if isinstance(page, Planned):
        return f"With best play: {shown.title}, from move {shown.position.ply} on."
    text = shown.text.replace("disc in the dashed ring", "loser’s last disc")
    text = text.replace("ringed", "winning")
    if isinstance(page, Origin):
        text = f"From move {shown.position.ply}: {text}"
    return sentences("" if isinstance(page, Happened) else "With best play:", title, text)


async def slip_words(game: Game[Any], position: GameState) -> str:
    """The explanation of a position's last move."""
    review = Review(game, position)
    for proved in review.line[-2:]:
        await review.prove(proved)
    await review.demonstrate(position.ply)
    return move_words(review, position.ply)
