"""A whole review as plain data, for the commands and Python."""

from typing import Any

from pocketgames.coach.review import Review
from pocketgames.coach.summary import summarise
from pocketgames.coach.words import move_words, summary_words
from pocketgames.core.game import Game
from pocketgames.core.records import write_record
from pocketgames.core.seat import Seat
from pocketgames.core.state import FIRST, SECOND, GameState

SEATS = Seat(FIRST, 0, "guest", "Player 1"), Seat(SECOND, 1, "guest", "Player 2")


async def findings(game: Game[Any], position: GameState) -> dict[str, Any]:
    review = Review(game, position)
    summary = await summarise(review, you=None)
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
        "summary": summary_words(review, summary, SEATS),
    }


async def slip_words(game: Game[Any], position: GameState) -> str:
    """The explanation of a position's last move."""
    review = Review(game, position)
    for proved in review.line[-2:]:
        await review.prove(proved)
    await review.demonstrate(position.ply)
    return move_words(review, position.ply)
