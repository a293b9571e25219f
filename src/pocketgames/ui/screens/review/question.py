"""A question in a review: the player looks for a better move than the one that was played."""

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _
from pocketgames.coach.course import MAIN_TRACK
from pocketgames.coach.exercise import Attempt
from pocketgames.coach.hints import departure_words
from pocketgames.coach.questions import Question, second_try
from pocketgames.coach.story import LostWin, question_remark
from pocketgames.core.seat import Seats
from pocketgames.core.teaching import Remark
from pocketgames.ui.addresses import BadLink, step_link
from pocketgames.ui.parts import button, icon_button
from pocketgames.ui.screens.exercise.assignment import Assignment
from pocketgames.ui.screens.review.reviewed_game import ReviewedGame


class ReviewQuestion(Assignment):
    """One move of a game to find again. `place` is its page, if it is one of the story's."""

    is_story = True
    shareable = True
    question: Question

    def __init__(self, reviewed: ReviewedGame, number: int, place: int | None = None) -> None:
        super().__init__(reviewed.shell, reviewed.game)
        self.reviewed = reviewed
        self.number = number
        self.place = place
        self.title = reviewed.title
        self.parts = (reviewed,)
        self._telling = self.shell.task()

    async def load(self) -> Attempt:
        review = self.reviewed.review
        await review.prove_move(self.number)
        page = self.reviewed.pages[self.place - 1] if self.place else None
        question = page if isinstance(page, Question) else await second_try(review, self.number)
        if question is None:
            raise BadLink(_("It asks about a move that was no mistake."))
        self.question = question
        self._telling.start(self.reviewed.find_points())
        return question.exercise.begun()

    @property
    def seats(self) -> Seats:
        return self.reviewed.seats

    @property
    def pointed(self) -> bool:
        return True

    async def prompt(self) -> Remark:
        return await question_remark(self.question, self.seats)

    async def praise(self, reason: Remark) -> Remark:
        return reason._replace(text=departure_words(self.attempt) or reason.text)

    def titles(self) -> tuple[str, str]:
        title, _subtitle = self.reviewed.titles
        return title, _("Earlier in the game")

    def progress(self) -> Content:
        return self.reviewed.graph(self.number - 1, self.place)

    def aside(self) -> Content:
        lesson = None
        if self.place in (None, len(self.reviewed.pages)) and self.attempt.solved:
            lesson = self.game.teacher.lesson_about(self.question.cue.merit)
        return self.reviewed.all_moves_button(), self.reviewed.lesson_anchor(lesson)

    def tools(self) -> Content:
        if not self.place or self.place == len(self.reviewed.pages):
            return None
        return icon_button("next", _("Next"), "page", value=self.place + 1)

    def onward(self) -> Content:
        onward = self.reviewed.onward(self.place)
        if step := self.question.step:
            words = _("Practise step {number}", number=step)
            link = step_link(self.game, MAIN_TRACK, step)
            onward = el("a.button.primary", words, href=link, data_focus=True)
        if self.place:
            return onward
        return button("button", _("Back to the review"), "leave"), onward

    def on_leave(self) -> None:
        """Leave a second try, for the page that offers it or else for its move."""
        reviewed = self.reviewed
        ply = self.number - 1
        for place, page in enumerate(reviewed.pages, 1):
            if isinstance(page, LostWin) and page.position.ply == ply:
                self.shell.router.switch(reviewed.page_link(place))
                return
        self.shell.router.switch(reviewed.move_link(ply))
