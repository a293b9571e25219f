"""A step of Beat Perfect."""

from typing import Any

from pocketgames.base.markup import Content
from pocketgames.base.text import _, sentences
from pocketgames.choosing.tactics import PERFECT
from pocketgames.coach.course import GUIDED_STEPS, MAIN_TRACK, Round, Step, next_step, steps_of
from pocketgames.coach.exercise import Attempt
from pocketgames.coach.hints import (
    departure_words,
    find_hint,
    with_move_marks,
    without_wrong_squares,
)
from pocketgames.coach.plans import rule_to_follow
from pocketgames.coach.repertoire import load_repertoire
from pocketgames.coach.sentences import GOOD
from pocketgames.core.game import Game
from pocketgames.core.marks import Marks, without_bright
from pocketgames.core.seat import Seats
from pocketgames.core.state import FIRST, GameState
from pocketgames.core.teaching import Plan, Remark
from pocketgames.notation.records import write_record
from pocketgames.play.seats import seats_for
from pocketgames.profile.own_match import start_match
from pocketgames.profile.progress import Bookmark, Lessons
from pocketgames.ui.addresses import Address, page_of, step_link
from pocketgames.ui.cues import Mood
from pocketgames.ui.faces import Expression, face
from pocketgames.ui.new_game import ask_for_new_game
from pocketgames.ui.parts import button, progress_bar, tool
from pocketgames.ui.screens.exercise.assignment import Assignment
from pocketgames.ui.screens.exercise.screen import ExerciseScreen
from pocketgames.ui.shell import Shell


def step_screen(shell: Shell, game: Game[Any], address: Address) -> ExerciseScreen:
    return ExerciseScreen(CourseStep(shell, game, address))


class CourseStep(Assignment):
    """A won position to play out against Perfect. It is done once that needs no help."""

    round: Round

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        super().__init__(shell, game)
        course = game.teacher.course
        assert course
        self.title = _("Beat Perfect")
        track = address.number("climb", len(course.games)) or MAIN_TRACK
        number = address.number("step", course.steps)
        self.step = Step(game, track, number) if number else next_step(game, self._progress, track)
        self.defences_left = 0  # Defences that must still be learned before the step is done.

    async def load(self) -> Attempt:
        kept = (bookmark for bookmark in self._progress.bookmarks if bookmark.stem == self.step.key)
        bookmark = next(kept, None)
        taught = self._progress.taught
        self.round = await self.step.round(taught, self.shell.rng, bookmark)
        self.defences_left = await self.step.defences_left(taught)
        if self.step.track == MAIN_TRACK:
            self.move_names = (await load_repertoire(self.game)).names
        else:
            self.move_names = {}
        return self.round.exercise.begun(bookmark)

    def keep(self, before: Attempt) -> None:
        """Store the bookmark or the finished step, and which moves the player knows.

        A move is taught once it has been shown and played. One that is missed comes back.
        """
        attempt = self.attempt
        missed = self.attempt.misses > before.misses
        name = self.move_names.get(before.position.board)
        learned = before.position in self.round.new and self._has_followed(before.position)

        def change(old: Lessons) -> Lessons:
            if name is not None and (missed or learned):
                old = old.with_taught(name, known=not missed)
            if not self._is_won:
                return old.with_bookmark(self._bookmark(afresh=attempt.solved))
            if not self.defences_left:
                old = old.with_done(self.step.key)
            return old.without_bookmark(self.step.key)

        self.profile.change_lessons(self.game, change)
        if missed:
            record = write_record(self.game, attempt.position)
            self.profile.change_puzzles(self.game, lambda old: old.with_course_slip(record))

    @property
    def seats(self) -> Seats:
        return seats_for(self.game, you=FIRST, opponent=PERFECT)

    @property
    def mood(self) -> Mood:
        return (
            "crown"
            if self.step.is_last and self.step.track == MAIN_TRACK and self._is_won
            else "win"
        )

    @property
    def can_play_out(self) -> bool:
        return self.step.can_play_out(self.attempt, self._progress)

    async def played_out(self) -> Attempt:
        return await self.step.played_out(self.attempt)

    async def prompt(self) -> Remark:
        """The task. It opens with the four and its rule, and the last step says no more."""
        attempt = self.attempt
        position = self.attempt.position
        plan = self.attempt.plan_under_way
        title = self.game.view.turn_words(self.seats[FIRST])
        if plan and attempt.line and self._says_the_rule(plan):
            return rule_to_follow(self.game, plan, position, self.seats)._replace(title=title)
        marks = await self._goal_marks()
        if not attempt.line:
            title = _("Aim for this line")
            text = _(self.step.course.idea) if self.step.track == MAIN_TRACK else ""
        elif attempt.departure or (self.step.is_last and not self.round.new):
            text = departure_words(attempt)
            marks = ()
        elif attempt.scripted and not plan:
            mirrored = _("The board may be mirrored.") if self.step.course.mirror else ""
            text = sentences(_("Can you remember the move?"), mirrored)
        else:
            text = "" if plan else _("You are still winning.")
        if position in self.round.new:
            hint = await find_hint(attempt, self.seats)
            if attempt.line:
                return hint.answer._replace(title=_("A new move"))
            marks = with_move_marks(position, hint.move, marks)
            text = sentences(text, _("Your next move is at the arrow."))
        return Remark(position, title, text, marks)

    async def praise(self, reason: Remark) -> Remark:
        if self._left_a_new_move:
            text = _("That wins too, but there is still a new move to learn.")
            return reason._replace(title=_(GOOD), text=departure_words(self.attempt) or text)
        if self.round.new:
            return reason._replace(text=sentences(reason.text, _("Now try it from memory.")))
        if not self.attempt.is_clean:
            title = _("You win!")
            text = _("To finish this step, win it with no hint and no wrong move.")
        elif self.defences_left:
            title = _("You win!")
            text = _("Defences still to learn: {count}.", count=self.defences_left)
        elif self.step.is_last and self.step.track != MAIN_TRACK:
            title = _("You win!")
            text = _("That was the whole game. In a real one, Perfect may defend in another way.")
        elif self.step.is_last:
            title = _("You beat Perfect!")
            text = _("From the empty board, and all by yourself. Now try it in a real game.")
        else:
            title = _("Step done!")
            text = _("The next one starts earlier in the game.")
        return Remark(self.attempt.position, title, text)

    def titles(self) -> tuple[str, str]:
        total = self.step.course.steps
        return self.title, _("Step {number} of {total}", number=self.step.number, total=total)

    def progress(self) -> Content:
        steps = steps_of(self.game, self.step.track)
        done = self.profile.lessons(self.game).done
        return progress_bar([step.key in done for step in steps], self.step.number - 1)

    def opponent(self, expression: Expression) -> Content:
        return face(self.game, PERFECT, self.seats[1 - FIRST].colour, expression)

    def tools(self) -> Content:
        if self.attempt.departure:
            return tool("undo", _("Take back"), "take_back")
        begun = bool(self.attempt.line) or not self.attempt.is_clean
        return tool("undo", _("Start over"), "again", enabled=begun)

    def onward(self) -> Content:
        number = self.step.number
        if self.round.new:
            words = _("Try again") if self._left_a_new_move else _("Try it")
            return button("button.primary", words, "again", data_focus=True)
        if not self._is_won:
            skip = None
            if not self.step.is_last:
                skip = button("button", _("Next step"), "step", number + 1)
            return skip, button("button.primary", _("Try again"), "again", data_focus=True)
        if self.defences_left:
            return button("button.primary", _("Next defence"), "step", number, data_focus=True)
        if not self.step.is_last:
            return button("button.primary", _("Next step"), "step", number + 1, data_focus=True)
        real = button("button.primary", _("Play Perfect"), "for_real", data_focus=True)
        return button("button", _("Learn more"), "learn"), real

    def address(self) -> str:
        return step_link(self.game, self.step.track, self.step.number)

    def on_again(self) -> None:
        """Start the step with a clean slate, against the same defence."""
        afresh = self._bookmark(afresh=True)
        self.profile.change_lessons(self.game, lambda old: old.with_bookmark(afresh))
        self.shell.router.switch(self.address())

    def on_step(self, number: str) -> None:
        """Open another step of this track."""
        self.shell.router.switch(step_link(self.game, self.step.track, int(number)))

    def on_learn(self) -> None:
        """Go back to the list of lessons."""
        self.shell.router.up_to(page_of(self.game, "path"))

    def on_for_real(self) -> None:
        """Begin a real game against Perfect, in which the player starts."""

        def begin() -> None:
            self.profile.choose(self.game, starts_against_perfect=True)
            start_match(self.profile, self.game, self.shell.rng)
            self.shell.router.switch(page_of(self.game, "play"))

        ask_for_new_game(self.shell, self.game, begin, PERFECT)

    async def _goal_marks(self) -> Marks:
        """The marks of the line that the player aims for, while it is still open."""
        attempt = self.attempt
        position = attempt.position
        plan = attempt.plan_under_way
        goal = plan.goal if plan else attempt.exercise.aim
        assert goal
        marks = (
            await without_wrong_squares(attempt, goal.marks(position))
            if goal.is_open(position)
            else ()
        )
        if attempt.scripted and not plan:  # A bright square would tell the move, or invite another.
            playable = {position.square_of(move) for move in position.legal_moves()}
            return without_bright(position, marks, playable)
        return marks

    def _says_the_rule(self, plan: Plan[Any]) -> bool:
        """Whether to spell out the plan's rule: in the first steps, or for a spare square."""
        _moves, rule = plan.answers(self.attempt.position)
        return self.step.number <= GUIDED_STEPS or (rule == "spare" and not self.step.is_last)

    @property
    def _progress(self) -> Lessons:
        return self.profile.lessons(self.game)

    @property
    def _is_won(self) -> bool:
        """Whether it was won from memory, with no hint and no wrong move."""
        return self.attempt.solved and self.attempt.is_clean and not self.round.new

    @property
    def _left_a_new_move(self) -> bool:
        """Whether the player passed over a move that this round was to teach."""
        return not all(map(self._has_followed, self.round.new))

    def _has_followed(self, position: GameState) -> bool:
        """Whether the attempt has reached that position, and made the script's move there."""
        moves = (*position.moves, self.attempt.exercise.script[position.board])
        return self.attempt.position.moves[: len(moves)] == moves

    def _bookmark(self, afresh: bool) -> Bookmark:
        key = self.step.key_on(self.round.route)
        return Bookmark(key) if afresh else self.attempt.bookmark(key)
