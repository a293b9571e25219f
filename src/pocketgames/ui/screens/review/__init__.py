"""A game's review: a story in pages, and an explorer of every move."""

from typing import Any

from pocketgames.base.text import _
from pocketgames.coach.questions import Question
from pocketgames.coach.story import MOST_PAGES
from pocketgames.core.game import Game
from pocketgames.core.teaching import Plan
from pocketgames.ui.addresses import Address, BadLink
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.exercise.screen import ExerciseScreen
from pocketgames.ui.screens.review.explorer import ExplorerScreen
from pocketgames.ui.screens.review.plan_play import ROLE, PlanPlay
from pocketgames.ui.screens.review.question import ReviewQuestion
from pocketgames.ui.screens.review.reviewed_game import ReviewedGame, reviewed_game_at
from pocketgames.ui.screens.review.story import StoryScreen
from pocketgames.ui.shell import Shell


def review_screen(shell: Shell, game: Game[Any], address: Address) -> Screen:
    """The screen that an address asks for: a question, the explorer, or a page of the story."""
    reviewed = reviewed_game_at(shell, game, address)
    numbers = reviewed.review.numbers()
    if address.query.get("ask") and not numbers:
        raise BadLink(_("It asks about a move, but none has been played."))
    if number := address.choice("ask", [str(number) for number in numbers]):
        return ExerciseScreen(ReviewQuestion(reviewed, int(number)))
    names_a_move = any(address.query.get(name, "").isdecimal() for name in ("at", "step"))
    if names_a_move or not (numbers or reviewed.of_plan):
        return ExplorerScreen(reviewed, address)
    return _story_page(reviewed, address)


def _story_page(reviewed: ReviewedGame, address: Address) -> Screen:
    """The screen for a page of the story. Until the story is told, the story screen waits."""
    place = address.number("page", MOST_PAGES) or 1
    role = address.choice("role", [ROLE])
    if not reviewed.pages:
        return StoryScreen(reviewed, place)
    place = min(place, len(reviewed.pages))
    page = reviewed.pages[place - 1]
    if isinstance(page, Question):
        return ExerciseScreen(ReviewQuestion(reviewed, page.number, place))
    if isinstance(page, Plan) and role:
        return ExerciseScreen(PlanPlay(reviewed, page, place))
    return StoryScreen(reviewed, place)
