"""Stepping through a game, or away from it, with the value of every move."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _, sentences
from pocketgames.base.waiting import Painted, Pause
from pocketgames.coach.plans import plan_from
from pocketgames.coach.words import effect_words, outlook_words, result_words
from pocketgames.core.marks import Bright, Cross, Marks, Slide
from pocketgames.core.pictures import in_emoji
from pocketgames.core.scores import own_moves
from pocketgames.core.state import GameState, Move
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

JUMPS = {"ArrowLeft": -1, "ArrowRight": 1, "PageUp": -1, "PageDown": 1, "Home": -99, "End": 99}
MOVES_SHOWN, SHOWING_PAUSE = 8, 700  # Of best play, by "Show why". The rest can be stepped through.
HEADLINES = {
    "gave_win": N_("Move {number} gave away the win"),
    "gave_draw": N_("Move {number} gave away the draw"),
    "lost_sooner": N_("Move {number} lost sooner"),
    "won_later": N_("Move {number} kept the win"),
}


def ply_of_key(key: str, ply: int, first: int, last: int) -> int | None:
    """The ply that a key leads to, if it is one of those that move through a game."""
    return min(max(ply + JUMPS[key], first), last) if key in JUMPS else None


class ExplorerScreen(Screen):
    """A board that steps both ways along a line: the game's own, or the last that was tried."""

    board: Board

    def __init__(self, reviewed: ReviewedGame, address: Address) -> None:
        shell, game = self.shell, self.game = reviewed.shell, reviewed.game
        self.reviewed, self.review = reviewed, reviewed.review
        self.title, self.parts = reviewed.title, (reviewed,)
        is_on_tried_line = "step" not in address.query
        self.line = self.review.line
        if reviewed.tried and is_on_tried_line:
            self.line = positions_of(game, reviewed.tried)
        at = address.query.get("at" if is_on_tried_line else "step", "")[:3]
        ply = max(min(int(at), len(self.line) - 1), self.review.first) if at.isdecimal() else -1
        self.board = Board(shell, game, self.line[ply], reviewed.seats, lambda: True, self._play)
        self._motion, self._study, self._plan_search = shell.task(), shell.task(), shell.task()

    @property
    def ply(self) -> int:
        return self.board.position.ply

    @property
    def shared_moves(self) -> int:
        """How many of the moves on the board are the game's own."""
        return self.reviewed.shared_moves(self.board.position)

    @property
    def has_left_the_game(self) -> bool:
        """Whether the line does so, before or after the board on show."""
        return self.line[-1].moves != self.review.moves

    @property
    def next_number(self) -> int | None:
        """The number of the game's next move, if that is the line's next move too."""
        ahead, number = self.line[-1].moves[: self.ply + 1], self.ply + 1
        return number if len(ahead) == number and ahead == self.review.moves[:number] else None

    def render(self) -> Element:
        review, board, is_game = self.review, self.board, bool(self.review.numbers())
        badges = {} if board.moving else values.badges(review, board.position, board.entry)
        title, subtitle = self.reviewed.titles
        is_trying = self.shared_moves < self.ply
        if is_game and is_trying:
            subtitle = _("Not the real game")
        mover = None if board.position.outcome else board.seats[board.position.mover]
        return board_page(
            self.shell,
            self.game,
            "review",
            (title, subtitle),
            self.reviewed.graph(self.shared_moves, is_trying=is_trying)
            if is_game
            else self._set_up(),
            board.render(badges=badges, focus=not is_game),
            values.legend(board.position),
            status(Words("") if self._study.stalled else self._words(), board, mover, titled=True),
            values.move_list(review, board.seats, self.shared_moves) if is_game else None,
            el("div.tools", self._tools()),
        )

    def address(self) -> str:
        """So that the line outlasts a reload, and Back returns to it."""
        if self.has_left_the_game:
            return self.reviewed.link(at=self.ply)
        if self.line[-1].ply:
            return self.reviewed.move_link(self.ply)
        return page_of(self.game, "review")

    def enter(self) -> None:
        self._go(self.ply)

    def key(self, key: str, on_board: bool) -> bool:
        """On the board the arrows choose a move, for as long as there is one to make."""
        ply = ply_of_key(key, self.ply, self.review.first, len(self.line) - 1)
        if ply is None or (
            key.startswith("Arrow") and on_board and not self.board.position.outcome
        ):
            return self.board.key(key, on_board)
        self._go(ply)
        return True

    def on_back(self) -> None:
        self._go(self.ply - 1)

    def on_forward(self) -> None:
        self._go(self.ply + 1)

    def on_ply(self, ply: str) -> None:
        """To a move of the game itself. With a game, the graph keeps the way back to the line."""
        self.line = self.review.line
        if not self.review.numbers():
            self.reviewed.tried = None
        self._go(int(ply))

    def on_why(self) -> None:
        """Best play from the faulty move becomes the line, and the start of it is played."""

        async def show(start: int) -> None:
            self.line = positions_of(self.game, (await self.review.best_line(start + 1))[-1])
            for position in self.line[start + 1 :][:MOVES_SHOWN]:
                self._begin(position)
                await self.board.come_to_rest()
                await Pause(SHOWING_PAUSE)

        self._motion.start(show(self.ply))

    def on_plan(self) -> None:
        async def find(position: GameState) -> None:
            find_plan, lost = self.game.teacher.find_plan, await self.review.prove(position) < 0
            search = find_plan([position]) if lost and find_plan else plan_from(self.game, position)
            if plan := await search:
                self.shell.router.go(self.reviewed.plan_link(plan.position))
            else:
                self.shell.toasts.tell(N_("No plan was found for this board."))

        self._plan_search.start(find(self.board.position))

    def on_play_on(self) -> None:
        reviewed, position = self.reviewed, self.board.position
        side = position.mover if reviewed.side is None else reviewed.side
        bot = bot_or_default(
            self.game, reviewed.opponent, self.shell.profile.choices(self.game).opponent
        )
        link = link_to(self.game, "play", position, side, reviewed.first_colour, opponent=bot)
        self.shell.router.go(link)

    def on_share(self) -> None:
        game, shown, colour = self.game, self.board.position, self.reviewed.first_colour
        end = self.reviewed.end if self.shared_moves == shown.ply else shown
        link = link_to(game, "review", end, None, colour, at=None if shown.outcome else shown.ply)
        if self.review.first:
            link = board_link(game, "review", shown.board, colour)
        words = game_words(game) if shown.outcome else position_words(game)
        self.shell.sharing.share(words, in_emoji(game.view, shown.board, colour), link)

    def _play(self, move: Move) -> None:
        """It follows the line, the game or the line last tried. If not, a new line ends here."""
        after = self.board.position.play(move)
        tried = positions_of(self.game, self.reviewed.tried or after)
        lines = self.line, self.review.line, tried, [*self.line[: after.ply], after]
        self.line = next(line for line in lines if line[-1].moves[: after.ply] == after.moves)
        self._go(after.ply)

    def _go(self, ply: int) -> None:
        self._begin(self.line[ply])
        self._motion.start(self.board.come_to_rest())

    def _begin(self, position: GameState) -> None:
        async def study() -> None:
            await Painted()
            await self.review.study(position)
            self.board.mark(self._marks())
            self.shell.feedback.announce(self._words().spoken, self.board.marks_words())
            await self.reviewed.find_points()

        follows = position.ply and position.moves[:-1] == self.board.position.moves
        (self.board.begin if follows else self.board.set)(position)
        if self.has_left_the_game:
            self.reviewed.tried = self.line[-1]
        self.reviewed.explorer_link = self.address()
        self.board.mark(self._marks())
        self._plan_search.stop()
        self._study.start(study())

    def _marks(self) -> Marks:
        position, number = self.board.position, self.next_number
        if not number:
            return ()
        move = self.review.moves[number - 1]
        square = position.square_of(move)
        marks: Marks = tuple(Slide(*slide) for slide in position.shifts_of(move))
        if self.review.slip(number):
            return *marks, Cross(square)
        is_empty = position.board[self.game.view.squares.index(square)] == "."
        return (*marks, Bright(square, position.mover)) if is_empty else marks

    def _words(self) -> Words:
        review, board, position = self.review, self.board, self.board.position
        if position.outcome:
            summary = self.game.view.ending(position, board.seats).summary
            return Words(result_words(position.outcome, board.seats), summary)
        score, best, number = review.score(position), review.best_move(position), self.next_number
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
        review = self.review
        before, (best, played) = review.line[number - 1], review.scores(number)
        what = effect_words(self.game, before, review.moves[number - 1], played)
        if not (effect := review.effect(number)):
            if best < 0 and own_moves(best, before) == 1:
                return Words(_("Every move loses here"), what)
            lost = _("Move {number} held out longest", number=number)
            return Words(lost if best < 0 else _("Move {number} was best", number=number), what)
        better = review.best_move(before)
        advice = effect_words(self.game, before, better, best) if better else ""
        headline = N_("Move {number} was a mistake") if review.slip(number) else HEADLINES[effect]
        return Words(_(headline, number=number), sentences(what, advice))

    def _set_up(self) -> Content:
        starter = self.reviewed.first_colour if self.ply else None  # It tells whose turn it is.
        link = board_link(self.game, "setup", self.board.position.board, starter)
        set_up = el("a", icon("pencil"), _("Set up a board"), href=link)
        return el("div.aside", set_up) if self.game.retrace else None

    def _tools(self) -> Content:
        review, position, number = self.review, self.board.position, self.next_number
        is_game, more = bool(review.numbers()), self.ply < len(self.line) - 1
        middle: list[Element] = []
        if self.has_left_the_game:
            label = _("Back to the game") if is_game else _("Start over")
            middle = [tool("undo", label, "ply", value=self.shared_moves, data_key="return")]
        elif is_game:
            faulty = bool(number and review.is_mistake(number))
            middle = [
                tool("hint", _("Show why"), "why", enabled=faulty),
                tool("puzzle", _("Try again"), "ask", value=number, enabled=faulty, data_key="ask"),
            ]
        if self.game.teacher.find_plan and not is_game:
            middle.append(tool("hint", _("Plan"), "plan", enabled=not position.outcome))
        return (
            icon_button(
                "back",
                _("Previous move"),
                "back",
                enabled=position.has_last_move,
                data_repeats=True,
            ),
            middle,
            tool("play", _("Play from here"), "play_on", enabled=not position.outcome),
            icon_button(
                "next",
                _("Next move"),
                "forward",
                enabled=more,
                data_focus=is_game,
                data_repeats=True,
            ),
        )
