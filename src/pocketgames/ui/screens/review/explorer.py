"""Stepping through a game, or away from it, with the value of every move."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _, sentences
from pocketgames.base.waiting import Painted, Pause
from pocketgames.coach.plans import plan_from
from pocketgames.coach.words import effect_words, outlook_words, result_words
from pocketgames.core.marks import Bright, Cross, Marks, Slide
from pocketgames.core.scores import own_moves
from pocketgames.core.state import GameState, Move
from pocketgames.drawing.pictures import in_emoji
from pocketgames.notation.parser import MOST_DIGITS
from pocketgames.notation.records import positions_of
from pocketgames.play.seats import bot_or_default
from pocketgames.ui.addresses import Address, board_link, link_to, page_of
from pocketgames.ui.board import Board
from pocketgames.ui.board_page import board_page, status
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, icon_button, tool
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.review import values
from pocketgames.ui.screens.review.reviewed_game import ReviewedGame
from pocketgames.ui.words import game_words, position_words

MOVES_SHOWN = 8  # Of best play, by "Show why". The rest can be stepped through.
SHOWING_PAUSE = 700  # Milliseconds between those moves.
HEADLINES = {
    "gave_win": N_("Move {number} gave away the win"),
    "gave_draw": N_("Move {number} gave away the draw"),
    "lost_sooner": N_("Move {number} lost sooner"),
    "won_later": N_("Move {number} kept the win"),
}


def ply_of_key(key: str, ply: int, first: int, last: int) -> int | None:
    """The ply that a key leads to, if it is one of those that move through a game."""
    match key:
        case "ArrowLeft" | "PageUp":
            wanted = ply - 1
        case "ArrowRight" | "PageDown":
            wanted = ply + 1
        case "Home":
            wanted = first
        case "End":
            wanted = last
        case _:
            return None
    return min(max(wanted, first), last)


class ExplorerScreen(Screen):
    """A board that steps both ways along a line: the game's own, or the last that was tried."""

    board: Board

    def __init__(self, reviewed: ReviewedGame, address: Address) -> None:
        shell = self.shell = reviewed.shell
        game = self.game = reviewed.game
        self.reviewed = reviewed
        self.review = reviewed.review
        self.title = reviewed.title
        self.parts = (reviewed,)
        # `step` counts along the game, and `at` along the tried line if there is one.
        is_on_tried_line = "step" not in address.query
        self.line = self.review.line
        if reviewed.tried and is_on_tried_line:
            self.line = positions_of(game, reviewed.tried)
        at = address.query.get("at" if is_on_tried_line else "step", "")[:MOST_DIGITS]
        ply = len(self.line) - 1
        if at.isdecimal():
            ply = max(min(int(at), ply), self.review.first)
        self.board = Board(
            shell, game, self.line[ply], reviewed.seats, accepts=lambda: True, on_move=self._play
        )
        self._motion = shell.task()
        self._study = shell.task()
        self._plan_search = shell.task()

    @property
    def ply(self) -> int:
        return self.board.position.ply

    @property
    def shared_moves(self) -> int:
        """How many of the moves on the board are the game's own."""
        return self.reviewed.shared_moves(self.board.position)

    @property
    def has_left_the_game(self) -> bool:
        """Whether the line leaves the game, before or after the board on show."""
        return self.line[-1].moves != self.review.moves

    @property
    def next_number(self) -> int | None:
        """The number of the game's next move, if that is the line's next move too."""
        number = self.ply + 1
        if self.reviewed.shared_moves(self.line[-1]) < number:
            return None
        return number

    @property
    def is_game(self) -> bool:
        """Whether there are moves to review, and not only a board to explore."""
        return bool(self.review.numbers())

    def render(self) -> Element:
        review = self.review
        board = self.board
        is_game = self.is_game
        badges = {} if board.moving else values.badges(review, board.position, board.entry)
        title, subtitle = self.reviewed.titles
        is_trying = self.shared_moves < self.ply
        if is_game and is_trying:
            subtitle = _("Not the real game")
        mover = None if board.position.outcome else board.seats[board.position.mover]
        if is_game:
            above_board = self.reviewed.graph(self.shared_moves, is_trying=is_trying)
        else:
            above_board = self._set_up_link()
        words = Words("") if self._study.stalled else self._words()
        return board_page(
            self.shell,
            self.game,
            "review",
            (title, subtitle),
            above_board,
            board.render(badges=badges, focus=not is_game),
            values.legend(board.position),
            status(words, board, mover, titled=True),
            values.move_list(review, board.seats, self.shared_moves) if is_game else None,
            el("div.tools", self._tools()),
        )

    def address(self) -> str:
        """The board on show and its line, so that they outlast a reload and Back finds them."""
        if self.has_left_the_game:
            return self.reviewed.link(at=self.ply)
        if self.line[-1].ply:
            return self.reviewed.move_link(self.ply)
        return page_of(self.game, "review")

    def enter(self) -> None:
        self._go(self.ply)

    def key(self, key: str, on_board: bool) -> bool:
        """Step along the line. On the board, the arrows choose a move instead, if there is one."""
        ply = ply_of_key(key, self.ply, self.review.first, len(self.line) - 1)
        chooses_a_move = key.startswith("Arrow") and on_board and not self.board.position.outcome
        if ply is None or chooses_a_move:
            return self.board.key(key, on_board)
        self._go(ply)
        return True

    def on_back(self) -> None:
        self._go(self.ply - 1)

    def on_forward(self) -> None:
        self._go(self.ply + 1)

    def on_ply(self, ply: str) -> None:
        """Go to a move of the game itself. A graph, if there is one, keeps the tried line."""
        self.line = self.review.line
        if not self.is_game:
            self.reviewed.tried = None
        self._go(int(ply))

    def on_why(self) -> None:
        """Make best play from the faulty move the line, and play the start of it."""

        async def show(start: int) -> None:
            best_play = await self.review.best_line(start + 1)
            self.line = positions_of(self.game, best_play[-1])
            for position in self.line[start + 1 :][:MOVES_SHOWN]:
                self._begin(position)
                await self.board.come_to_rest()
                await Pause(SHOWING_PAUSE)

        self._motion.start(show(self.ply))

    def on_plan(self) -> None:
        """Look for a winning plan from the board on show."""

        async def find(position: GameState) -> None:
            find_plan = self.game.teacher.find_plan
            is_lost = await self.review.prove(position) < 0
            if is_lost and find_plan:
                plan = await find_plan([position])
            else:
                plan = await plan_from(self.game, position)
            if plan:
                self.shell.router.go(self.reviewed.plan_link(plan.position))
            else:
                self.shell.toasts.tell(N_("No plan was found for this board."))

        self._plan_search.start(find(self.board.position))

    def on_play_on(self) -> None:
        """Play against a bot from the board on show."""
        reviewed = self.reviewed
        position = self.board.position
        side = position.mover if reviewed.side is None else reviewed.side
        bot = bot_or_default(
            self.game, reviewed.opponent, self.shell.profile.choices(self.game).opponent
        )
        link = link_to(self.game, "play", position, side, reviewed.first_colour, opponent=bot)
        self.shell.router.go(link)

    def on_share(self) -> None:
        game = self.game
        shown = self.board.position
        colour = self.reviewed.first_colour
        end = self.reviewed.end if self.shared_moves == shown.ply else shown
        link = link_to(game, "review", end, None, colour, at=None if shown.outcome else shown.ply)
        if self.review.first:
            link = board_link(game, "review", shown.board, colour)
        words = game_words(game) if shown.outcome else position_words(game)
        self.shell.sharing.share(words, in_emoji(game.view, shown.board, colour), link)

    def _play(self, move: Move) -> None:
        """Make a move along the first of these that has it: the line, the game, the tried line.

        If none has, a new line ends with it.
        """
        after = self.board.position.play(move)
        tried = positions_of(self.game, self.reviewed.tried or after)
        lines = self.line, self.review.line, tried, [*self.line[: after.ply], after]
        self.line = next(line for line in lines if line[-1].moves[: after.ply] == after.moves)
        self._go(after.ply)

    def _go(self, ply: int) -> None:
        self._begin(self.line[ply])
        self._motion.start(self.board.come_to_rest())

    def _begin(self, position: GameState) -> None:
        """Put a position of the line on the board, and start to work out its values."""

        async def study() -> None:
            await Painted()
            await self.review.study(position)
            self.board.mark(self._marks())
            self.shell.feedback.announce(self._words().spoken, self.board.marks_words())
            await self.reviewed.find_points()

        follows = position.ply and position.moves[:-1] == self.board.position.moves
        if follows:
            self.board.begin(position)
        else:
            self.board.set(position)
        if self.has_left_the_game:
            self.reviewed.tried = self.line[-1]
        self.reviewed.explorer_link = self.address()
        self.board.mark(self._marks())
        self._plan_search.stop()
        self._study.start(study())

    def _marks(self) -> Marks:
        """The marks that show the game's next move, if the line follows it."""
        position = self.board.position
        number = self.next_number
        if not number:
            return ()
        move = self.review.moves[number - 1]
        square = position.square_of(move)
        marks: Marks = tuple(Slide(*slide) for slide in position.slides_of(move))
        if self.review.slip(number):
            return *marks, Cross(square)
        is_empty = position.board[self.game.view.squares.index(square)] == "."
        return (*marks, Bright(square, position.mover)) if is_empty else marks

    def _words(self) -> Words:
        review = self.review
        board = self.board
        position = self.board.position
        if position.outcome:
            summary = self.game.view.ending(position, board.seats).summary
            return Words(result_words(position.outcome, board.seats), summary)
        score = review.score(position)
        best = review.best_move(position)
        number = self.next_number
        if score is None or (number and not review.is_proved(number)):
            return Words(_("Thinking"), mood="busy")
        if number:
            return self._verdict(number)
        advice = _("A best move: {move}.", move=self.game.view.move_name(best)) if best else ""
        outlook = outlook_words(position, score, board.seats)
        return Words(
            self.game.view.turn_words(board.seats[position.mover]), sentences(outlook, advice)
        )

    def _verdict(self, number: int) -> Words:
        """The words about one of the game's moves, which has been proved."""
        review = self.review
        before = review.line[number - 1]
        best, played = review.scores(number)
        what = effect_words(self.game, before, review.moves[number - 1], played)
        effect = review.effect(number)
        if not effect:
            if best < 0 and own_moves(best, before) == 1:
                return Words(_("Every move loses here"), what)
            if best < 0:
                return Words(_("Move {number} held out longest", number=number), what)
            return Words(_("Move {number} was best", number=number), what)
        better = review.best_move(before)
        advice = effect_words(self.game, before, better, best) if better else ""
        headline = N_("Move {number} was a mistake") if review.slip(number) else HEADLINES[effect]
        return Words(_(headline, number=number), sentences(what, advice))

    def _set_up_link(self) -> Content:
        if not self.game.retrace:
            return None
        starter = self.reviewed.first_colour if self.ply else None  # It tells whose turn it is.
        link = board_link(self.game, "setup", self.board.position.board, starter)
        set_up = el("a", icon("pencil"), _("Set up a board"), href=link)
        return el("div.aside", set_up)

    def _tools(self) -> Content:
        position = self.board.position
        back = icon_button(
            "back", _("Previous move"), "back", enabled=position.has_last_move, data_repeats=True
        )
        plan = None
        if self.game.teacher.find_plan and not self.is_game:
            plan = tool("hint", _("Plan"), "plan", enabled=not position.outcome)
        play_on = tool("play", _("Play from here"), "play_on", enabled=not position.outcome)
        forward = icon_button(
            "next",
            _("Next move"),
            "forward",
            enabled=self.ply < len(self.line) - 1,
            data_focus=self.is_game,
            data_repeats=True,
        )
        return back, self._line_tools(), plan, play_on, forward

    def _line_tools(self) -> Content:
        """On a tried line, the way back. On the game's own, the tools for a mistake."""
        if self.has_left_the_game:
            label = _("Back to the game") if self.is_game else _("Start over")
            return tool("undo", label, "ply", value=self.shared_moves, data_key="return")
        if not self.is_game:
            return None
        number = self.next_number
        faulty = bool(number and self.review.is_mistake(number))
        return (
            tool("hint", _("Show why"), "why", enabled=faulty),
            tool("puzzle", _("Try again"), "ask", value=number, enabled=faulty, data_key="ask"),
        )
