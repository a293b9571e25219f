"""A game's review: a story in pages, and an explorer of every move. They share one `Subject`."""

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
from pocketgames.ui.screens.review.story import StoryScreen
from pocketgames.ui.screens.review.reviewed_game import subject_at
from pocketgames.ui.shell import Shell


def review_screen(shell: Shell, game: Game[Any], address: Address) -> Screen:
    """The screen that an address asks for. Until its page is known, the story screen waits."""
    subject = subject_at(shell, game, address)
    numbers = subject.review.numbers()
    if address.query.get("ask") and not numbers:
        raise BadLink(_("It asks about a move, but none has been played."))
    if number := address.choice("ask", [*map(str, numbers)]):
        return ExerciseScreen(ReviewQuestion(subject, int(number)))
    names_a_move = any(address.query.get(name, "").isdecimal() for name in ("at", "step"))
    if names_a_move or not (numbers or subject.of_plan):
        return ExplorerScreen(subject, address)
    place = address.number("page", MOST_PAGES) or 1
    place = min(place, len(subject.pages) or place)
    page = subject.pages[place - 1] if subject.pages else None
    role = address.choice("role", [ROLE])
    if isinstance(page, Question):
        return ExerciseScreen(ReviewQuestion(subject, page.number, place))
    if isinstance(page, Plan) and role:
        return ExerciseScreen(PlanPlay(subject, page, place))
    return StoryScreen(subject, place)
