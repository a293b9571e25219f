"""A page of a review's story."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.coach.best_play import best_line
from pocketgames.coach.plans import demonstration
from pocketgames.coach.questions import Question
from pocketgames.coach.story import Finish, LostWin, NoChance, Page, board_of, told
from pocketgames.coach.words import outlook_words, result_words
from pocketgames.core.prospects import marks_of
from pocketgames.core.seat import Seat
from pocketgames.core.teaching import Lesson, Origin, Plan, Remark
from pocketgames.play.seats import bot_or_default, opponent_name
from pocketgames.profile.own_match import start_match
from pocketgames.ui.addresses import page_of
from pocketgames.ui.board import Board
from pocketgames.ui.board_page import board_page, status
from pocketgames.ui.commentary import READING_PAUSE, Commentary
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import ask_for_new_game
from pocketgames.ui.parts import Words, button, icon_button, piece_icon
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.review.explorer import ply_of_key
from pocketgames.ui.screens.review.plan_play import ROLE
from pocketgames.ui.screens.review.reviewed_game import ReviewedGame

MOVES_REPLAYED = 3


class StoryScreen(Screen):
    """A page that is read and watched. One that asks a question is an exercise instead."""

    board: Board

    def __init__(self, reviewed: ReviewedGame, place: int) -> None:
        shell = self.shell = reviewed.shell
        self.reviewed = reviewed
        self.place = place
        self.title = reviewed.title
        self.parts = (reviewed,)
        self.board = Board(shell, reviewed.game, reviewed.end, reviewed.seats)
        self.commentary = Commentary(self.board)
        self.page: Page | None = reviewed.pages[place - 1] if reviewed.pages else None
        if self.page is None and place == 1 and not reviewed.of_plan:
            self.page = Finish(reviewed.end)
        self.lesson: Lesson | None = None
        self._telling = shell.task()
        self._watching = shell.task()

    def render(self) -> Element:
        reviewed = self.reviewed
        waiting = self.page is None and not self._telling.stalled
        words = Words(_("Thinking"), mood="busy") if waiting else self.commentary.words()
        title, subtitle = reviewed.titles
        if self.place > 1:
            subtitle = _("Earlier in the game")
        position = board_of(self.page) if self.page else reviewed.end
        return board_page(
            self.shell,
            reviewed.game,
            "story",
            (title, subtitle),
            reviewed.graph(position.ply, self.place),
            self.board.render(focus=False),
            status(words, self.board, self._owner(), story=True),
            el("div.aside", reviewed.all_moves_button(), self._lesson()),
            el("div.tools", self._buttons()),
        )

    def enter(self) -> None:
        reviewed = self.reviewed
        page = self.page
        if not (page is None or isinstance(page, Question)):
            remark, self.lesson = told(reviewed.game, page, self.board.seats)
            self.board.set(remark.position)
            self.commentary.say(remark)
        if isinstance(page, Finish):
            line = reviewed.review.line[reviewed.review.first :]
            self._watching.start(self.board.replay(line[-MOVES_REPLAYED - 1 :]))
        if not reviewed.pages:
            self._telling.start(self._tell())

    def key(self, key: str, on_board: bool) -> bool:
        """Open the explorer, if the key is one that steps through a game."""
        review = self.reviewed.review
        ply = ply_of_key(key, self.board.position.ply, review.first, len(review.moves))
        if ply is not None:
            self.shell.router.switch(self.reviewed.move_link(ply))
        return ply is not None

    def on_watch(self) -> None:
        """Play out on the board what the page tells."""
        page = self.page
        game = self.reviewed.game
        seats = self.board.seats
        assert isinstance(page, Plan | Origin | LostWin)
        start = told(game, page, seats).remark
        if isinstance(page, LostWin):
            self._watching.start(self._show_mistake(page, start))
            return
        if isinstance(page, Plan):
            remarks = demonstration(game, page, seats, start.title)
        else:
            line = self.reviewed.review.line[page.position.ply :]
            remarks = [
                start._replace(position=position, marks=marks_of(page.prospects, position))
                for position in line
            ]
        self._watching.start(self.commentary.play([start, *remarks[1:]]))

    def on_play_plan(self, role: str) -> None:
        """Let the player try out this page's plan, in that role."""
        self.shell.router.go(self.reviewed.link(page=self.place, role=role))

    def on_go_first(self) -> None:
        """Start a new game in which the player moves first."""
        shell = self.shell
        game = self.reviewed.game

        def begin() -> None:
            start_match(shell.profile, game, shell.rng, goes_first=True)
            shell.router.switch(page_of(game, "play"))

        ask_for_new_game(shell, game, begin, self._next_opponent())

    def _next_opponent(self) -> str:
        game = self.reviewed.game
        return bot_or_default(
            game, self.reviewed.opponent, self.shell.profile.choices(game).opponent
        )

    async def _show_mistake(self, page: LostWin, start: Remark) -> None:
        """Play the move that let the win go, and then best play to the end."""
        reviewed = self.reviewed
        seats = self.board.seats
        number = page.position.ply + 1
        _best, score = reviewed.review.scores(number)
        after = reviewed.review.line[number]
        title = _("Move {number} gave away the win", number=number)
        text = outlook_words(after, -score, seats) if not after.outcome else ""
        await self.commentary.play([start, Remark(after, title, text)])
        line = await best_line(reviewed.game, page.position, page.move, score)
        end = line[-1]
        assert end.outcome
        await self.commentary.linger(READING_PAUSE)
        ending = Remark(end, _("With best play from there"), result_words(end.outcome, seats))
        await self.commentary.play([ending])

    async def _tell(self) -> None:
        """Work out the story, and open this address again if its page was not known."""
        await self.reviewed.tell()
        if self.page is None:
            self.shell.router.switch(self.shell.host.history.address)

    def _owner(self) -> Seat | None:
        """The side that the page is about, or the winner once it has been played to an end."""
        page = self.page
        outcome = self.board.position.outcome
        side = self.reviewed.review.winner
        if outcome:
            side = outcome.winner
        elif isinstance(page, Plan):
            side = page.winner
        elif isinstance(page, LostWin | NoChance):
            side = page.position.mover
        return None if side is None or page is None else self.board.seats[side]

    def _lesson(self) -> Content:
        """The link to a lesson. It is only on the last page, so that a review offers one."""
        if self.place != len(self.reviewed.pages):
            return None
        return self.reviewed.lesson_anchor(self.lesson)

    def _buttons(self) -> Content:
        reviewed = self.reviewed
        page = self.page
        watch = button("button", (icon("play"), _("Watch")), "watch")
        match page:
            case Plan():
                piece = piece_icon(reviewed.game, self.board.seats[page.winner].colour)
                words = piece, _("Win it yourself")
                play = button("button.primary", words, "play_plan", ROLE, data_focus=True)
                if self.place < len(reviewed.pages):
                    return watch, play, icon_button("next", _("Next"), "page", value=self.place + 1)
                return watch, play
            case LostWin():
                number = page.position.ply + 1
                again = button("button.primary", _("Try again"), "ask", number, data_focus=True)
                return watch, again
            case NoChance():
                name = opponent_name(reviewed.game, self._next_opponent())
                # Translators: a button, for a new game in which the player makes the first move.
                offer = _("Go first against {name}", name=name)
                return button("button.primary", offer, "go_first", data_focus=True)
            case Origin():
                return watch, reviewed.onward(self.place)
        return reviewed.onward(self.place)
